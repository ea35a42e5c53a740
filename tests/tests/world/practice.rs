use downstack_engine::practice::{Edit, Moment};
use downstack_engine::{Key, Mode};
use downstack_protocol::{ErrorCode, RoomCode, RoomOptions, ToServer};
use downstack_tests::world::{Network, Stop, Who, World, ms};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Add, NEAR, Story, room_with, round};

fn practice(add: Add, network: Network) -> (World, Who, RoomCode) {
    let options = RoomOptions { mode: Some(Mode::Practice), ..RoomOptions::default() };
    let (mut world, [ana], code) = room_with(add, network, options);
    world.start(&[ana]);
    (world, ana, code)
}

fn edit(world: &mut World, who: Who, edit: Edit) -> bool {
    let (link, now) = world.link(who);
    link.edit(now, edit)
}

fn moment(world: &World, who: Who) -> Moment {
    world[who].link.predicted().unwrap().moment().unwrap()
}

#[test]
fn an_undo_shows_at_once_on_a_slow_link_and_the_next_key_acts_on_it() {
    let (mut world, ana, code) = practice(World::add_fine, Network { round_trip: ms(400), ..NEAR });
    let (watcher, start) = (world.spectator(code), moment(&world, ana));
    world.tap(ana, Key::HardDrop);
    world.run(ms(100));
    assert!(edit(&mut world, ana, Edit::Return(start.clone().into())));
    assert_eq!(moment(&world, ana), start);
    for key in [Key::Left, Key::Left, Key::HardDrop] {
        world.tap(ana, key);
    }
    let shown = moment(&world, ana).position.board().clone();
    world.run(ms(1000));

    let truth = world.truth(code).seats()[0].player();
    assert_eq!((truth.board(), truth.piece_number(), truth.totals().placed), (&shown, 1, 2));
    assert_eq!(world[watcher].link.board(world.id(ana)).unwrap().rows.0, shown);
    assert_eq!(world[ana].link.corrections(), 0);
}

#[test]
fn edits_among_keys_at_any_moment_are_predicted_exactly_and_replay() {
    for (seed, add) in (0..12).zip([World::add_fine as Add, World::add_stamped].into_iter().cycle())
    {
        let (mut world, ana, code) = practice(add, Network { round_trip: ms(120), jitter: ms(30) });
        let (watcher, mut rng) = (world.spectator(code), ChaCha8Rng::seed_from_u64(seed));
        let mut history = vec![moment(&world, ana)];
        for _ in 0..400 {
            let earlier = history[rng.random_range(0..history.len())].clone();
            match rng.random_range(0..12) {
                0 => assert!(edit(&mut world, ana, Edit::Return(earlier.into()))),
                1 => assert!(edit(&mut world, ana, Edit::Garbage { lines: 1, hole: 3 })),
                2 => assert!(edit(&mut world, ana, Edit::Gravity(rng.random()))),
                3 => history.push(moment(&world, ana)),
                _ => world.key(ana, Key::ALL[rng.random_range(0..Key::ALL.len())], rng.random()),
            }
            world.run(ms([0, 3, 40, 120][rng.random_range(0..4)]));
        }
        world.run(ms(500));
        assert_eq!(world[ana].link.corrections(), 0, "seed {seed}");
        world.say(ana, ToServer::GiveUp);
        world.run(ms(500));
        world.check_ending(&[ana, watcher]);
        assert_eq!(world.finished[0].record, None);
        world.finished[0].replay.verify().unwrap();
    }
}

#[test]
fn an_edited_game_goes_on_after_a_restart_of_the_server() {
    let (mut world, ana, code) = practice(World::add_fine, NEAR);
    let start = moment(&world, ana);
    world.tap(ana, Key::HardDrop);
    edit(&mut world, ana, Edit::Gravity(false));
    world.run(ms(200));
    world.restart_server(Stop::Clean, ms(500));
    world.run(ms(1000));
    assert!(!edit(&mut world, ana, Edit::Gravity(true)), "the game is paused");
    world.run_until("play", |world| world[ana].link.is_playing().then_some(()));
    assert!(edit(&mut world, ana, Edit::Return(start.into())));
    world.run(ms(200));
    let truth = world.truth(code).seats()[0].player();
    assert!(truth.board().rows().is_empty() && !truth.has_gravity());
}

#[test]
fn edits_are_refused_outside_practice_out_of_range_and_in_a_flood() {
    let garbage =
        |tick, hole| ToServer::Edit { epoch: 1, tick, edit: Edit::Garbage { lines: 1, hole } };
    let (mut world, [ana, _], _) = round(RoomOptions::default());
    assert!(!edit(&mut world, ana, Edit::Gravity(false)));
    assert_eq!(world.refusal(ana, garbage(30, 0)), Some(ErrorCode::NotAllowed));

    let (mut world, ana, code) = practice(World::add_fine, NEAR);
    assert_eq!(world.refusal(ana, garbage(50, 10)), Some(ErrorCode::OutOfRange));
    assert_eq!(world.refusal(ana, garbage(5000, 0)), Some(ErrorCode::BadInputs));
    let watcher = world.spectator(code);
    assert_eq!(world.refusal(watcher, garbage(80, 0)), Some(ErrorCode::NotSeated));
    for _ in 0..60 {
        world.send(ana, garbage(80, 0));
    }
    assert_eq!(world.refusal(ana, garbage(80, 0)), Some(ErrorCode::TooFast));
    world.run(ms(1000));
    assert_eq!(world.truth(code).seats()[0].player().incoming(), 60);
}

#[test]
fn edits_add_only_so_many_bytes_to_the_log() {
    let (mut world, ana, _) = practice(World::add_fine, NEAR);
    for line in 0..100 {
        edit(&mut world, ana, Edit::Garbage { lines: 1, hole: line % 10 });
    }
    let large = Edit::Return(moment(&world, ana).into());
    for _ in 0..200 {
        edit(&mut world, ana, large.clone());
        world.run(ms(50));
    }
    world.say(ana, ToServer::GiveUp);
    let bytes = world.finished[0].replay.to_bytes().len();
    assert!((30_000..65_000).contains(&bytes), "{bytes}");
}
