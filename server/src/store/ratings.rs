//! Players' ratings, in which a series is one game.

use std::collections::BTreeMap;

use downstack_protocol::PlayerId;
use downstack_protocol::records::NewRating;
use skillratings::Outcomes;
use skillratings::glicko2::Glicko2Rating;

use super::glicko::{
    DAY_SECONDS, after_days_away, after_game, days_until_provisional, rating_in, shown,
};
use super::sql::row;
use super::sql::{Lock, Row, Target, Transaction};
use super::{Store, sql};
use crate::machine::unix_time;
use crate::sessions::Rating;

/// From a whole row of `players`, as it is at `now`.
pub fn read(row: &Row, now: i64) -> sqlx::Result<Glicko2Rating> {
    let stored = rating_in(row)?;
    // An old database that could not be migrated has no such column.
    let rated_at: Option<i64> = row.try_get("rated_at").unwrap_or_default();
    Ok(after_days_away(stored, rated_at.map_or(0, |at| (now - at).max(0) / DAY_SECONDS)))
}

impl Store {
    pub async fn rating(&self, player: PlayerId) -> sqlx::Result<Rating> {
        Ok(self.ratings(&[player]).await?.pop().ok_or(sqlx::Error::RowNotFound)?.1)
    }

    /// Of those who have accounts.
    pub async fn ratings(&self, players: &[PlayerId]) -> sqlx::Result<Vec<(PlayerId, Rating)>> {
        let ratings = fetch((&self.login_reader).into(), players).await?;
        Ok(ratings.into_iter().map(|(player, rating)| (player, shown(rating))).collect())
    }

    /// Back to a newcomer's. Returns false if there is no such account.
    pub async fn reset_rating(&self, player: PlayerId) -> sqlx::Result<bool> {
        let mut transaction = self.writer()?.begin_with(Lock::Results).await?;
        let update = sql::query("UPDATE players SET rated_games = 0 WHERE id = $1");
        if update.bind(player).change_rows(&mut transaction).await? == 0 {
            return Ok(false);
        }
        write(&mut transaction, &[(player, Glicko2Rating::new())], 0).await?;
        transaction.commit().await.map(|()| true)
    }
}

pub struct Game<'a> {
    pub players: [PlayerId; 2],
    pub winners: &'a [PlayerId],
}

/// From the stored ratings, not the lobby's copies, so that two results in flight both count.
/// Nobody may be in two of the games.
pub async fn rate(
    database: &mut Transaction,
    games: &[Game<'_>],
) -> sqlx::Result<BTreeMap<PlayerId, NewRating>> {
    let players: Vec<PlayerId> = games.iter().flat_map(|game| game.players).collect();
    let stored = fetch(database.into(), &players).await?;
    let (mut written, mut ratings) = (Vec::new(), BTreeMap::new());
    for Game { players, winners } in games {
        let [one, other] =
            players.map(|it| stored.get(&it).copied().ok_or(sqlx::Error::RowNotFound));
        let before = [one?, other?];
        let outcome = match players.map(|player| winners.contains(&player)) {
            [true, false] => Outcomes::WIN,
            [false, true] => Outcomes::LOSS,
            _ => Outcomes::DRAW,
        };
        for ((&player, old), new) in players.iter().zip(before).zip(after_game(before, outcome)) {
            let rating = shown(new).value;
            written.push((player, new));
            ratings.insert(player, NewRating { player, rating, change: rating - shown(old).value });
        }
    }
    write(database, &written, 1).await.map(|()| ratings)
}

async fn fetch(
    database: Target<'_>,
    players: &[PlayerId],
) -> sqlx::Result<BTreeMap<PlayerId, Glicko2Rating>> {
    let select = sql::query("SELECT * FROM players WHERE id IN ({rows})");
    let select = select.try_map(|row| Ok((row.try_get("id")?, read(&row, unix_time())?)));
    let found =
        select.for_rows(database, players.iter().map(|&player| row![player]).collect()).await?;
    Ok(found.into_iter().collect())
}

async fn write(
    database: &mut Transaction,
    ratings: &[(PlayerId, Glicko2Rating)],
    games_added: i64,
) -> sqlx::Result<()> {
    let now = unix_time();
    let rows = ratings.iter().map(|&(player, new)| {
        let days = days_until_provisional(new);
        let settled_until =
            days.map_or(0, |days| now.saturating_add(days.saturating_mul(DAY_SECONDS)));
        row![player, new.rating, new.deviation, new.volatility, settled_until]
    });
    let update = sql::query(
        "WITH given (player, rating, deviation, volatility, settled_until) AS (VALUES {rows})
         UPDATE players SET rating = given.rating, deviation = given.deviation, volatility = given.volatility,
             settled_until = given.settled_until, rated_at = $1, rated_games = rated_games + $2
         FROM given WHERE id = player",
    );
    update.bind(now).bind(games_added).for_rows(&mut *database, rows.collect()).await?;
    let insert = sql::query(
        "WITH given (player, rating) AS (VALUES {rows})
         INSERT INTO rating_history (player_id, number, at, rating)
         SELECT player, (SELECT COALESCE(MAX(number), 0) + 1 FROM rating_history WHERE player_id = player), $1, rating FROM given",
    );
    let rows = ratings.iter().map(|&(player, new)| row![player, shown(new).value]);
    insert.bind(now).for_rows(database, rows.collect()).await.map(drop)
}
