//! A line of play: placements one after another.

use super::Placement;

/// It is `Copy`, as a search keeps one in every node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Line([Option<Placement>; Line::LONGEST]);

impl Line {
    pub(crate) const LONGEST: usize = 6;

    pub(crate) fn then(mut self, placement: Placement) -> Line {
        if let Some(free) = self.0.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(placement);
        }
        self
    }

    pub(crate) fn placements(self) -> impl Iterator<Item = Placement> {
        self.0.into_iter().flatten()
    }
}
