use downstack_engine::Key;
use downstack_link::Status;
use downstack_protocol::{Hello, RoomOptions, ToClient, ToServer};
use downstack_tests::world::{Network, Who, World, ms};

use crate::{Story, first_to, room, round};

#[test]
fn a_dropped_player_is_shown_away_and_resumes_with_held_keys_pressed_anew() {
    let (mut world, [ana, bo], code) = round(RoomOptions::default());
    world.cut(ana);
    world.run(ms(1500));
    assert!(world[ana].link.is_stalled() && !world[bo].link.is_stalled());
    world.run(ms(8500));
    assert_eq!(*world[ana].link.status(), Status::Reconnecting);
    assert!(world.info(bo).players[0].away);
    world.key(ana, Key::Left, true);
    world.tap(ana, Key::HardDrop);
    world.restore(ana);
    world.run(ms(1500));
    let player = world.truth(code).seats()[0].player();
    assert_eq!((player.piece().unwrap().cells()[0].0, player.totals().placed), (0, 0));
    assert!(!world.info(bo).players[0].away);
}

#[test]
fn the_seat_is_held_for_thirty_seconds_and_then_forfeited() {
    let (mut world, [ana, bo], _) = round(RoomOptions::default());
    world.cut(ana);
    world.run_until("Ana to be away", |world| world.info(bo).players[0].away.then_some(()));
    world.run(ms(29_900));
    assert!(world.finished.is_empty());
    world.run(ms(400));
    assert_eq!(world.finished[0].over.winners, [world.id(bo)]);

    world.restore(ana);
    world.run(ms(11_000));
    assert_eq!((world[ana].link.status(), world[ana].link.room()), (&Status::Online, None));
    assert!(world[ana].heard.contains(&ToClient::Left));
}

#[test]
fn a_kept_seat_is_known_of_from_the_welcome_until_it_is_left() {
    let (mut world, [ana, _], _) = round(RoomOptions::default());
    world[ana].tamper_heard = Some(Box::new(|text| text.contains("welcome").then_some(text)));
    world.restart(ana);
    world.run(ms(500));
    assert!(world[ana].link.room().is_none() && world[ana].link.has_place());
    world.send(ana, ToServer::Leave);
    assert!(!world[ana].link.has_place());
}

#[test]
fn a_restarted_client_resumes_from_its_token() {
    let (mut world, [ana, _], code) = round(RoomOptions::default());
    world.restart(ana);
    world.run(ms(500));
    world.tap(ana, Key::HardDrop);
    world.run(ms(200));
    assert_eq!(world.truth(code).seats()[0].player().totals().placed, 1);
}

#[test]
fn a_spectator_who_missed_a_whole_round_is_told_its_result() {
    let (mut world, [ana, bo], code) = room(RoomOptions::default());
    let watcher = world.spectator(code);
    world.cut(watcher);
    world.start(&[ana, bo]);
    world.say(bo, ToServer::GiveUp);
    world.restore(watcher);
    world.run(ms(4000));
    world.check_ending(&[ana, bo, watcher]);
    let latecomer = world.spectator(code);
    assert_eq!(world[latecomer].link.round(), None);
}

#[test]
fn leaving_while_cut_off_takes_effect_on_return() {
    let (mut world, [ana, bo], _) = round(RoomOptions::default());
    world.cut(ana);
    world.run(ms(6000));
    world.say(ana, ToServer::Leave);
    world.restore(ana);
    world.run(ms(2000));
    assert_eq!(
        (world[ana].link.room(), world.info(bo).players.len(), world.finished.len()),
        (None, 1, 1)
    );
}

fn drop_together(world: &mut World, players: [Who; 2]) {
    for who in players {
        world.cut(who);
    }
    world.run(ms(12_000));
}

