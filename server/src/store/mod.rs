//! What outlives the process: accounts, results, replays and bans, in SQLite. Nothing on the tick
//! waits for any of it.

mod accounts;
mod bans;
mod downloads;
mod guests;
mod leaderboards;
mod matches;
mod permissions;
mod profiles;
mod queries;
mod ratings;
mod records;
mod results;
mod series;
mod tallies;
mod unwritable;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqlitePool};
use tempfile::TempDir;
use tokio::sync::Semaphore;

pub use bans::Ban;
pub use queries::no_record_of;

use crate::Limits;

const FILE_NAME: &str = "downstack.db";
/// A database's version is how many of these it has had.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_first.sql"),
    include_str!("../../migrations/0002_series.sql"),
    include_str!("../../migrations/0003_ratings.sql"),
    include_str!("../../migrations/0004_look_ups.sql"),
];
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("{path} is from a newer Downstack (format {found}; this one reads up to {}). It was left untouched: update the server, or give it another --data folder", MIGRATIONS.len())]
    Newer { path: PathBuf, found: i64 },
    #[error("cannot use the data folder {0}: {1}")]
    Folder(PathBuf, std::io::Error),
    #[error("cannot use the database {0}: {1}")]
    Database(PathBuf, sqlx::Error),
    #[error("{0} exists already; a backup never overwrites a file")]
    BackupExists(PathBuf),
    #[error(
        "the server's user has no permission to write {0}. Make that user its owner and let it write: a file that was copied with sudo belongs to root"
    )]
    NoPermission(PathBuf),
}

pub struct Store {
    /// Or why the database cannot be written.
    writer: Result<SqlitePool, String>,
    reader: SqlitePool,
    /// For finding accounts, so that no crowd of slow look-ups can keep players out.
    login_reader: SqlitePool,
    replay_budget: i64,
    /// A permit for each KiB of large replays that may be in memory, on their way to clients.
    download_room: Arc<Semaphore>,
    guests: Mutex<guests::Guests>,
    bans: Mutex<Vec<Ban>>,
    /// Holds what is read in place of an old database that cannot be written.
    _upgraded_copy: Option<TempDir>,
}

impl Store {
    /// With no folder, everything is kept in memory.
    pub async fn open(folder: Option<&Path>, limits: &Limits) -> Result<Store, StoreError> {
        let path = folder.map(|folder| folder.join(FILE_NAME)).unwrap_or_default();
        let failed = |error| StoreError::Database(path.clone(), error);
        let mut upgraded_copy = None;
        let (writer, reader) = match folder {
            None => in_memory().await.map(|pool| (Ok(pool.clone()), pool)).map_err(failed)?,
            Some(folder) => match open_on_disk(folder, &path).await {
                Ok((writer, reader)) => (Ok(writer), reader),
                Err(error) if error.is_unwritable() => {
                    tracing::error!(%error, "nothing will be saved until this is mended and the server is started again");
                    let (reader, copy) = unwritable::open(&path).await.map_err(failed)?;
                    upgraded_copy = copy;
                    (Err(error.to_string()), reader)
                }
                Err(error) => return Err(error),
            },
        };
        let login_reader = match (folder, &writer) {
            (Some(_), Ok(_)) => pool(1, read_only(&path)).await.map_err(failed)?,
            _ => reader.clone(),
        };
        let bans = Mutex::new(bans::load(&reader).await.map_err(failed)?);
        Ok(Store {
            writer,
            reader,
            login_reader,
            replay_budget: i64::from(limits.replay_megabytes) << 20,
            download_room: Arc::new(Semaphore::new((limits.download_megabytes as usize) << 10)),
            guests: Mutex::default(),
            bans,
            _upgraded_copy: upgraded_copy,
        })
    }

    fn writer(&self) -> sqlx::Result<&SqlitePool> {
        self.writer.as_ref().map_err(|cause| sqlx::Error::InvalidArgument(cause.clone()))
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.login_reader.close().await;
        if let Ok(writer) = &self.writer {
            writer.close().await;
        }
    }
}

