//! Stopping or killing the world's server, and starting another on what it stored.

use std::collections::BTreeMap;
use std::time::Duration;

use downstack_protocol::RoomCode;
use downstack_server::Limits;
use downstack_server::lobby::{Checkpoint, Effect, Lobby};
use rand::RngExt;

use super::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// Rounds in play are kept.
    Clean,
    /// Only the checkpoints so far are.
    Crash,
}

/// What outlasts a server.
pub(super) struct Machine {
    limits: Limits,
    disk: BTreeMap<RoomCode, Box<Checkpoint>>,
    /// How far the server's clock is ahead of the world's.
    origin: Duration,
    /// From and until.
    outage: Option<(Duration, Duration)>,
    pub starts: u32,
}

impl Machine {
    pub fn new(limits: Limits) -> Machine {
        Machine { limits, disk: BTreeMap::new(), origin: Duration::ZERO, outage: None, starts: 1 }
    }

    pub fn is_down(&self) -> bool {
        self.outage.is_some()
    }

    pub fn store(&mut self, effect: Effect) {
        match effect {
            Effect::Checkpoint(checkpoint) => _ = self.disk.insert(checkpoint.code(), checkpoint),
            Effect::RoomClosed(code) => _ = self.disk.remove(&code),
            _ => {}
        }
    }
}

impl World {
    /// The next server starts after `outage`, as the world runs.
    pub fn restart_server(&mut self, stop: Stop, outage: Duration) {
        if stop == Stop::Clean {
            self.lobby.suspend();
        }
        self.carry_out_effects();
        self.lobby = Lobby::new(self.machine.limits.clone(), [0; 32]);
        (0..self.pipes.len()).for_each(|pipe| self.server_closes(pipe));
        let since = self.machine.outage.map_or(self.now, |outage| outage.0);
        self.machine.outage = Some((since, self.now + outage));
    }

    pub(super) fn server_time(&self) -> Duration {
        self.now + self.machine.origin
    }

    pub(super) fn server_wakes_at(&self) -> Duration {
        self.machine
            .outage
            .map_or_else(|| self.lobby.next_tick_at() - self.machine.origin, |outage| outage.1)
    }

    pub(super) fn advance_server(&mut self) {
        if let Some((since, _)) = self.machine.outage.take_if(|outage| outage.1 <= self.now) {
            self.machine.origin =
                Duration::from_secs(self.random.random_range(100_000..300_000_000));
            self.machine.starts += 1;
            let lobby = Lobby::new(self.machine.limits.clone(), self.random.random());
            self.lobby = lobby.keeping_rooms(self.server_time());
            for stored in self.machine.disk.values() {
                let checkpoint = Checkpoint::from_bytes(&stored.to_bytes()).expect("it reads back");
                self.lobby.restore(checkpoint, self.now - since).expect("it is restored");
            }
        }
        if !self.machine.is_down() {
            self.lobby.advance(self.server_time());
        }
    }

    /// Either kind of stop, for up to three seconds.
    pub(super) fn restart_at_random(&mut self) {
        let stop = if self.random.random() { Stop::Clean } else { Stop::Crash };
        let outage = Duration::from_millis(self.random.random_range(0..3000));
        self.restart_server(stop, outage);
    }
}
