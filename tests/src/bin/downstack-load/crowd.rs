//! The load itself: real links that play duels, watch one or stay idle, and what they count.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use downstack_link::ServerAddress;
use downstack_link::socket::Connection;
use downstack_protocol::{Feature, Hello, RoomCode, ToServer};
use futures_util::{StreamExt, TryStreamExt, stream};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tokio::sync::watch;

use crate::duel::Duel;
use crate::seat::Seat;
use crate::{Failure, Options};

const DUELS_TIMED: usize = 100;
pub const POLL: Duration = Duration::from_millis(50);
const CONNECTING_AT_ONCE: usize = 16;

#[derive(Default)]
pub struct Counts {
    pub pieces: u64,
    pub rounds: u64,
    pub reconnects: u64,
    pub corrections: u64,
    /// From a hard drop to the opponent's snapshot of it.
    pub delays: Vec<Duration>,
    /// Players whose round has been interrupted, and how long each waited if it has gone on.
    pub interrupted: u64,
    pub pauses: Vec<Duration>,
}

#[derive(Clone, Default)]
pub struct Crowd(Arc<Mutex<Counts>>);

pub async fn connect(
    address: &ServerAddress,
    token: Option<String>,
    options: &Options,
) -> Result<Connection, downstack_link::Failure> {
    let mut hello = Hello::stamped("Load");
    hello.token = token;
    hello.features = hello.features.with(Feature::Fine).with(Feature::Moves);
    if !options.json {
        hello.features = hello.features.with(Feature::Packed);
    }
    let connection = Connection::open(address, hello);
    connection.until(POLL, |link| link.admission()).await?;
    Ok(connection)
}

/// They take the addresses in turn.
pub async fn idle(
    addresses: &[ServerAddress],
    count: u32,
    options: &Options,
) -> Result<Vec<Connection>, Failure> {
    Ok(stream::iter(addresses.iter().cycle().take(count as usize))
        .map(|address| connect(address, None, options))
        .buffered(CONNECTING_AT_ONCE)
        .try_collect()
        .await?)
}

impl Crowd {
    /// They play until their runtime is dropped.
    pub async fn gather(addresses: &[ServerAddress], options: &Options) -> Result<Crowd, Failure> {
        let (crowd, (first_room, rooms)) = (Crowd::default(), watch::channel(None));
        let (mut connections, mut first_room) =
            (idle(addresses, options.players, options).await?, Some(first_room));
        let spectators = idle(addresses, options.spectators, options).await?;
        while let (Some(one), Some(other)) = (connections.pop(), connections.pop()) {
            let random = ChaCha8Rng::seed_from_u64(connections.len() as u64);
            let seats = [(one, 1), (other, 0)].map(|(connection, offset)| {
                Seat::new(
                    connection,
                    addresses[(connections.len() + offset) % addresses.len()].clone(),
                )
            });
            let is_timed = connections.len() < 2 * DUELS_TIMED;
            let duel =
                Duel { seats, random, crowd: crowd.clone(), options: options.clone(), is_timed };
            tokio::spawn(duel.run(first_room.take()));
        }
        for connection in spectators {
            tokio::spawn(spectate(connection, rooms.clone()));
        }
        Ok(crowd)
    }

    pub fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start_counting(&self) {
        *self.counts() = Counts::default();
    }

    pub fn report(&self, elapsed: Duration, players: u32) {
        let Counts { pieces, rounds, reconnects, corrections, ref mut delays, .. } = *self.counts();
        let pace = pieces as f64 / f64::from(players) / elapsed.as_secs_f64();
        say!(
            "  play: {pace:.2} pieces a player a second, {rounds} rounds ended, {reconnects} reconnects, {corrections} corrections"
        );
        delays.sort();
        if let [Some(median), Some(slow)] =
            [50, 99].map(|percent| delays.get(delays.len() * percent / 100))
        {
            say!("  key to opponent's snapshot: p50 {median:.1?}, p99 {slow:.0?}");
        }
    }

    pub fn report_pauses(&self) {
        let Counts { interrupted, mut pauses, .. } = std::mem::take(&mut *self.counts());
        if interrupted == 0 {
            return;
        }
        say!("  interrupted: {} of the {interrupted} who were in play went on", pauses.len());
        pauses.sort();
        if let (Some(median), Some(longest)) = (pauses.get(pauses.len() / 2), pauses.last()) {
            say!("  their pause, with the countdown: p50 {median:.2?}, longest {longest:.2?}");
        }
    }
}

async fn spectate(connection: Connection, mut rooms: watch::Receiver<Option<RoomCode>>) {
    while rooms.changed().await.is_ok() {
        let room = *rooms.borrow_and_update();
        connection.with(|link, _| {
            for message in [ToServer::Leave].into_iter().chain(room.map(ToServer::spectate)) {
                link.send(message);
            }
        });
    }
}
