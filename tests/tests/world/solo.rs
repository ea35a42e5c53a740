use downstack_engine::{Changes, Key, Mode, RuleSet, Setting};
use downstack_protocol::{ErrorCode, RoomOptions, ToServer};
use downstack_tests::Typist;
use downstack_tests::world::ms;

use crate::{Story, round};

fn solo(mode: Mode, rules: RuleSet) -> RoomOptions {
    RoomOptions { mode: Some(mode), rules: Some(rules), ..RoomOptions::default() }
}

#[test]
fn each_goal_ends_its_game_with_a_record_and_can_be_watched() {
    for (mode, rules) in [
        (Mode::Sprint, RuleSet::Modern),
        (Mode::Sprint, RuleSet::Classic),
        (Mode::Dig, RuleSet::Guideline),
        (Mode::ScoreAttack, RuleSet::Modern),
        (Mode::Marathon, RuleSet::Modern),
    ] {
        let (mut world, [ana], code) = round(solo(mode, rules));
        let watcher = world.spectator(code);
        world[ana].typist = Some(Typist::new(4, 3.0, 1));
        world.run_until("the goal", |world| world[watcher].link.round()?.over.as_ref().map(drop));
        world.run(ms(100));
        world.check_ending(&[ana, watcher]);
        let (finished, board) = (&world.finished[0], world[ana].link.board(world.id(ana)).unwrap());
        assert_eq!(finished.over.winners, [world.id(ana)], "{mode:?}");
        assert_eq!(
            finished.record,
            Some(if mode.is_race() { board.ended_on.unwrap().into() } else { board.score as i64 })
        );
        match mode {
            Mode::Sprint => assert!((40..44).contains(&board.lines)),
            Mode::Marathon => assert!((150..154).contains(&board.lines)),
            Mode::ScoreAttack => assert_eq!(board.ended_on, Some(7200)),
            _ => assert_eq!(board.rows.0.garbage_rows(), 0),
        }
    }
}

#[test]
fn an_unfinished_race_or_changed_rules_set_no_record() {
    let easier = RoomOptions {
        changes: Some(Changes::from([(Setting::Previews, 6)])),
        ..solo(Mode::Marathon, RuleSet::Modern)
    };
    for options in [solo(Mode::Sprint, RuleSet::Modern), easier] {
        let (mut world, [ana], _) = round(options);
        world.tap(ana, Key::HardDrop);
        world.run(ms(200));
        world.say(ana, ToServer::GiveUp);
        assert_eq!((world.finished[0].record, world.finished[0].over.winners.len()), (None, 0));
    }
}

#[test]
fn a_restart_is_playing_again_in_a_second_and_leaves_no_history() {
    let (mut world, [ana], code) = round(solo(Mode::Sprint, RuleSet::Modern));
    world.tap(ana, Key::HardDrop);
    world.run(ms(200));
    world.send(ana, ToServer::Restart);
    world.run(ms(1100));
    assert!(world[ana].link.is_playing() && world.finished.is_empty());
    assert_eq!(world.truth(code).seats()[0].player().totals().placed, 0);
}

#[test]
fn a_restart_keeps_a_score_as_giving_up_does() {
    let records = [ToServer::GiveUp, ToServer::Restart].map(|message| {
        let (mut world, [ana], _) = round(solo(Mode::Marathon, RuleSet::Modern));
        world.tap(ana, Key::HardDrop);
        world.run(ms(200));
        world.say(ana, message);
        assert_eq!(world.endings_heard(ana).len(), 1);
        world.finished[0].record
    });
    assert!(records[0] > Some(0) && records[0] == records[1], "{records:?}");
}

#[test]
fn a_shared_server_does_not_pause_and_a_duel_does_not_restart() {
    let (mut world, [ana], _) = round(solo(Mode::Sprint, RuleSet::Modern));
    assert_eq!(world.refusal(ana, ToServer::Pause { paused: true }), Some(ErrorCode::NotAllowed));
    let (mut world, [ana, _], _) = round(RoomOptions::default());
    assert_eq!(world.refusal(ana, ToServer::Restart), Some(ErrorCode::NotAllowed));
}

#[test]
fn games_in_which_nothing_happened_are_not_saved() {
    let bot =
        ToServer::AddBot { level: downstack_engine::bot::Level::LOWEST, pieces_per_minute: None };
    for (mode, wait) in [(Mode::Practice, 5000), (Mode::Sprint, 1000), (Mode::Versus, 1000)] {
        let seats = Some(if mode == Mode::Versus { 2 } else { 1 });
        let (mut world, [ana], code) =
            crate::room(RoomOptions { mode: Some(mode), seats, ..RoomOptions::default() });
        if mode == Mode::Versus {
            world.say(ana, bot.clone());
        }
        world.send(ana, ToServer::ready());
        world.run(ms(wait));
        world.say(ana, ToServer::spectate(code));
        let over = world[ana].link.round().and_then(|round| round.over.clone());
        assert!(over.unwrap().discarded && world.finished.is_empty(), "{mode:?}");
    }
}
