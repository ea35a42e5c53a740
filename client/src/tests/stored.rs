//! Games for the real store to have records of.

use std::time::Duration;

use downstack_engine::{Mode, RuleSet};
use downstack_protocol::{Hello, RoomOptions, ToServer};
use downstack_tests::world::{Network, Who, World, ms};
use downstack_tests::{Limits, Typist};

use super::device::{Files, SERVER};
use super::test_world::first_to;
use crate::tests::test_world::TestWorld;
/// A name can be no wider in our own font.
pub const WIDEST_NAME: &str = "WWWWWWWWWWWWWWWWWWWWWWWW";

impl TestWorld {
    /// With a countdown as short as it may be.
    pub fn with_records() -> TestWorld {
        let sim = TestWorld::new();
        *sim.world() = World::with_limits(1, Limits { countdown_seconds: 1, ..Limits::default() });
        sim.world().keep_records();
        sim
    }

    /// Someone with no screen, and a device that has their account.
    pub fn regular(&self, name: &str) -> (Who, Files) {
        let hello = Hello { handling: Some(Typist::HANDLING), ..Hello::stamped(name) };
        let who = self.world().add(hello, Network::default(), 1.0);
        self.world().run(ms(100));
        let tokens = format!("[tokens]\n\"{SERVER}\" = \"{:032}\"", self.id(who).0);
        (who, Files::named(name).with("accounts-1.toml", &tokens))
    }

    /// A rated series, in which `loser` gives up each of `rounds`.
    pub fn duel(&self, winner: Who, loser: Who, rounds: u32) {
        self.world().gather(&[winner, loser], first_to(rounds));
        self.world().start(&[winner, loser]);
        for _ in 0..rounds {
            self.world().run_until("a piece", |world| world[loser].link.is_playing().then_some(()));
            self.world().run(ms(200));
            self.send(loser, ToServer::GiveUp);
            self.world().run(ms(200));
        }
        for who in [winner, loser] {
            self.send(who, ToServer::Leave);
        }
    }

    /// A solo game that a bot's hands play to its end, or for at most this long. Returns its ticks.
    pub fn solo(&self, who: Who, mode: Mode, most: Duration) -> u32 {
        let mut world = self.world();
        world.gather(&[who], RoomOptions::of_mode(mode, RuleSet::Modern));
        world[who].typist = Some(Typist::new(5, 4.0, 1));
        world.start(&[who]);
        let (before, end) = (world.finished.len(), world.now() + most);
        world.run_until("the end", |world| {
            (world.finished.len() > before || world.now() > end).then_some(())
        });
        world[who].typist = None;
        world.send(who, ToServer::GiveUp);
        world.run(ms(300));
        world.send(who, ToServer::Leave);
        world.run(ms(100));
        world.finished[before].replay.result().ticks
    }
}

/// Of a duel between two bots that goes on for half a minute or more. The first attacks and digs.
pub fn replay_with_attacks(sim: &TestWorld) -> Vec<u8> {
    let host = sim.person("Host");
    let code = sim.room_of(host, Default::default());
    let bot = ToServer::AddBot { level: 3.try_into().unwrap(), pieces_per_minute: Some(150) };
    for request in [ToServer::spectate(code), bot.clone(), bot, ToServer::Start] {
        sim.send(host, request);
    }
    let mut world = sim.world();
    world.run_until("attacks", |world| {
        let round = world.lobby.recorder(code)?.round();
        let (player, ledger) = (round.seats()[0].player(), round.seats()[0].ledger());
        let has_dug = player.totals().risen > player.board().garbage_rows() as u32;
        (round.tick() > 30 * 60 && ledger.attacks.len() > 2 && has_dug).then_some(())
    });
    world.lobby.recorder(code).unwrap().replay().to_bytes()
}

/// In seconds since 1970. The store dates each game by the real clock.
pub fn today() -> i64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64
}
