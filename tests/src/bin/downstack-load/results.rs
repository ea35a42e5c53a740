//! How fast two nodes store results. Games cannot end that fast on the same machine, so results are
//! first made to wait behind a lock, and what is timed is how soon they are stored once it is gone.

use std::time::Duration;

use downstack_link::socket::Connection;
use downstack_protocol::{RoomOptions, ToServer};
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use sqlx::{Connection as _, PgConnection};
use tokio::time::{Instant, sleep, timeout};

use crate::crowd::{POLL, idle};
use crate::subject::Subject;
use crate::{Failure, Options};

/// The server's own number for what every transaction with a result waits for.
const RESULTS_LOCK: i64 = 1;
const PATIENCE: Duration = Duration::from_mins(5);
/// Within the limit on a connection's requests.
const BETWEEN_DUELS: Duration = Duration::from_millis(250);

pub async fn time(
    options: &Options,
    nodes: &[Subject],
    url: &str,
    each: u32,
) -> Result<(), Failure> {
    let addresses: Vec<_> =
        nodes.iter().flat_map(|node| [node.address.clone(), node.address.clone()]).collect();
    let players = idle(&addresses, options.players / 2 * 2, options).await?;
    let duels = players.as_chunks::<2>().0;
    let seated = stream::iter(duels).for_each_concurrent(16, async |[host, guest]| {
        host.with(|link, _| link.send(ToServer::CreateRoom(RoomOptions::default())));
        let room = host.until(POLL, |link| Some(link.room()?.room)).await;
        guest.with(|link, _| link.send(ToServer::join(room)));
        guest.until(POLL, |link| link.room().map(drop)).await;
        // A node reserves only so many codes in a second.
        sleep(Duration::from_millis(50)).await;
    });
    timeout(PATIENCE, seated).await.map_err(|_| "the rooms did not open")?;

    let mut database = PgConnection::connect(url).await?;
    sqlx::query("SELECT pg_advisory_lock($1)").bind(RESULTS_LOCK).execute(&mut database).await?;
    for number in 1..=each {
        let played = join_all(duels.iter().map(|duel| walk_over(duel, number.into())));
        timeout(PATIENCE, played).await.map_err(|_| "the duels did not end")?;
        sleep(BETWEEN_DUELS).await;
    }
    sqlx::query("SELECT pg_advisory_unlock($1)").bind(RESULTS_LOCK).execute(&mut database).await?;

    let (began, total) = (Instant::now(), duels.len() as i64 * i64::from(each));
    loop {
        sleep(POLL).await;
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM series WHERE rated");
        let stored: i64 = count.fetch_one(&mut database).await?;
        if stored == total {
            let seconds = began.elapsed().as_secs_f64();
            say!(
                "two nodes stored {total} rated duels in {seconds:.1} s: {:.0} a second",
                total as f64 / seconds
            );
            return Ok(());
        } else if began.elapsed() > PATIENCE {
            return Err(format!("only {stored} of {total} duels were stored").into());
        }
    }
}

/// Each places a piece, so that the round also counts towards the week's figures.
async fn walk_over([one, other]: &[Connection; 2], round: u64) {
    for player in [one, other] {
        player.with(|link, _| link.send(ToServer::ready()));
    }
    for player in [one, other] {
        player.until(POLL, |link| link.predicted().map(drop)).await;
        player.with(|link, now| link.key(now, downstack_engine::Key::HardDrop, true));
    }
    sleep(BETWEEN_DUELS).await;
    other.with(|link, _| link.send(ToServer::GiveUp));
    for player in [one, other] {
        player
            .until(POLL, |link| (link.finished_series()?.over.series.number == round).then_some(()))
            .await;
    }
}
