//! A series made up from a seed, with everything that can go wrong with a network or a server
//! going wrong.

use std::time::Duration;

use downstack_engine::bot::Level;
use downstack_engine::{Handling, RuleSet};
use downstack_link::Status;
use downstack_protocol::{ErrorCode, Feature, Features, Hello, RoomOptions, TargetMode, ToServer};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Network, Who, World, ms};
use crate::Typist;

/// A client gets this long to come back between mishaps, so that it never loses its seat.
const RESPITE: Duration = Duration::from_secs(4);

/// Panics, naming the seed, if anything that must hold does not.
pub fn run(seed: u64) {
    let (mut world, mut random) = (World::new(seed), ChaCha8Rng::seed_from_u64(!seed));
    let (seats, watchers) = (random.random_range(2..=4), random.random_range(1..=2));
    let everyone: Vec<Who> =
        (0..seats + watchers).map(|_| add_client(&mut world, &mut random)).collect();
    let (players, audience) = everyone.split_at(seats);
    let has_bot = random.random_ratio(1, 5);
    let options = RoomOptions {
        seats: Some(seats as u32 + u32::from(has_bot)),
        first_to: Some(if seats == 2 && !has_bot { random.random_range(1..=2) } else { 1 }),
        teams: random.random_ratio(1, 4).then_some(2),
        spectator_delay_s: random.random_ratio(1, 4).then_some(2),
        ..RoomOptions::of_rule_set(RuleSet::ALL[random.random_range(0..6) % 4])
    };
    let room = world.gather(players, options);
    if has_bot {
        world.send(
            players[0],
            ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: Some(600) },
        );
    }
    for &who in players {
        world[who].typist = Some(Typist::new(
            random.random_range(3..=6),
            random.random_range(2.0..6.0),
            random.random(),
        ));
        world.send(who, ToServer::ready());
    }
    world.run_until("the countdown", |world| world.lobby.recorder(room).map(drop));
    for &who in audience {
        world.send(who, ToServer::spectate(room));
    }
    world.run_until("the audience", |world| {
        audience.iter().all(|&who| world[who].link.room().is_some()).then_some(())
    });

    // Long enough for the audience to be in a checkpoint.
    world.run(ms(200));
    let reckless_from = world.now() + ms(random.random_range(8_000..30_000));
    let mut troubled_until = vec![Duration::ZERO; everyone.len()];
    let mut restarts_left = random.random_range(0..3);
    while world.finished_series.is_empty() {
        world.run(ms(random.random_range(50..400)));
        assert!(world.now() < Duration::from_mins(30), "the series never ended");
        if restarts_left > 0 && random.random_ratio(1, 40) {
            restarts_left -= 1;
            world.restart_at_random();
        }
        for (&who, until) in everyone.iter().zip(&mut troubled_until) {
            if world.now() >= *until {
                world.restore(who);
            }
            try_again_if_unreachable(&mut world, who);
            if world.now() >= *until + RESPITE && random.random_ratio(1, 20) {
                *until = world.now() + trouble(&mut world, who, &mut random);
            }
            let is_late = world.now() >= reckless_from;
            if let Some(typist) = &mut world[who].typist {
                typist.reckless = is_late;
            }
        }
    }

    for &who in &everyone {
        world.restore(who);
    }
    world.run_until("the server", |world| (!world.machine.is_down()).then_some(()));
    world.run(ms(500));
    for &who in &everyone {
        try_again_if_unreachable(&mut world, who);
    }
    world.run(Duration::from_secs(16));
    world.check_ending(&everyone);
    world.check_series();
    for &who in &everyone {
        assert_eq!(world.endings_heard(who).last(), Some(&&world.finished_series[0].over));
        assert_eq!(*world[who].link.status(), Status::Online);
        // Plain taps and target changes race with the end of a round, and a wild clock is refused.
        let fair = [
            ErrorCode::OutOfTurn,
            ErrorCode::NotSeated,
            ErrorCode::TooFarAhead,
            ErrorCode::ServerClosing,
        ];
        let unfair = world[who].refusals().find(|refusal| !fair.contains(&refusal.code));
        assert_eq!(unfair, None, "{who:?} was refused something");
    }
}

/// A program that starts while the server is down says so, and its player tries again.
fn try_again_if_unreachable(world: &mut World, who: Who) {
    let link = &world[who].link;
    if link.welcome().is_none() && matches!(link.status(), Status::Failed(_)) {
        world.restart(who);
    }
}

fn add_client(world: &mut World, random: &mut ChaCha8Rng) -> Who {
    let mut hello = Hello::new("Player");
    hello.stamped = random.random_ratio(3, 4);
    hello.features = any_version(random);
    hello.handling = Some(Handling { cancel_das: random.random(), ..Typist::HANDLING });
    let network = Network {
        round_trip: ms(random.random_range(0..400)),
        jitter: ms(random.random_range(0..60)),
    };
    let clock_rate = if random.random_ratio(1, 4) {
        random.random_range(0.9..1.1)
    } else {
        random.random_range(0.9995..1.0005)
    };
    world.add(hello, network, clock_rate)
}

/// Half have fine handling, and most have moves, so that some rooms have nobody without.
fn any_version(random: &mut ChaCha8Rng) -> Features {
    let features = Features::default();
    let features = if random.random_bool(0.8) { features.with(Feature::Moves) } else { features };
    if random.random() { features.with(Feature::Fine).with(Feature::Packed) } else { features }
}

/// Returns how long it lasts.
fn trouble(world: &mut World, who: Who, random: &mut ChaCha8Rng) -> Duration {
    let length = ms(random.random_range(0..1000));
    match random.random_range(0..10) {
        0..=2 => world.stall(who, length),
        3 | 4 => {
            world.stall(who, 7 * length);
            return 7 * length;
        }
        5 | 6 => {
            world.cut(who);
            return 20 * length;
        }
        7 => world.restart_with(who, any_version(random)),
        8 => world[who].link.set_prediction(random.random()),
        _ => {
            let modes =
                [TargetMode::Even, TargetMode::Random, TargetMode::Payback, TargetMode::Weakest];
            world.send(
                who,
                ToServer::Target { mode: modes[random.random_range(0..4)], player: None },
            );
        }
    }
    length
}
