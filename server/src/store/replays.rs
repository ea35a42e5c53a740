//! Storing replays. `replay_budget` counts them afterwards.

use super::replay_shares::Kind;
use super::sql::{Transaction, row};
use super::{Store, sql};
use crate::room::Finished;

impl Store {
    /// Each with its round's id, and whether that set a personal best.
    pub(super) async fn insert_replays(
        &self,
        database: &mut Transaction,
        rounds: &[(i64, &Finished, bool)],
    ) -> sqlx::Result<()> {
        if rounds.is_empty() {
            return Ok(());
        }
        // The spans of two nodes may overlap. Only their lengths matter.
        let select =
            sql::query_scalar("SELECT ends_at FROM replays ORDER BY starts_at DESC LIMIT 1");
        let mut end: i64 = select.fetch_optional(&mut *database).await?.unwrap_or(0);
        let (mut files, mut entries) = (Vec::new(), Vec::new());
        for &(id, round, is_best) in rounds {
            let bytes = round.file.len() as i64;
            files.push(row![id, end, end + bytes, &round.file[..]]);
            end += bytes;

            let seats = &round.replay.setup().seats;
            let person = seats.iter().find(|seat| !seat.bot);
            let kind = if round.is_match && person.is_some() {
                Kind::Tournament
            } else if round.rated || is_best {
                Kind::Valued
            } else {
                Kind::Casual
            };
            let player = person.unwrap_or(&seats[0]).player as i64;
            let origin = match round.address {
                // Too short to tell which address it was.
                Some(address) => self.keyed_hash(&format!("address {address}"))[..5].into(),
                None => format!("#{player}"),
            };
            entries.push(row![id, kind.name(), origin, player, bytes, is_best]);
        }
        let insert =
            sql::query("INSERT INTO replays (match_id, starts_at, ends_at, file) VALUES {rows}");
        insert.for_rows(&mut *database, files).await?;
        let insert = sql::query(
            "INSERT INTO new_replays (match_id, kind, origin, player_id, bytes, is_best) VALUES {rows}",
        );
        insert.for_rows(database, entries).await.map(drop)
    }
}
