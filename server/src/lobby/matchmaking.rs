//! Quick play's queue: pairs those who wait, closest in rating first and less fussy as time passes.
//! Bots that people run stand by beside it, for anyone who has waited long and wants one.

use std::collections::VecDeque;
use std::time::Duration;

use downstack_protocol::{PlayerId, RoomSettings, Watcher};
use serde::{Deserialize, Serialize};

use crate::limits::Limits;
use crate::sessions::{ConnectionId, Person};

const UNRATED_PAIRS_AS: i32 = 1500;
const FIRST_GAP: u32 = 150;
const GAP_PER_SECOND: u32 = 50;

/// What goes with someone from one node's queue to another's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wait {
    #[serde(default)]
    player: PlayerId,
    #[serde(default)]
    blocks: Vec<PlayerId>,
    rating: i32,
    since: Duration,
    offered_bot: bool,
    /// The one standing by that the last offer named.
    #[serde(default)]
    named_bot: Option<PlayerId>,
    #[serde(default)]
    has_accepted: bool,
}

impl Wait {
    pub fn new(now: Duration, person: &Person) -> Wait {
        Wait {
            player: person.id,
            blocks: person.privacy.blocks.clone(),
            rating: person.rating.map_or(UNRATED_PAIRS_AS, |it| it.value),
            since: now,
            offered_bot: false,
            named_bot: None,
            has_accepted: false,
        }
    }

    pub fn accepted_bot(&self) -> Option<PlayerId> {
        self.named_bot.filter(|_| self.has_accepted)
    }

    fn gap_to(&self, other: &Wait) -> u32 {
        other.rating.abs_diff(self.rating)
    }

    fn may_meet(&self, other: &Wait) -> bool {
        !self.blocks.contains(&other.player) && !other.blocks.contains(&self.player)
    }

    /// The one who has waited longer decides.
    pub fn suits(&self, other: &Wait, now: Duration) -> bool {
        let waited = now.saturating_sub(self.since.min(other.since));
        self.gap_to(other) <= FIRST_GAP + GAP_PER_SECOND * waited.as_secs() as u32
            && self.may_meet(other)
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
    /// The next to be offered is first.
    standing_by: VecDeque<(ConnectionId, Watcher)>,
    /// Of the rooms that it pairs people into.
    pub settings: RoomSettings,
    bot_offer_after: Duration,
}

impl Matchmaking {
    pub fn new(limits: &Limits) -> Matchmaking {
        let bot_offer_after = Duration::from_secs(limits.bot_offer_seconds.into());
        Matchmaking { bot_offer_after, ..Matchmaking::default() }
    }

    pub fn add(&mut self, connection: ConnectionId, wait: Wait) {
        self.standing_by.retain(|bot| bot.0 != connection);
        if !self.has(connection) {
            let place = self.queue.partition_point(|other| other.wait.since <= wait.since);
            self.queue.insert(place, Waiting { connection, wait, told: 0 });
        }
    }

    pub fn stand_by(&mut self, connection: ConnectionId, bot: Watcher) {
        self.queue.retain(|waiting| waiting.connection != connection);
        match self.standing_by.iter_mut().find(|it| it.0 == connection) {
            Some(known) => known.1 = bot,
            None => self.standing_by.push_back((connection, bot)),
        }
    }

    pub fn bots(&self) -> impl Iterator<Item = &Watcher> {
        self.standing_by.iter().map(|(_, bot)| bot)
    }

    /// Returns whether any bot had been offered. If it was another, they have yet to hear that.
    pub fn accept_bot(&mut self, connection: ConnectionId, bot: PlayerId) -> bool {
        let waiting = self.queue.iter_mut().find(|it| it.connection == connection);
        let Some(Waiting { wait, .. }) = waiting else { return false };
        wait.has_accepted = wait.named_bot == Some(bot);
        wait.offered_bot
    }

    pub fn set_blocks(&mut self, connection: ConnectionId, blocks: &[PlayerId]) {
        for waiting in self.queue.iter_mut().filter(|it| it.connection == connection) {
            waiting.wait.blocks = blocks.into();
        }
    }

    pub fn waits(&self) -> impl Iterator<Item = (ConnectionId, &Wait)> {
        self.queue.iter().map(|waiting| (waiting.connection, &waiting.wait))
    }

    pub fn has(&self, connection: ConnectionId) -> bool {
        self.queue.iter().any(|waiting| waiting.connection == connection)
            || self.standing_by.iter().any(|bot| bot.0 == connection)
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        self.queue.retain(|waiting| waiting.connection != connection);
        self.standing_by.retain(|bot| bot.0 != connection);
    }

    pub fn take_pair(&mut self, now: Duration) -> Option<[ConnectionId; 2]> {
        let pair = self.pair_with_bot().or_else(|| self.pair_by_rating(now))?;
        for connection in pair {
            self.remove(connection);
        }
        Some(pair)
    }

    fn pair_with_bot(&self) -> Option<[ConnectionId; 2]> {
        self.queue.iter().find_map(|waiting| {
            let wanted = waiting.wait.accepted_bot()?;
            let bot = self.standing_by.iter().find(|it| it.1.player == wanted)?;
            Some([waiting.connection, bot.0])
        })
    }

    fn pair_by_rating(&self, now: Duration) -> Option<[ConnectionId; 2]> {
        self.queue.iter().enumerate().find_map(|(index, first)| {
            let later = self.queue[index + 1..].iter().filter(|it| first.wait.may_meet(&it.wait));
            let closest = later.min_by_key(|it| first.wait.gap_to(&it.wait))?;
            first.wait.suits(&closest.wait, now).then_some([first.connection, closest.connection])
        })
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

    /// For those who have now waited long enough, and those whose offer no longer stands.
    /// `elsewhere` are the bots on other nodes.
    pub fn new_offers(
        &mut self,
        now: Duration,
        elsewhere: &[&Watcher],
    ) -> Vec<(ConnectionId, Option<Watcher>)> {
        let mut offers = Vec::new();
        for Waiting { connection, wait, .. } in &mut self.queue {
            if now < wait.since + self.bot_offer_after {
                break;
            }
            let bots = self.standing_by.iter().map(|it| &it.1).chain(elsewhere.iter().copied());
            let mut bots = bots.filter(|bot| !wait.blocks.contains(&bot.player));
            let next = bots.clone().next().cloned();
            let still_stands = match wait.named_bot {
                Some(named) => bots.any(|bot| bot.player == named),
                None => wait.offered_bot && next.is_none(),
            };
            if !still_stands {
                wait.offered_bot = true;
                wait.named_bot = next.as_ref().map(|bot| bot.player);
                wait.has_accepted = false;
                offers.push((*connection, next));
                // In turn, so that one whom nobody wants does not hide the others.
                self.standing_by.rotate_left(self.standing_by.len().min(1));
            }
        }
        offers
    }
}
