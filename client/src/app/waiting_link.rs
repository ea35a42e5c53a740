//! A link that was opened during a game. The game goes on, and the link opens when it is left.

use downstack_engine::Position;
use downstack_link::Destination;
use downstack_protocol::{RoomOptions, t};
use serde::{Deserialize, Serialize};

use super::App;
use crate::online::{Intent, Step};

/// The address bar has the game's link by then, so a reload would lose this one.
const KEPT_LINK: &str = "waiting-link-1";

#[derive(Serialize, Deserialize)]
pub(super) enum WaitingLink {
    /// A [`Destination`]'s query.
    Query(String),
    Board(RoomOptions, Box<Position>),
}

impl App {
    pub(super) fn recall_waiting_link(&mut self) {
        self.waiting_link = self.recall(KEPT_LINK);
    }

    /// For a session that was connecting. It may have found us in a series, and gone back to that.
    pub(super) fn postpone_if_diverted(&mut self) {
        let session = self.room_session.as_ref().filter(|session| session.step == Step::Inside);
        let Some((session, room)) = session.zip(self.frame_state.room.as_ref()) else { return };
        if session.resumes == Some(room.room) {
            self.practice.next_start = None;
        } else if let Intent::Practice(options, position) = session.intent.clone() {
            self.practice.next_start = None;
            self.keep_waiting(WaitingLink::Board(options, position), t!("the-board"));
        } else if let Some(destination) = session.intent.destination()
            && session.intent.room() != Some(room.room)
        {
            self.postpone(destination);
        }
    }

    pub(super) fn postpone(&mut self, destination: Destination) {
        let what = match destination {
            Destination::Join(_) | Destination::Watch(_) if self.hides_code() => {
                t!("the-room").into()
            }
            Destination::Join(code) | Destination::Watch(code) => t!("room-code", code = code),
            Destination::Replay(_) => t!("the-replay").into(),
            Destination::Tournament(_) | Destination::Projector(_) => t!("the-tournament").into(),
        };
        self.keep_waiting(WaitingLink::Query(destination.query()), &what);
    }

    fn keep_waiting(&mut self, link: WaitingLink, what: &str) {
        self.keep_over_reload(KEPT_LINK, &link);
        self.waiting_link = Some(link);
        self.toasts.add(t!("you-are-still-in-game", what = what));
    }

    /// On the server that the game was on.
    pub fn open_waiting_link(&mut self) {
        let place = self.connection.as_ref().map(|connection| connection.place.clone());
        let Some(place) = place.filter(|_| self.room_session.is_none()) else { return };
        let Some(link) = self.waiting_link.take() else { return };
        self.platform.keep_over_reload(KEPT_LINK, "");
        match link {
            WaitingLink::Board(options, position) => {
                self.open_practice((*position).into(), options)
            }
            WaitingLink::Query(query) => {
                if let Some(destination) = Destination::find_in(&query) {
                    self.follow(&place, destination);
                }
            }
        }
    }
}
