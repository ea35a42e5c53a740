//! One way to run a statement, whichever database is behind it. sqlx's own `Any` driver takes only
//! a URL for its options, and has no place for a time limit.

mod lockstep;
#[cfg(feature = "postgres")]
mod postgres;
mod row;
mod rows;
mod value;

use std::borrow::Cow;

use futures_executor::block_on;
use futures_util::TryStreamExt;
pub use lockstep::Lockstep;
pub use row::{Column, FromRow, Row};
pub(crate) use rows::row;
use sqlx::{Either, Executor, Sqlite, SqliteConnection, SqlitePool};
pub use value::{Value, list};

#[derive(Clone)]
pub enum Pool {
    Sqlite(SqlitePool),
    Lockstep(Lockstep),
    #[cfg(feature = "postgres")]
    Postgres(sqlx::PgPool),
}

/// It is rolled back if it is dropped.
pub enum Transaction {
    Sqlite(sqlx::Transaction<'static, Sqlite>),
    Lockstep(lockstep::LockstepTransaction),
    #[cfg(feature = "postgres")]
    Postgres(postgres::PgTransaction),
}

/// What only one transaction may write at a time, on any server.
#[derive(Clone, Copy)]
pub enum Lock {
    /// Those that save results share it, so whoever has it alone keeps them all out.
    Results = 1,
    Accounts,
    ModerationLog,
    Learning,
    Social,
    Replays,
}

/// Where a statement runs.
pub enum Target<'a> {
    Pool(&'a Pool),
    Transaction(&'a mut Transaction),
}

impl<'a> From<&'a Pool> for Target<'a> {
    fn from(pool: &'a Pool) -> Target<'a> {
        Target::Pool(pool)
    }
}

impl<'a> From<&'a mut Transaction> for Target<'a> {
    fn from(transaction: &'a mut Transaction) -> Target<'a> {
        Target::Transaction(transaction)
    }
}

impl Pool {
    pub async fn begin_with(&self, lock: Lock) -> sqlx::Result<Transaction> {
        let mut transaction = self.begin().await?;
        transaction.lock(lock).await.map(|()| transaction)
    }

    pub async fn begin_sharing(&self, lock: Lock) -> sqlx::Result<Transaction> {
        let mut transaction = self.begin().await?;
        transaction
            .take("SELECT pg_advisory_xact_lock_shared($1)", lock)
            .await
            .map(|()| transaction)
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        match self {
            #[cfg(feature = "postgres")]
            Pool::Postgres(pool) => {
                postgres::PgTransaction::begin(pool).await.map(Transaction::Postgres)
            }
            Pool::Sqlite(pool) => pool.begin_with("BEGIN IMMEDIATE").await.map(Transaction::Sqlite),
            Pool::Lockstep(lockstep) => lockstep.begin().await.map(Transaction::Lockstep),
        }
    }

    pub fn is_sqlite(&self) -> bool {
        matches!(self, Pool::Sqlite(_) | Pool::Lockstep(_))
    }

    pub async fn close(&self) {
        match self {
            Pool::Sqlite(pool) => pool.close().await,
            Pool::Lockstep(_) => {}
            #[cfg(feature = "postgres")]
            Pool::Postgres(pool) => postgres::close(pool).await,
        }
    }
}

impl Transaction {
    pub fn is_sqlite(&self) -> bool {
        matches!(self, Transaction::Sqlite(_) | Transaction::Lockstep(_))
    }

    pub async fn lock(&mut self, lock: Lock) -> sqlx::Result<()> {
        self.take("SELECT pg_advisory_xact_lock($1)", lock).await
    }

    async fn take(&mut self, statement: &'static str, lock: Lock) -> sqlx::Result<()> {
        // SQLite has one writer in all.
        if self.is_sqlite() {
            Ok(())
        } else {
            query(statement).bind(lock as i64).execute(self).await
        }
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        match self {
            Transaction::Sqlite(transaction) => transaction.commit().await,
            Transaction::Lockstep(transaction) => transaction.commit(),
            #[cfg(feature = "postgres")]
            Transaction::Postgres(lent) => lent.commit().await,
        }
    }
}

/// Its text is always our own, and has nothing of its values in it.
struct Statement {
    text: Cow<'static, str>,
    values: Vec<Value>,
    is_cached: bool,
}

/// A statement whose rows are read as `T`.
pub struct Query<T> {
    statement: Statement,
    read: fn(Row) -> sqlx::Result<T>,
}

pub fn query(text: &'static str) -> Query<Row> {
    Query {
        statement: Statement { text: text.into(), values: Vec::new(), is_cached: true },
        read: Ok,
    }
}

pub fn query_as<T: FromRow>(text: &'static str) -> Query<T> {
    query(text).try_map(T::from_row)
}

pub fn query_scalar<T: Column>(text: &'static str) -> Query<T> {
    query(text).try_map(|row| T::read(&row, 0))
}

#[derive(Default)]
struct Output {
    rows: Vec<Row>,
    changed: u64,
}

impl<T> Query<T> {
    pub fn bind(mut self, value: impl Into<Value>) -> Query<T> {
        self.statement.values.push(value.into());
        self
    }

    pub fn try_map<U>(self, read: fn(Row) -> sqlx::Result<U>) -> Query<U> {
        Query { statement: self.statement, read }
    }

    pub async fn execute<'a>(self, target: impl Into<Target<'a>>) -> sqlx::Result<()> {
        self.run(target.into()).await.map(drop)
    }

    /// Executes it, and returns how many rows it changed.
    pub async fn change_rows<'a>(self, target: impl Into<Target<'a>>) -> sqlx::Result<u64> {
        Ok(self.run(target.into()).await?.changed)
    }

