//! An event's table, from the places in its finished editions.

use downstack_protocol::Refusal;
use downstack_protocol::tournament::{Edition, Season, SeasonRow, TournamentCode};

use super::Store;
use super::sql;

const PLAYERS_LISTED: i64 = 100;
const EDITIONS_LISTED: i64 = 30;

impl Store {
    /// With no `season`, the latest that has a result. An unknown event has an empty one.
    pub async fn season(
        &self,
        event: TournamentCode,
        season: Option<u32>,
    ) -> Result<Season, Refusal> {
        let latest = sql::query_scalar(
            "SELECT COALESCE(MAX(season), 1) FROM season_results WHERE event = $1",
        );
        let season = match season {
            Some(season) => season,
            None => self.read_first(latest.bind(event)).await?.unwrap_or(1),
        };
        let select = sql::query_as(
            "SELECT RANK() OVER (ORDER BY points DESC, wins DESC), id, name, points, wins, played FROM (
                SELECT player_id, CAST(SUM(points) AS BIGINT) AS points,
                    COUNT(*) FILTER (WHERE place = 1) AS wins, COUNT(*) AS played
                FROM season_results WHERE event = $1 AND season = $2 GROUP BY player_id) AS totals
             JOIN players ON id = player_id WHERE id NOT IN (SELECT player_id FROM bans)
             ORDER BY points DESC, wins DESC, id LIMIT $3",
        );
        let rows = self.read_all(select.bind(event).bind(season).bind(PLAYERS_LISTED)).await?;
        let row = |(place, player, name, points, wins, played)| SeasonRow {
            place,
            player,
            name,
            points,
            wins,
            played,
        };
        let select = sql::query_as(
            "SELECT code, name, finished_at FROM tournaments
             WHERE code IN (SELECT code FROM season_results WHERE event = $1 AND season = $2)
             ORDER BY finished_at DESC LIMIT $3",
        );
        let editions = self.read_all(select.bind(event).bind(season).bind(EDITIONS_LISTED)).await?;
        let edition = |(code, name, finished_at): (String, _, _)| {
            Some(Edition { tournament: code.parse().ok()?, name, finished_at })
        };
        Ok(Season {
            season,
            standings: rows.into_iter().map(row).collect(),
            editions: editions.into_iter().filter_map(edition).collect(),
        })
    }
}
