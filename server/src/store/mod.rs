//! What outlives the process: accounts, results, replays, puzzles, bans, rooms and tournaments, in SQLite or
//! PostgreSQL. Nothing on the tick waits for any of it.

mod accounts;
mod backup;
mod bans;
mod batch;
mod batcher;
mod challenges;
#[cfg(feature = "postgres")]
mod copying;
mod daily_backups;
mod directory;
mod downloads;
mod error;
mod formats;
mod glicko;
mod guests;
mod head_to_head;
mod health;
mod ids;
mod leaderboards;
mod learning;
mod matches;
mod migrations;
mod missed_series;
mod moderators;
mod newcomers;
mod next_keys;
mod opening;
mod operator;
mod permissions;
mod personal;
#[cfg(feature = "postgres")]
mod postgres;
#[cfg(not(feature = "postgres"))]
#[path = "no_postgres.rs"]
mod postgres;
#[cfg(feature = "postgres")]
mod postgres_url;
mod profiles;
mod properties;
mod queries;
mod ratings;
mod recent_accounts;
mod records;
mod relations;
mod replay_budget;
mod replay_file;
mod replay_shares;
mod replays;
mod reports;
mod results;
mod rooms;
mod sanctions;
mod seasons;
mod series;
mod series_list;
mod social;
mod sql;
mod tallies;
mod tournament_records;
mod tournaments;
mod unwritable;
mod weeks;

use std::path::Path;
use std::sync::{Arc, Mutex};

pub use backup::{backup, restore};
pub use bans::Ban;
pub use batch::{BatchFault, Changes, Culprit, Outcome, Stored};
pub use batcher::Batcher;
pub use challenges::{NewChallenge, OpenChallenge};
#[cfg(feature = "postgres")]
pub use copying::copy_to_postgres;
pub use daily_backups::{Backups, newest_backup};
pub use directory::{
    DatabaseStart, Directory, Identity, Member, Node, Orphans, SharedLimit, TournamentHome,
};
pub use error::{StoreError, may_pass};
pub use formats::StoredTournament;
pub use health::Health;
pub use next_keys::SIGN_IN_DAYS;
pub use opening::in_memory;
use opening::{FILE_NAME, open_in_lockstep, open_on_disk, pool, read_only};
pub use operator::Operator;
#[cfg(feature = "acme")]
pub use permissions::create_folder;
use personal::PersonalData;
#[cfg(not(feature = "postgres"))]
pub use postgres::copy_to_postgres;
pub use postgres::is_remote_database;
use properties::Property;
pub use queries::{no_record_of, not_done};
pub use recent_accounts::NewAccounts;
pub use relations::Relation;
pub use replay_file::read_replay;
pub use sanctions::Sanction;
use sql::Pool;
use tempfile::TempDir;
pub use tournaments::MatchSeries;

use crate::limits::{Limits, Quota};
use crate::lock::locked;
use crate::log_throttle::LogThrottle;
use crate::machine;

#[derive(Clone, Copy, PartialEq)]
pub enum IfUnwritable {
    Refuse,
    /// For a server inside a game, which must be playable whatever state the disk is in.
    ReadOnly,
}

pub struct Store {
    /// Or why the database cannot be written.
    writer: Result<Pool, String>,
    reader: Pool,
    /// For finding accounts, so that no crowd of slow look-ups can keep players out.
    login_reader: Pool,
    /// Only PostgreSQL has one.
    directory: Option<Arc<Directory>>,
    secret: String,
    evictions: LogThrottle,
    /// Of the replays that this server has stored since it last counted them.
    uncounted_bytes: tokio::sync::watch::Sender<i64>,
    downloads: Arc<Quota>,
    guests: Mutex<guests::Guests>,
    newcomers: newcomers::Newcomers,
    pub recent_accounts: recent_accounts::RecentAccounts,
    pub learning: learning::Learning,
    faults: health::Faults,
    bans: Mutex<Vec<Ban>>,
    sanctions: Mutex<sanctions::Sanctions>,
    /// Holds what is read in place of an old database that cannot be written.
    _upgraded_copy: Option<TempDir>,
}

