//! One account in several windows.

use downstack_link::{Failure, Status};
use downstack_protocol::{ErrorCode, Hello, RoomOptions, ToServer};
use downstack_tests::world::{Network, Who, World, ms};

use crate::{Story, room, round};

fn second_window(world: &mut World, of: Who, watch: bool) -> Who {
    let mut hello = Hello::stamped("Second");
    hello.token = Some(world[of].link.welcome().unwrap().token.clone());
    hello.watch = watch;
    let second = world.add(hello, Network::default(), 1.0);
    world.run(ms(500));
    second
}

fn failure(world: &World, who: Who) -> Option<ErrorCode> {
    match world[who].link.status() {
        Status::Failed(Failure::Refused(refusal)) => Some(refusal.code),
        _ => None,
    }
}

#[test]
fn a_second_connection_replaces_the_first_which_does_not_retry() {
    let (mut world, [ana, _], _) = round(RoomOptions::default());
    let second = second_window(&mut world, ana, false);
    world.run(ms(20_000));
    assert_eq!(failure(&world, ana), Some(ErrorCode::Replaced));
    assert!(world[second].link.is_playing() && world.id(second) == world.id(ana));
}

#[test]
fn a_window_opened_to_watch_is_the_same_player_and_never_takes_the_seat() {
    let (mut world, [ana, _], code) = round(RoomOptions::default());
    let watcher = second_window(&mut world, ana, true);
    world.say(watcher, ToServer::spectate(code));
    world.cut(watcher);
    world.run(ms(6_000));
    world.restore(watcher);
    world.run(ms(2_000));
    assert_eq!((world.id(watcher), world.info(ana).spectators), (world.id(ana), 1));
    let seen = |who: Who| {
        let link = &world[who].link;
        (link.status().clone(), link.is_seated(), link.is_playing())
    };
    assert_eq!(seen(ana), (Status::Online, true, true));
    assert_eq!(seen(watcher), (Status::Online, false, false));

    assert_eq!(world.refusal(watcher, ToServer::GiveUp), Some(ErrorCode::NotSeated));
    world.say(watcher, ToServer::Leave);
    assert!(world[ana].link.is_playing() && world.info(ana).host == world.id(ana));
}

#[test]
fn an_account_has_one_seat_wherever_it_is() {
    let (mut world, [ana], code) = room(RoomOptions { seats: Some(2), ..RoomOptions::default() });
    let second = second_window(&mut world, ana, true);
    let create = ToServer::CreateRoom(RoomOptions::default());
    for request in [ToServer::join(code), ToServer::QuickPlay, create] {
        assert_eq!(world.refusal(second, request), Some(ErrorCode::OutOfTurn));
    }
    let host = world.add_stamped(Network::default());
    let elsewhere = world.gather(&[host], RoomOptions { seats: Some(2), ..RoomOptions::default() });
    world.say(second, ToServer::spectate(elsewhere));
    let seat = ToServer::Seat { player: world.id(ana), seated: true };
    assert_eq!(world.refusal(host, seat), Some(ErrorCode::NotAllowed));

    world.say(second, ToServer::Leave);
    world.say(ana, ToServer::spectate(code));
    assert_eq!(world.refusal(second, ToServer::join(code)), None);

    let third = second_window(&mut world, ana, false);
    assert!(world[third].link.is_seated() && !world[ana].link.is_seated());
    assert_eq!([ana, second].map(|who| failure(&world, who)), [None, Some(ErrorCode::Replaced)]);
}

#[test]
fn a_kick_puts_out_every_window() {
    let (mut world, [ana, bo], code) = room(RoomOptions::default());
    let watcher = second_window(&mut world, bo, true);
    world.say(watcher, ToServer::spectate(code));
    world.say(ana, ToServer::Kick { player: world.id(bo) });
    assert_eq!([bo, watcher].map(|who| world[who].link.room()), [None, None]);
}

#[test]
fn an_account_has_sixteen_windows_and_those_that_dropped_make_way() {
    let (mut world, [ana, _], code) = room(RoomOptions::default());
    let watchers = [(); 16].map(|()| second_window(&mut world, ana, true));
    assert_eq!(failure(&world, watchers[14]), None);
    assert_eq!(failure(&world, watchers[15]), Some(ErrorCode::ServerFull));

    world.say(watchers[0], ToServer::spectate(code));
    world.restart(watchers[0]);
    world.run(ms(500));
    assert_eq!(*world[watchers[0]].link.status(), Status::Online);
}
