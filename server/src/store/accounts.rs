//! The token is the account. Only its hash is kept.

use std::time::Duration;

use downstack_protocol::{PlayerId, Refusal, TOKEN_BYTES, TokenStatus, is_token, phrase};
use sha2::{Digest, Sha256};
use skillratings::glicko2::Glicko2Rating;
use tokio::time::Instant;

use super::error::is_busy;
use super::profiles::search_name;
use super::sql::{Query, Row};
use super::{Store, glicko, guests, ratings, sql};
use crate::lock::locked;
use crate::machine::random_bytes;
use crate::machine::unix_time;
use crate::room::FIRST_BOT_ID;
use crate::sessions::{Account, Privacy, erased};

/// For another process's lock. A client gives up on its hello after twelve seconds.
const NEWCOMERS_TIMEOUT: Duration = Duration::from_secs(3);

/// A token is random, so a fast hash with no salt is enough.
pub(super) fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

pub(super) fn new_token() -> String {
    hex::encode(random_bytes::<TOKEN_BYTES>())
}

pub(super) fn stored_account(id: i64, token: String, rating: Glicko2Rating) -> Account {
    Account { rating: Some(glicko::shown(rating)), ..Account::guest(PlayerId(id as u64), token) }
}

pub(super) fn name_query(player: PlayerId) -> Query<String> {
    sql::query_scalar("SELECT name FROM players WHERE id = $1 AND erasure IS NULL").bind(player)
}

fn rename_query(player: PlayerId, name: &str) -> Query<Row> {
    let update = sql::query(
        "UPDATE players SET name = $1, search_name = $2 WHERE id = $3 AND erasure IS NULL",
    );
    update.bind(name).bind(search_name(name)).bind(player)
}

/// From a row with `appear_offline`, and `blocks` as a list.
pub(super) fn privacy_in(row: &Row) -> sqlx::Result<Privacy> {
    let blocks = row.try_get::<Option<String>>("blocks")?.unwrap_or_default();
    Ok(Privacy {
        blocks: blocks.split(',').filter_map(|it| it.parse().ok().map(PlayerId)).collect(),
        appears_offline: row.try_get::<Option<bool>>("appear_offline")?.unwrap_or(false),
    })
}

impl Store {
    /// With its name.
    pub async fn find_account(&self, token: &str) -> Result<Option<(Account, String)>, Refusal> {
        if let Some(guest) = locked(&self.guests).get(&hash(token)) {
            return Ok(Some((Account::guest(guest.id, token), guest.name.clone())));
        }
        let read = |row: Row| {
            if row.try_get::<Option<String>>("erasure")?.is_some() {
                return Ok(Err(erased::refusal()));
            }
            let rating = ratings::read(&row, unix_time())?;
            let account = Account {
                has_missed_series: row.try_get("has_missed_series")?,
                has_challenges: row.try_get("has_challenges")?,
                privacy: privacy_in(&row)?,
                ..stored_account(row.try_get("id")?, token.into(), rating)
            };
            Ok(Ok((account.moderating(row.try_get("is_moderator")?), row.try_get("name")?)))
        };
        let select = sql::query(
            "SELECT *, id IN (SELECT player_id FROM moderators) AS is_moderator,
                EXISTS (SELECT 1 FROM missed_series WHERE player_id = id) AS has_missed_series,
                EXISTS (SELECT 1 FROM challenges WHERE to_id = players.id AND room IS NOT NULL)
                    OR EXISTS (SELECT 1 FROM challenges WHERE from_id = players.id AND room IS NOT NULL) AS has_challenges,
                (SELECT appear_offline FROM privacy WHERE player_id = id) AS appear_offline,
                (SELECT string_agg(CAST(other_id AS TEXT), ',') FROM relations WHERE player_id = id AND blocks) AS blocks
             FROM players WHERE token_hash = $1",
        );
        let found = select.bind(hash(token)).fetch_optional(&self.login_reader).await;
        let found = found.and_then(|row| row.map(read).transpose()).map_err(|error| {
            Refusal::new(self.unreadable(error).code, phrase!("server-cannot-read-its-accounts"))
        });
        found?.transpose()
    }

    pub async fn token_status(&self, token: &str) -> Result<TokenStatus, Refusal> {
        let select =
            sql::query_as("SELECT id, name FROM players WHERE token_hash = $1 AND erasure IS NULL");
        let (player, name) = self.read_first(select.bind(hash(token))).await?.unzip();
        Ok(TokenStatus { known: player.is_some(), player, name })
    }

