//! Stories in the simulated world.

mod arenas;
mod cup;
mod events;
mod fine;
mod fuzzing;
mod host;
mod lag;
mod latecomers;
mod league;
mod limits;
mod moves;
mod pauses;
mod positions;
mod practice;
mod presence;
mod races;
mod reconnecting;
mod refereeing;
mod restarts;
mod rooms;
mod seeds;
mod series;
mod solo;
mod spectator_delay;
mod stamps;
mod tournaments;
mod watching;
mod windows;

use std::time::Duration;

use downstack_engine::Key;
use downstack_protocol::{ErrorCode, RoomCode, RoomInfo, RoomOptions, ToClient, ToServer};
use downstack_tests::world::{Network, Who, World, ms};

const NEAR: Network = Network { round_trip: Duration::from_millis(40), jitter: Duration::ZERO };

/// Adds one kind of client, as `World::add_fine` does.
type Add = fn(&mut World, Network) -> Who;

/// Players in a room that has not started.
fn room_with<const N: usize>(
    add: Add,
    network: Network,
    options: RoomOptions,
) -> (World, [Who; N], RoomCode) {
    let mut world = World::new(1);
    let players = [(); N].map(|()| add(&mut world, network));
    let code = world.gather(&players, options);
    (world, players, code)
}

/// As `room_with`, for stamped players who are near.
fn room<const N: usize>(options: RoomOptions) -> (World, [Who; N], RoomCode) {
    room_with(World::add_stamped, NEAR, options)
}

/// As `room`, with the countdown just over.
fn round<const N: usize>(options: RoomOptions) -> (World, [Who; N], RoomCode) {
    let (mut world, players, code) = room(options);
    world.start(&players);
    (world, players, code)
}

fn first_to(wins: u32) -> RoomOptions {
    RoomOptions { first_to: Some(wins), ..RoomOptions::default() }
}

trait Story {
    /// Sends a message and lets its answer come.
    fn say(&mut self, who: Who, message: ToServer);
    fn refusal(&mut self, who: Who, message: ToServer) -> Option<ErrorCode>;
    fn tap(&mut self, who: Who, key: Key);
    fn info(&self, who: Who) -> &RoomInfo;
    fn spectator(&mut self, room: RoomCode) -> Who;
    /// Waits for a round, and has these players give it up.
    fn lose_round(&mut self, losers: &[Who]);
    fn wins(&self, who: Who) -> Vec<u32>;
}

impl Story for World {
    fn say(&mut self, who: Who, message: ToServer) {
        self.send(who, message);
        self.run(ms(200));
    }

    fn refusal(&mut self, who: Who, message: ToServer) -> Option<ErrorCode> {
        self[who].heard.clear();
        self.say(who, message);
        self[who].heard.iter().find_map(|message| {
            if let ToClient::Error(error) = message { Some(error.code) } else { None }
        })
    }

    fn tap(&mut self, who: Who, key: Key) {
        self.key(who, key, true);
        self.key(who, key, false);
    }

    fn info(&self, who: Who) -> &RoomInfo {
        self[who].link.room().unwrap()
    }

    fn spectator(&mut self, room: RoomCode) -> Who {
        let who = self.add_stamped(Network::default());
        self.say(who, ToServer::spectate(room));
        who
    }

    fn lose_round(&mut self, losers: &[Who]) {
        self.run_until("a round", |world| world[losers[0]].link.is_playing().then_some(()));
        for &who in losers {
            self.send(who, ToServer::GiveUp);
        }
        self.run_until("its end", |world| world[losers[0]].link.round()?.over.as_ref().map(drop));
        self.run(ms(100));
    }

    fn wins(&self, who: Who) -> Vec<u32> {
        self.info(who).players.iter().map(|player| player.wins).collect()
    }
}
