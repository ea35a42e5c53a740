//! Quick play's queue: pairs those who wait, closest in rating first and less fussy as time passes.

use std::time::Duration;

use downstack_protocol::RoomSettings;
use serde::{Deserialize, Serialize};

use crate::sessions::{ConnectionId, Rating};

const UNRATED_PAIRS_AS: i32 = 1500;
const FIRST_GAP: u32 = 150;
const GAP_PER_SECOND: u32 = 50;
const BOT_OFFER_AFTER: Duration = Duration::from_secs(15);

/// What goes with someone from one node's queue to another's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wait {
    rating: i32,
    since: Duration,
    offered_bot: bool,
}

impl Wait {
    pub fn new(now: Duration, rating: Option<Rating>) -> Wait {
        Wait {
            rating: rating.map_or(UNRATED_PAIRS_AS, |it| it.value),
            since: now,
            offered_bot: false,
        }
    }

    fn gap_to(&self, other: &Wait) -> u32 {
        other.rating.abs_diff(self.rating)
    }

    /// The one who has waited longer decides.
    pub fn suits(&self, other: &Wait, now: Duration) -> bool {
        let waited = now.saturating_sub(self.since.min(other.since));
        self.gap_to(other) <= FIRST_GAP + GAP_PER_SECOND * waited.as_secs() as u32
    }
}

#[derive(Debug)]
struct Waiting {
    connection: ConnectionId,
    wait: Wait,
    /// How many were waiting when it was last told.
    told: usize,
}

#[derive(Debug, Default)]
pub struct Matchmaking {
    /// Longest wait first.
    queue: Vec<Waiting>,
    /// Of the rooms that it pairs people into.
    pub settings: RoomSettings,
}

impl Matchmaking {
    pub fn add(&mut self, connection: ConnectionId, wait: Wait) {
        if !self.has(connection) {
            let place = self.queue.partition_point(|other| other.wait.since <= wait.since);
            self.queue.insert(place, Waiting { connection, wait, told: 0 });
        }
    }

    pub fn waits(&self) -> impl Iterator<Item = (ConnectionId, Wait)> {
        self.queue.iter().map(|waiting| (waiting.connection, waiting.wait))
    }

    pub fn has(&self, connection: ConnectionId) -> bool {
        self.queue.iter().any(|waiting| waiting.connection == connection)
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        self.queue.retain(|waiting| waiting.connection != connection);
    }

    pub fn take_pair(&mut self, now: Duration) -> Option<[ConnectionId; 2]> {
        let pair = self.queue.iter().enumerate().find_map(|(index, first)| {
            let closest =
                self.queue[index + 1..].iter().min_by_key(|it| first.wait.gap_to(&it.wait))?;
            first.wait.suits(&closest.wait, now).then_some([first.connection, closest.connection])
        })?;
        self.queue.retain(|waiting| !pair.contains(&waiting.connection));
        Some(pair)
    }

    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// Those that `picks` accepts and who have not been told the queue's present length.
    pub fn due_its_length(
        &mut self,
        length: usize,
        picks: impl Fn(ConnectionId) -> bool,
    ) -> impl Iterator<Item = ConnectionId> {
        let picked = self.queue.iter_mut().filter(move |waiting| picks(waiting.connection));
        picked.filter_map(move |waiting| {
            (std::mem::replace(&mut waiting.told, length) != length).then_some(waiting.connection)
        })
    }

    /// Those who have now waited long enough to be offered a bot, each once.
    pub fn due_a_bot(&mut self, now: Duration) -> impl Iterator<Item = ConnectionId> {
        let due = self
            .queue
            .iter_mut()
            .filter(move |waiting| now >= waiting.wait.since + BOT_OFFER_AFTER);
        due.filter_map(|waiting| {
            (!std::mem::replace(&mut waiting.wait.offered_bot, true)).then_some(waiting.connection)
        })
    }
}
