use downstack_engine::Key;
use downstack_link::Status;
use downstack_protocol::{RoomOptions, ToClient, ToServer};
use downstack_tests::world::{Who, World, ms};

use crate::{Story, room, round};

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

#[test]
fn trouble_at_the_server_costs_no_rating() {
    let rated_after = |trouble: fn(&mut World, [Who; 2])| {
        let (mut world, players, _) = round(RoomOptions::default());
        trouble(&mut world, players);
        world.run(ms(3000));
        world.say(players[0], ToServer::GiveUp);
        world.run(ms(1000));
        world.check_ending(&players);
        world.finished[0].rated
    };
    assert!(rated_after(|_, _| {}));
    let one_after_the_other = |world: &mut World, players: [Who; 2]| {
        for who in players {
            world.cut(who);
            world.run(ms(10_000));
        }
        players.into_iter().for_each(|who| world.restore(who));
    };
    assert!(rated_after(one_after_the_other));
    assert!(!rated_after(|world, _| world.freeze_server(ms(2000))));
    assert!(!rated_after(|world, players| {
        players.into_iter().for_each(|who| world.cut(who));
        world.run(ms(12_000));
        players.into_iter().for_each(|who| world.restore(who));
    }));
}