impl Store {
    /// With no folder, everything is kept in memory.
    pub async fn open(
        folder: Option<&Path>,
        limits: &Limits,
        if_unwritable: IfUnwritable,
    ) -> Result<Store, StoreError> {
        let path = folder.map(|folder| folder.join(FILE_NAME)).unwrap_or_default();
        let failed = |error| StoreError::Database(path.clone(), error);
        if machine::is_simulated() {
            let pool = open_in_lockstep(folder, &path)?;
            profiles::fill_search_names(&pool).await.map_err(failed)?;
            let readers = [pool.clone(), pool.clone()];
            return Store::new(Ok(pool), readers, limits).await.map_err(failed);
        }
        if let Some(Ok(backup)) = folder.filter(|_| !path.exists()).map(newest_backup) {
            tracing::warn!(backup = %backup.display(), "the database is missing, so the server starts with no accounts or records; to get them back, stop it and give this backup to `downstack-server restore`");
        }
        let backups = folder.and_then(|folder| Backups::of(folder, limits));
        let back_up = async move |version| {
            let Some(backups) = backups else { return Ok(()) };
            backups
                .take_before_migrating(version)
                .await
                .map_err(|it| StoreError::NotBackedUp(it.into()))
        };
        let mut upgraded_copy = None;
        let (writer, reader) = match folder {
            None => in_memory().await.map(|pool| (Ok(pool.clone()), pool)).map_err(failed)?,
            Some(folder) => match open_on_disk(folder, &path, back_up).await {
                Ok((writer, reader)) => (Ok(writer), reader),
                Err(error) if error.is_unwritable() && if_unwritable == IfUnwritable::ReadOnly => {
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
        let readers = [reader, login_reader].map(Pool::Sqlite);
        let store = Store::new(writer.map(Pool::Sqlite), readers, limits).await.map_err(failed)?;
        Ok(Store { _upgraded_copy: upgraded_copy, ..store })
    }

    pub async fn open_postgres(url: &str, limits: &Limits) -> Result<Store, StoreError> {
        let (writer, directory) = postgres::open(url).await?;
        let readers = [directory.reader.clone(), directory.pool.clone()];
        let store =
            Store::new(Ok(writer), readers, limits).await.map_err(|it| directory.failed(it))?;
        Ok(Store { directory: Some(Arc::new(directory)), ..store })
    }

    async fn new(
        writer: Result<Pool, String>,
        [reader, login_reader]: [Pool; 2],
        limits: &Limits,
    ) -> sqlx::Result<Store> {
        let mut store = Store {
            learning: learning::Learning::new(reader.clone(), writer.clone()),
            writer,
            reader,
            login_reader,
            directory: None,
            secret: accounts::new_token(),
            evictions: LogThrottle::new(replay_budget::EVICTIONS_LOGGED_EVERY),
            uncounted_bytes: Default::default(),
            downloads: downloads::quota(limits),
            guests: Mutex::default(),
            newcomers: Default::default(),
            recent_accounts: Default::default(),
            faults: Default::default(),
            bans: Mutex::default(),
            sanctions: Mutex::default(),
            _upgraded_copy: None,
        };
        let loaded = store.reload_sanctions().await;
        // A store that cannot be written opens without its bans. Then no account can be read
        // either, so no banned one gets in.
        if let Ok(writer) = &store.writer {
            loaded?;
            store.secret = Property::SECRET.get_or_set(writer, store.secret.clone()).await?;
            store.settle_replay_budget(limits.replay_megabytes).await?;
        }
        Ok(store)
    }

    /// One that only this server can work out, and that is the same for as long as its data lasts.
    pub fn keyed_hash(&self, text: &str) -> String {
        accounts::hash(&format!("{text}{}", self.secret))
    }

    /// For the links that the operator's commands print.
    pub async fn note_url(&self, url: String) {
        let note = async {
            if Property::URL.get((&self.reader).into()).await?.as_ref() == Some(&url) {
                return Ok(());
            }
            Property::URL.set(self.writer()?.into(), url).await
        };
        if let Err(error) = note.await {
            tracing::warn!(%error, "cannot store the server's address");
        }
    }

    pub fn personal_data(&self) -> sqlx::Result<PersonalData<'_>> {
        Ok(PersonalData { reader: &self.reader, writer: self.writer()? })
    }

    /// Enough for an export, even where nothing can be written.
    pub fn readable_personal_data(&self) -> PersonalData<'_> {
        PersonalData { reader: &self.reader, writer: &self.reader }
    }

    pub fn directory(&self) -> Option<&Arc<Directory>> {
        self.directory.as_ref()
    }

    /// Bans too. Another server may have changed them.
    pub async fn reload_sanctions(&self) -> sqlx::Result<()> {
        let bans = bans::load(&self.login_reader).await?;
        *self.bans() = bans;
        let sanctions = sanctions::load(&self.login_reader).await?;
        *locked(&self.sanctions) = sanctions;
        Ok(())
    }

    fn writer(&self) -> sqlx::Result<&Pool> {
        self.writer.as_ref().map_err(|cause| sqlx::Error::InvalidArgument(cause.clone()))
    }

    pub async fn close(&self) {
        if let Some(directory) = &self.directory {
            directory.close().await;
        }
        self.reader.close().await;
        self.login_reader.close().await;
        if let Ok(writer) = &self.writer {
            writer.close().await;
        }
    }
}