impl StoreError {
    fn is_unwritable(&self) -> bool {
        /// SQLite's READONLY, IOERR, FULL and CANTOPEN.
        const CODES: [i32; 4] = [8, 10, 13, 14];
        let has_code = |error: &sqlx::Error| {
            let code =
                error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
            code.is_some_and(|code| CODES.contains(&(code & 0xFF)))
        };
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
                matches!(&**error, MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) if has_code(error))
            }
            StoreError::Database(_, error) => has_code(error),
            StoreError::NoPermission(_) => true,
            _ => false,
        }
    }
}

/// Writes a consistent copy of the database in `folder`, whether or not a server is using it.
pub async fn backup(folder: &Path, copy: &Path) -> Result<(), StoreError> {
    let path = folder.join(FILE_NAME);
    if copy.exists() {
        return Err(StoreError::BackupExists(copy.into()));
    }
    let mut source =
        read_only(&path).connect().await.map_err(|error| StoreError::Database(path, error))?;
    let copied =
        sqlx::query("VACUUM INTO $1").bind(copy.to_string_lossy()).execute(&mut source).await;
    copied.map(drop).map_err(|error| {
        // Half a backup would be taken for a whole one.
        _ = std::fs::remove_file(copy);
        StoreError::Database(copy.into(), error)
    })
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(PATIENCE)
        .pragma("cache_size", "-512")
        .disable_statement_logging()
}

fn read_only(path: &Path) -> SqliteConnectOptions {
    options(path).read_only(true)
}

async fn pool(connections: u32, options: SqliteConnectOptions) -> sqlx::Result<SqlitePool> {
    let kept =
        SqlitePoolOptions::new().idle_timeout(None).max_lifetime(None).test_before_acquire(false);
    kept.max_connections(connections).acquire_timeout(PATIENCE).connect_with(options).await
}

async fn in_memory() -> sqlx::Result<SqlitePool> {
    // Parsing gives the database a name, so that it outlasts a replaced connection.
    let pool =
        pool(1, "sqlite::memory:".parse::<SqliteConnectOptions>()?.disable_statement_logging())
            .await?;
    migrate(&pool).await?;
    Ok(pool)
}

async fn open_on_disk(folder: &Path, path: &Path) -> Result<(SqlitePool, SqlitePool), StoreError> {
    std::fs::create_dir_all(folder).map_err(|error| StoreError::Folder(folder.into(), error))?;
    if let Some(found) = version_of(path).await.filter(|&found| found > MIGRATIONS.len() as i64) {
        return Err(StoreError::Newer { path: path.into(), found });
    }
    // SQLite would open it for reading without a word, and then fail at every save.
    if let Some(denied) = permissions::first_denied(folder) {
        return Err(StoreError::NoPermission(denied));
    }
    // Two servers may share a folder, and must not both set it up.
    let lock = std::fs::File::create(folder.join("setup.lock"))
        .map_err(|error| StoreError::Folder(folder.into(), error))?;
    let _lock = tokio::task::spawn_blocking(move || lock.lock().map(|()| lock)).await;
    let open = async {
        let durable =
            options(path).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
        let writer = pool(1, durable.create_if_missing(true)).await?;
        migrate(&writer).await?;
        Ok((writer, pool(2, read_only(path)).await?))
    };
    open.await.map_err(|error| StoreError::Database(path.into(), error))
}

/// A read-only disk may not allow even the shared memory that reading a WAL database needs.
fn ways_to_read(path: &Path) -> [SqliteConnectOptions; 2] {
    [read_only(path), read_only(path).immutable(true)]
}

async fn version_of(path: &Path) -> Option<i64> {
    for way in ways_to_read(path) {
        let Ok(mut connection) = way.connect().await else { continue };
        let version = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations")
            .fetch_one(&mut connection)
            .await;
        _ = connection.close().await;
        if let Ok(version) = version {
            return version;
        }
    }
    None
}

async fn migrate(pool: &SqlitePool) -> sqlx::Result<()> {
    let migration = |(version, &sql): (i64, &&'static str)| {
        Migration::new(
            version,
            format!("format {version}").into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(pool).await?;
    profiles::fill_search_names(pool).await
}

fn unix_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs() as i64)
}
