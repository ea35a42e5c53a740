//! Reading leaderboards, profiles and matches. A private room's rounds are shown only to those who
//! played in them.

use downstack_engine::{Mode, Preset};
use downstack_protocol::records::{Match, MatchPlayer, PAGE_SIZE, Page, Profile, Record, Standing};
use downstack_protocol::{ErrorCode, PlayerId, Refusal};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::Store;

pub(super) const PLAYERS_LISTED: i64 = 8;
/// One more than a page, to learn whether another follows.
pub(super) const LIMIT: i64 = PAGE_SIZE as i64 + 1;

pub(super) fn offset(page: u32) -> i64 {
    i64::from(page) * PAGE_SIZE as i64
}

/// Nobody has this number.
pub(super) fn id_of(player: Option<PlayerId>) -> i64 {
    player.map_or(-1, |player| player.0 as i64)
}

pub(super) fn unreadable(error: sqlx::Error) -> Refusal {
    tracing::error!(%error, "cannot read the database");
    Refusal::new(
        ErrorCode::ServerError,
        "The server cannot read its records just now. Try again later.",
    )
}

impl Store {
    pub async fn leaderboard(
        &self,
        mode: Mode,
        rules: Preset,
        page: u32,
    ) -> Result<Page<Standing>, Refusal> {
        let select = if mode == Mode::Versus {
            sqlx::query_as(
                "SELECT id, name, CAST(ROUND(rating) AS BIGINT), NULL FROM players WHERE rated_games > 0
                 ORDER BY rating DESC, id LIMIT $1 OFFSET $2",
            )
            .bind(LIMIT)
            .bind(offset(page))
        } else {
            sqlx::query_as(
                "SELECT players.id, name, ABS(cost), replays.match_id FROM records
                 JOIN players ON players.id = player_id JOIN matches ON matches.id = records.match_id
                 LEFT JOIN replays ON replays.match_id = matches.id AND NOT private
                 WHERE records.rules = $1 AND records.mode = $2 ORDER BY cost, records.match_id LIMIT $3 OFFSET $4",
            )
            .bind(rules.name())
            .bind(mode.name())
            .bind(LIMIT)
            .bind(offset(page))
        };
        let rows: Vec<(u64, String, i64, Option<u64>)> =
            select.fetch_all(&self.reader).await.map_err(unreadable)?;
        let standing = |(rank, (id, name, value, replay))| Standing {
            rank,
            player: PlayerId(id),
            name,
            value,
            replay,
        };
        Ok(Page::new(page, (offset(page) as u64 + 1..).zip(rows).map(standing)))
    }

    pub async fn profile(&self, player: PlayerId) -> Result<Profile, Refusal> {
        let select = sqlx::query_as(
            "SELECT name, rating, deviation, rated_games FROM players WHERE id = $1",
        )
        .bind(player.0 as i64);
        let missing = Refusal::new(
            ErrorCode::NotFound,
            format!("This server has no record of player {player}."),
        );
        let (name, rating, deviation, rated_games): (String, f64, f64, u32) =
            select.fetch_optional(&self.reader).await.map_err(unreadable)?.ok_or(missing)?;
        let select = sqlx::query_as(
            "SELECT mode, rules, ABS(cost) FROM records WHERE player_id = $1 ORDER BY mode, rules",
        );
        let rows: Vec<(String, String, i64)> =
            select.bind(player.0 as i64).fetch_all(&self.reader).await.map_err(unreadable)?;
        let record = |(mode, rules, value): (String, String, i64)| {
            Some(Record { mode: Mode::from_name(&mode)?, rules: Preset::from_name(&rules)?, value })
        };
        let records = rows.into_iter().filter_map(record).collect();
        Ok(Profile {
            player,
            name,
            rating: rating.round() as i32,
            deviation: deviation.round() as i32,
            rated_games,
            records,
        })
    }

    /// Newest first.
    pub async fn matches(
        &self,
        player: PlayerId,
        page: u32,
        asker: Option<PlayerId>,
    ) -> Result<Page<Match>, Refusal> {
        let select = sqlx::query(
            "SELECT matches.*, EXISTS (SELECT 1 FROM replays WHERE match_id = id) AS has_replay
             FROM match_players JOIN matches ON id = match_id WHERE player_id = $1 AND (NOT private OR player_id = $2)
             ORDER BY match_id DESC LIMIT $3 OFFSET $4",
        );
        let select = select.bind(player.0 as i64).bind(id_of(asker)).bind(LIMIT).bind(offset(page));
        let mut matches = Vec::new();
        for row in select.fetch_all(&self.reader).await.map_err(unreadable)? {
            matches.push(self.read_match(&row, player).await.map_err(unreadable)?);
        }
        Ok(Page::new(page, matches))
    }

    async fn read_match(&self, row: &SqliteRow, player: PlayerId) -> sqlx::Result<Match> {
        let id: i64 = row.try_get("id")?;
        let select = sqlx::query(
            "SELECT * FROM match_players WHERE match_id = $1 ORDER BY player_id <> $2, place LIMIT $3",
        );
        let select =
            select.bind(id).bind(player.0 as i64).bind(PLAYERS_LISTED).try_map(|row: SqliteRow| {
                Ok(MatchPlayer {
                    player: PlayerId(row.try_get("player_id")?),
                    name: row.try_get("name")?,
                    bot: row.try_get("bot")?,
                    place: row.try_get("place")?,
                    won: row.try_get("won")?,
                    placed: row.try_get("placed")?,
                    lines: row.try_get("lines")?,
                    attack: row.try_get("attack")?,
                    score: row.try_get("score")?,
                    rating_change: row.try_get("rating_change")?,
                })
            });
        let mut players = select.fetch_all(&self.reader).await?;
        players.sort_by_key(|player| player.place);
        Ok(Match {
            id: id as u64,
            played_at: row.try_get("played_at")?,
            rules: Preset::from_name(row.try_get("rules")?).unwrap_or_default(),
            mode: Mode::from_name(row.try_get("mode")?).unwrap_or_default(),
            ticks: row.try_get("ticks")?,
            rated: row.try_get("rated")?,
            has_replay: row.try_get("has_replay")?,
            seats: row.try_get("seats")?,
            players,
        })
    }
}