    pub async fn fetch_all<'a>(self, target: impl Into<Target<'a>>) -> sqlx::Result<Vec<T>> {
        let read = self.read;
        self.run(target.into()).await?.rows.into_iter().map(read).collect()
    }

    pub async fn fetch_optional<'a>(
        self,
        target: impl Into<Target<'a>>,
    ) -> sqlx::Result<Option<T>> {
        Ok(self.fetch_all(target).await?.into_iter().next())
    }

    pub async fn fetch_one<'a>(self, target: impl Into<Target<'a>>) -> sqlx::Result<T> {
        self.fetch_optional(target).await?.ok_or(sqlx::Error::RowNotFound)
    }

    async fn run(self, target: Target<'_>) -> sqlx::Result<Output> {
        let statement = self.statement;
        match target {
            Target::Pool(Pool::Sqlite(pool)) => {
                in_sqlite(&mut *pool.acquire().await?, statement).await
            }
            Target::Transaction(Transaction::Sqlite(transaction)) => {
                in_sqlite(transaction, statement).await
            }
            Target::Pool(Pool::Lockstep(lockstep)) => {
                block_on(in_sqlite(&mut *lockstep.lock().await, statement))
            }
            Target::Transaction(Transaction::Lockstep(transaction)) => {
                block_on(in_sqlite(&mut transaction.connection, statement))
            }
            #[cfg(feature = "postgres")]
            Target::Pool(Pool::Postgres(pool)) => postgres::run_alone(pool, statement).await,
            #[cfg(feature = "postgres")]
            Target::Transaction(Transaction::Postgres(lent)) => lent.run(statement).await,
        }
    }
}

async fn in_sqlite(
    connection: &mut SqliteConnection,
    statement: Statement,
) -> sqlx::Result<Output> {
    let mut steps = connection.fetch_many(value::bound(statement));
    let mut output = Output::default();
    while let Some(step) = steps.try_next().await? {
        match step {
            Either::Left(done) => output.changed += done.rows_affected(),
            Either::Right(row) => output.rows.push(Row::Sqlite(row)),
        }
    }
    Ok(output)
}
