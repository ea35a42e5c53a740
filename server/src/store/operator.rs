//! What the operator's commands change in a database, whether or not a server is using it.

use std::path::{Path, PathBuf};

use downstack_protocol::moderation::LogEntry;
use downstack_protocol::{PlayerId, Watcher, t};

use super::error::StoreError;
use super::migrations::VERSION;
use super::opening::{FILE_NAME, known_version_of, options, pool};
use super::personal::PersonalData;
use super::properties::Property;
use super::sql::Pool;
use super::{accounts, moderators, next_keys, postgres, sql};

pub struct Operator {
    pool: Pool,
    place: Place,
}

enum Place {
    File(PathBuf),
    Postgres(String),
}

impl Operator {
    /// It migrates nothing, because the server that is running may be an older one.
    pub async fn open(folder: &Path) -> Result<Operator, StoreError> {
        let path = folder.join(FILE_NAME);
        if known_version_of(&path).await? != Some(VERSION) {
            return Err(StoreError::NotSetUp(path));
        }
        match pool(1, options(&path)).await {
            Ok(pool) => Ok(Operator { pool: Pool::Sqlite(pool), place: Place::File(path) }),
            Err(error) => Err(StoreError::Database(path, error)),
        }
    }

    /// As [`Operator::open`], for the database at a `postgres://` URL.
    pub async fn open_postgres(url: &str) -> Result<Operator, StoreError> {
        let (pool, place) = postgres::open_as_it_is(url).await?;
        Ok(Operator { pool, place: Place::Postgres(place) })
    }

    fn failed(&self, error: sqlx::Error) -> StoreError {
        match &self.place {
            Place::File(path) => StoreError::Database(path.clone(), error),
            Place::Postgres(place) => StoreError::Postgres(place.clone(), error.to_string()),
        }
    }

    /// Returns what was done, as it is in the log.
    async fn logged(&self, subject: Option<PlayerId>, text: String) -> Result<String, StoreError> {
        let added = moderators::add_to_log(&self.pool, None, subject, &text).await;
        added.map(|()| text).map_err(|error| self.failed(error))
    }

    pub async fn moderators(&self) -> Result<Vec<Watcher>, StoreError> {
        let select = sql::query_as(
            "SELECT id, name FROM moderators JOIN players ON id = player_id ORDER BY id",
        );
        let rows = select.fetch_all(&self.pool).await.map_err(|error| self.failed(error))?;
        Ok(rows.into_iter().map(|(player, name)| Watcher { player, name }).collect())
    }

    /// Returns what was done, in words.
    pub async fn set_moderator(
        &self,
        player: PlayerId,
        moderates: bool,
    ) -> Result<String, StoreError> {
        let name = self.name_of(player).await?;
        let (change, text) = if moderates {
            let insert = "INSERT INTO moderators (player_id) VALUES ($1) ON CONFLICT DO NOTHING";
            (insert, t!("made-name-player-moderator", name = name, player = player))
        } else {
            let delete = "DELETE FROM moderators WHERE player_id = $1";
            (delete, t!("removed-name-player-from-moderators", name = name, player = player))
        };
        let changed = sql::query(change).bind(player).execute(&self.pool).await;
        changed.map_err(|error| self.failed(error))?;
        self.logged(Some(player), text).await
    }

    async fn name_of(&self, player: PlayerId) -> Result<String, StoreError> {
        let name = accounts::name_query(player).fetch_optional(&self.pool).await;
        name.map_err(|it| self.failed(it))?.ok_or(StoreError::NoSuchPlayer(player))
    }

    /// Where players reached the last server that started.
    pub async fn url(&self) -> Result<Option<String>, StoreError> {
        Property::URL.get((&self.pool).into()).await.map_err(|error| self.failed(error))
    }

    /// A secret for a sign-in link that works once, and what was done, in words.
    pub async fn sign_in_code(&self, player: PlayerId) -> Result<(String, String), StoreError> {
        let name = self.name_of(player).await?;
        let code = next_keys::new_sign_in_code(&self.pool, player).await;
        let code = code.map_err(|error| self.failed(error))?;
        Ok((
            code,
            self.logged(Some(player), t!("made-sign-in-link", name = name, player = player))
                .await?,
        ))
    }

    /// All that is stored about them, as JSON.
    pub async fn export(&self, player: PlayerId) -> Result<String, StoreError> {
        let exported = self.personal_data().export(player, usize::MAX).await;
        exported.map_err(|it| self.failed(it))?.ok_or(StoreError::NoSuchPlayer(player))
    }

    /// Returns the name that they had.
    pub async fn erase(&self, player: PlayerId) -> Result<String, StoreError> {
        let name = self.name_of(player).await?;
        self.personal_data().erase(player).await.map_err(|it| self.failed(it))?;
        self.logged(None, t!("erased-account-of-player", player = player)).await.map(|_| name)
    }

    /// After a restore, given the folder of the database that was replaced. Returns false if that
    /// is not a later state of this one, or if either cannot be read as it is.
    pub async fn repeat_erasures(restored: &Path, replaced: &Path) -> Result<bool, StoreError> {
        let (Ok(restored), Ok(replaced)) =
            (Operator::open(restored).await, Operator::open(replaced).await)
        else {
            return Ok(false);
        };
        let secret =
            async |it: &Operator| Property::SECRET.get((&it.pool).into()).await.ok().flatten();
        let is_same =
            secret(&restored).await.zip(secret(&replaced).await).is_some_and(|it| it.0 == it.1);
        if is_same {
            let caught_up = restored.personal_data().catch_up_with(&replaced.personal_data()).await;
            caught_up.map_err(|it| restored.failed(it))?;
        }
        Ok(is_same)
    }

    fn personal_data(&self) -> PersonalData<'_> {
        PersonalData { reader: &self.pool, writer: &self.pool }
    }

    /// 0 hours opens it again. Returns what was done, in words.
    pub async fn close_to_new_accounts(&self, hours: u32) -> Result<String, StoreError> {
        let closed = moderators::close_to_new_accounts(&self.pool, hours).await;
        self.logged(None, closed.map_err(|error| self.failed(error))?.text).await
    }

    /// Newest first.
    pub async fn log(&self) -> Result<Vec<LogEntry>, StoreError> {
        moderators::log(&self.pool, u32::MAX).await.map_err(|error| self.failed(error))
    }
}
