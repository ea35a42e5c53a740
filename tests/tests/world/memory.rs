//! The limit on what all rooms record.

use downstack_engine::{Key, MAX_WAITING_KEYS, Mode};
use downstack_protocol::{ErrorCode, Hello, RoomCode, RoomOptions, SeatChange, ToClient, ToServer};
use downstack_server::Limits;
use downstack_tests::Typist;
use downstack_tests::world::{Network, Who, World, ms};

use crate::Story;

fn world_with(megabytes: u32) -> World {
    let mut limits = Limits::default();
    limits.recording_megabytes = megabytes;
    World::with_limits(1, limits)
}

fn flooder(world: &mut World) -> (Who, RoomCode) {
    let who = world.add(Hello::new("Flood"), Network::default(), 1.0);
    let practice = RoomOptions { mode: Some(Mode::Practice), ..RoomOptions::default() };
    let code = world.gather(&[who], practice);
    world.start(&[who]);
    (who, code)
}

/// With every key that a seat may send, until its log has this many bytes or its round is over.
fn flood(world: &mut World, (who, code): (Who, RoomCode), bytes: usize) {
    while world.lobby.recorder(code).is_some_and(|recorder| recorder.log_bytes() < bytes) {
        world.send(who, ToServer::Tap { keys: vec![Key::Left; MAX_WAITING_KEYS] });
        world.run(ms(17));
    }
}

/// Typists who send no garbage, and so play on, to an audience that is this far behind.
fn delayed_room(world: &mut World, seconds: u32) -> ([Who; 12], RoomCode) {
    let players = [(); 12].map(|()| world.add_stamped(Network::default()));
    let options = RoomOptions { spectator_delay_s: Some(seconds), ..RoomOptions::default() };
    let code = world.gather(&players, options);
    for (seed, who) in (0..).zip(players) {
        let player = world.id(who);
        let harmless = SeatChange { player, attack_percent: Some(0), ..SeatChange::default() };
        world.say(players[0], ToServer::SetSeat(harmless));
        world[who].typist = Some(Typist::new(3, 2.0, seed));
    }
    world.start(&players);
    (players, code)
}

fn was_stopped_for_memory(world: &World, code: RoomCode) -> bool {
    let over = world.finished.iter().filter(|round| round.room == code).map(|round| &round.over);
    over.flat_map(|over| &over.stopped).any(|reason| reason.contains("memory"))
}

#[test]
fn a_flood_of_keys_ends_the_flooders_round_and_not_that_of_a_bigger_room() {
    let mut world = world_with(1);
    let ((_, big), (who, code)) = (delayed_room(&mut world, 50), flooder(&mut world));
    flood(&mut world, (who, code), 1 << 20);
    world.run(ms(2_000));
    assert!(was_stopped_for_memory(&world, code) && world.lobby.recorder(big).is_some());
    let bytes = world.finished[0].replay.to_bytes().len();
    assert!((128 << 10..512 << 10).contains(&bytes), "the big room should hold more than {bytes}");
    world.check_ending(&[who]);
}

#[test]
fn a_kept_replay_makes_way_before_a_smaller_round() {
    let mut world = world_with(1);
    let [first, second] = [(); 2].map(|()| flooder(&mut world));
    flood(&mut world, first, 900 << 10);
    world.say(first.0, ToServer::GiveUp);
    assert_eq!(world.refusal(first.0, ToServer::LastReplay), None);

    world.say(second.0, ToServer::Restart);
    flood(&mut world, second, 200 << 10);
    assert!(world.lobby.recorder(second.1).is_some());
    assert_eq!(world.refusal(first.0, ToServer::LastReplay), Some(ErrorCode::NotFound));
    assert!(
        matches!(world[first.0].heard.last(), Some(ToClient::Error(error)) if error.message.contains("records"))
    );
}

#[test]
fn an_audience_whose_delay_outgrows_the_limit_still_gets_the_result_and_no_sooner() {
    let mut world = world_with(1);
    let (players, code) = delayed_room(&mut world, 120);
    let watcher = world.spectator(code);
    world.run_until("the end", |world| world.finished.first().map(drop));
    assert!(was_stopped_for_memory(&world, code));
    world.run(ms(119_000));
    world.check_ending(&players);
    assert!(world[watcher].link.round().is_none());
    world.run(ms(2_000));
    world.check_ending(&[watcher]);
}

#[test]
fn what_a_delay_has_played_no_longer_counts() {
    let mut world = world_with(1);
    let (_, code) = delayed_room(&mut world, 10);
    world.run(ms(110_000));
    assert!(world.finished.is_empty() && world.lobby.recorder(code).is_some());
}
