//! A result for each match. A tournament is copied for the store at every change, and the largest
//! has 32,640 matches, so copies share the parts in which they agree.

use std::ops::Index;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{MatchIndex, Outcome};

const PART: usize = 128;

#[derive(Clone, Debug)]
pub struct Outcomes(Vec<Arc<[Option<Outcome>]>>);

impl Outcomes {
    pub fn undecided(count: usize) -> Outcomes {
        let blank: Arc<[Option<Outcome>]> = Arc::new([None; PART]);
        let mut parts = vec![blank.clone(); count / PART];
        parts.push(blank[..count % PART].into());
        Outcomes(parts)
    }

    pub fn set(&mut self, index: MatchIndex, outcome: Option<Outcome>) {
        if self[index] != outcome {
            Arc::make_mut(&mut self.0[index / PART])[index % PART] = outcome;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Option<Outcome>> {
        self.0.iter().flat_map(|part| part.iter())
    }
}

impl Index<MatchIndex> for Outcomes {
    type Output = Option<Outcome>;

    fn index(&self, index: MatchIndex) -> &Option<Outcome> {
        &self.0[index / PART][index % PART]
    }
}

impl Serialize for Outcomes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
