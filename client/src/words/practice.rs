//! What the practice board says.

use downstack_engine::bot::Placement;
use downstack_engine::practice::Press;
use downstack_engine::{Key, Kind, Spin};
use downstack_protocol::t;

use super::review::keys;

/// `clears_in` is the length of the perfect clear that `best` begins, and `in_play` the piece that is
/// falling now.
pub fn hint(best: Option<Placement>, clears_in: Option<usize>, in_play: Kind) -> String {
    let Some(Placement { piece, spin }) = best else {
        return t!("hint-bot-sees-no-way").into();
    };
    let letter = piece.kind.letter();
    let step = match (piece.kind == in_play, spin == Spin::None) {
        (true, true) => t!("hint-put-letter-into-outline", letter = letter),
        (true, false) => t!("hint-spin-letter-into-outline", letter = letter),
        (false, true) => t!("hint-hold-then-put-letter", letter = letter),
        (false, false) => t!("hint-hold-then-spin-letter", letter = letter),
    };
    match clears_in {
        Some(pieces) => t!("hint-perfect-clear", pieces = pieces, step = step),
        None => t!("hint-step", step = step),
    }
}

pub fn fault(presses: &[Press], needs_hold: bool) -> String {
    let words = |run: &[Press]| match run[0] {
        Press::Slide(key) => t!("keys-to-wall", keys = keys(&[key])),
        Press::Tap(key) => keys(&vec![key; run.len()]),
    };
    let runs = presses.chunk_by(|one, next| one == next).map(words);
    let hold = needs_hold.then(|| keys(&[Key::Hold]));
    let steps: Vec<String> = hold.into_iter().chain(runs).chain([keys(&[Key::HardDrop])]).collect();
    t!("fault-try-steps", steps = super::list(&steps))
}
