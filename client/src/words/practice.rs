//! What the practice board says.

use downstack_engine::bot::Placement;
use downstack_engine::practice::Press;
use downstack_engine::{Key, Kind, Spin};

use super::review::keys;

/// `in_play` is the piece that is falling now.
pub fn hint(best: Option<Placement>, in_play: Kind) -> String {
    let Some(Placement { piece, spin }) = best else {
        return "Hint: the bot sees no way on.".into();
    };
    let hold = if piece.kind == in_play { "" } else { "hold, then " };
    let verb = if spin == Spin::None { "put" } else { "spin" };
    format!("Hint: {hold}{verb} the {} into the outline.", piece.kind.letter())
}

pub fn fault(presses: &[Press], needs_hold: bool) -> String {
    let words = |run: &[Press]| match run[0] {
        Press::Slide(key) => format!("{} to the wall", keys(&[key])),
        Press::Tap(key) => keys(&vec![key; run.len()]),
    };
    let runs = presses.chunk_by(|one, next| one == next).map(words);
    let hold = if needs_hold { "hold, " } else { "" };
    let steps: Vec<String> = runs.chain([keys(&[Key::HardDrop])]).collect();
    format!("Fault. Try: {hold}{}.", steps.join(", "))
}
