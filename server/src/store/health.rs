//! Whether the database works, and which of its faults may pass.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use downstack_protocol::{ErrorCode, Refusal};
use sqlx::error::DatabaseError;
use sqlx::sqlite::SqliteError;

use super::Store;
use crate::lock::locked;

/// With nothing to read or write, there is no telling that a fault is over.
const REMEMBERED: Duration = Duration::from_mins(1);

/// SQLite's BUSY and LOCKED.
const BUSY: [i32; 2] = [5, 6];
/// Its READONLY, IOERR, FULL and CANTOPEN.
const DISK: [i32; 4] = [8, 10, 13, 14];
/// Its NOMEM and PROTOCOL.
const PASSING: [i32; 2] = [7, 15];

/// PostgreSQL's classes of fault that lie in the statement: its data, a constraint, and a limit.
const LASTING_CLASSES: [&str; 3] = ["22", "23", "54"];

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

fn of_sqlite(error: &sqlx::Error) -> Option<&SqliteError> {
    error.as_database_error()?.try_downcast_ref()
}

fn has_code(error: &sqlx::Error, codes: &[i32]) -> bool {
    let code = of_sqlite(error).and_then(|error| error.code()?.parse::<i32>().ok());
    code.is_some_and(|code| codes.contains(&(code & 0xFF)))
}

pub(super) fn is_busy(error: &sqlx::Error) -> bool {
    matches!(error, sqlx::Error::PoolTimedOut) || has_code(error, &BUSY)
}

pub(super) fn is_disk_fault(error: &sqlx::Error) -> bool {
    has_code(error, &DISK)
}

/// The same write may succeed later.
pub fn may_pass(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, Protocol, Tls};
    match error {
        Io(_) | Protocol(_) | Tls(_) => true,
        Database(fault) if of_sqlite(error).is_none() => {
            let code = fault.code().unwrap_or_default();
            !LASTING_CLASSES.iter().any(|class| code.starts_with(class))
        }
        _ => is_busy(error) || is_disk_fault(error) || has_code(error, &PASSING),
    }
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
