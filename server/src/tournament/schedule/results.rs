//! A result for each match. A tournament is copied for the store at every change, and the largest
//! has 32,640 matches, so copies share the parts in which they agree.

use std::ops::Index;
use std::sync::Arc;

use downstack_protocol::tournament::Decision;

use super::{MatchIndex, SideIndex};

const PART: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` if both lost.
    pub winner: Option<SideIndex>,
    pub score: [u32; 2],
    pub by: Decision,
    /// Any winner only went through because someone had to.
    pub both_missed: bool,
}

impl Outcome {
    pub fn won(side: SideIndex, score: [u32; 2], by: Decision) -> Outcome {
        Outcome { winner: Some(side), score, by, both_missed: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchRecord {
    pub outcome: Option<Outcome>,
    /// The number of the call in which it was played.
    pub call: Option<u32>,
    pub is_void: bool,
}

/// Any match that has not been given one has a blank.
#[derive(Clone, Debug, Default)]
pub struct Results(Vec<Option<Arc<[MatchRecord; PART]>>>);

impl Results {
    pub fn set(&mut self, index: MatchIndex, record: MatchRecord) {
        if self[index] != record {
            self.0.resize(self.0.len().max(index / PART + 1), None);
            let part = self.0[index / PART]
                .get_or_insert_with(|| Arc::new([MatchRecord::default(); PART]));
            Arc::make_mut(part)[index % PART] = record;
        }
    }

    /// It looks into only the parts that the two do not share.
    pub fn changed_since<'a>(&'a self, old: &'a Results) -> impl Iterator<Item = MatchIndex> {
        let address =
            |results: &Results, part: usize| results.0.get(part)?.as_ref().map(Arc::as_ptr);
        let parts = (0..self.0.len().max(old.0.len()))
            .filter(move |&it| address(self, it) != address(old, it));
        parts.flat_map(|part| part * PART..(part + 1) * PART).filter(|&it| self[it] != old[it])
    }
}

impl Index<MatchIndex> for Results {
    type Output = MatchRecord;

    fn index(&self, index: MatchIndex) -> &MatchRecord {
        match self.0.get(index / PART) {
            Some(Some(part)) => &part[index % PART],
            _ => &MatchRecord { outcome: None, call: None, is_void: false },
        }
    }
}
