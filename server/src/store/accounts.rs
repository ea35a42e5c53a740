//! The token is the account. Only its hash is kept.

use std::collections::HashMap;

use downstack_protocol::{PlayerId, TOKEN_BYTES, is_token};
use sha2::{Digest, Sha256};
use skillratings::glicko2::Glicko2Rating;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::profiles::search_name;
use super::{Store, ratings, unix_time};
use crate::lobby::Account;

/// Far above any account's number, and any bot's.
const FIRST_GUEST_ID: u64 = 2_000_000_001;
const GUESTS_REMEMBERED: usize = 50_000;

/// Identities that are not on the disk, by the hash of their token.
#[derive(Default)]
pub(super) struct Guests {
    known: HashMap<String, PlayerId>,
    made: u64,
}

/// A token is random, so a fast hash with no salt is enough.
fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

fn new_token() -> String {
    hex::encode(rand::random::<[u8; TOKEN_BYTES]>())
}

fn stored_account(id: i64, token: String, rating: Glicko2Rating) -> Account {
    Account { id: PlayerId(id as u64), token, rating: Some(ratings::shown(rating)) }
}

impl Store {
    pub async fn find_account(&self, token: &str, name: &str) -> Option<Account> {
        let token_hash = hash(token);
        if let Some(&id) = self.guests.lock().ok()?.known.get(&token_hash) {
            return Some(Account::guest(id, token));
        }
        let found = sqlx::query("SELECT * FROM players WHERE token_hash = $1")
            .bind(token_hash)
            .try_map(|row: SqliteRow| {
                Ok((row.try_get("id")?, row.try_get("name")?, ratings::read(&row, unix_time())?))
            });
        let found = found
            .fetch_optional(&self.login_reader)
            .await
            .inspect_err(|error| tracing::error!(%error, "cannot read accounts"));
        let (id, stored_name, rating): (i64, String, _) = found.ok()??;
        if stored_name != name
            && let Ok(writer) = self.writer()
            && let Err(error) =
                sqlx::query("UPDATE players SET name = $1, search_name = $2 WHERE id = $3")
                    .bind(name)
                    .bind(search_name(name))
                    .bind(id)
                    .execute(writer)
                    .await
        {
            tracing::error!(player = id, %error, "a change of name was not saved");
        }
        Some(stored_account(id, token.into(), rating))
    }

    /// A well-formed token that this database does not know is kept, not replaced. A server that is
    /// once started on the wrong folder then does not make every client forget its account.
    pub async fn new_account(&self, offered: Option<&str>, name: &str) -> Account {
        let token = offered.filter(|token| is_token(token)).map_or_else(new_token, str::to_owned);
        let start = Glicko2Rating::new();
        let insert = sqlx::query_scalar::<_, i64>(
            "INSERT INTO players (id, token_hash, name, rating, deviation, volatility, rated_games, search_name, created_at)
             VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM players), $1, $2, $3, $4, $5, 0, $6, $7)
             ON CONFLICT (token_hash) DO UPDATE SET name = excluded.name, search_name = excluded.search_name RETURNING id",
        );
        let insert = insert
            .bind(hash(&token))
            .bind(name)
            .bind(start.rating)
            .bind(start.deviation)
            .bind(start.volatility)
            .bind(search_name(name));
        // In a transaction, because a lone statement returns its row before it is known to be on the disk.
        let stored = async {
            let mut transaction = self.writer()?.begin_with("BEGIN IMMEDIATE").await?;
            let id = insert.bind(unix_time()).fetch_one(&mut *transaction).await?;
            transaction.commit().await.map(|()| id)
        };
        match stored.await {
            Ok(id) => stored_account(id, token, start),
            Err(error) => {
                tracing::error!(%error, "a new account was not saved; its player goes on as a guest");
                self.guest_with(token)
            }
        }
    }

    pub fn new_guest(&self) -> Account {
        self.guest_with(new_token())
    }

    fn guest_with(&self, token: String) -> Account {
        let mut guests = self.guests.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let id = PlayerId(FIRST_GUEST_ID + guests.made);
        guests.made += 1;
        if guests.known.len() == GUESTS_REMEMBERED {
            guests.known.retain(|_, old| id.0 - old.0 < GUESTS_REMEMBERED as u64 / 2);
        }
        guests.known.insert(hash(&token), id);
        Account::guest(id, token)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limits;

    #[tokio::test]
    async fn an_account_is_found_while_look_ups_hold_every_reader() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Some(folder.path()), &Limits::default()).await.unwrap();
        let account = store.new_account(None, "Ana").await;
        let mut held = Vec::new();
        for _ in 0..store.reader.options().get_max_connections() {
            held.push(store.reader.acquire().await.unwrap());
        }
        assert_eq!(store.find_account(&account.token, "Ana").await.unwrap().id, account.id);
    }
}
