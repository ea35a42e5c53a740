//! Rooms' checkpoints.

use std::time::Duration;

use downstack_protocol::RoomCode;

use super::sql::Transaction;
use super::sql::row;
use super::{Store, sql};
use crate::machine::{age_of, unix_time};
use crate::room::Checkpoint;

/// A room's checkpoint with its bytes, or `None` once it has closed.
pub type RoomChange<'a> = (RoomCode, Option<&'a Checkpoint>, &'a [u8]);

pub async fn save(database: &mut Transaction, rooms: &[RoomChange<'_>]) -> sqlx::Result<()> {
    let (mut open, mut closed) = (Vec::new(), Vec::new());
    for &(code, checkpoint, bytes) in rooms {
        match checkpoint {
            Some(_) => open.push(row![code, unix_time(), bytes]),
            None => closed.push(row![code]),
        }
    }
    sql::query("DELETE FROM rooms WHERE code IN ({rows})").for_rows(&mut *database, closed).await?;
    let upsert = sql::query(
        "INSERT INTO rooms (code, saved_at, checkpoint) VALUES {rows}
         ON CONFLICT (code) DO UPDATE SET saved_at = excluded.saved_at, checkpoint = excluded.checkpoint",
    );
    upsert.for_rows(database, open).await.map(drop)
}

impl Store {
    /// From the index alone, so that a damaged row costs only its own room.
    pub async fn room_codes(&self) -> sqlx::Result<Vec<String>> {
        sql::query_scalar("SELECT code FROM rooms ORDER BY code").fetch_all(&self.reader).await
    }

    /// With its age.
    pub async fn checkpoint(&self, code: &str) -> sqlx::Result<(Vec<u8>, Duration)> {
        let select = sql::query_as("SELECT checkpoint, saved_at FROM rooms WHERE code = $1");
        let (bytes, saved_at): (_, i64) = select.bind(code).fetch_one(&self.reader).await?;
        Ok((bytes, age_of(saved_at)))
    }

    pub async fn forget_room(&self, code: &str) -> sqlx::Result<()> {
        sql::query("DELETE FROM rooms WHERE code = $1").bind(code).execute(self.writer()?).await
    }
}
