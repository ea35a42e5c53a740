//! What servers that share a PostgreSQL know of each other. This file has the nodes and their leases.
//!
//! - `rooms` is which node has which room, and `tournaments` the same for those. `orphans` takes on
//!   what has none.
//! - `presence` is which nodes an account is on.
//! - `shared_limits` are the limits that hold across nodes.

mod orphans;
mod presence;
mod rooms;
mod shared_limits;
mod tournaments;

use std::time::Duration;

pub use orphans::Orphans;
use serde::{Deserialize, Serialize};
pub use shared_limits::SharedLimit;
use tokio::sync::watch;
pub use tournaments::TournamentHome;

use super::error::StoreError;
use super::sql;
use super::sql::{Pool, Row, Target, Transaction};
use crate::lobby::{NodeId, Summary};

/// A notification on it says only that the tables are worth reading now.
pub(super) const CHANNEL: &str = "downstack";

pub struct Directory {
    pub node: NodeId,
    pub identity: Identity,
    pub(super) pool: Pool,
    /// For what can wait behind look-ups.
    pub(super) reader: Pool,
    /// Of its own, so that no crowd can cost the node its lease.
    pub(super) lease: Pool,
    pub(super) news: watch::Receiver<()>,
    pub(super) place: String,
}

/// The one certificate that every node shows, and the only one that any accepts. Both are DER.
pub struct Identity {
    pub certificate: Vec<u8>,
    pub private_key: Vec<u8>,
}

impl Identity {
    pub const NAME: &str = "downstack-node";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub id: NodeId,
    /// Where the other nodes reach it.
    pub address: String,
    /// What the balancer calls it.
    pub name: Option<String>,
}

/// It changes when PostgreSQL restarts, or a replica takes over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DatabaseStart(i64);

#[derive(Clone)]
pub struct Member {
    pub node: Node,
    pub summary: Summary,
    /// Since it renewed its lease.
    pub silence: Duration,
}

/// `None` for a row with no node.
fn read_node(row: Row) -> sqlx::Result<Option<Node>> {
    row.try_get::<Option<i64>>("id")?.map(|_| node_in(&row)).transpose()
}

fn node_in(row: &Row) -> sqlx::Result<Node> {
    let (address, name) = (row.try_get("address")?, row.try_get("name")?);
    Ok(Node { id: NodeId(row.try_get("id")?), address, name })
}

/// It is how a node's connections are found, to be ended.
pub(super) fn application_name(node: NodeId) -> String {
    format!("downstack {}", node.0)
}

async fn notify(target: Target<'_>) -> sqlx::Result<()> {
    sql::query("SELECT pg_notify($1, '')").bind(CHANNEL).execute(target).await
}

impl Directory {
    pub fn failed(&self, cause: impl ToString) -> StoreError {
        StoreError::Postgres(self.place.clone(), cause.to_string())
    }

    /// It changes when a node comes or goes. It may also miss that.
    pub fn news(&self) -> watch::Receiver<()> {
        self.news.clone()
    }

    pub async fn join(&self, Node { id, address, name }: &Node) -> sqlx::Result<()> {
        let insert = sql::query(
            "INSERT INTO nodes (id, address, name, seen_at, summary) VALUES ($1, $2, $3, clock_timestamp(), '{}')",
        );
        insert.bind(id.0).bind(address).bind(name.clone()).execute(&self.lease).await?;
        notify((&self.lease).into()).await
    }

    /// `None` if the others have given this node up.
    pub async fn renew(&self, summary: &Summary) -> sqlx::Result<Option<DatabaseStart>> {
        let update = sql::query_scalar(
            "UPDATE nodes SET seen_at = clock_timestamp(), summary = $2 WHERE id = $1
             RETURNING (EXTRACT(EPOCH FROM pg_postmaster_start_time()) * 1000000)::BIGINT",
        );
        let update = update.bind(self.node.0).bind(serde_json::json!(summary).to_string());
        Ok(update.fetch_optional(&self.lease).await?.map(DatabaseStart))
    }

