//! Which node has which room, and the list of the public ones.

use downstack_protocol::records::Page;
use downstack_protocol::{Phase, RoomCode, RoomListing};

use super::{Directory, Node, read_node};
use crate::lobby::random_code;
use crate::machine::unix_time;
use crate::room::Checkpoint;
use crate::store::queries::{LIMIT, offset};
use crate::store::sql;
use crate::store::sql::Transaction;
use crate::store::sql::row;

impl Directory {
    /// Up to `count` that no node has. So a room can be opened without waiting for the database,
    /// and found from any node as soon as it is.
    pub async fn reserve_codes(
        &self,
        count: usize,
        is_private: bool,
    ) -> sqlx::Result<Vec<RoomCode>> {
        let draw = |_| random_code(is_private, &mut rand::rng());
        let insert = sql::query_scalar(
            "INSERT INTO rooms (code, saved_at, node) SELECT unnest(string_to_array($1, ',')) AS code, 0, $2
             ORDER BY code ON CONFLICT DO NOTHING RETURNING code",
        );
        let insert = insert.bind(sql::list((0..count).map(draw))).bind(self.node.0);
        let codes: Vec<String> = insert.fetch_all(&self.pool).await?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    /// Makes this node's rows those of the given codes, which are its rooms' and its reserve.
    pub async fn reclaim_codes(&self, codes: &[RoomCode]) -> sqlx::Result<()> {
        for statement in [
            "DELETE FROM rooms WHERE node = $2 AND code <> ALL(string_to_array($1, ','))",
            "INSERT INTO rooms (code, saved_at, node) SELECT unnest(string_to_array($1, ',')) AS code, 0, $2
             ORDER BY code ON CONFLICT (code) DO UPDATE SET node = $2 WHERE rooms.node IS NULL",
        ] {
            sql::query(statement).bind(sql::list(codes)).bind(self.node.0).execute(&self.pool).await?;
        }
        Ok(())
    }

    /// `None` if there is no such room, and `Some(None)` while it is between two nodes.
    pub async fn owner_of(&self, code: RoomCode) -> sqlx::Result<Option<Option<Node>>> {
        let select = sql::query(
            "SELECT id, address, name FROM rooms LEFT JOIN nodes ON id = node WHERE code = $1",
        );
        select.bind(code).try_map(read_node).fetch_optional(&self.pool).await
    }

    /// Each has its checkpoint with its bytes, or `None` once it has closed.
    pub(in crate::store) async fn save_rooms(
        &self,
        transaction: &mut Transaction,
        rooms: &[(RoomCode, Option<&Checkpoint>, &[u8])],
    ) -> sqlx::Result<()> {
        let liveliness = |it: &RoomListing| {
            2 * (it.seated + it.spectators) + u32::from(it.phase != Phase::Waiting)
        };
        let (mut open, mut closed) = (Vec::new(), Vec::new());
        for &(code, checkpoint, bytes) in rooms {
            let Some(checkpoint) = checkpoint else {
                closed.push(row![code]);
                continue;
            };
            let listing = checkpoint.listing.as_deref();
            let json = listing.and_then(|it| serde_json::to_string(it).ok());
            open.push(row![
                code,
                bytes,
                checkpoint.is_match(),
                json,
                listing.map_or(0, liveliness)
            ]);
        }
        let delete = sql::query("DELETE FROM rooms WHERE node = $1 AND code IN ({rows})");
        delete.bind(self.node.0).for_rows(&mut *transaction, closed).await?;
        let update = sql::query(
            "WITH given (code, checkpoint, is_match, listing, liveliness) AS (VALUES {rows})
             UPDATE rooms SET saved_at = $2, checkpoint = given.checkpoint, is_match = given.is_match,
                 listing = given.listing, liveliness = given.liveliness
             FROM given WHERE rooms.code = given.code AND node = $1",
        );
        update.bind(self.node.0).bind(unix_time()).for_rows(transaction, open).await.map(drop)
    }

    /// The liveliest first.
    pub async fn public_rooms(&self, page: u32) -> sqlx::Result<Page<RoomListing>> {
        let select = sql::query_scalar(
            "SELECT listing FROM rooms WHERE listing IS NOT NULL ORDER BY liveliness DESC, code LIMIT $1 OFFSET $2",
        );
        let is_too_deep = offset(page) == offset(u32::MAX);
        let select = select.bind(if is_too_deep { 0 } else { LIMIT }).bind(offset(page));
        let listings: Vec<String> = select.fetch_all(&self.reader).await?;
        Ok(Page::new(page, listings.iter().filter_map(|it| serde_json::from_str(it).ok())))
    }
}
