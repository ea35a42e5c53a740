//! Saving and rating series, after their rounds.

use std::collections::BTreeMap;

use downstack_engine::Seed;
use downstack_protocol::PlayerId;
use downstack_protocol::records::{NewRating, SeriesSaved};

use super::ids::Ids;
use super::ratings::{Game, rate};
use super::results::{round_key, stored_change};
use super::sql::{Target, Transaction, row};
use super::{Store, missed_series, sql, tallies};
use crate::machine::unix_time;
use crate::room::FinishedSeries;

/// Answers each in order. Their players must be locked, and none may be in two of them.
pub async fn save(
    database: &mut Transaction,
    all: &[&FinishedSeries],
) -> sqlx::Result<Vec<SeriesSaved>> {
    for series in all.iter().filter(|series| series.match_ref.is_some()) {
        clear_if_stopped(database, series.key).await?;
    }
    let ids = insert_series(database, all).await?;
    let new: Vec<(i64, &FinishedSeries)> =
        ids.iter().zip(all).filter_map(|(&id, &it)| Some((id?, it))).collect();
    link(database, &new).await?;
    let ratings = settle_ratings(database, &new).await?;
    insert_players(database, &new, &ratings).await?;
    tallies::add(database, tallies::SERIES, &new.iter().map(|it| it.0).collect::<Vec<_>>()).await?;

    let mut saved = Vec::new();
    for (id, series) in ids.into_iter().zip(all) {
        let number = series.over.series.number;
        saved.push(if let Some(id) = id {
            let ratings =
                series.names.iter().filter_map(|(player, _)| ratings.get(player).copied());
            SeriesSaved { id: id as u64, number, ratings: ratings.collect() }
        } else {
            read_back(database.into(), number, series.key).await?.ok_or(sqlx::Error::RowNotFound)?
        });
    }
    Ok(saved)
}

/// With the ratings as they are now.
async fn read_back(
    database: Target<'_>,
    number: u64,
    first_seed: Seed,
) -> sqlx::Result<Option<SeriesSaved>> {
    let select = sql::query_as(
        "SELECT series.id, player_id, rating, rating_change FROM series JOIN series_players ON series_id = series.id
         LEFT JOIN players ON players.id = player_id WHERE series_key = $1 ORDER BY side",
    );
    let seats: Vec<(u64, PlayerId, Option<f64>, Option<i32>)> =
        select.bind(round_key(first_seed)).fetch_all(database).await?;
    let ratings = seats
        .iter()
        .filter_map(|&(_, player, rating, change)| stored_change(player, rating, change));
    Ok(seats.first().map(|&(id, ..)| SeriesSaved { id, number, ratings: ratings.collect() }))
}

impl Store {
    pub async fn saved_series(
        &self,
        number: u64,
        first_seed: Seed,
    ) -> sqlx::Result<Option<SeriesSaved>> {
        read_back((&self.reader).into(), number, first_seed).await
    }
}

/// A tournament's stopped series can go on, as when a disqualification is taken back. It changed
/// no rating, so this leaves only its row, for [`insert_series`] to fill again.
async fn clear_if_stopped(database: &mut Transaction, key: Seed) -> sqlx::Result<()> {
    let select = sql::query_scalar(
        "SELECT id FROM series WHERE series_key = $1 AND reason = 'stopped' AND NOT rated",
    );
    let Some(id) = select.bind(round_key(key)).fetch_optional(&mut *database).await? else {
        return Ok(());
    };
    tallies::remove(database, tallies::SERIES, id).await?;
    for delete in [
        "DELETE FROM series_players WHERE series_id = $1",
        "DELETE FROM series_rounds WHERE series_id = $1",
        "DELETE FROM tournament_series WHERE series_id = $1",
    ] {
        sql::query(delete).bind(id).execute(&mut *database).await?;
    }
    Ok(())
}

