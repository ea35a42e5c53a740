//! How much worse a placement is than the best that the bot finds.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::flaw::{Comparison, Flaw};
use crate::bot::level::Skill;
use crate::bot::line::Line;
use crate::bot::search::{LOSING, Search};
use crate::bot::{Level, Observation, Placement, Weights};
use crate::{Mode, Rules};

/// The least loss for each verdict, on the scale of [`Weights`].
const INACCURACY: u32 = 150;
const MISTAKE: u32 = 300;
const BLUNDER: u32 = 900;
/// A narrow search passes most placements, and a wide one has to agree before any is faulted.
/// Each is a pair: the beam among all placements, and the beam after the one that was played.
const WIDTHS: [(usize, usize); 2] = [(30, 16), (150, 60)];
/// Added to the loss of a needless hole. The search often finds the one line that mends it, which
/// a player at speed cannot count on.
const REPAIR: i32 = 300;

/// In order, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub const ALL: &[Verdict] =
        &[Verdict::Best, Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];

    fn for_loss(loss: u32) -> Verdict {
        match loss {
            0 => Verdict::Best,
            1..INACCURACY => Verdict::Good,
            INACCURACY..MISTAKE => Verdict::Inaccuracy,
            MISTAKE..BLUNDER => Verdict::Mistake,
            BLUNDER.. => Verdict::Blunder,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::Inaccuracy => "inaccuracy",
            Verdict::Mistake => "mistake",
            Verdict::Blunder => "blunder",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// What is wrong with an inaccuracy or worse, where that can be put in words.
    pub flaw: Option<Flaw>,
    /// The bot's choice and what it would play next. It starts with the player's own placement
    /// when that is the best.
    pub line: Vec<Placement>,
    pub(super) loss: u32,
}

impl Judgement {
    /// `played` is of the piece in play, or of the one that hold brings.
    pub fn of(
        rules: &Rules,
        mode: Mode,
        observation: &Observation,
        played: Placement,
    ) -> Judgement {
        let weights = weights_for(rules, mode);
        let search = |width, first| best_line(rules, &weights, observation, width, first);
        let mut judgement = Judgement::flawless(played);
        for (width, own_width) in WIDTHS {
            let (best, best_value) = search(width, None);
            let line: Vec<Placement> = best.placements().collect();
            if line.first().is_none_or(|&first| is_same(first, played)) {
                return Judgement { line, ..Judgement::flawless(played) };
            }
            let (own, own_value) = search(own_width, Some(played));
            let own: Vec<Placement> = own.placements().collect();
            let comparison = Comparison::of(observation, &own, &line);
            let repair = if comparison.makes_hole() && best_value > LOSING { REPAIR } else { 0 };
            let Ok(loss @ 1..) = u32::try_from(best_value - own_value + repair) else {
                return Judgement { line: own, ..Judgement::flawless(played) };
            };
            judgement = Judgement { verdict: Verdict::for_loss(loss), flaw: None, line, loss };
            if judgement.verdict < Verdict::Inaccuracy {
                break;
            }
            let is_fatal = own_value == LOSING;
            judgement.flaw = is_fatal.then_some(Flaw::TopsOut).or(comparison.flaw(rules, &weights));
        }
        judgement
    }

    pub(super) fn flawless(played: Placement) -> Judgement {
        Judgement { verdict: Verdict::Best, flaw: None, line: vec![played], loss: 0 }
    }

    /// From 100 for no loss down to 0 for a blunder.
    pub(super) fn accuracy(&self) -> u32 {
        100 - 100 * self.loss.min(BLUNDER) / BLUNDER
    }
}

/// What the bot would play now, and after that. It is the line that a review would show.
pub fn hint(rules: &Rules, observation: &Observation) -> Vec<Placement> {
    let [.., (width, _)] = WIDTHS;
    let weights = weights_for(rules, Mode::Practice);
    best_line(rules, &weights, observation, width, None).0.placements().collect()
}

fn best_line(
    rules: &Rules,
    weights: &Weights,
    observation: &Observation,
    width: usize,
    first: Option<Placement>,
) -> (Line, i32) {
    let skill = Skill { depth: Line::LONGEST, width, ..Level::HIGHEST.skill() };
    Search { rules, weights, skill, queue: &observation.queue() }.best_line(observation, first)
}

fn weights_for(rules: &Rules, mode: Mode) -> Weights {
    if mode.is_race() {
        Weights { attack: 0, ..Weights::TIDY }
    } else if rules.spins {
        Weights::TUNED
    } else {
        Weights::TIDY
    }
}

/// Two facings of one piece can cover the same cells.
fn is_same(one: Placement, other: Placement) -> bool {
    one.spin == other.spin && one.piece.cells() == other.piece.cells()
}
