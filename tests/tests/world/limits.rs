//! The limits on what all rooms, or all of one address, may take.

use std::net::IpAddr;

use downstack_engine::bot::Level;
use downstack_engine::{Key, MAX_WAITING_KEYS, Mode};
use downstack_protocol::{ErrorCode, Hello, RoomCode, RoomOptions, SeatChange, ToClient, ToServer};
use downstack_server::Limits;
use downstack_tests::Typist;
use downstack_tests::world::{Network, Who, World, ms};

use crate::Story;

fn world_with(adjust: impl FnOnce(&mut Limits)) -> World {
    let mut limits = Limits::default();
    adjust(&mut limits);
    World::with_limits(1, limits)
}

fn client_from(world: &mut World, host: u8) -> Who {
    let who = world.add(Hello::new("Ana"), Network::default(), 1.0);
    world[who].address = Some(IpAddr::from([192, 0, 2, host]).into());
    who
}

fn flooder(world: &mut World) -> (Who, RoomCode) {
    let who = world.add(Hello::new("Flood"), Network::default(), 1.0);
    practising(world, who)
}

fn practising(world: &mut World, who: Who) -> (Who, RoomCode) {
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
fn delayed_room(world: &mut World, seconds: u32) -> ([Who; 24], RoomCode) {
    let players = [(); 24].map(|()| world.add_stamped(Network::default()));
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
    let mut world = world_with(|limits| limits.recording_megabytes = 1);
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
    let mut world = world_with(|limits| limits.recording_megabytes = 1);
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
    let mut world = world_with(|limits| limits.recording_megabytes = 1);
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
    let mut world = world_with(|limits| limits.recording_megabytes = 1);
    let (_, code) = delayed_room(&mut world, 10);
    world.run(ms(110_000));
    assert!(world.finished.is_empty() && world.lobby.recorder(code).is_some());
}

#[test]
fn a_flood_spread_over_small_rooms_does_not_end_a_larger_round_from_elsewhere() {
    let mut world = world_with(|limits| limits.recording_megabytes = 1);
    let players = [1, 2, 2, 2, 2].map(|host| client_from(&mut world, host));
    let [long, small @ ..] = players.map(|who| practising(&mut world, who));
    flood(&mut world, long, 300 << 10);
    for room in small {
        flood(&mut world, room, 200 << 10);
    }
    assert!(world.lobby.recorder(long.1).is_some());
    assert_eq!(small.iter().filter(|room| was_stopped_for_memory(&world, room.1)).count(), 1);
}

/// The first player gives up in the countdown. Returns whether the round was saved.
fn walk_over(world: &mut World, players: &[Who]) -> bool {
    let saved = world.finished.len();
    for &who in players {
        world.send(who, ToServer::ready());
    }
    world.run(ms(20));
    world.send(players[0], ToServer::GiveUp);
    world.run(ms(40));
    assert!(world[players[0]].link.round().unwrap().over.is_some());
    world.finished.len() > saved
}

#[test]
fn an_address_stores_only_so_many_results_but_cannot_void_a_loss_that_way() {
    let mut world = world_with(|limits| limits.results_per_minute = 100);
    let [quitter, twin, loser, winner] = [1, 1, 1, 2].map(|host| client_from(&mut world, host));
    let (pair, duel) = ([quitter, twin], [loser, winner]);
    world.gather(&pair, RoomOptions::default());
    world.gather(&duel, RoomOptions::default());

    // A hundred at once, and five more in the three seconds that they take.
    assert_eq!((0..100).take_while(|_| walk_over(&mut world, &pair)).count(), 52);
    assert!(
        matches!(world[twin].heard.last(), Some(ToClient::Error(error)) if error.message.contains("not saved"))
    );
    assert!(walk_over(&mut world, &duel) && world.finished.last().unwrap().rated);
    assert!(!walk_over(&mut world, &pair));
    world.run(ms(2_000));
    assert!(walk_over(&mut world, &pair));
}

#[test]
fn a_played_rated_round_is_saved_even_when_its_one_address_has_nothing_left() {
    let mut world = world_with(|limits| limits.results_per_minute = 100);
    let [quitter, twin, loser, winner] = [1; 4].map(|host| client_from(&mut world, host));
    world.gather(&[quitter, twin], RoomOptions::default());
    let duel = world.gather(&[loser, winner], RoomOptions::default());
    world.start(&[loser, winner]);
    world.run(ms(10_000));
    while walk_over(&mut world, &[quitter, twin]) {}
    world.lose_round(&[loser]);
    assert_eq!(world.finished.last().map(|round| (round.room, round.rated)), Some((duel, true)));
}

#[test]
fn bots_results_count_against_their_host() {
    let mut world = world_with(|limits| limits.results_per_minute = 100);
    let host = client_from(&mut world, 1);
    let bot = ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: None };
    for _ in 0..3 {
        let code = world.gather(&[host], RoomOptions { seats: Some(41), ..RoomOptions::default() });
        for _ in 0..40 {
            world.send(host, bot.clone());
        }
        for message in [ToServer::spectate(code), ToServer::Start] {
            assert_eq!(world.refusal(host, message), None);
        }
        world.run(ms(3000));
        world.say(host, ToServer::Leave);
    }
    assert_eq!(world.finished.len(), 2);
}

#[test]
fn one_address_cannot_take_every_bot() {
    let mut world = world_with(|limits| limits.bots_per_address = 2);
    let hosts = [1, 1, 1, 2].map(|host| client_from(&mut world, host));
    let bot = ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: None };
    let answers = hosts.map(|host| {
        world.gather(&[host], RoomOptions { seats: Some(2), ..RoomOptions::default() });
        world.refusal(host, bot.clone())
    });
    assert_eq!(answers, [None, None, Some(ErrorCode::ServerFull), None]);
    world.say(hosts[0], ToServer::Leave);
    assert_eq!(world.refusal(hosts[2], bot), None);
}

#[test]
fn reconnecting_does_not_renew_the_room_requests_of_an_address() {
    let mut world = world_with(|limits| {
        limits.room_requests_per_second = 1;
        limits.connections_per_address = 1;
    });
    let ana = client_from(&mut world, 1);
    world.gather(&[ana], RoomOptions { seats: Some(2), ..RoomOptions::default() });
    for _ in 0..29 {
        world.send(ana, ToServer::ready());
    }
    world.run(ms(100));
    world.restart(ana);
    world.run(ms(100));
    assert_eq!(world.refusal(ana, ToServer::ready()), Some(ErrorCode::TooFast));
    world.run(ms(1_000));
    assert_eq!(world.refusal(ana, ToServer::ready()), None);
}
