//! Giving a tick to the rooms that are awake. They run in groups, each with a context of its own,
//! so the outcome is the same on any number of threads.

use std::cell::OnceCell;
use std::sync::Mutex;

use downstack_protocol::{RoomCode, time_of};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::slot::Slot;
use super::{Rooms, SECOND};
use crate::lobby::effect::Effect;
use crate::lock::locked;
use crate::room::{Context, Layer};

/// The memory of this many rooms fits in a core's own cache.
const GROUP: usize = 16;
/// Waking a thread costs about as much as one group's work.
const GROUPS_PER_THREAD: usize = 6;

/// The threads that share a large tick with the lobby's own.
#[derive(Default)]
pub struct Helpers {
    count: usize,
    /// Started when it is first needed.
    pool: OnceCell<Option<ThreadPool>>,
}

impl Helpers {
    pub fn new(count: usize) -> Helpers {
        Helpers { count, pool: OnceCell::new() }
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let start = || {
            let pool =
                ThreadPoolBuilder::new().num_threads(self.count).thread_name(|_| "rooms".into());
            pool.build()
                .inspect_err(|error| tracing::warn!(%error, "all rooms run on one thread"))
                .ok()
        };
        self.pool.get_or_init(start).as_ref()
    }

    fn run(&self, groups: &mut [Group]) {
        let wanted = (groups.len() / GROUPS_PER_THREAD).saturating_sub(1).min(self.count);
        let left = Mutex::new(groups.iter_mut());
        let next = || locked(&left).next();
        let work = || {
            while let Some(group) = next() {
                group.run();
            }
        };
        let Some(pool) = (wanted > 0).then(|| self.pool()).flatten() else { return work() };
        pool.in_place_scope(|scope| {
            for _ in 0..wanted {
                scope.spawn(|_| work());
            }
            work();
        });
    }
}

struct Group<'a, 'b> {
    slots: &'a mut [(&'b RoomCode, &'b mut Slot)],
    context: Context,
    last_tick: u64,
    is_in_cluster: bool,
    to_store: Vec<Effect>,
    ended: Vec<RoomCode>,
}

impl Group<'_, '_> {
    fn run(&mut self) {
        for layer in Layer::ALL {
            for (_, slot) in &*self.slots {
                slot.room.prefetch(layer);
            }
        }
        for (code, slot) in &mut *self.slots {
            let idle_until = slot.visit(&mut self.context, self.last_tick, |room, context| {
                room.tick(context);
                room.idle_until(context)
            });
            match idle_until {
                Some(until) if !slot.room.is_empty() => {
                    slot.idle_until = until;
                    self.to_store.extend(slot.checkpoint_if_due(&self.context, self.is_in_cluster));
                }
                _ => self.ended.push(**code),
            }
        }
    }
}

impl Rooms {
    /// Runs the server's next tick.
    pub fn tick(&mut self, context: &mut Context) {
        context.now = time_of(self.last_tick + 1);
        for code in self.tick_those_awake(context) {
            self.close(context, code);
        }
        self.last_tick += 1;
        for code in self.due_a_checkpoint(context) {
            self.visit(context, code, |room, _| room.note_change());
        }
        if self.last_tick.is_multiple_of(SECOND) {
            self.bound_recordings(context);
        }
    }

    /// Returns those that have ended.
    fn tick_those_awake(&mut self, context: &mut Context) -> Vec<RoomCode> {
        let (last_tick, is_in_cluster) = (self.last_tick, self.reserve.is_some());
        let is_awake = |(_, slot): &(_, &mut Slot)| slot.idle_until <= Some(last_tick + 1);
        let mut awake: Vec<_> = self.slots.iter_mut().filter(is_awake).collect();
        let group = |slots| {
            let (context, to_store, ended) = (context.for_ticks(), Vec::new(), Vec::new());
            Group { slots, context, last_tick, is_in_cluster, to_store, ended }
        };
        let mut groups: Vec<Group> = awake.chunks_mut(GROUP).map(group).collect();
        self.helpers.run(&mut groups);
        let mut ended = Vec::new();
        for mut group in groups {
            context.events.0.append(&mut group.context.events.0);
            self.to_store.append(&mut group.to_store);
            ended.append(&mut group.ended);
        }
        ended
    }

    /// Those that need one although nothing has happened in them.
    fn due_a_checkpoint(&self, context: &Context) -> Vec<RoomCode> {
        let mut due = Vec::new();
        // A listing can change with no checkpoint, as under a spectator delay.
        if self.reserve.is_some() {
            let turn = (self.last_tick % SECOND) as usize;
            let is_stale = |(_, it): &(_, &Slot)| {
                !it.room.is_private() && it.listing.as_deref() != Some(&it.room.listing())
            };
            let this_turn = self.slots.iter().skip(turn).step_by(SECOND as usize);
            due.extend(this_turn.filter(is_stale).map(|(&code, _)| code));
        }
        // The next server takes the newest checkpoint's age for the length of the outage.
        if context.keeps_rooms && self.last_tick.is_multiple_of(60 * SECOND) {
            due.extend(self.slots.keys().next());
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use downstack_engine::Key;
    use downstack_protocol::{Hello, PlayerId, RoomOptions, ToServer, time_of};

    use super::*;
    use crate::limits::Limits;
    use crate::lobby::{Account, Arrival, ConnectionId, Lobby, Outgoing};

    /// All that is sent while 200 duels drop their pieces into a second round, and whether threads helped.
    fn run(threads: usize) -> (Vec<(ConnectionId, bytes::Bytes)>, bool) {
        let mut lobby = Lobby::new(Limits { countdown_seconds: 1, ..Limits::default() }, [7; 32]);
        lobby.add_threads(threads);
        for number in 1..=400 {
            let (id, account) = (ConnectionId(number), Account::guest(PlayerId(number), ""));
            lobby.connect(Duration::ZERO, id, Arrival::new(account, Hello::new("Ana"), None));
            let create =
                ToServer::CreateRoom(RoomOptions { first_to: Some(3), ..RoomOptions::default() });
            let last = lobby.places.rooms.slots.keys().last().filter(|_| number % 2 == 0);
            let enter = last.map_or(create, |&code| ToServer::join(code));
            lobby.receive(Duration::ZERO, id, enter);
            lobby.receive(Duration::ZERO, id, ToServer::ready());
        }
        for tick in 1..=260 {
            lobby.advance(time_of(tick));
            for number in
                (1..=400).step_by(2).filter(|_| (61..160).contains(&tick) && tick % 4 == 0)
            {
                lobby.receive(
                    time_of(tick),
                    ConnectionId(number),
                    ToServer::Tap { keys: vec![Key::HardDrop] },
                );
            }
        }
        let sent = std::iter::from_fn(|| lobby.next_effect()).filter_map(|effect| match effect {
            Effect::To(to, Outgoing::Frame(bytes) | Outgoing::Patch(bytes)) => Some((to, bytes)),
            _ => None,
        });
        (sent.collect(), lobby.places.rooms.helpers.pool.get().is_some())
    }

    #[test]
    fn threads_change_nothing_that_anyone_is_sent() {
        let (alone, helped) = (run(0), run(3));
        assert_eq!((alone.1, helped.1), (false, true));
        let starts = alone.0.iter().filter(|(_, it)| it.starts_with(br#"{"type":"round_start""#));
        assert_eq!(starts.count(), 800);
        assert!(alone.0 == helped.0);
    }
}
