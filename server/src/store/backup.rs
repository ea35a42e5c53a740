//! Copying a data folder's database to a file, which appears whole or not at all.

use std::io::{self, ErrorKind};
use std::path::Path;

use sqlx::ConnectOptions;
use tempfile::NamedTempFile;

use super::error::StoreError;
use super::opening::{FILE_NAME, read_only};

/// Writes a consistent copy of the database in `folder`, whether or not a server is using it.
pub async fn backup(folder: &Path, copy: &Path) -> Result<(), StoreError> {
    let path = folder.join(FILE_NAME);
    if copy.exists() {
        return Err(StoreError::BackupExists(copy.into()));
    }
    let mut source =
        read_only(&path).connect().await.map_err(|error| StoreError::Database(path, error))?;
    let failed = |error: io::Error| match error.kind() {
        ErrorKind::AlreadyExists => StoreError::BackupExists(copy.into()),
        _ => StoreError::Backup(copy.into(), error),
    };
    let partial = partial_file_for(copy).map_err(failed)?;
    let vacuum = sqlx::query("VACUUM INTO $1").bind(partial.path().to_string_lossy());
    vacuum.execute(&mut source).await.map_err(|error| StoreError::Database(copy.into(), error))?;
    partial.as_file().sync_all().map_err(failed)?;
    partial.persist_noclobber(copy).map(drop).map_err(|fault| failed(fault.error))
}

/// In the same folder, so that it can be renamed. Those of interrupted backups are removed.
fn partial_file_for(copy: &Path) -> io::Result<NamedTempFile> {
    let copy = std::path::absolute(copy)?;
    let (folder, name) = copy.parent().zip(copy.file_name()).ok_or(ErrorKind::IsADirectory)?;
    let prefix = format!(".{}.partial-", name.to_string_lossy());
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            _ = std::fs::remove_file(entry.path());
        }
    }
    tempfile::Builder::new().prefix(&prefix).tempfile_in(folder)
}
