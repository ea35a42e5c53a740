//! What a review says of a placement.

use downstack_engine::Key;
use downstack_engine::bot::review::{Judgement, Move, Verdict};

pub fn verdict(placed: &Move, judgement: &Judgement) -> String {
    let verdict = match judgement.verdict {
        Verdict::Best => "Best",
        Verdict::Good => "Good",
        Verdict::Inaccuracy => "Inaccuracy",
        Verdict::Mistake => "Mistake",
        Verdict::Blunder => "Blunder",
    };
    let letter = placed.played.piece.kind.letter();
    judgement.flaw.map_or(verdict.into(), |flaw| format!("{verdict}: the {letter} {flaw}"))
}

/// With repeats counted: "left ×3, hard drop".
pub fn keys(keys: &[Key]) -> String {
    let name = |key| match key {
        Key::Left => "left",
        Key::Right => "right",
        Key::SoftDrop => "soft drop",
        Key::SonicDrop => "drop",
        Key::HardDrop => "hard drop",
        Key::Cw => "turn right",
        Key::Ccw => "turn left",
        Key::Flip => "flip",
        Key::Hold => "hold",
    };
    let run = |run: &[Key]| match run.len() {
        1 => name(run[0]).to_string(),
        count => format!("{} ×{count}", name(run[0])),
    };
    let runs: Vec<String> = keys.chunk_by(|one, next| one == next).map(run).collect();
    if runs.is_empty() { "no keys".into() } else { runs.join(", ") }
}
