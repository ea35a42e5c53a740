use downstack_engine::bot::Level;
use downstack_engine::{Diagram, Key, Mode, RuleSet};
use downstack_protocol::{ErrorCode, RoomCode, RoomOptions, ToServer, Unrated};
use downstack_tests::Typist;
use downstack_tests::world::{Stop, Who, World, ms};
use serde_json::json;

use crate::{NEAR, Story, room_with};

fn race<const N: usize>(mode: Mode) -> (World, [Who; N], RoomCode) {
    let options = RoomOptions::of_mode(mode, RuleSet::Modern);
    let options = RoomOptions { seats: Some(N as u32), ..options };
    let (mut world, players, code) = room_with(World::add_fine, NEAR, options);
    world.start(&players);
    (world, players, code)
}

fn run_to_the_end(world: &mut World, who: Who) {
    for _ in 0..60 {
        if world[who].link.round().unwrap().over.is_none() {
            world.run(ms(5000));
        }
    }
}

#[test]
fn each_length_ends_at_its_own_goal_and_is_predicted_exactly() {
    for mode in [Mode::Sprint20, Mode::Sprint100, Mode::Dig18, Mode::Dig100] {
        let (mut world, [ana], _) = race(mode);
        world[ana].typist = Some(Typist::new(4, 4.0, 1));
        run_to_the_end(&mut world, ana);
        world.check_ending(&[ana]);
        let (finished, board) = (&world.finished[0], world[ana].link.board(world.id(ana)).unwrap());
        assert_eq!(finished.replay.setup().mode, mode);
        assert_eq!(finished.record, board.ended_on.map(i64::from), "{mode:?}");
        assert_eq!(world[ana].link.corrections(), 0, "{mode:?}");
        let length = mode.length().unwrap();
        if mode.base() == Mode::Sprint {
            assert!((length..length + 4).contains(&board.lines));
        } else {
            assert_eq!((board.rows.0.garbage_rows(), board.received), (0, length - 10));
        }
    }
}

#[test]
fn everyone_finishes_a_race_with_no_attacks_and_the_fastest_wins() {
    let (mut world, players, _) = race::<3>(Mode::Sprint20);
    for (who, pace) in players.into_iter().zip([2.0, 4.0, 3.0]) {
        world[who].typist = Some(Typist::new(6, pace, 1));
    }
    run_to_the_end(&mut world, players[0]);
    world.check_ending(&players);
    let finished = &world.finished[0];
    assert_eq!(finished.over.winners, [world.id(players[1])]);
    assert_eq!(finished.over.results.iter().map(|it| it.place).collect::<Vec<_>>(), [3, 1, 2]);
    for board in &world[players[0]].link.round().unwrap().boards.views {
        assert!(board.lines >= 20 && board.attack > 0 && board.received == 0, "{board:?}");
    }
    assert_eq!(finished.record, None);
}

#[test]
fn outlasting_the_others_wins_no_race_and_a_race_for_two_is_unrated() {
    let (mut world, [ana, bo], _) = race(Mode::Dig18);
    let series = world[ana].link.series().unwrap();
    assert_eq!(series.unrated, Some(Unrated::Race));
    world.say(bo, ToServer::GiveUp);
    assert!(world[ana].link.is_playing());
    world.say(ana, ToServer::GiveUp);
    assert_eq!(world.finished[0].over.winners, []);
}

#[test]
fn the_last_racer_is_waited_for_after_a_restart() {
    let (mut world, [ana, bo], code) = race(Mode::Dig100);
    world.say(bo, ToServer::GiveUp);
    world.cut(ana);
    world.restart_server(Stop::Clean, ms(500));
    world.run(ms(600));
    let tick = world.truth(code).tick();
    world.run(ms(8000));
    assert_eq!(world.truth(code).tick(), tick);
    world.restore(ana);
    world.run_until("play", |world| world[ana].link.is_playing().then_some(()));
}

#[test]
fn a_length_is_refused_for_a_mode_without_it() {
    let mut world = World::new(1);
    let (ana, bo) = (world.add_fine(NEAR), world.add_stamped(NEAR));
    let create = |mode, length| {
        ToServer::decode(
            &json!({"type": "create_room", "mode": mode, "changes": {"length": length}})
                .to_string(),
        )
        .unwrap()
    };
    for (mode, length) in [(Mode::Sprint, 18), (Mode::Dig, -1), (Mode::Marathon, 100)] {
        assert_eq!(world.refusal(ana, create(mode, length)), Some(ErrorCode::OutOfRange));
    }
    world.say(ana, create(Mode::Sprint, 20));
    let code = world.info(ana).room;
    assert_eq!(world.refusal(bo, ToServer::spectate(code)), None);
    assert_eq!(world.info(bo).settings.mode, Mode::Sprint20);

    world.say(ana, ToServer::decode(r#"{"type":"configure","changes":{"length":40}}"#).unwrap());
    assert_eq!(world.info(bo).settings.mode, Mode::Sprint);
}

#[test]
fn giving_up_in_the_countdown_leaves_the_other_to_race_on() {
    let options =
        RoomOptions { seats: Some(2), ..RoomOptions::of_mode(Mode::Dig, RuleSet::Modern) };
    let (mut world, [ana, bo], _) = room_with(World::add_fine, NEAR, options);
    for who in [ana, bo] {
        world.say(who, ToServer::ready());
    }
    world.say(bo, ToServer::GiveUp);
    world.run(ms(4000));
    assert!(world[ana].link.is_playing() && world.finished.is_empty());
}

#[test]
fn a_finished_race_is_won_though_it_is_stopped_or_a_bot_is_still_digging() {
    for has_straggler in [false, true] {
        let options =
            RoomOptions { seats: Some(3), ..RoomOptions::of_mode(Mode::Dig, RuleSet::Modern) };
        let (mut world, [ana, bo], _) = room_with(World::add_fine, NEAR, options);
        world.say(ana, ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: None });
        let deep = Diagram::new(&"GGGGGGGGG. .GGGGGGGGG ".repeat(4));
        world.start_from(&[ana, bo], [Diagram::new("GGG....GGG").queue("I"), deep.clone(), deep]);
        world.tap(ana, Key::HardDrop);
        world.run(ms(200));
        assert!(world.finished.is_empty());
        if has_straggler {
            for who in [ana, bo] {
                world.send(who, ToServer::Leave);
            }
        } else {
            world.send(bo, ToServer::GiveUp);
        }
        world.run(ms(200));
        assert_eq!(world.finished[0].over.winners, [world.id(ana)]);
        world.finished[0].replay.verify().unwrap();
    }
}

#[test]
fn a_room_keeps_its_seats_from_race_to_race() {
    let options =
        RoomOptions { seats: Some(4), ..RoomOptions::of_mode(Mode::Sprint20, RuleSet::Modern) };
    let (mut world, [ana], _) = room_with(World::add_fine, NEAR, options);
    world
        .say(ana, ToServer::Configure(RoomOptions { mode: Some(Mode::Dig), ..Default::default() }));
    let settings = &world.info(ana).settings;
    assert_eq!((settings.seats, settings.mode), (4, Mode::Dig));
}
