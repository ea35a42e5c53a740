//! Why a database cannot be opened, copied or changed.

use std::io::ErrorKind;
use std::path::PathBuf;

use sqlx::migrate::MigrateError;

use super::health::is_disk_fault;
use super::opening::MIGRATIONS;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{path} is from a newer Downstack (format {found}; this one reads up to {}). It was left untouched: update the server, or give it another --data folder", MIGRATIONS.len())]
    Newer { path: PathBuf, found: i64 },
    #[error("cannot use the data folder {0}: {1}")]
    Folder(PathBuf, std::io::Error),
    #[error("cannot use the database {0}: {1}")]
    Database(PathBuf, sqlx::Error),
    #[error("{0} exists already; a backup never overwrites a file")]
    BackupExists(PathBuf),
    #[error("cannot write the backup {0}: {1}")]
    Backup(PathBuf, std::io::Error),
    #[error(
        "the server's user has no permission to write {0}. Make that user its owner and let it write: a file that was copied with sudo belongs to root"
    )]
    NoPermission(PathBuf),
    #[error(
        "{0} is missing, unreadable or from an older Downstack. Check --data, and start this version of the server on it first"
    )]
    NotSetUp(PathBuf),
    #[error("there is no player {0}. A player's number is in their main menu, under their name")]
    NoSuchPlayer(downstack_protocol::PlayerId),
    /// Where it is, without its password, and what is wrong.
    #[error("cannot use the PostgreSQL database {0}: {1}")]
    Postgres(String, String),
}

impl StoreError {
    pub(super) fn is_unwritable(&self) -> bool {
        match self {
            StoreError::Folder(_, error) => {
                matches!(
                    error.kind(),
                    ErrorKind::ReadOnlyFilesystem
                        | ErrorKind::StorageFull
                        | ErrorKind::PermissionDenied
                )
            }
            StoreError::Database(_, sqlx::Error::Migrate(error)) => {
                matches!(&**error, MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) if is_disk_fault(error))
            }
            StoreError::Database(_, error) => is_disk_fault(error),
            StoreError::NoPermission(_) => true,
            _ => false,
        }
    }
}
