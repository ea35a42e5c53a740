//! The leaderboards. Banned players are left out for as long as they are banned.

use downstack_engine::{Mode, Preset};
use downstack_protocol::records::{Page, Ranking, Standing};
use downstack_protocol::{PlayerId, Refusal};

use super::queries::{LIMIT, offset, unreadable};
use super::ratings::{DAY_SECONDS, SCALE, SETTLED_DEVIATION};
use super::{Store, unix_time};

impl Store {
    pub async fn leaderboard(
        &self,
        mode: Mode,
        rules: Preset,
        page: u32,
    ) -> Result<Page<Ranking>, Refusal> {
        let select = if mode == Mode::Versus {
            // The deviation as `ratings::read` grows it, squared.
            sqlx::query_as(
                "SELECT id, name, CAST(ROUND(rating) AS BIGINT), NULL, deviation * deviation + $1 * volatility * volatility
                    * CASE WHEN rated_at < $2 THEN ($2 - rated_at) / $3 ELSE 0 END > $4 AS provisional
                 FROM players WHERE rated_games > 0 AND id NOT IN (SELECT player_id FROM bans)
                 ORDER BY provisional, rating DESC, id LIMIT $5 OFFSET $6",
            )
            .bind(SCALE * SCALE)
            .bind(unix_time())
            .bind(DAY_SECONDS)
            .bind(SETTLED_DEVIATION * SETTLED_DEVIATION)
        } else {
            sqlx::query_as(
                "SELECT players.id, name, ABS(cost), replays.match_id, FALSE FROM records
                 JOIN players ON players.id = player_id JOIN matches ON matches.id = records.match_id
                 LEFT JOIN replays ON replays.match_id = matches.id AND NOT private
                 WHERE records.rules = $1 AND records.mode = $2 AND players.id NOT IN (SELECT player_id FROM bans)
                 ORDER BY cost, records.match_id LIMIT $3 OFFSET $4",
            )
            .bind(rules.name())
            .bind(mode.name())
        };
        let rows: Vec<(u64, String, i64, Option<u64>, bool)> = select
            .bind(LIMIT)
            .bind(offset(page))
            .fetch_all(&self.reader)
            .await
            .map_err(unreadable)?;
        let ranking = |(rank, (id, name, value, replay, provisional))| {
            let mut ranking =
                Ranking::from(Standing { rank, player: PlayerId(id), name, value, replay });
            ranking.provisional = provisional;
            ranking.unchecked = mode != Mode::Versus && replay.is_none();
            ranking
        };
        Ok(Page::new(page, (offset(page) as u64 + 1..).zip(rows).map(ranking)))
    }
}
