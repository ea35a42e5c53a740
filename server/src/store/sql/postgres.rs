//! Statements in PostgreSQL, which may stop answering at any moment.

use std::io::ErrorKind;
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::pool::PoolConnection;
use sqlx::{Either, Executor, PgPool, Postgres};
use tokio::time::timeout;

use super::row::Row;
use super::value::Value;
use super::{Output, Statement, query, value};

/// Longer than the database's own limit on a statement, which gives the better message.
const TIMEOUT: Duration = Duration::from_secs(5);

/// A connection from the pool. Unless it is given back it is closed, which ends whatever it was doing.
pub struct PgTransaction(Option<PoolConnection<Postgres>>);

impl PgTransaction {
    pub(super) async fn begin(pool: &PgPool) -> sqlx::Result<PgTransaction> {
        let mut lent = PgTransaction(Some(pool.acquire().await?));
        lent.run(query("BEGIN").statement).await.map(|_| lent)
    }

    pub(super) async fn commit(self) -> sqlx::Result<()> {
        self.finish_with(query("COMMIT").statement).await.map(drop)
    }

    async fn finish_with(mut self, statement: Statement) -> sqlx::Result<Output> {
        let output = self.run(statement).await?;
        self.0 = None;
        Ok(output)
    }

    pub(super) async fn run(&mut self, statement: Statement) -> sqlx::Result<Output> {
        let connection = self.0.as_mut().expect("it is given back last");
        let values = statement.values.into_iter().map(without_nul).collect();
        let statement = value::bound(Statement { values, ..statement });
        let run = async {
            let (mut steps, mut output) = (connection.fetch_many(statement), Output::default());
            while let Some(step) = steps.try_next().await? {
                match step {
                    Either::Left(done) => output.changed += done.rows_affected(),
                    Either::Right(row) => output.rows.push(Row::Postgres(row)),
                }
            }
            Ok(output)
        };
        timeout(TIMEOUT, run).await.map_err(|_| sqlx::Error::Io(ErrorKind::TimedOut.into()))?
    }
}

impl Drop for PgTransaction {
    fn drop(&mut self) {
        drop(self.0.take().map(PoolConnection::detach));
    }
}

/// PostgreSQL refuses that character in text, and a client can send it.
fn without_nul(value: Value) -> Value {
    match value {
        Value::Text(Some(text)) => text.replace('\0', "\u{fffd}").into(),
        value => value,
    }
}

pub(super) async fn run_alone(pool: &PgPool, statement: Statement) -> sqlx::Result<Output> {
    PgTransaction(Some(pool.acquire().await?)).finish_with(statement).await
}

pub(super) async fn close(pool: &PgPool) {
    _ = timeout(TIMEOUT / 10, pool.close()).await;
}
