use downstack_engine::replay::Playback;
use downstack_engine::{Key, Mode};
use downstack_protocol::{BoardView, RoomCode, RoomOptions, ToClient, ToServer};
use downstack_tests::Typist;
use downstack_tests::world::{Network, Who, World, ms};

use crate::{Add, NEAR, Story, room, room_with, round};

fn set_typing(world: &mut World, players: &[Who], level: i64) {
    for (seed, &who) in (0..).zip(players) {
        world[who].typist = Some(Typist::new(level, 2.0, seed));
    }
}

/// Bytes and snapshots a second, over half a minute.
fn rates(world: &mut World, who: Who) -> (usize, usize) {
    world[who].bytes_heard = 0;
    world[who].snapshots_heard = 0;
    world.run(ms(30_000));
    (world[who].bytes_heard / 30, world[who].snapshots_heard / 30)
}

fn typing_round<const N: usize>(add: Add) -> (World, [Who; N], RoomCode) {
    let (mut world, players, code) = room_with(add, NEAR, RoomOptions::default());
    world.start(&players);
    set_typing(&mut world, &players, 5);
    (world, players, code)
}

#[test]
fn a_duellist_takes_under_eight_kilobytes_a_second() {
    for (kind, add) in [("the game", World::add_fine as Add), ("JSON", World::add_stamped)] {
        let (mut world, players, code) = typing_round::<2>(add);
        let (bytes, snapshots) = rates(&mut world, players[0]);
        println!("a duellist, {kind}: {bytes} bytes and {snapshots} snapshots a second");
        assert!(bytes < 8_000 && snapshots <= 20 && world.truth(code).outcome().is_none());
    }
}

#[test]
fn a_viewer_of_a_hundred_boards_takes_under_a_hundred_kilobytes_a_second() {
    assert!(watch_a_hundred("JSON", World::add_stamped) < 100_000);
}

#[test]
fn the_game_watches_a_hundred_boards_with_under_fifteen_kilobytes_a_second() {
    assert!(watch_a_hundred("the game", World::add_fine) < 15_000);
}

/// Returns the bytes a second.
fn watch_a_hundred(kind: &str, add: Add) -> usize {
    let (mut world, players, code) = typing_round::<100>(add);
    let watcher = add(&mut world, Network::default());
    world.say(watcher, ToServer::spectate(code));
    let front = [world.id(players[7]), world.id(players[8])];
    world[watcher].link.set_front(&front);
    // Only the viewer's decoding matters here, and a hundred others' would take minutes.
    for &who in &players {
        let own = format!("{{\"player\":{},", world.id(who));
        world[who].tamper_heard = Some(Box::new(move |text| {
            (!text.contains("\"boards\"") || text.contains(&own)).then_some(text)
        }));
    }
    world.run(ms(8_000));
    let (bytes, snapshots) = rates(&mut world, watcher);
    let seats = world.truth(code).seats();
    let (alive, height) = (
        seats.iter().filter(|seat| seat.player().end().is_none()).count(),
        seats.iter().map(|seat| seat.player().board().grid().height()).sum::<u32>(),
    );
    println!(
        "a viewer of 100 boards, {kind}: {bytes} bytes and {snapshots} snapshots a second; {alive} alive, {} rows high",
        height / 100
    );
    assert!(snapshots <= 20 && alive > 70);
    bytes
}

#[test]
fn in_a_big_room_the_board_in_front_is_fresh_and_the_rest_follow() {
    let (mut world, players, code) = round::<12>(RoomOptions::default());
    let watcher = world.spectator(code);
    let ids = players.map(|who| world.id(who));
    world[watcher].link.set_front(&ids[5..6]);
    world.run(ms(100));
    for who in players {
        world.tap(who, Key::HardDrop);
    }
    world.run(ms(160));
    let placed = |world: &World| ids.map(|id| world[watcher].link.board(id).unwrap().placed);
    assert!(placed(&world)[5] == 1 && placed(&world).contains(&0));
    world.run(ms(650));
    assert_eq!(placed(&world), [1; 12]);
}

#[test]
fn a_delay_holds_back_spectators_and_those_waiting_for_the_next_round() {
    let (mut world, [ana, bo], code) = round(RoomOptions {
        seats: Some(3),
        spectator_delay_s: Some(10),
        ..RoomOptions::default()
    });
    let [watcher, waiting] = [(); 2].map(|()| world.spectator(code));
    world.say(waiting, ToServer::join(code));
    world.tap(ana, Key::HardDrop);
    let placed = |world: &World| {
        [bo, watcher, waiting]
            .map(|who| world[who].link.board(world.id(ana)).map_or(0, |board| board.placed))
    };
    world.run(ms(9_900));
    assert_eq!(placed(&world), [1, 0, 0]);
    world.run(ms(400));
    assert_eq!(placed(&world), [1, 1, 1]);
    world.say(bo, ToServer::GiveUp);
    world.run(ms(10_500));
    world.check_ending(&[ana, bo, watcher, waiting]);
}

#[test]
fn a_replay_shows_what_a_spectator_saw() {
    let (mut world, players, code) =
        round::<2>(RoomOptions { mode: Some(Mode::Versus), ..RoomOptions::default() });
    let watcher = world.spectator(code);
    world[players[0]].typist = Some(Typist::new(7, 3.0, 0));
    world[players[1]].typist = Some(Typist::new(2, 2.0, 0));
    let mut seen = Vec::new();
    world.run_until("the end", |world| {
        let boards = &world[watcher].link.round()?.boards;
        if seen.last() != Some(boards) {
            seen.push(boards.clone());
        }
        world.finished.first().map(drop)
    });
    let mut playback = Playback::new(world.finished[0].replay.clone());
    assert!(seen.len() > 100);
    for boards in seen {
        playback.seek(boards.tick).unwrap();
        for (seat, view) in boards.views.into_iter().enumerate() {
            let mut replayed = BoardView::of(playback.replay().setup(), playback.round(), seat);
            replayed.trail = view.trail;
            assert_eq!(view, replayed, "tick {}", boards.tick);
        }
    }
}

#[test]
fn rooms_are_listed_by_the_people_shown_and_not_by_spectators_who_dropped() {
    let (mut world, [ana], watched) = room(RoomOptions::default());
    let pair = [(); 2].map(|()| world.add_stamped(Network::default()));
    let duel = world.gather(&pair, RoomOptions::default());
    let spectators = [(); 2].map(|()| world.spectator(watched));
    let listed = |world: &mut World| {
        world.say(ana, ToServer::ListRooms { page: 0 });
        let Some(ToClient::Rooms(page)) = world[ana].heard.last() else { panic!("no list") };
        page.items.iter().map(|listing| listing.room).collect::<Vec<_>>()
    };
    assert_eq!(listed(&mut world), [watched, duel]);

    for spectator in spectators {
        world.cut(spectator);
    }
    world.run_until("the drops", |world| (world.info(ana).spectators == 0).then_some(()));
    assert_eq!(listed(&mut world), [duel, watched]);
}