/// `None` for each that is stored already.
async fn insert_series(
    database: &mut Transaction,
    all: &[&FinishedSeries],
) -> sqlx::Result<Vec<Option<i64>>> {
    let ids = Ids::SERIES.take(database, all.len()).await?;
    let rows = ids.into_iter().zip(all).map(|(id, series)| {
        let (info, reason) = (&series.over.series, serde_json::json!(series.over.reason));
        row![
            id,
            round_key(series.key),
            unix_time(),
            series.rules.name(),
            info.first_to,
            series.names.len() as i64,
            info.rated,
            series.private,
            reason.as_str()
        ]
    });
    let insert = sql::query_as(
        "INSERT INTO series (id, series_key, ended_at, rules, first_to, seats, rated, private, reason)
         VALUES {rows} ON CONFLICT (series_key) DO UPDATE
         SET ended_at = excluded.ended_at, rated = excluded.rated, reason = excluded.reason
         WHERE NOT EXISTS (SELECT 1 FROM series_players WHERE series_id = series.id) RETURNING series_key, id",
    );
    let new: BTreeMap<String, i64> =
        insert.for_rows(database, rows.collect()).await?.into_iter().collect();
    Ok(all.iter().map(|series| new.get(&round_key(series.key)).copied()).collect())
}

/// To their rounds and their tournaments.
async fn link(database: &mut Transaction, all: &[(i64, &FinishedSeries)]) -> sqlx::Result<()> {
    let (mut rounds, mut matches) = (Vec::new(), Vec::new());
    for &(id, series) in all {
        rounds.extend(series.seeds.iter().map(|&seed| row![id, round_key(seed)]));
        matches.extend(series.match_ref.map(|it| row![id, it.tournament, it.call]));
    }
    let insert = sql::query(
        "WITH given (series_id, round_key) AS (VALUES {rows})
         INSERT INTO series_rounds (series_id, match_id) SELECT series_id, id FROM given JOIN matches USING (round_key)",
    );
    insert.for_rows(&mut *database, rounds).await?;
    let insert =
        sql::query("INSERT INTO tournament_series (series_id, code, call_number) VALUES {rows}");
    insert.for_rows(database, matches).await.map(drop)
}

/// Each change is also kept with the last round, where a list of rounds shows it.
async fn settle_ratings(
    database: &mut Transaction,
    all: &[(i64, &FinishedSeries)],
) -> sqlx::Result<BTreeMap<PlayerId, NewRating>> {
    let (mut games, mut seats, mut missed) = (Vec::new(), Vec::new(), Vec::new());
    for &(id, series) in all.iter().filter(|(_, series)| series.over.series.rated) {
        let [(one, _), (other, _)] = series.names[..] else { continue };
        games.push(Game { players: [one, other], winners: &series.over.winners });
        seats.extend([(id, one), (id, other)]);
        missed.extend(series.absent.iter().map(|&player| (player, id)));
    }
    let ratings = rate(database, &games).await?;
    let changes = seats.into_iter().map(|(id, player)| row![id, player, ratings[&player].change]);
    let update = sql::query(
        "WITH given (series, player, change) AS (VALUES {rows})
         UPDATE match_players SET rating_change = change FROM (
             SELECT (SELECT MAX(match_id) FROM series_rounds WHERE series_id = series) AS round, player, change FROM given
         ) AS last WHERE match_id = round AND player_id = player AND rating_change IS NULL",
    );
    update.for_rows(&mut *database, changes.collect()).await?;
    missed_series::add(database, &missed).await?;
    Ok(ratings)
}

async fn insert_players(
    database: &mut Transaction,
    all: &[(i64, &FinishedSeries)],
    ratings: &BTreeMap<PlayerId, NewRating>,
) -> sqlx::Result<()> {
    let mut rows = Vec::new();
    for &(id, series) in all {
        for (number, side) in (0i64..).zip(&series.over.series.score) {
            for (player, name) in series.names.iter().filter(|it| side.players.contains(&it.0)) {
                let (won, change) = (
                    series.over.winners.contains(player),
                    ratings.get(player).map(|new| new.change),
                );
                rows.push(row![id, *player, name, number, side.wins, won, change]);
            }
        }
    }
    let insert = sql::query(
        "INSERT INTO series_players (series_id, player_id, name, side, wins, won, rating_change) VALUES {rows}",
    );
    insert.for_rows(database, rows).await.map(drop)
}
