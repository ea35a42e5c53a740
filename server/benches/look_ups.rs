//! Times every kind of look-up on a large database, at its first page and its deepest.

use std::error::Error;
use std::time::Instant;

use downstack_tests::TestServer;
use sqlx::{Connection, SqliteConnection};

const RUNS: usize = 5;
const PATHS: &[&str] = &[
    "leaderboards/sprint",
    "leaderboards/sprint?page=499",
    "leaderboards/sprint?page=9000",
    "leaderboards/rating",
    "leaderboards/rating?page=499",
    "players/3",
    "players/3/matches",
    "players/3/matches?page=499",
    "players/3/series?page=499",
    "series?page=499",
    "players?name=player&page=499",
    "players?name=a&page=499",
    "players?name=nobody",
    "replays/1",
];
/// One for each duel.
const SERIES: &str = "
    INSERT INTO series SELECT id, round_key, played_at, rules, 1, 2, rated, private, 'won' FROM matches WHERE seats = 2;
    INSERT INTO series_rounds SELECT id, id FROM series;
    INSERT INTO series_players SELECT match_id, player_id, name, place, won, won, rating_change
        FROM series JOIN match_players ON match_id = id;";

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("downstack.db");
    std::fs::write(&file, include_bytes!("../tests/data/format-1.db"))?;
    let mut database = SqliteConnection::connect(&format!("sqlite:{}", file.display())).await?;
    sqlx::raw_sql(include_str!("look_ups.sql")).execute(&mut database).await?;

    let began = Instant::now();
    let server = TestServer::with(|config| config.data = Some(folder.path().into())).await;
    println!("migrating from version 1: {:.0?}", began.elapsed());
    sqlx::raw_sql(SERIES).execute(&mut database).await?;
    sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut database).await?;

    for path in PATHS {
        let (mut times, mut status) = (Vec::new(), 0);
        for _ in 0..RUNS {
            let began = Instant::now();
            status = server.get(&format!("/api/{path}")).await.status;
            times.push(began.elapsed());
        }
        times.sort();
        println!(
            "{path:32} {status}, median {:.1?}, slowest {:.1?}",
            times[RUNS / 2],
            times[RUNS - 1]
        );
    }
    Ok(())
}
