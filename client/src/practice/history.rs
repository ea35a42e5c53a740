//! The moments that undo and redo move between.

use downstack_engine::practice::Moment;
use serde::{Deserialize, Serialize};

/// The first is never dropped, because a restart goes back to it.
const MOST_KEPT: usize = 200;

/// One line of play, in the order of its pieces.
#[derive(Default, Serialize, Deserialize)]
pub struct History(Vec<Moment>);

impl History {
    pub fn first(&self) -> Option<&Moment> {
        self.0.first()
    }

    pub fn before(&self, piece: u32) -> Option<&Moment> {
        self.0.iter().rfind(|moment| moment.piece < piece)
    }

    pub fn after(&self, piece: u32) -> Option<&Moment> {
        self.0.iter().find(|moment| moment.piece > piece)
    }

    /// The line passes through this moment's board.
    pub fn has(&self, moment: &Moment) -> bool {
        let is_same = |it: &Moment| it.position.board() == moment.position.board();
        self.0.iter().any(|it| it.piece == moment.piece && is_same(it))
    }

    /// Whatever came after it belonged to another line, and is forgotten.
    pub fn add(&mut self, moment: Moment) {
        self.0.retain(|it| it.piece < moment.piece);
        if self.0.len() >= MOST_KEPT {
            self.0.remove(1);
        }
        self.0.push(moment);
    }
}