#[test]
fn trouble_that_has_passed_costs_the_round_nothing() {
    let stall = |world: &mut World, _| world.freeze_server(ms(2000));
    for trouble in [stall, drop_together] {
        let (mut world, players, _) = round(RoomOptions::default());
        trouble(&mut world, players);
        for who in players {
            world.restore(who);
        }
        world.run(ms(4000));
        top_out(&mut world, players[0]);
        world.check_ending(&players);
        assert!(world.finished[0].rated);
    }
}

fn top_out(world: &mut World, who: Who) {
    while world[who].link.round().unwrap().over.is_none() {
        world.tap(who, Key::HardDrop);
        world.run(ms(100));
    }
    world.run(ms(200));
}

#[test]
fn a_loss_just_after_a_stall_is_unrated_unless_it_is_chosen() {
    let give_up = |world: &mut World, who| world.lose_round(&[who]);
    let rated = [top_out, give_up].map(|lose| {
        let (mut world, [ana, _], _) = round(RoomOptions::default());
        world.freeze_server(ms(2000));
        lose(&mut world, ana);
        world.finished[0].rated
    });
    assert_eq!(rated, [false, true]);
}

#[test]
fn when_both_drop_together_only_one_who_stays_away_alone_loses() {
    for comes_back in [false, true] {
        let (mut world, [ana, bo], _) = round(first_to(2));
        drop_together(&mut world, [ana, bo]);
        if comes_back {
            world.restore(ana);
        }
        world.run(ms(30_000));
        let over = &world.finished_series[0].over;
        let winners = if comes_back { vec![world.id(ana)] } else { vec![] };
        assert_eq!((&over.winners, over.series.rated), (&winners, comes_back));
    }
}

#[test]
fn dropping_beside_an_opponent_who_is_reloading_voids_nothing() {
    // One of these has Bo's last keys and both closes reach the server within a tick.
    for pulls_plug_after in (0..70).step_by(5) {
        let mut world = World::new(1);
        let far = Network { round_trip: ms(600), jitter: ms(0) };
        let (ana, bo) = (world.add(Hello::new("Ana"), far, 1.0), world.add_stamped(far));
        world.gather(&[ana, bo], RoomOptions::default());
        world.start(&[ana, bo]);
        while world[bo].link.predicted().is_none_or(|own| own.end().is_none()) {
            world.run(ms(100));
            for down in [true, false] {
                world.key(bo, Key::HardDrop, down);
            }
        }
        world.run(ms(pulls_plug_after));
        for who in [ana, bo] {
            world.restart(who);
        }
        assert!(world.run_until("the top-out", |world| Some(world.finished.first()?.rated)));
    }
}

#[test]
fn a_player_who_was_away_hears_once_how_the_series_ended() {
    let (mut world, [ana, bo], _) = round(first_to(2));
    world.lose_round(&[bo]);
    world.cut(ana);
    world.say(bo, ToServer::Leave);
    for _ in 0..2 {
        world.cut(ana);
        world.run(ms(6_000));
        world.restore(ana);
        world.run(ms(2_000));
        assert_eq!(world.endings_heard(ana), [&world.finished_series[0].over]);
    }
}

#[test]
fn a_host_who_waits_alone_keeps_the_room_for_ten_minutes() {
    let two_seats = || RoomOptions { seats: Some(2), ..RoomOptions::default() };
    let (mut world, [ana], code) = crate::room(two_seats());
    world.cut(ana);
    world.run(ms(60_000));
    let bo = world.add_stamped(crate::NEAR);
    world.say(bo, ToServer::join(code));
    world.run(ms(500_000));
    world.restore(ana);
    world.run(ms(15_000));
    assert_eq!((world.info(ana).host, world.info(ana).players.len()), (world.id(ana), 2));

    let (mut world, [ana], _) = crate::room(two_seats());
    world.quit(ana);
    world.run(ms(599_000));
    assert_eq!(world.lobby.stats().rooms, 1);
    world.run(ms(2_000));
    assert_eq!(world.lobby.stats().rooms, 0);
}
