//! Quick play's queue: pairs those who wait, closest in rating first and less fussy as time passes.

use std::time::Duration;

use crate::effect::ConnectionId;

const FIRST_GAP: u32 = 150;
const GAP_PER_SECOND: u32 = 50;
const BOT_OFFER_AFTER: Duration = Duration::from_secs(15);

#[derive(Debug)]
struct Waiting {
    connection: ConnectionId,
    rating: i32,
    since: Duration,
    offered_bot: bool,
    /// How many were waiting when it was last told.
    told: usize,
}

/// Longest wait first.
#[derive(Debug, Default)]
pub struct Queue(Vec<Waiting>);

impl Queue {
    pub fn add(&mut self, now: Duration, connection: ConnectionId, rating: i32) {
        if !self.has(connection) {
            self.0.push(Waiting { connection, rating, since: now, offered_bot: false, told: 0 });
        }
    }

    pub fn has(&self, connection: ConnectionId) -> bool {
        self.0.iter().any(|waiting| waiting.connection == connection)
    }

    /// Returns whether it was waiting.
    pub fn remove(&mut self, connection: ConnectionId) -> bool {
        self.0.extract_if(.., |waiting| waiting.connection == connection).count() > 0
    }

    pub fn take_pair(&mut self, now: Duration) -> Option<[ConnectionId; 2]> {
        let pair = self.0.iter().enumerate().find_map(|(index, first)| {
            let widest =
                FIRST_GAP + GAP_PER_SECOND * now.saturating_sub(first.since).as_secs() as u32;
            let gap = |other: &&Waiting| other.rating.abs_diff(first.rating);
            let closest =
                self.0[index + 1..].iter().min_by_key(gap).filter(|other| gap(other) <= widest)?;
            Some([first.connection, closest.connection])
        })?;
        self.0.retain(|waiting| !pair.contains(&waiting.connection));
        Some(pair)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Those that `picks` accepts and who have not been told the queue's present length.
    pub fn due_its_length(
        &mut self,
        picks: impl Fn(ConnectionId) -> bool,
    ) -> impl Iterator<Item = ConnectionId> {
        let length = self.0.len();
        let picked = self.0.iter_mut().filter(move |waiting| picks(waiting.connection));
        picked.filter_map(move |waiting| {
            (std::mem::replace(&mut waiting.told, length) != length).then_some(waiting.connection)
        })
    }

    /// Those who have now waited long enough to be offered a bot, each once.
    pub fn due_a_bot(&mut self, now: Duration) -> impl Iterator<Item = ConnectionId> {
        let due = self.0.iter_mut().filter(move |waiting| now >= waiting.since + BOT_OFFER_AFTER);
        due.filter_map(|waiting| {
            (!std::mem::replace(&mut waiting.offered_bot, true)).then_some(waiting.connection)
        })
    }
}