    /// Play goes on under the new name even if it cannot be saved.
    pub async fn rename(&self, account: &Account, name: &str) {
        if let Some(guest) = locked(&self.guests).get(&hash(&account.token)) {
            guest.name = name.into();
            return;
        }
        let update = rename_query(account.id, name);
        if let Err(error) = async { update.execute(self.writer()?).await }.await {
            tracing::error!(player = %account.id, %error, "a change of name was not saved");
        }
    }

    pub async fn name_of(&self, player: PlayerId) -> Result<Option<String>, Refusal> {
        if let Some(guest) = locked(&self.guests).numbered(player) {
            return Ok(Some(guest.name.clone()));
        }
        self.read_first(name_query(player)).await
    }

    /// The present names of those who have accounts.
    pub async fn names_of(&self, players: &[PlayerId]) -> Result<Vec<(PlayerId, String)>, Refusal> {
        let select = sql::query_as(if self.reader.is_sqlite() {
            "SELECT id, name FROM players WHERE id IN (SELECT value FROM json_each('[' || $1 || ']'))"
        } else {
            "SELECT id, name FROM players WHERE id = ANY(string_to_array($1, ',')::BIGINT[])"
        });
        self.read_all(select.bind(sql::list(players))).await
    }

    /// A moderator's rename. Results are read with the account's name, but a guest has no account.
    pub async fn replace_name(&self, player: PlayerId, name: &str) -> sqlx::Result<()> {
        if let Some(guest) = locked(&self.guests).numbered(player) {
            guest.name = name.into();
        }
        let mut transaction = self.writer()?.begin().await?;
        if rename_query(player, name).change_rows(&mut transaction).await? == 0 {
            for update in [
                "UPDATE match_players SET name = $1 WHERE player_id = $2",
                "UPDATE series_players SET name = $1 WHERE player_id = $2",
            ] {
                sql::query(update).bind(name).bind(player).execute(&mut transaction).await?;
            }
        }
        transaction.commit().await
    }

    /// Whether the number is one that a later newcomer would be given.
    pub async fn is_future_account(&self, player: PlayerId) -> Result<bool, Refusal> {
        let select = sql::query_scalar("SELECT COALESCE(MAX(id), 0) FROM players");
        let latest: u64 = self.read_first(select).await?.unwrap_or(0);
        Ok((latest + 1..FIRST_BOT_ID).contains(&player.0))
    }

    /// A well-formed token that this database does not know is kept, not replaced. A server that is
    /// once started on the wrong folder then does not make every client forget its account.
    pub async fn new_account(&self, offered: Option<&str>, name: &str) -> Account {
        let token = offered.filter(|token| is_token(token)).map_or_else(new_token, str::to_owned);
        let deadline = Instant::now() + NEWCOMERS_TIMEOUT;
        loop {
            match self.insert_account(&token, name).await {
                Ok(account) => return account,
                Err(error) if is_busy(&error) && Instant::now() < deadline => {}
                Err(error) => {
                    tracing::error!(%error, "a new account was not saved; its player goes on as a guest");
                    return self.admit_guest(&token, name);
                }
            }
        }
    }

    pub fn is_guest(&self, token: &str) -> bool {
        locked(&self.guests).get(&hash(token)).is_some()
    }

    /// Tries once more to store a guest who came during a fault.
    pub async fn promote(&self, token: &str, name: &str) -> Option<Account> {
        let account = self.insert_account(token, name).await.ok()?;
        locked(&self.guests).remove(&hash(token));
        Some(account)
    }

    /// The number that a guest with this token has, or had before a restart.
    pub fn guest_number(token: &str) -> PlayerId {
        guests::number_of(&hash(token))
    }

    pub fn admit_guest(&self, token: &str, name: &str) -> Account {
        Account::guest(locked(&self.guests).add(hash(token), name), token)
    }

    /// Nothing is kept of it, and its token opens nothing else.
    pub fn projector(token: Option<String>) -> Account {
        let token = token.filter(|token| is_token(token)).unwrap_or_else(new_token);
        Account::guest(guests::projector_number(&hash(&token)), token)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::Limits;
    use crate::store::IfUnwritable;

    #[tokio::test]
    async fn an_account_is_found_while_look_ups_hold_every_reader() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Some(folder.path()), &Limits::default(), IfUnwritable::Refuse)
            .await
            .unwrap();
        let account = store.new_account(None, "Ana").await;
        let mut held = Vec::new();
        let sql::Pool::Sqlite(reader) = &store.reader else { panic!("it is on disk") };
        for _ in 0..reader.options().get_max_connections() {
            held.push(reader.acquire().await.unwrap());
        }
        assert_eq!(store.find_account(&account.token).await.unwrap().unwrap().0.id, account.id);
    }
}
