//! What a review says of a placement.

use downstack_engine::Key;
use downstack_engine::bot::review::{Flaw, Judgement, Merit, Move, Verdict};
use downstack_protocol::t;
use downstack_protocol::words::review::reason;
pub use downstack_protocol::words::review::{habit, verdict as name_of};

/// With its reason, if it has one.
pub fn verdict(placed: &Move, judgement: &Judgement) -> String {
    let (verdict, piece) = (name_of(judgement.verdict), placed.played.piece.kind.letter());
    match reason(placed, judgement) {
        Some(reason) if judgement.verdict == Verdict::Good && judgement.flaw.is_some() => {
            t!("good-but-piece-reason", piece = piece, reason = reason)
        }
        Some(reason) => {
            t!("verdict-piece-reason", verdict = verdict, piece = piece, reason = reason)
        }
        None => verdict.into(),
    }
}

/// What the judgement's line shows.
pub fn caption(judgement: &Judgement) -> &'static str {
    match (judgement.flaw, judgement.merit) {
        (Some(Flaw::MissesPerfectClear { .. }), _) => t!("the-perfect-clear"),
        (Some(Flaw::MissesKill { .. }), _) => t!("the-kill"),
        (_, Some(Merit::PaidOff(_))) => t!("what-came-next"),
        (_, Some(Merit::BeatsBot)) => t!("best-way-on"),
        _ => t!("bots-choice"),
    }
}

/// With repeats counted: "left ×3, hard drop".
pub fn keys(keys: &[Key]) -> String {
    let name = |key| match key {
        Key::Left => t!("left"),
        Key::Right => t!("right"),
        Key::SoftDrop => t!("soft-drop-lower"),
        Key::SonicDrop => t!("drop"),
        Key::HardDrop => t!("hard-drop-lower"),
        Key::Cw => t!("turn-right-lower"),
        Key::Ccw => t!("turn-left-lower"),
        Key::Flip => t!("flip-lower"),
        Key::Hold => t!("hold-lower"),
    };
    let run = |run: &[Key]| match run.len() {
        1 => name(run[0]).to_string(),
        count => format!("{} ×{count}", name(run[0])),
    };
    let runs: Vec<String> = keys.chunk_by(|one, next| one == next).map(run).collect();
    if runs.is_empty() { t!("no-keys").into() } else { super::list(&runs) }
}
