//! What must be true of every run.

use downstack_engine::Round;
use downstack_engine::replay::Replay;
use downstack_protocol::{BoardView, Snapshot};
use serde_json::Value;

use super::{Who, World};

impl World {
    /// No seat is ahead of the room or beyond the lag window, and the message gives nothing away.
    pub(super) fn check_outgoing(&self, client: usize, text: &str) {
        let link = &self.clients[client].link;
        let Some(room) = link.room().map(|room| room.room) else { return };
        let Some(recorder) = self.lobby.recorder(room) else { return };
        let (round, rules, seed) =
            (recorder.round(), recorder.round().rules(), recorder.setup().seed.0);
        if !text.starts_with(Snapshot::OPENING) || text.contains("\"complete\"") {
            assert!(
                !text.contains(&format!("{seed:032x}")) && !text.contains(&seed.to_string()),
                "the seed is in {text}"
            );
        }
        // A tournament's seeds are its entrants' ranks.
        let is_tournament = text.starts_with(r#"{"type":"tournament","#);
        assert!(is_tournament || !text.contains("\"seed\""), "a seed is in {text}");
        if round.seats().len() <= 8 {
            for player in round.seats().iter().map(|seat| seat.player()) {
                assert!(player.tick() <= round.tick(), "a seat ran ahead of the room");
                assert!(
                    player.end().is_some() || player.tick() + rules.lag_window >= round.tick(),
                    "a seat left the lag window"
                );
            }
        }
        if !text.contains("\"next\"") {
            return;
        }
        // A spectator may still be on an earlier round, with other rules.
        let earlier = self.finished.iter().filter(|it| it.room == room);
        let previews =
            earlier.map(|it| it.replay.setup().rules.previews).fold(rules.previews, u32::max);
        let snapshot: Value = serde_json::from_str(text).expect("JSON");
        let pieces = |next: &Value| next.as_str().map_or(0, str::len) as u32;
        for board in snapshot["boards"].as_array().expect("only snapshots have pieces") {
            let is_own = link.me().is_none_or(|me| board["player"] == me.0);
            assert!(pieces(&board["next"]) <= previews, "too many previews in {text}");
            assert!(is_own || board["state"].is_null(), "another's state is in {text}");
            assert!(
                pieces(&board["state"]["next"]) <= rules.previews + rules.lookahead,
                "too many pieces in {text}"
            );
        }
    }

    /// Every finished round's replay verifies and conserves garbage, and these clients show the
    /// last one's boards and winners exactly as the server has them.
    pub fn check_ending(&self, viewers: &[Who]) {
        let rounds: Vec<Round> =
            self.finished.iter().map(|finished| check_replay(&finished.replay)).collect();
        let round = rounds.last().expect("a round has finished");
        let last = &self.finished[self.finished.len() - 1];
        for &who in viewers {
            let seen = self[who].link.round().unwrap_or_else(|| panic!("{who:?} has no round"));
            assert_eq!(seen.over.as_ref(), Some(&last.over), "{who:?} has another result");
            assert_eq!(seen.boards.views.len(), round.seats().len());
            for (seat, view) in seen.boards.views.iter().enumerate() {
                let mut truth = BoardView::of(last.replay.setup(), round, seat);
                truth.trail = view.trail;
                assert_eq!(
                    self[who].link.board(view.player),
                    Some(truth),
                    "{who:?} sees seat {seat} wrongly"
                );
            }
        }
    }
}

fn check_replay(replay: &Replay) -> Round {
    let round = replay.verify().expect("the replay verifies");
    let at_the_start = replay.positions().iter().flat_map(|position| position.garbage());
    let given: u32 = at_the_start.map(|garbage| u32::from(garbage.lines)).sum();
    let sum =
        |count: fn(&downstack_engine::Seat) -> u32| round.seats().iter().map(count).sum::<u32>();
    let accounted = sum(|seat| {
        seat.player().totals().cancelled + seat.player().incoming() + seat.player().totals().risen
    });
    assert!(
        round.seats().len() == 1 || given + sum(|seat| seat.ledger().sent) == accounted,
        "garbage is not conserved"
    );
    round
}
