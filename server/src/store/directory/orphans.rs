//! Taking on the rooms and tournaments that have no node.

use std::time::Duration;

use downstack_protocol::PlayerId;

use super::Directory;
use super::tournaments::OrphanTournament;
use crate::machine::age_of;
use crate::room::Checkpoint;
use crate::store::sql;
use crate::store::sql::Transaction;

/// Few enough that other nodes get their share, and that players do not wait long to be let in.
const ROOMS_AT_ONCE: i64 = 20;

#[derive(Default)]
pub struct Orphans {
    /// Each with how long its players may have waited.
    pub rooms: Vec<(Checkpoint, Duration)>,
    pub tournaments: Vec<OrphanTournament>,
}

impl Orphans {
    pub fn players(&self) -> Vec<PlayerId> {
        self.rooms.iter().flat_map(|(checkpoint, _)| checkpoint.players()).collect()
    }
}

impl Directory {
    /// When there are none, it also clears what is left of the nodes that have gone.
    pub async fn has_orphans(&self) -> sqlx::Result<bool> {
        let select = sql::query_scalar(
            "WITH orphans AS (SELECT EXISTS (SELECT 1 FROM rooms WHERE node IS NULL) AS have_rooms),
                cleared AS (DELETE FROM presence WHERE node IS NULL AND NOT (SELECT have_rooms FROM orphans))
             SELECT have_rooms OR tournaments_node IS NULL OR EXISTS (SELECT 1 FROM tournament_codes WHERE node IS NULL)
             FROM orphans, cluster",
        );
        select.fetch_one(&self.pool).await
    }

    /// Some tournaments with all their matches' rooms, or else some other rooms. They are this
    /// node's once the transaction is committed.
    pub async fn claim(&self) -> sqlx::Result<(Transaction, Orphans)> {
        let (mut transaction, mut orphans) = (self.pool.begin().await?, Orphans::default());
        self.hold_lease(&mut transaction).await?;
        let share = self.claim_tournaments(&mut transaction).await?;
        let update = if share.tournaments.is_empty() && share.rooms.is_empty() {
            let update = sql::query_as(
                "WITH chosen AS MATERIALIZED (
                     SELECT code FROM rooms WHERE node IS NULL AND NOT is_match LIMIT $2 FOR UPDATE SKIP LOCKED)
                 UPDATE rooms SET node = $1 FROM chosen WHERE rooms.code = chosen.code RETURNING rooms.code, checkpoint, saved_at",
            );
            update.bind(self.node.0).bind(ROOMS_AT_ONCE)
        } else {
            let update = sql::query_as(
                "UPDATE rooms SET node = $1 WHERE node IS NULL AND code = ANY(string_to_array($2, ','))
                 RETURNING code, checkpoint, saved_at",
            );
            update.bind(self.node.0).bind(sql::list(share.rooms))
        };
        orphans.tournaments = share.tournaments;
        let rooms: Vec<(String, Option<Vec<u8>>, i64)> = update.fetch_all(&mut transaction).await?;
        for (code, bytes, saved_at) in rooms {
            match Checkpoint::from_bytes(&bytes.unwrap_or_default()) {
                Ok(checkpoint) => orphans.rooms.push((checkpoint, age_of(saved_at))),
                Err(error) => {
                    tracing::error!(room = ?code, %error, "a room's checkpoint cannot be used, so that room is gone");
                    let delete = sql::query("DELETE FROM rooms WHERE code = $1").bind(code);
                    delete.execute(&mut transaction).await?;
                }
            }
        }
        self.add_all((&mut transaction).into(), &orphans.players()).await?;
        Ok((transaction, orphans))
    }

    /// For when a commit was not answered. The lock waits for it, if it is still under way.
    pub async fn has_adopted(&self, orphans: &Orphans) -> sqlx::Result<bool> {
        let select = match (orphans.rooms.first(), orphans.tournaments.first()) {
            (Some((checkpoint, _)), _) => {
                sql::query_scalar("SELECT node FROM rooms WHERE code = $1 FOR SHARE")
                    .bind(checkpoint.code())
            }
            (None, Some(&(code, _))) => {
                sql::query_scalar("SELECT node FROM tournament_codes WHERE code = $1 FOR SHARE")
                    .bind(code)
            }
            (None, None) => return Ok(false),
        };
        let owner: Option<Option<i64>> = select.fetch_optional(&self.pool).await?;
        Ok(owner.flatten() == Some(self.node.0))
    }
}
