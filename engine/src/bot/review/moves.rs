//! Finding each placement in a replay, with what the player saw before it.

use alloc::vec::Vec;

use crate::bot::{Observation, Placement};
use crate::replay::{Playback, Replay, ReplayError};
use crate::{Facing, IllegalStep, Input, Key, Piece, Player, SeatIndex, Tick};

const MAX_KEYS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The first room tick that shows the piece locked.
    pub tick: Tick,
    /// From when the piece appeared.
    pub observation: Observation,
    pub played: Placement,
    /// Those pressed since the last lock, up to 32.
    pub keys: Vec<Key>,
    /// Lines, before cancelling.
    pub attack: u32,
    pub(super) reached_goal: bool,
}

pub(super) fn of(replay: &Replay, seat: SeatIndex) -> Result<Vec<Move>, ReplayError> {
    let mut playback = Playback::new(replay.clone());
    let first = playback.round().seats().get(seat).ok_or(IllegalStep::NoSuchSeat)?.player();
    let (mut observation, mut attack) = (Observation::of(first, &replay.setup().rules), 0);
    let (mut moves, mut keys, mut edits) = (Vec::new(), Vec::new(), 0);
    playback.run_watching(seat, |round, input| {
        if let Some(Input::Press(key) | Input::Tap(key)) = input
            && keys.len() < MAX_KEYS
        {
            keys.push(key);
        }
        let player = round.seats()[seat].player();
        if let Some(observation) =
            observation.take_if(|observation| observation.placed != player.totals().placed)
        {
            moves.extend(last_placement(player).map(|played| Move {
                tick: round.tick() + 1,
                keys: core::mem::take(&mut keys),
                observation,
                played,
                attack: player.totals().attack - attack,
                reached_goal: player.end().is_some() && !player.has_lost(),
            }));
            attack = player.totals().attack;
        }
        // In practice, an edit or a hold that tops out changes the board with no lock.
        let is_edited = core::mem::replace(&mut edits, round.seats()[seat].ledger().edits) != edits;
        if is_edited
            || observation.as_ref().is_none_or(|it| it.board.grid() != player.board().grid())
        {
            observation = Observation::of(player, round.rules());
        }
    })?;
    Ok(moves)
}

fn last_placement(player: &Player) -> Option<Placement> {
    let lock = player.last_lock()?;
    let covering = |facing| Piece::covering(lock.kind, facing, lock.cells);
    Some(Placement { piece: Facing::ALL.into_iter().find_map(covering)?, spin: lock.spin })
}
