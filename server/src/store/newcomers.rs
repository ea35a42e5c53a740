//! Storing new accounts. Those who arrive while a write is under way share the next, so that a
//! crowd does not wait for the disk once each.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use skillratings::glicko2::Glicko2Rating;
use tokio::sync::oneshot;

use super::accounts::{hash, stored_account};
use super::profiles::search_name;
use super::sql::{self, Lock};
use super::{Store, unix_time};
use crate::lobby::Account;

struct Newcomer {
    token_hash: String,
    name: String,
    answer: oneshot::Sender<Result<i64, Arc<sqlx::Error>>>,
}

#[derive(Default)]
pub(super) struct Newcomers {
    waiting: Mutex<Vec<Newcomer>>,
    /// Whoever holds it writes for all who wait.
    turn: tokio::sync::Mutex<()>,
}

impl Newcomers {
    fn waiting(&self) -> MutexGuard<'_, Vec<Newcomer>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    pub(super) async fn insert_account(
        &self,
        token: &str,
        name: &str,
    ) -> Result<Account, Arc<sqlx::Error>> {
        let (answer, mut answered) = oneshot::channel();
        self.newcomers.waiting().push(Newcomer {
            token_hash: hash(token),
            name: name.into(),
            answer,
        });
        let id = tokio::select! {
            biased;
            id = &mut answered => id,
            _turn = self.newcomers.turn.lock() => {
                let batch = std::mem::take(&mut *self.newcomers.waiting());
                let ids = self.insert_all(&batch).await.map_err(Arc::new);
                self.note_write(ids.is_ok());
                for (index, newcomer) in batch.into_iter().enumerate() {
                    _ = newcomer.answer.send(ids.as_ref().map(|ids| ids[index]).map_err(Arc::clone));
                }
                answered.await
            }
        };
        let id = id.map_err(|_| Arc::new(sqlx::Error::WorkerCrashed))??;
        Ok(stored_account(id, token.into(), Glicko2Rating::new()))
    }

    async fn insert_all(&self, batch: &[Newcomer]) -> sqlx::Result<Vec<i64>> {
        let (start, mut ids) = (Glicko2Rating::new(), Vec::new());
        let mut transaction = self.writer()?.begin_with(Lock::Accounts).await?;
        for newcomer in batch {
            let insert = sql::query_scalar(
                "INSERT INTO players (id, token_hash, name, rating, deviation, volatility, rated_games, search_name, created_at)
                 VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM players), $1, $2, $3, $4, $5, 0, $6, $7)
                 ON CONFLICT (token_hash) DO UPDATE SET name = excluded.name, search_name = excluded.search_name RETURNING id",
            )
            .bind(&newcomer.token_hash)
            .bind(&newcomer.name)
            .bind(start.rating)
            .bind(start.deviation)
            .bind(start.volatility)
            .bind(search_name(&newcomer.name))
            .bind(unix_time());
            ids.push(insert.fetch_one(&mut transaction).await?);
        }
        transaction.commit().await.map(|()| ids)
    }
}
