//! Saving rounds: their results, replays and records.

use downstack_engine::Seed;
use downstack_protocol::PlayerId;
use downstack_protocol::records::{NewRating, Saved};

use super::ids::Ids;
use super::records::keep_record;
use super::sql::{Target, Transaction, row};
use super::{Store, sql, tallies, weeks};
use crate::machine::unix_time;
use crate::room::Finished;

impl Store {
    /// Answers each in order. Their players must be locked.
    pub(super) async fn save_rounds(
        &self,
        database: &mut Transaction,
        rounds: &[&Finished],
    ) -> sqlx::Result<Vec<Saved>> {
        let ids = insert_matches(database, rounds).await?;
        let new: Vec<(i64, &Finished)> =
            ids.iter().zip(rounds).filter_map(|(&id, &it)| Some((id?, it))).collect();
        insert_players(database, &new).await?;
        let contests = new.iter().filter(|(_, round)| !round.replay.setup().rules.side_by_side);
        let contests: Vec<i64> = contests.map(|&(id, _)| id).collect();
        tallies::add(database, tallies::ROUNDS, &contests).await?;
        weeks::add_rounds(database, &new).await?;

        let (mut saved, mut replays) = (Vec::new(), Vec::new());
        for (id, &round) in ids.into_iter().zip(rounds) {
            saved.push(if let Some(id) = id {
                let (best, new_best) = keep_record(database, id, round).await?;
                replays.push((id, round, new_best));
                Saved { id: id as u64, best, new_best, ..Saved::default() }
            } else {
                let stored = read_back(database.into(), round.replay.setup().seed).await?;
                stored.ok_or(sqlx::Error::RowNotFound)?
            });
        }
        self.insert_replays(database, &replays).await?;
        Ok(saved)
    }

    pub async fn saved_round(&self, seed: Seed) -> sqlx::Result<Option<Saved>> {
        read_back((&self.reader).into(), seed).await
    }
}

/// With the ratings as they are now.
async fn read_back(database: Target<'_>, seed: Seed) -> sqlx::Result<Option<Saved>> {
    let select = sql::query_as(
        "SELECT matches.id, match_players.player_id, rating, rating_change, ABS(cost), records.match_id FROM matches
         JOIN match_players ON match_players.match_id = matches.id LEFT JOIN players ON players.id = match_players.player_id
         LEFT JOIN records ON (records.player_id, records.rules, records.mode, 1)
            = (match_players.player_id, matches.rules, matches.mode, seats)
         WHERE round_key = $1 ORDER BY match_players.player_id",
    );
    type Seat = (u64, PlayerId, Option<f64>, Option<i32>, Option<i64>, Option<u64>);
    let seats: Vec<Seat> = select.bind(round_key(seed)).fetch_all(database).await?;
    let rating = |&(_, player, rating, change, ..): &Seat| stored_change(player, rating, change);
    let ratings = seats.iter().filter_map(rating).collect();
    Ok(seats.first().map(|&(id, .., best, set_in)| Saved {
        id,
        ratings,
        best,
        new_best: set_in == Some(id),
        ..Saved::default()
    }))
}

/// `None` for a guest or a bot, and for an unrated result.
pub(super) fn stored_change(
    player: PlayerId,
    rating: Option<f64>,
    change: Option<i32>,
) -> Option<NewRating> {
    Some(NewRating { player, rating: rating?.round() as i32, change: change? })
}

pub(super) fn round_key(seed: Seed) -> String {
    format!("{:032x}", seed.0)
}

/// `None` for each that is stored already.
async fn insert_matches(
    database: &mut Transaction,
    rounds: &[&Finished],
) -> sqlx::Result<Vec<Option<i64>>> {
    let ids = Ids::ROUNDS.take(database, rounds.len()).await?;
    let rows = ids.iter().zip(rounds).map(|(&id, round)| {
        let setup = round.replay.setup();
        row![
            id,
            round_key(setup.seed),
            unix_time(),
            setup.rule_set.name(),
            setup.mode.name(),
            round.replay.result().ticks,
            setup.seats.len() as i64,
            round.rated,
            round.private
        ]
    });
    let insert = sql::query_scalar(
        "INSERT INTO matches (id, round_key, played_at, rules, mode, ticks, seats, rated, private)
         VALUES {rows} ON CONFLICT (round_key) DO NOTHING RETURNING id",
    );
    let new: Vec<i64> = insert.for_rows(database, rows.collect()).await?;
    Ok(ids.into_iter().map(|id| new.contains(&id).then_some(id)).collect())
}

async fn insert_players(
    database: &mut Transaction,
    rounds: &[(i64, &Finished)],
) -> sqlx::Result<()> {
    let mut rows = Vec::new();
    for &(id, round) in rounds {
        let seats = round.replay.setup().seats.iter().zip(&round.over.results).zip(&round.totals);
        rows.extend(seats.map(|((seat, result), totals)| {
            let won = round.over.winners.contains(&result.player);
            let score = i64::try_from(totals.score).unwrap_or(i64::MAX);
            row![
                id,
                result.player,
                &seat.name,
                seat.bot,
                result.place,
                won,
                totals.placed,
                totals.lines,
                totals.attack,
                score
            ]
        }));
    }
    let insert = sql::query(
        "INSERT INTO match_players (match_id, player_id, name, bot, place, won, placed, lines, attack, score)
         VALUES {rows}",
    );
    insert.for_rows(database, rows).await.map(drop)
}
