//! The leaderboards. Banned players are left out for as long as they are banned.

use downstack_engine::{Mode, RuleSet};
use downstack_protocol::records::{LeaderboardRow, Page};
use downstack_protocol::{PlayerId, Refusal};

use super::queries::{LIMIT, offset, page_of};
use super::{Store, sql};
use crate::machine::unix_time;

impl Store {
    pub async fn leaderboard(
        &self,
        mode: Mode,
        rules: RuleSet,
        page: u32,
    ) -> Result<Page<LeaderboardRow>, Refusal> {
        let select = if mode == Mode::Versus {
            // Each page is found in an index alone, and only its own rows are then read.
            sql::query_as(
                "SELECT id, name, CAST(ROUND(rating) AS BIGINT), NULL, settled_until <= $1 AS provisional FROM (
                    SELECT id FROM (SELECT id FROM players WHERE rated_games > 0 AND settled_until > $1
                        AND id NOT IN (SELECT player_id FROM bans) ORDER BY rating DESC, id LIMIT $2 + $3) AS settled
                    UNION ALL
                    SELECT id FROM (SELECT id FROM players WHERE rated_games > 0 AND settled_until <= $1
                        AND id NOT IN (SELECT player_id FROM bans) ORDER BY rating DESC, id LIMIT $2 + $3) AS unsettled
                    LIMIT $2 OFFSET $3) AS page
                 JOIN players USING (id) ORDER BY provisional, rating DESC, id",
            )
            .bind(unix_time())
        } else {
            sql::query_as(
                "SELECT players.id, name, ABS(cost), replays.match_id, FALSE FROM (
                    SELECT player_id, cost, match_id FROM records WHERE rules = $1 AND mode = $2
                    AND player_id NOT IN (SELECT player_id FROM bans) ORDER BY cost, match_id LIMIT $3 OFFSET $4) AS page
                 JOIN players ON players.id = player_id JOIN matches ON matches.id = page.match_id
                 LEFT JOIN replays ON replays.match_id = matches.id AND NOT private ORDER BY cost, page.match_id",
            )
            .bind(rules.name())
            .bind(mode.name())
        };
        self.ranked(select, mode, page).await
    }

    /// Only the player and those whom they follow.
    pub async fn friends_leaderboard(
        &self,
        player: PlayerId,
        mode: Mode,
        rules: RuleSet,
        page: u32,
    ) -> Result<Page<LeaderboardRow>, Refusal> {
        let select = if mode == Mode::Versus {
            sql::query_as(
                "SELECT id, name, CAST(ROUND(rating) AS BIGINT), NULL, settled_until <= $2 AS provisional FROM players
                 WHERE id IN (SELECT other_id FROM relations WHERE player_id = $1 AND NOT blocks UNION SELECT $1)
                    AND rated_games > 0 AND id NOT IN (SELECT player_id FROM bans)
                 ORDER BY provisional, rating DESC, id LIMIT $3 OFFSET $4",
            )
            .bind(player)
            .bind(unix_time())
        } else {
            sql::query_as(
                "SELECT players.id, name, ABS(cost), replays.match_id, FALSE
                 FROM (SELECT other_id FROM relations WHERE player_id = $1 AND NOT blocks UNION SELECT $1) AS friends
                 CROSS JOIN records JOIN players ON players.id = player_id JOIN matches ON matches.id = records.match_id
                 LEFT JOIN replays ON replays.match_id = matches.id AND NOT private
                 WHERE player_id = other_id AND records.rules = $2 AND records.mode = $3 AND player_id NOT IN (SELECT player_id FROM bans)
                 ORDER BY cost, records.match_id LIMIT $4 OFFSET $5",
            )
            .bind(player)
            .bind(rules.name())
            .bind(mode.name())
        };
        self.ranked(select, mode, page).await
    }

    /// `select` lacks only its limit and its offset.
    async fn ranked(
        &self,
        select: sql::Query<(PlayerId, String, i64, Option<u64>, bool)>,
        mode: Mode,
        page: u32,
    ) -> Result<Page<LeaderboardRow>, Refusal> {
        let rows = self.read_all(select.bind(LIMIT).bind(offset(page))).await?;
        let row = |(rank, (player, name, value, replay, provisional))| LeaderboardRow {
            rank,
            player,
            name,
            value,
            replay,
            provisional,
            unchecked: mode != Mode::Versus && replay.is_none(),
        };
        page_of(page, (offset(page) as u64 + 1..).zip(rows).map(row).collect())
    }
}
