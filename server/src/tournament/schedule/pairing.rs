//! Who meets whom, and what a format must say about it.

use downstack_protocol::tournament::Section;
use downstack_protocol::{Phrase, phrase};

use super::standings::Standing;
use super::{MatchIndex, Schedule, SeedIndex};

/// Where one side of a match comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Seed(SeedIndex),
    Winner(MatchIndex),
    Loser(MatchIndex),
}

/// A bye is not a match, and so has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub section: Section,
    /// From 1 in each section.
    pub round: u32,
    /// Any match among them is an earlier one.
    pub sources: [Source; 2],
    /// It was proposed because of who won those matches, and is taken back if that changes.
    pub is_conditional: bool,
}

impl Pairing {
    pub fn new(section: Section, round: u32, sources: [Source; 2]) -> Pairing {
        Pairing { section, round, sources, is_conditional: false }
    }

    /// `None` if a side comes from another match.
    pub fn seeds(&self) -> Option<[SeedIndex; 2]> {
        match self.sources {
            [Source::Seed(one), Source::Seed(other)] => Some([one, other]),
            _ => None,
        }
    }
}

/// Whom the first pairings are for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub entrants: usize,
    /// The places in the draw that latecomers took. They are the last seeds, in this order.
    pub late_places: Vec<usize>,
}

/// A tournament's format. It has no state: it proposes pairings, and the schedule keeps them.
pub trait PairingSystem {
    fn first_pairings(&self, field: &Field) -> Vec<Pairing>;

    /// Those to add now. It is asked after every change of a result.
    fn next_pairings(&self, _schedule: &Schedule) -> Vec<Pairing> {
        Vec::new()
    }

    /// The ways to have one more entrant, the best first.
    fn with_latecomer(&self, field: &Field) -> Vec<Field>;

    /// Of the match's round.
    fn title(&self, schedule: &Schedule, index: MatchIndex) -> Phrase {
        phrase!("round-title", round = schedule.pairing(index).round)
    }

    /// It has the longer series.
    fn is_final(&self, _schedule: &Schedule, _index: MatchIndex) -> bool {
        false
    }

    fn puts_loser_out(&self, _schedule: &Schedule, _index: MatchIndex) -> bool {
        false
    }

    /// Gives places to standings that have only their totals. Both are by seed.
    fn place(&self, schedule: &Schedule, standings: &mut [Standing], disqualified: &[bool]);
}
