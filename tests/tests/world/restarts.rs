//! The server stops or crashes, and another starts on its data.

use downstack_engine::Key;
use downstack_engine::bot::Level;
use downstack_protocol::{ErrorCode, Hello, Phase, RoomOptions, SeriesEnding, ToClient, ToServer};
use downstack_tests::Typist;
use downstack_tests::world::{Network, Stop, World, ms};

use crate::{Story, first_to, room, round};

#[test]
fn a_round_waits_for_its_last_player_and_then_counts_down() {
    let (mut world, [ana, bo], code) = round(RoomOptions::default());
    let watcher = world.spectator(code);
    for (seed, who) in [(1, ana), (2, bo)] {
        world[who].typist = Some(Typist::new(5, 3.0, seed));
    }
    world.run(ms(10_000));
    let stopped_on = world.truth(code).tick();
    for who in [bo, watcher] {
        world.cut(who);
    }
    world.restart_server(Stop::Clean, ms(1_000));
    world.run(ms(20_000));
    let held_on = world.truth(code).tick();
    assert!(held_on.abs_diff(stopped_on) < 16 && world.info(ana).phase == Phase::Countdown);

    world.restore(bo);
    let left = world.run_until("the countdown", |world| world[ana].link.countdown());
    world.run(left - ms(100));
    assert_eq!(world.truth(code).tick(), held_on);
    world.restore(watcher);
    world.run(ms(1_000));
    let corrections = world[ana].link.corrections() - world[ana].garbage_corrections;
    world.run_until("the end", |world| world.finished.first().map(drop));
    world.run(ms(1_000));
    world.check_ending(&[ana, bo, watcher]);
    assert!(world.finished[0].rated);
    assert_eq!(world[ana].link.corrections() - world[ana].garbage_corrections, corrections);
}

#[test]
fn after_a_crash_the_score_stands_and_the_broken_round_is_played_again() {
    let (mut world, [ana, bo], code) = round(first_to(2));
    world.lose_round(&[bo]);
    world.run_until("round two", |world| world[ana].link.is_playing().then_some(()));
    world.tap(ana, Key::HardDrop);
    world.run(ms(500));
    let seed = world.lobby.recorder(code).unwrap().setup().seed;
    world.restart_server(Stop::Crash, ms(1_000));
    world.run(ms(2_000));
    assert_eq!((world.wins(ana), world.info(ana).phase), (vec![1, 0], Phase::Countdown));
    assert_ne!(world.lobby.recorder(code).unwrap().setup().seed, seed);
    world.lose_round(&[bo]);
    assert_eq!((world.finished.len(), world.endings_heard(bo)[0].series.rated), (2, true));
}

#[test]
fn a_crash_takes_a_round_back_to_its_log_only_until_it_has_gone_on() {
    for (wait, placed) in [(1_000, 1), (4_000, 0)] {
        let (mut world, [ana, _], code) = round(RoomOptions::default());
        world.tap(ana, Key::HardDrop);
        world.run(ms(500));
        world.restart_server(Stop::Clean, ms(0));
        world.run(ms(wait));
        world.restart_server(Stop::Crash, ms(0));
        world.run(ms(5_000));
        assert_eq!(world.truth(code).seats()[0].player().totals().placed, placed);
    }
}

#[test]
fn someone_who_does_not_come_back_forfeits_and_after_a_long_outage_for_free() {
    for stop in [Stop::Clean, Stop::Crash] {
        for (outage, is_rated) in [(5_000, true), (600_000, false)] {
            let (mut world, [ana, bo], _) = round(first_to(3));
            world.lose_round(&[ana]);
            world.run_until("round two", |world| world[ana].link.is_playing().then_some(()));
            world.cut(bo);
            world.restart_server(stop, ms(outage));
            world.run(ms(outage + 29_000));
            assert!(world.finished_series.is_empty());
            world.run(ms(2_000));
            let over = world.endings_heard(ana)[0];
            assert_eq!((over.reason, &over.winners), (SeriesEnding::Forfeit, &vec![world.id(ana)]));
            let series = &world.finished_series[0];
            assert_eq!(
                (series.over.series.rated, &series.absent[..]),
                (is_rated, &[world.id(bo)][..])
            );
        }
    }
}

#[test]
fn after_a_long_outage_nobody_loses_rating_to_an_absent_opponent() {
    for stop in [Stop::Clean, Stop::Crash] {
        for message in [Some(ToServer::Leave), Some(ToServer::GiveUp), None] {
            let (mut world, [ana, bo], _) = round(first_to(3));
            world.lose_round(&[ana]);
            world.run_until("round two", |world| world[ana].link.is_playing().then_some(()));
            world.cut(bo);
            world.restart_server(stop, ms(600_000));
            world.run(ms(612_000));
            world.restart_server(Stop::Clean, ms(0));
            world.run(ms(2_000));
            if let Some(message) = message {
                world.say(ana, message);
            }
            world.run(ms(30_000));
            assert!(world.finished[1..].iter().all(|round| !round.rated));
            assert!(!world.finished_series[0].over.series.rated);
        }
    }
}

#[test]
fn a_quiet_room_is_not_taken_for_a_long_outage() {
    let (mut world, [ana, bo], _) = round(first_to(3));
    world.lose_round(&[ana]);
    for (seed, who) in [(1, ana), (2, bo)] {
        world[who].typist = Some(Typist::new(6, 0.3, seed));
    }
    world.run(ms(20_000));
    let quiet_since = world.now();
    world.run(ms(70_000));
    assert_eq!(world.finished.len(), 1);
    world.cut(bo);
    // Over five minutes since the room last changed, but under five since the server ran.
    world.restart_server(Stop::Crash, quiet_since + ms(300_000) - world.now());
    world.run(ms(270_000));
    assert!(world.finished_series[0].over.series.rated);
}

