//! Saving and listing series. One that began in a private room is shown only to its players.

use std::cmp::Reverse;

use downstack_engine::Preset;
use downstack_protocol::records::{NewRating, Page, SeriesPlayer, SeriesSaved, StoredSeries};
use downstack_protocol::{PlayerId, Refusal};
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::queries::{LIMIT, PLAYERS_LISTED, id_of, offset, page_of, unreadable};
use super::ratings::rate;
use super::results::round_key;
use super::{Store, tallies, unix_time};
use crate::effect::FinishedSeries;

/// Enough for the longest duel without a draw.
const ROUNDS_LISTED: i64 = 200;

impl Store {
    pub async fn save_series(&self, series: &FinishedSeries) -> sqlx::Result<SeriesSaved> {
        let mut transaction = self.writer()?.begin_with("BEGIN IMMEDIATE").await?;
        let id = insert_series(&mut transaction, series).await?;
        let ratings = settle_ratings(&mut transaction, id, series).await?;
        insert_players(&mut transaction, id, series, &ratings).await?;
        tallies::add(&mut transaction, tallies::SERIES, id).await?;
        transaction.commit().await?;
        let mut saved = SeriesSaved::default();
        (saved.id, saved.number, saved.ratings) = (id as u64, series.over.series.number, ratings);
        Ok(saved)
    }

    /// A player's or everyone's, newest first.
    pub async fn series(
        &self,
        player: Option<PlayerId>,
        page: u32,
        asker: Option<PlayerId>,
    ) -> Result<Page<StoredSeries>, Refusal> {
        let select = match player {
            Some(player) => sqlx::query(
                "SELECT series.* FROM series_players JOIN series ON id = series_id
                 WHERE player_id = $1 AND (NOT private OR player_id = $2)
                 ORDER BY series_id DESC LIMIT $3 OFFSET $4",
            )
            .bind(player.0 as i64)
            .bind(id_of(asker)),
            None => sqlx::query(
                "SELECT * FROM series WHERE NOT private ORDER BY id DESC LIMIT $1 OFFSET $2",
            ),
        };
        let rows = select.bind(LIMIT).bind(offset(page)).fetch_all(&self.reader).await;
        let mut items = Vec::new();
        for row in rows.map_err(unreadable)? {
            items.push(self.read_series(&row, player).await.map_err(unreadable)?);
        }
        page_of(page, items)
    }

    async fn read_series(
        &self,
        row: &SqliteRow,
        player: Option<PlayerId>,
    ) -> sqlx::Result<StoredSeries> {
        let id: i64 = row.try_get("id")?;
        let mut series = StoredSeries::default();
        series.id = id as u64;
        series.ended_at = row.try_get("ended_at")?;
        series.rules = Preset::from_name(row.try_get("rules")?).unwrap_or_default();
        series.first_to = row.try_get("first_to")?;
        series.rated = row.try_get("rated")?;
        series.seats = row.try_get("seats")?;
        let reason: String = row.try_get("reason")?;
        series.reason = serde_json::from_value(reason.into()).unwrap_or_default();

        let select = sqlx::query(
            "SELECT * FROM series_players WHERE series_id = $1
             ORDER BY player_id <> $2, won DESC, wins DESC, side LIMIT $3",
        );
        let select = select.bind(id).bind(id_of(player)).bind(PLAYERS_LISTED);
        series.players = select.try_map(read_player).fetch_all(&self.reader).await?;
        series.players.sort_by_key(|player| (Reverse((player.won, player.wins)), player.side));

        let select = sqlx::query_scalar(
            "SELECT match_id FROM series_rounds WHERE series_id = $1 ORDER BY match_id DESC LIMIT $2",
        );
        series.rounds = select.bind(id).bind(ROUNDS_LISTED).fetch_all(&self.reader).await?;
        series.rounds.reverse();
        Ok(series)
    }
}

fn read_player(row: SqliteRow) -> sqlx::Result<SeriesPlayer> {
    let mut player = SeriesPlayer::default();
    player.player = PlayerId(row.try_get("player_id")?);
    player.name = row.try_get("name")?;
    player.side = row.try_get("side")?;
    player.wins = row.try_get("wins")?;
    player.won = row.try_get("won")?;
    player.rating_change = row.try_get("rating_change")?;
    Ok(player)
}

async fn insert_series(
    database: &mut SqliteConnection,
    series: &FinishedSeries,
) -> sqlx::Result<i64> {
    let id = sqlx::query_scalar(
        "INSERT INTO series (id, series_key, ended_at, rules, first_to, seats, rated, private, reason)
         VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM series), $1, $2, $3, $4, $5, $6, $7, $8) RETURNING id",
    )
    .bind(round_key(series.seeds[0]))
    .bind(unix_time())
    .bind(series.rules.name())
    .bind(series.over.series.first_to)
    .bind(series.names.len() as i64)
    .bind(series.over.series.rated)
    .bind(series.private)
    .bind(serde_json::json!(series.over.reason).as_str())
    .fetch_one(&mut *database)
    .await?;
    for &seed in &series.seeds {
        let insert = sqlx::query(
            "INSERT INTO series_rounds (series_id, match_id) SELECT $1, id FROM matches WHERE round_key = $2",
        );
        insert.bind(id).bind(round_key(seed)).execute(&mut *database).await?;
    }
    Ok(id)
}

/// Rates a forfeited round, and returns each player's change over the whole series.
async fn settle_ratings(
    database: &mut SqliteConnection,
    id: i64,
    series: &FinishedSeries,
) -> sqlx::Result<Vec<NewRating>> {
    let players = match series.names[..] {
        [(one, _), (other, _)] if series.over.series.rated => [one, other],
        _ => return Ok(Vec::new()),
    };
    let mut forfeit = Vec::new();
    if series.has_forfeited_round {
        forfeit = rate(database, players, &series.over.winners).await?;
    }
    let mut ratings = Vec::new();
    for (seat, player) in players.into_iter().enumerate() {
        let select = sqlx::query_as(
            "SELECT rating, (SELECT COALESCE(SUM(rating_change), 0) FROM series_rounds
                JOIN match_players USING (match_id) WHERE series_id = $1 AND player_id = $2)
             FROM players WHERE id = $2",
        );
        let (rating, in_rounds): (f64, i32) =
            select.bind(id).bind(player.0 as i64).fetch_one(&mut *database).await?;
        let change = in_rounds + forfeit.get(seat).map_or(0, |new| new.change);
        ratings.push(NewRating { player, rating: rating.round() as i32, change });
    }
    Ok(ratings)
}

async fn insert_players(
    database: &mut SqliteConnection,
    id: i64,
    series: &FinishedSeries,
    ratings: &[NewRating],
) -> sqlx::Result<()> {
    for (number, side) in (0i64..).zip(&series.over.series.score) {
        for (player, name) in series.names.iter().filter(|it| side.players.contains(&it.0)) {
            sqlx::query(
                "INSERT INTO series_players (series_id, player_id, name, side, wins, won, rating_change)
                 VALUES ($1, $2, $3, $4, $5, $6, $7)",
            )
            .bind(id)
            .bind(player.0 as i64)
            .bind(name)
            .bind(number)
            .bind(side.wins)
            .bind(series.over.winners.contains(player))
            .bind(ratings.iter().find(|new| new.player == *player).map(|new| new.change))
            .execute(&mut *database)
            .await?;
        }
    }
    Ok(())
}
