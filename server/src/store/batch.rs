//! Writing results and checkpoints together, so that a room's score and its stored rounds agree
//! whenever the server dies.

use std::collections::BTreeMap;

use downstack_protocol::RoomCode;
use downstack_protocol::records::{Saved, SeriesSaved};

use super::{Store, rooms, series};
use crate::checkpoint::Checkpoint;
use crate::effect::{Finished, FinishedSeries};

pub enum Outcome {
    Round(Box<Finished>),
    Series(Box<FinishedSeries>),
}

pub enum Stored {
    Round(Saved),
    Series(SeriesSaved),
}

/// `None` for a room that has closed.
pub type RoomChanges = BTreeMap<RoomCode, Option<Box<Checkpoint>>>;

#[derive(Clone, Copy)]
pub enum Culprit {
    Result(usize),
    Room(RoomCode),
}

/// Nothing of the batch is known to be stored.
pub struct BatchFault {
    /// What was being written, unless it was the batch as a whole that failed.
    pub culprit: Option<Culprit>,
    pub error: sqlx::Error,
}

impl Store {
    /// Answers each result in order. One that is stored already is not counted again.
    pub async fn write(
        &self,
        results: &[Outcome],
        rooms: &RoomChanges,
    ) -> Result<Vec<Stored>, BatchFault> {
        let mut culprit = None;
        let write = async {
            let mut transaction = self.writer()?.begin_with("BEGIN IMMEDIATE").await?;
            let mut stored = Vec::new();
            for (index, result) in results.iter().enumerate() {
                culprit = Some(Culprit::Result(index));
                stored.push(match result {
                    Outcome::Round(round) => {
                        Stored::Round(self.save_round(&mut transaction, round).await?)
                    }
                    Outcome::Series(series) => {
                        Stored::Series(series::save(&mut transaction, series).await?)
                    }
                });
            }
            for (&code, checkpoint) in rooms {
                culprit = Some(Culprit::Room(code));
                rooms::save(&mut transaction, code, checkpoint.as_deref()).await?;
            }
            culprit = None;
            transaction.commit().await.map(|()| stored)
        };
        let written = write.await;
        self.note_write(written.is_ok());
        written.map_err(|error| BatchFault { culprit, error })
    }
}
