//! Who is let in without the password: a challenge's two, whose seats wait for them, and a
//! player's own stream views.

use std::time::Duration;

use downstack_protocol::{PlayerId, RoomCode, RoomSettings, ToClient, phrase};

use super::Room;
use super::events::Context;
use super::members::{Member, Password};
use crate::sessions::MessageSink;

const SEATS_WAIT_FOR: Duration = Duration::from_secs(15);
const VIEWS_REMEMBERED: usize = 16;

#[derive(Debug, Default)]
pub struct Reserved {
    /// Those who have yet to sit down.
    seats: Vec<PlayerId>,
    until: Duration,
    views: Vec<PlayerId>,
}

impl Reserved {
    pub fn holds_seats(&self) -> bool {
        !self.seats.is_empty()
    }

    pub fn admits(&self, player: PlayerId) -> bool {
        self.seats.contains(&player) || self.views.contains(&player)
    }

    pub fn seats_for_others_than(&self, player: PlayerId) -> usize {
        self.seats.iter().filter(|&&other| other != player).count()
    }

    pub fn note_seated(&mut self, player: PlayerId) {
        self.seats.retain(|&other| other != player);
    }
}

impl Room {
    /// The first of `players` hosts it.
    pub fn for_challenge(
        code: RoomCode,
        now: Duration,
        players: [PlayerId; 2],
        settings: RoomSettings,
        password: Option<Password>,
    ) -> Room {
        let reserved =
            Reserved { seats: players.into(), until: now + SEATS_WAIT_FOR, views: Vec::new() };
        let mut room = Room { settings, password, reserved, ..Room::hosted(code, players[0]) };
        room.broadcast.set_delay(Duration::from_secs(room.settings.spectator_delay_s.into()));
        room
    }

    /// A tournament or a challenge has given them a seat here, which they have not taken.
    pub fn awaits(&self, player: PlayerId) -> bool {
        self.reserved.seats.contains(&player)
            || (self.match_ref().is_some() && self.is_waiting_for(player))
    }

    pub fn admit_view(&mut self, projector: PlayerId) {
        let views = &mut self.reserved.views;
        if !views.contains(&projector) {
            views.truncate(VIEWS_REMEMBERED - 1);
            views.insert(0, projector);
        }
    }

    pub(super) fn release_seats_if_due(&mut self, context: &mut Context) {
        if self.reserved.holds_seats() && context.now >= self.reserved.until {
            self.reserved.seats.clear();
            self.roster.replace_missing_host();
            let notice = ToClient::notice(phrase!("opponent-could-not-come"));
            context.events.broadcast(self.roster.iter().filter_map(Member::connection), &notice);
            self.settle(context, None);
        }
    }
}
