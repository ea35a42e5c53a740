//! The newest accounts of a cluster, which every node also holds in memory. A replica that takes over
//! may lack them, and would give their numbers, and so their rooms and tournaments, to others.

use std::collections::BTreeMap;
use std::sync::Mutex;

use tokio::sync::Notify;

use super::newcomers::Newcomer;
use super::sql::{Lock, Target, Transaction};
use super::{Store, newcomers, sql};
use crate::lock::locked;

const REMEMBERED: usize = 10_000;

/// By their numbers.
pub type NewAccounts = BTreeMap<i64, Newcomer>;

#[derive(Default)]
pub struct RecentAccounts {
    all: Mutex<NewAccounts>,
    /// This node's own, of which the others have not heard.
    unshared: Mutex<NewAccounts>,
    has_unshared: Notify,
}

impl RecentAccounts {
    pub fn remember(&self, accounts: NewAccounts) {
        let mut all = locked(&self.all);
        all.extend(accounts);
        while all.len() > REMEMBERED {
            all.pop_first();
        }
    }

    pub(super) fn remember_own(&self, accounts: NewAccounts) {
        locked(&self.unshared).extend(accounts.clone());
        self.has_unshared.notify_one();
        self.remember(accounts);
    }

    pub async fn next_to_share(&self) -> NewAccounts {
        self.has_unshared.notified().await;
        std::mem::take(&mut locked(&self.unshared))
    }

    /// Numbers are given in order, so the lost ones are those above the highest that is stored.
    async fn lost(&self, database: Target<'_>) -> sqlx::Result<NewAccounts> {
        // Before the query, or one that is made meanwhile would look lost.
        let Some(&newest) = locked(&self.all).keys().next_back() else {
            return Ok(NewAccounts::new());
        };
        let select = sql::query_scalar("SELECT COALESCE(MAX(id), 0) FROM players");
        let stored: i64 = select.fetch_one(database).await?;
        let all = locked(&self.all);
        let above = all.range(stored + 1..).take_while(|(id, _)| **id <= newest);
        Ok(above.map(|(id, newcomer)| (*id, newcomer.clone())).collect())
    }

    /// The transaction must hold [`Lock::Accounts`].
    pub(super) async fn put_back(&self, database: &mut Transaction) -> sqlx::Result<()> {
        let lost = self.lost(database.into()).await?;
        if !lost.is_empty() {
            tracing::warn!(
                accounts = lost.len(),
                "the database has lost its latest writes; putting back the accounts"
            );
        }
        for (id, newcomer) in lost {
            newcomers::insert(database, Some(id), &newcomer).await?;
        }
        Ok(())
    }
}

impl Store {
    pub async fn put_back_lost_accounts(&self) -> sqlx::Result<()> {
        if self.recent_accounts.lost((&self.login_reader).into()).await?.is_empty() {
            return Ok(());
        }
        let mut transaction = self.writer()?.begin_with(Lock::Accounts).await?;
        self.recent_accounts.put_back(&mut transaction).await?;
        transaction.commit().await
    }
}
