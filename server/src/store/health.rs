//! Whether the database works.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use downstack_protocol::{ErrorCode, Refusal};

use super::Store;
use crate::lock::locked;

/// With nothing to read or write, there is no telling that a fault is over.
const REMEMBERED: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Debug)]
pub struct Health {
    pub can_read: bool,
    pub can_write: bool,
}

/// When each last failed.
#[derive(Default)]
pub(super) struct Faults {
    read: Mutex<Option<Instant>>,
    write: Mutex<Option<Instant>>,
}

impl Store {
    pub fn health(&self) -> Health {
        let is_clear = |fault: &Mutex<Option<Instant>>| {
            locked(fault).is_none_or(|at| at.elapsed() > REMEMBERED)
        };
        Health {
            can_read: is_clear(&self.faults.read),
            can_write: self.writer.is_ok() && is_clear(&self.faults.write),
        }
    }

    pub fn note_write(&self, has_succeeded: bool) {
        *locked(&self.faults.write) = (!has_succeeded).then(Instant::now);
    }

    /// What a client is told of a read that failed.
    pub(super) fn unreadable(&self, error: sqlx::Error) -> Refusal {
        tracing::error!(%error, "cannot read the database");
        *locked(&self.faults.read) = Some(Instant::now());
        Refusal::new(
            ErrorCode::ServerError,
            "The server cannot read its records just now. Try again later.",
        )
    }
}
