//! Stopping or killing the world's server, and starting another on what it stored.

use std::collections::BTreeMap;
use std::time::Duration;

use downstack_protocol::RoomCode;
use downstack_protocol::tournament::TournamentCode;
use downstack_server::lobby::{Checkpoint, Effect, Lobby, Tournament, TournamentChange};
use downstack_server::{Limits, StoredTournament};
use rand::RngExt;

use super::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Rounds in play are kept.
    Clean,
    /// Only the checkpoints so far are.
    Crash,
}

/// What outlasts a server.
#[derive(Default)]
pub(super) struct Machine {
    limits: Limits,
    disk: BTreeMap<RoomCode, Box<Checkpoint>>,
    tournaments: BTreeMap<TournamentCode, StoredTournament>,
    /// What the changes to each must add up to.
    latest: BTreeMap<TournamentCode, std::sync::Arc<Tournament>>,
    /// How far the server's clock is ahead of the world's.
    origin: Duration,
    last_checkpoint_at: Duration,
    down_until: Option<Duration>,
    pub starts: u32,
}

impl Machine {
    pub fn new(limits: Limits) -> Machine {
        Machine { limits, starts: 1, ..Machine::default() }
    }

    pub fn is_down(&self) -> bool {
        self.down_until.is_some()
    }

    pub fn store(&mut self, now: Duration, effect: Effect) {
        match effect {
            Effect::Checkpoint(checkpoint) => {
                self.disk.insert(checkpoint.code(), checkpoint);
                self.last_checkpoint_at = now;
            }
            Effect::RoomClosed(code) => _ = self.disk.remove(&code),
            Effect::SaveTournament(TournamentChange { tournament, previous, is_live: true }) => {
                let stored = self.tournaments.entry(tournament.code()).or_default();
                stored.update(&tournament, previous.as_deref());
                self.latest.insert(tournament.code(), tournament);
            }
            Effect::SaveTournament(closed) => {
                _ = self.tournaments.remove(&closed.tournament.code())
            }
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
        for pipe in 0..self.pipes.len() {
            self.server_closes(pipe);
        }
        self.machine.down_until = Some(self.now + outage);
    }

    pub(super) fn server_time(&self) -> Duration {
        self.now + self.machine.origin
    }

    pub(super) fn server_wakes_at(&self) -> Duration {
        self.machine.down_until.unwrap_or_else(|| self.lobby.next_tick_at() - self.machine.origin)
    }

    pub(super) fn advance_server(&mut self) {
        if self.machine.down_until.take_if(|until| *until <= self.now).is_some() {
            let outage = self.now - self.machine.last_checkpoint_at;
            self.machine.origin =
                Duration::from_secs(self.random.random_range(100_000..300_000_000));
            self.machine.starts += 1;
            let lobby = Lobby::new(self.machine.limits.clone(), self.random.random());
            self.lobby = lobby.keeping_rooms(self.server_time());
            for (code, stored) in &self.machine.tournaments {
                assert!(
                    *stored == StoredTournament::of(&self.machine.latest[code]),
                    "a change was missed"
                );
                self.lobby.restore_tournament(stored.read().expect("it reads back"), outage);
            }
            for stored in self.machine.disk.values() {
                let checkpoint = Checkpoint::from_bytes(&stored.to_bytes()).expect("it reads back");
                self.lobby.restore(checkpoint, outage).expect("it is restored");
            }
        }
        if !self.machine.is_down() {
            self.lobby.set_date(self.date());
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
