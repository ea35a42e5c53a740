//! Who moderates, what they have done, and whether new accounts are let in. The operator's
//! commands change these while a server runs, so they are always read from the database.

use downstack_protocol::moderation::LogEntry;
use downstack_protocol::{Phrase, PlayerId, Refusal, Watcher, phrase};

use super::sql::{Lock, Pool};
use super::{Store, sql};
use crate::machine::unix_time;

const LOG_ENTRIES_KEPT: i64 = 10_000;

pub(super) async fn add_to_log(
    pool: &Pool,
    moderator: Option<&Watcher>,
    subject: Option<PlayerId>,
    text: &str,
) -> sqlx::Result<()> {
    let insert = sql::query_scalar(
        "INSERT INTO moderation_log (id, at, moderator_id, moderator_name, text, subject_id)
         VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM moderation_log), $1, $2, $3, $4, $5) RETURNING id",
    );
    let (player, name) = moderator.map(|it| (it.player.0 as i64, it.name.as_str())).unzip();
    let insert = insert
        .bind(unix_time())
        .bind(player)
        .bind(name)
        .bind(text)
        .bind(subject.unwrap_or(PlayerId(0)));
    let mut transaction = pool.begin_with(Lock::ModerationLog).await?;
    let id: i64 = insert.fetch_one(&mut transaction).await?;
    let delete = sql::query("DELETE FROM moderation_log WHERE id <= $1");
    delete.bind(id - LOG_ENTRIES_KEPT).execute(&mut transaction).await?;
    transaction.commit().await
}

/// Newest first.
pub(super) async fn log(pool: &Pool, most: u32) -> sqlx::Result<Vec<LogEntry>> {
    let select = sql::query_as(
        "SELECT at, moderator_id, COALESCE(players.name, moderator_name), text FROM moderation_log
         LEFT JOIN players ON players.id = moderator_id ORDER BY moderation_log.id DESC LIMIT $1",
    );
    let read = |(at, player, name, text): (i64, Option<PlayerId>, Option<String>, String)| {
        let moderator = player.zip(name).map(|(player, name)| Watcher { player, name });
        LogEntry { at, text, moderator }
    };
    Ok(select.bind(most).fetch_all(pool).await?.into_iter().map(read).collect())
}

/// 0 hours opens it. Returns the words for the log.
pub(super) async fn close_to_new_accounts(pool: &Pool, hours: u32) -> sqlx::Result<Phrase> {
    let upsert = sql::query(
        "INSERT INTO closures (id, until) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET until = excluded.until",
    );
    upsert.bind(unix_time() + i64::from(hours) * 3600).execute(pool).await?;
    Ok(match hours {
        0 => phrase!("opened-server-to-new-accounts"),
        _ => phrase!("closed-server-to-new-accounts", hours = phrase!("hour-count", count = hours)),
    })
}

impl Store {
    pub async fn is_moderator(&self, player: PlayerId) -> Result<bool, Refusal> {
        let select =
            sql::query_scalar("SELECT EXISTS (SELECT 1 FROM moderators WHERE player_id = $1)");
        let found = select.bind(player).fetch_one(&self.login_reader).await;
        found.map_err(|error| self.unreadable(error))
    }

    pub async fn moderators(&self) -> Result<Vec<PlayerId>, Refusal> {
        self.read_all(sql::query_scalar("SELECT player_id FROM moderators")).await
    }

    /// In seconds. A database that cannot be read shuts nobody out.
    pub async fn closed_to_new_accounts_for(&self) -> Option<u64> {
        let select = sql::query_scalar("SELECT until FROM closures");
        let until: i64 = select.fetch_optional(&self.login_reader).await.ok()??;
        u64::try_from(until - unix_time()).ok().filter(|&seconds| seconds > 0)
    }

    pub async fn close_to_new_accounts(&self, hours: u32) -> sqlx::Result<Phrase> {
        close_to_new_accounts(self.writer()?, hours).await
    }

    /// In the server's own log too, which needs no disk of ours. With no moderator it is the operator's.
    pub async fn log_moderation(
        &self,
        moderator: Option<&Watcher>,
        subject: Option<PlayerId>,
        text: &str,
    ) {
        let number = moderator.map(|it| it.player.0);
        tracing::info!(moderator = number, act = text, "moderation");
        if let Err(error) =
            async { add_to_log(self.writer()?, moderator, subject, text).await }.await
        {
            tracing::error!(%error, "that act is not in the database's log of moderation");
        }
    }

    pub async fn moderation_log(&self, most: u32) -> Result<Vec<LogEntry>, Refusal> {
        log(&self.reader, most).await.map_err(|error| self.unreadable(error))
    }
}