    /// Fails if the lease is lost. Otherwise nobody can take it until the transaction ends.
    pub(super) async fn hold_lease(&self, transaction: &mut Transaction) -> sqlx::Result<()> {
        let select = sql::query("SELECT 1 FROM nodes WHERE id = $1 FOR KEY SHARE");
        let lost = || sqlx::Error::InvalidArgument("the other nodes have given this one up".into());
        select.bind(self.node.0).fetch_optional(transaction).await?.map(drop).ok_or_else(lost)
    }

    pub async fn members(&self) -> sqlx::Result<Vec<Member>> {
        let select = sql::query(
            "SELECT id, address, name, summary,
                GREATEST(0, EXTRACT(EPOCH FROM clock_timestamp() - seen_at) * 1000)::BIGINT AS silent_ms
             FROM nodes ORDER BY id",
        );
        let read = |row: Row| {
            Ok(Member {
                node: node_in(&row)?,
                summary: serde_json::from_str(&row.try_get::<String>("summary")?)
                    .unwrap_or_default(),
                silence: Duration::from_millis(row.try_get("silent_ms")?),
            })
        };
        select.try_map(read).fetch_all(&self.lease).await
    }

    pub async fn has_node(&self, node: NodeId) -> sqlx::Result<bool> {
        let select = sql::query_scalar("SELECT EXISTS (SELECT 1 FROM nodes WHERE id = $1)");
        select.bind(node.0).fetch_one(&self.pool).await
    }

    /// The one that all nodes keep to.
    pub async fn clock(&self) -> sqlx::Result<Duration> {
        let select = sql::query_scalar(
            "SELECT GREATEST(0, EXTRACT(EPOCH FROM clock_timestamp() - epoch) * 1000000)::BIGINT FROM cluster",
        );
        select.fetch_one(&self.lease).await.map(Duration::from_micros)
    }

    /// Leaves its rooms to others, unless it has renewed its lease after all. Returns whether it did.
    pub async fn evict(&self, node: NodeId, lease: Duration) -> sqlx::Result<bool> {
        // One that froze in the middle of a statement still has its locks.
        let end = sql::query(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
             WHERE application_name = $1 AND xact_start IS NOT NULL
             AND usename = current_user AND datname = current_database()",
        );
        end.bind(application_name(node)).execute(&self.pool).await?;
        let mut transaction = self.pool.begin().await?;
        let select = sql::query_scalar(
            "SELECT EXTRACT(EPOCH FROM seen_at)::BIGINT FROM nodes
             WHERE id = $1 AND seen_at < clock_timestamp() - $2 * INTERVAL '1 second' FOR UPDATE SKIP LOCKED",
        );
        let select = select.bind(node.0).bind(lease.as_secs_f64());
        let seen_at: Option<i64> = select.fetch_optional(&mut transaction).await?;
        if let Some(seen_at) = seen_at {
            // Its rooms' players have waited since then, and not since each last changed.
            let update = sql::query("UPDATE rooms SET saved_at = $2 WHERE node = $1");
            update.bind(node.0).bind(seen_at).execute(&mut transaction).await?;
            remove(&mut transaction, node).await?;
        }
        transaction.commit().await.map(|()| seen_at.is_some())
    }

    pub async fn leave(&self) -> sqlx::Result<()> {
        let mut transaction = self.pool.begin().await?;
        remove(&mut transaction, self.node).await?;
        transaction.commit().await
    }

    pub(super) async fn close(&self) {
        self.lease.close().await;
    }
}

async fn remove(transaction: &mut Transaction, node: NodeId) -> sqlx::Result<()> {
    for delete in [
        "DELETE FROM rooms WHERE node = $1 AND checkpoint IS NULL",
        "DELETE FROM nodes WHERE id = $1",
    ] {
        sql::query(delete).bind(node.0).execute(&mut *transaction).await?;
    }
    notify(transaction.into()).await
}
