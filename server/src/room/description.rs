//! A room as it is described: to its members, and in the list of rooms.

use downstack_protocol::{
    Phase, RoomCode, RoomDetails, RoomInfo, RoomListing, RoomSettings, Watcher,
};

use super::Stage;
use super::member::Member;
use super::roster::Roster;

const AUDIENCE_LISTED: usize = 30;
const NAMES_LISTED: usize = 4;

/// The rest of the room, as its broadcast reads it.
#[derive(Clone, Copy)]
pub struct RoomState<'a> {
    pub code: RoomCode,
    pub settings: &'a RoomSettings,
    pub roster: &'a Roster,
    pub stage: &'a Stage,
}

impl RoomState<'_> {
    pub fn info(&self) -> RoomInfo {
        let watcher = |member: &Member| Watcher {
            player: member.person.id,
            name: member.person.name.clone(),
        };
        RoomInfo {
            room: self.code,
            players: self.roster.iter().filter_map(Member::info).collect(),
            spectators: self.roster.audience().count() as u32,
            phase: self.phase(),
            settings: self.settings.clone(),
            host: self.roster.host().unwrap_or_default(),
            audience: self.roster.audience().take(AUDIENCE_LISTED).map(watcher).collect(),
            in_series: !matches!(self.stage, Stage::Waiting),
        }
    }

    /// The `room` message.
    pub fn encode(&self) -> String {
        let info = self.info();
        let spectators = self.roster.audience().map(|member| &member.person);
        let mut details = RoomDetails::default();
        details.watching_windows = spectators
            .filter(|person| info.player(person.id).is_some())
            .map(|person| (person.id, person.window_number))
            .collect();
        details.encode_with(info)
    }

    pub fn listing(&self) -> RoomListing {
        let listed = || self.roster.seated().take(NAMES_LISTED);
        RoomListing {
            room: self.code,
            phase: self.phase(),
            seated: self.roster.seated().count() as u32,
            spectators: self.roster.audience().count() as u32,
            names: listed().map(|member| member.person.name.clone()).collect(),
            wins: listed().filter_map(|member| Some(member.seating?.wins)).collect(),
            settings: self.settings.clone(),
        }
    }

    fn phase(&self) -> Phase {
        match self.stage.live() {
            Some(live) if live.has_started() => Phase::Playing,
            Some(_) => Phase::Countdown,
            None => Phase::Waiting,
        }
    }
}
