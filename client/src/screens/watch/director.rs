//! Which room to be in, for a viewer who follows something from game to game.

use downstack_protocol::social::WantedGame;
use downstack_protocol::{RoomCode, ToServer};

use crate::app::{Context, Query};
use crate::online::look_up;
use crate::stream::{Stream, Subject};
use crate::ui::Submission;

const LOOK_EVERY_SECONDS: f64 = 2.0;
const RESULT_SECONDS: f64 = 5.0;
/// After a refusal. Guesses at codes and passwords are limited, so it is not soon.
const RETRY_SECONDS: f64 = 30.0;

#[derive(Default)]
pub struct Director {
    found: Query<Option<RoomCode>>,
    entry: Submission,
    /// The room that was last asked for in vain, and when.
    asked: Option<(RoomCode, f64)>,
    /// When a series was last seen under way in our room.
    live_at: Option<f64>,
}

impl Director {
    pub fn direct(&mut self, cx: &Context, stream: &Stream) {
        let state = &cx.frame_state;
        let present = state.room.as_ref().map(|room| room.room);
        if self.entry.is_applied(cx, present == self.asked.map(|it| it.0)) || !state.is_online() {
            self.asked = None;
        }
        let is_live = state.is_round_live() || state.room.as_ref().is_some_and(|it| it.in_series);
        self.live_at = is_live.then_some(cx.time).or(self.live_at).filter(|_| present.is_some());
        // Two people's series is watched to its end. Anything less gives way to a better game.
        let people = state.room.iter().flat_map(|room| &room.players).filter(|it| !it.bot);
        let holds = !is_live || people.count() > 1;
        if state.is_seated || holds && self.live_at.is_some_and(|at| cx.time < at + RESULT_SECONDS)
        {
            // An answer that is on its way would be old by the time it was wanted.
            self.found = Query::default();
            return;
        }
        let Some(wanted) = self.wanted(cx, stream).filter(|&it| it != present) else { return };
        let is_tried =
            |room| self.asked.is_some_and(|(it, at)| it == room && cx.time < at + RETRY_SECONDS);
        if present.is_some() {
            cx.send(ToServer::Leave);
        }
        if let Some(room) = wanted.filter(|&it| state.is_online() && !is_tried(it)) {
            let password = stream.secret.clone().filter(|_| stream.subject == Subject::Room(room));
            self.entry.send(cx, ToServer::Spectate { room: room.into(), password });
            self.asked = Some((room, cx.time));
        }
    }

    /// `None` until there is news.
    fn wanted(&mut self, cx: &Context, stream: &Stream) -> Option<Option<RoomCode>> {
        let wanted = match stream.subject {
            Subject::Room(room) => return Some(Some(room)),
            Subject::Best => WantedGame::Best,
            Subject::Player(player) => WantedGame::Player { player, key: stream.secret.clone() },
            Subject::Leader(tournament) => WantedGame::Leader { tournament },
        };
        self.found.ask_every(LOOK_EVERY_SECONDS, cx, look_up::game(wanted));
        self.found.take_answer()
    }

    /// Why there is nothing to follow. It never has a room's code.
    pub fn problem(&self) -> Option<&str> {
        self.found.problem()
    }

    pub fn was_kept_out(&self) -> bool {
        self.entry.has_problem()
    }
}