#[test]
fn leaving_after_a_crash_took_the_only_round_is_still_a_loss() {
    let (mut world, [ana, bo], _) = round(first_to(1));
    world.cut(bo);
    world.restart_server(Stop::Crash, ms(500));
    world.run(ms(35_000));
    let [series] = &world.finished_series[..] else { panic!("not one series") };
    assert_eq!((series.over.series.rated, &series.over.winners), (true, &vec![world.id(ana)]));
    assert!(series.seeds.is_empty());
}

#[test]
fn someone_who_tops_out_before_their_drop_is_noticed_counts_as_absent() {
    let (mut world, [ana, bo], _) = round(first_to(1));
    world.cut(bo);
    world.run(ms(4_000));
    world.lose_round(&[ana]);
    assert!(!world.info(ana).players[1].away);
    assert_eq!(world.finished_series[0].absent, [world.id(bo)]);
}

#[test]
fn someone_who_leaves_a_held_round_is_still_out_after_a_crash() {
    let (mut world, [ana, bo, cy], code) = round(RoomOptions { seats: Some(3), ..first_to(1) });
    world.cut(bo);
    world.restart_server(Stop::Clean, ms(0));
    world.run(ms(2_000));
    world.say(cy, ToServer::Leave);
    world.restart_server(Stop::Crash, ms(0));
    world.restore(bo);
    world.run_until("play", |world| world[bo].link.is_playing().then_some(()));
    world.run(ms(15_000));
    assert!(
        world[cy].link.room().is_none() && world.truth(code).seats()[2].player().end().is_some()
    );
    world.lose_round(&[bo]);
    world.check_ending(&[ana, bo]);
}

#[test]
fn someone_who_changes_rooms_just_before_a_crash_is_in_one_of_them() {
    let (mut world, [ana, bo], _) = room(RoomOptions::default());
    // The first of these takes the room's checkpoint, so the leaving waits for the next.
    world.run(ms(500));
    for message in [ToServer::ready(), ToServer::Leave, ToServer::CreateRoom(first_to(2))] {
        world.send(bo, message);
    }
    world.run(ms(50));
    world.restart_server(Stop::Crash, ms(0));
    world.run(ms(2_000));
    assert_eq!(world.lobby.stats().rooms + world.info(ana).players.len(), 3);
    world.run(ms(31_000));
    assert_eq!(world.refusal(bo, ToServer::Chat { text: "hello".into() }), None);
}

#[test]
fn keys_sent_to_a_held_round_do_not_act_when_it_goes_on() {
    let mut world = World::new(1);
    let [ana, bo] = [(); 2].map(|()| world.add(Hello::new("Ana"), Network::default(), 1.0));
    let code = world.gather(&[ana, bo], RoomOptions::default());
    world.start(&[ana, bo]);
    world.restart_server(Stop::Clean, ms(0));
    world.run(ms(1_000));
    let tap = ToServer::Tap { keys: vec![Key::HardDrop] };
    assert_eq!(world.refusal(ana, tap), Some(ErrorCode::OutOfTurn));
    world.say(ana, ToServer::Key { key: Key::HardDrop, down: true });
    world.run(ms(3_000));
    assert!(world[ana].link.is_playing());
    assert_eq!(world.truth(code).seats()[0].player().totals().placed, 0);
}

#[test]
fn a_room_that_nobody_returns_to_goes_and_stays_gone() {
    let (mut world, players, _) = round::<2>(RoomOptions::default());
    for who in players {
        world.cut(who);
    }
    for (wait, rooms) in [(29_000, 1), (31_000, 0), (100, 0)] {
        world.restart_server(Stop::Clean, ms(0));
        world.run(ms(wait));
        assert_eq!(world.lobby.stats().rooms, rooms);
    }
    assert!(!world.finished[0].rated);
}

#[test]
fn bots_play_on_and_kicks_and_mutes_hold() {
    let (mut world, [ana, bo, cy], code) = room(RoomOptions { seats: Some(4), ..first_to(1) });
    world.say(ana, ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: Some(120) });
    world.say(ana, ToServer::Kick { player: world.id(cy) });
    world.say(ana, ToServer::Mute { player: world.id(bo), muted: true, everyone: true });
    world.start(&[ana, bo]);
    world.run(ms(2_100));
    world.restart_server(Stop::Clean, ms(0));
    world.run_until("play", |world| {
        (world.lobby.recorder(code)?.round().tick() > 250).then_some(())
    });
    assert!((8..=9).contains(&world.truth(code).seats()[2].player().totals().placed));
    assert!(world.refusal(cy, ToServer::join(code)).is_some());
    assert!(world.refusal(bo, ToServer::Chat { text: "hello".into() }).is_some());
}

#[test]
fn a_delayed_audience_gets_a_result_from_before_the_restart_and_no_sooner() {
    let (mut world, [ana, bo], code) =
        round(RoomOptions { spectator_delay_s: Some(20), ..first_to(1) });
    let watcher = world.spectator(code);
    world.lose_round(&[bo]);
    world.restart_server(Stop::Crash, ms(0));
    world.run(ms(19_000));
    assert!(!world[watcher].heard.iter().any(|it| matches!(it, ToClient::RoundOver(_))));
    assert_eq!((world.wins(watcher), world.wins(ana)), (vec![0, 0], vec![1, 0]));
    world.run(ms(2_000));
    world.check_ending(&[ana, watcher]);
    assert_eq!((world.endings_heard(watcher).len(), world.wins(watcher)), (1, vec![1, 0]));
}
