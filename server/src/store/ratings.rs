//! Glicko-2 ratings.

use downstack_protocol::PlayerId;
use downstack_protocol::records::NewRating;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::SqliteConnection;

/// From the stored ratings, not the lobby's copies, so that two results in flight both count.
pub async fn rate(
    database: &mut SqliteConnection,
    players: [PlayerId; 2],
    winners: &[PlayerId],
) -> sqlx::Result<Vec<NewRating>> {
    let mut before = [Glicko2Rating::new(); 2];
    for (player, old) in players.iter().zip(&mut before) {
        let select =
            sqlx::query_as("SELECT rating, deviation, volatility FROM players WHERE id = $1")
                .bind(player.0 as i64);
        (old.rating, old.deviation, old.volatility) = select.fetch_one(&mut *database).await?;
    }
    let outcome = match players.map(|player| winners.contains(&player)) {
        [true, false] => Outcomes::WIN,
        [false, true] => Outcomes::LOSS,
        _ => Outcomes::DRAW,
    };
    let after: [Glicko2Rating; 2] =
        glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).into();
    let mut ratings = Vec::new();
    for ((player, old), new) in players.into_iter().zip(before).zip(after) {
        sqlx::query("UPDATE players SET rating = $1, deviation = $2, volatility = $3, rated_games = rated_games + 1 WHERE id = $4")
            .bind(new.rating)
            .bind(new.deviation)
            .bind(new.volatility)
            .bind(player.0 as i64)
            .execute(&mut *database)
            .await?;
        let rating = new.rating.round() as i32;
        ratings.push(NewRating { player, rating, change: rating - old.rating.round() as i32 });
    }
    Ok(ratings)
}
