//! Rated series that ended while a player was offline, kept until the player has been told.

use downstack_protocol::records::StoredSeries;
use downstack_protocol::{PlayerId, Refusal};

use super::sql::Transaction;
use super::sql::row;
use super::{Store, sql};

pub async fn add(database: &mut Transaction, missed: &[(PlayerId, i64)]) -> sqlx::Result<()> {
    let upsert = sql::query(
        "INSERT INTO missed_series (player_id, series_id) VALUES {rows}
         ON CONFLICT (player_id) DO UPDATE SET series_id = excluded.series_id",
    );
    let rows = missed.iter().map(|&(player, series)| row![player, series]);
    upsert.for_rows(database, rows.collect()).await.map(drop)
}

impl Store {
    /// It is given once.
    pub async fn take_missed_series(
        &self,
        player: PlayerId,
    ) -> Result<Option<StoredSeries>, Refusal> {
        let take = async {
            let select = sql::query(
                "SELECT series.* FROM missed_series JOIN series ON id = series_id WHERE player_id = $1",
            );
            let Some(row) = select.bind(player).fetch_optional(&self.reader).await? else {
                return Ok(None);
            };
            let series = self.read_series(&row, Some(player)).await?;
            let delete =
                sql::query("DELETE FROM missed_series WHERE player_id = $1 AND series_id = $2");
            delete.bind(player).bind(series.id as i64).execute(self.writer()?).await?;
            Ok(Some(series))
        };
        take.await.map_err(|error| self.unreadable(error))
    }
}
