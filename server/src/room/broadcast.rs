//! Keeping members up to date, without letting a crowd delay the players.

use downstack_protocol::{
    ErrorCode, Phase, PlayerId, Refusal, RoomInfo, RoomListing, ToClient, Watcher, ticks_in,
};

use super::driver::Driver;
use super::member::Member;
use super::viewer::{MAX_FRONT, Own, SNAPSHOT_GAP, Serving};
use super::{Context, Room, Stage};
use crate::effect::Outgoing;

/// Up to this many members hear of each change at once. In a larger room changes are gathered,
/// or a thousand arrivals would be a million messages.
const SMALL_ROOM: usize = 32;
const GATHERING_TICKS: u64 = 30;
const AUDIENCE_LISTED: usize = 30;
const NAMES_LISTED: usize = 4;

impl Room {
    pub fn info(&self) -> RoomInfo {
        let watcher = |member: &Member| Watcher {
            player: member.person.id,
            name: member.person.name.clone(),
        };
        RoomInfo {
            room: self.code,
            players: self.members.iter().filter_map(Member::info).collect(),
            spectators: self.audience().count() as u32,
            phase: self.phase(),
            settings: self.settings.clone(),
            host: self.host.unwrap_or_default(),
            audience: self.audience().take(AUDIENCE_LISTED).map(watcher).collect(),
            in_series: !matches!(self.stage, Stage::Waiting),
        }
    }

    pub fn listing(&self) -> RoomListing {
        let listed = || self.seated().take(NAMES_LISTED);
        RoomListing {
            room: self.code,
            phase: self.phase(),
            seated: self.seated().count() as u32,
            spectators: self.audience().count() as u32,
            names: listed().map(|member| member.person.name.clone()).collect(),
            wins: listed().filter_map(|member| Some(member.seating?.wins)).collect(),
            settings: self.settings.clone(),
        }
    }

    /// The people that its listing counts, then whether a round is on.
    pub fn liveliness(&self) -> (usize, bool) {
        (self.seated().count() + self.audience().count(), self.live().is_some())
    }

    fn audience(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.seating.is_none() && !member.is_away())
    }

    fn phase(&self) -> Phase {
        match self.live() {
            Some(live) if live.started => Phase::Playing,
            Some(_) => Phase::Countdown,
            None => Phase::Waiting,
        }
    }

    pub(super) fn announce(&mut self, context: &mut Context, asker: Option<PlayerId>) {
        self.announce_to(context, |member| Some(member.person.id) == asker);
    }

    pub(super) fn announce_phase(&mut self, context: &mut Context) {
        self.announce_to(context, |member| member.seating.is_some());
    }

    fn announce_to(&mut self, context: &mut Context, is_urgent: impl Fn(&Member) -> bool) {
        self.description = None;
        for index in 0..self.members.len() {
            self.members[index].needs_room = true;
            if self.members.len() <= SMALL_ROOM || is_urgent(&self.members[index]) {
                self.describe(context, index);
            }
        }
    }

    fn describe(&mut self, context: &mut Context, index: usize) {
        self.members[index].needs_room = false;
        let Some(to) = self.members[index].connection() else { return };
        let frame =
            self.description.take().unwrap_or_else(|| ToClient::Room(self.info()).encode().into());
        context.effects.push(to, Outgoing::Frame(frame.clone()));
        self.description = Some(frame);
    }

    pub(super) fn broadcast_on_tick(&mut self, context: &mut Context) {
        let today = ticks_in(context.now);
        self.serve_players(context);
        if today.is_multiple_of(SNAPSHOT_GAP) {
            self.record_for_delay(context);
        }
        while self.delay.as_mut().is_some_and(|delay| delay.play(context.now)) {
            self.serve_all(context);
        }
        for index in 0..self.members.len() {
            let (member, turn) = (&self.members[index], today + index as u64);
            if member.part.is_none() && turn.is_multiple_of(SNAPSHOT_GAP) {
                self.serve(context, index);
            }
            if self.members[index].needs_room && turn.is_multiple_of(GATHERING_TICKS) {
                self.describe(context, index);
            }
        }
    }

    pub(super) fn record_for_delay(&mut self, context: &Context) {
        if let (Some(delay), Some(feed), Stage::Round(_)) =
            (&mut self.delay, &mut self.feed, &self.stage)
        {
            delay.record(context.now, feed);
        }
    }

    pub(super) fn serve_players(&mut self, context: &mut Context) {
        for index in 0..self.members.len() {
            if self.members[index].part.is_some() {
                self.serve(context, index);
            }
        }
    }

    pub(super) fn serve_all(&mut self, context: &mut Context) {
        (0..self.members.len()).for_each(|index| self.serve(context, index));
    }

    pub(super) fn serve(&mut self, context: &mut Context, index: usize) {
        let member = &mut self.members[index];
        let feed = match &mut self.delay {
            Some(delay) if member.part.is_none() => &mut delay.feed,
            _ => &mut self.feed,
        };
        let (Some(feed), Some(to)) = (feed, member.connection()) else { return };
        let own = match (&self.stage, member.part.as_deref()) {
            (Stage::Round(live), Some(part)) if matches!(part.driver, Driver::Stamped(_)) => {
                let (round, rules) = (live.recorder.round(), live.recorder.round().rules());
                // In the countdown the first piece is one of the previews.
                let known_pieces =
                    (rules.previews + rules.lookahead - u32::from(!live.started)) as usize;
                Some(Own {
                    player: round.seats()[part.seat].player(),
                    epoch: member.person.epoch,
                    known_pieces,
                })
            }
            _ => None,
        };
        let serving =
            Serving { now: context.now, to, seat: member.part.as_ref().map(|part| part.seat), own };
        member.viewer.serve(feed, serving, &mut context.effects);
    }

    pub(super) fn choose_view(
        &mut self,
        index: usize,
        front: Vec<PlayerId>,
        own_board: bool,
    ) -> Result<(), Refusal> {
        if front.len() > MAX_FRONT {
            return Err(Refusal::new(
                ErrorCode::OutOfRange,
                format!("front can name at most {MAX_FRONT} boards."),
            ));
        }
        self.members[index].viewer.choose(front, own_board);
        Ok(())
    }
}
