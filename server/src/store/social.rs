//! What players have stored about each other. It is always read from the database, so that it is
//! the same on every node.

use downstack_protocol::{ErrorCode, Refusal, phrase};

use super::Store;
use super::sql::{Lock, Transaction};
use crate::machine::random_bytes;
use crate::store::{challenges, reports};

/// One that cannot be guessed, and is exact in JavaScript.
pub(super) fn new_id() -> i64 {
    (u64::from_le_bytes(random_bytes()) >> 12) as i64
}

impl Store {
    /// One at a time, so that limits are exact. A refusal from `change` undoes it.
    pub(super) async fn change_socially<T>(
        &self,
        change: impl AsyncFnOnce(&mut Transaction) -> sqlx::Result<Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        let written = async {
            let mut transaction = self.writer()?.begin_with(Lock::Social).await?;
            let done = change(&mut transaction).await?;
            if done.is_ok() {
                transaction.commit().await?;
            }
            Ok(done)
        };
        written.await.map_err(unwritten)?
    }

    /// Challenges and reports that are past their time.
    pub async fn forget_old_social(&self) -> sqlx::Result<()> {
        challenges::forget_old(self.writer()?).await?;
        reports::forget_old(self.writer()?).await
    }
}

pub(super) fn unwritten(error: sqlx::Error) -> Refusal {
    tracing::error!(%error, "cannot store a follow, a block, a challenge or a report");
    Refusal::new(ErrorCode::ServerError, phrase!("server-cannot-store-that"))
}
