//! Fine handling. Times are in tenths of a tick, and an O starts in column 4.

use downstack_engine::Key::*;
use downstack_engine::{Handling, Kind, RuleSet, SoftDrop as Speed};

use crate::game::Game;

fn fine(handling: Handling, rows: &[&str], pieces: &str) -> Game {
    let mut game = Game::new(RuleSet::Modern.rules(), handling, rows, pieces);
    game.player.use_fine_handling(false);
    game
}

fn timed(das_ms: u32, arr_ms: u32, dcd_ms: u32) -> Game {
    fine(Handling { das_ms, arr_ms, dcd_ms, ..Handling::default() }, &[], "OOOO")
}

/// The times up to `until` at which the piece changes column.
fn shifts(game: &mut Game, from: u32, until: u32) -> Vec<u32> {
    let mut column = game.at(from).column();
    let mut has_moved = |&time: &u32| {
        let now = game.at(time).column();
        std::mem::replace(&mut column, now) != now
    };
    (from + 1..=until).filter(|time| has_moved(time)).collect()
}

#[test]
fn the_first_repeat_is_exactly_das_after_the_press() {
    for (start, held, column) in [(0, 104, 2), (0, 100, 2), (0, 99, 3), (7, 100, 2), (7, 99, 3)] {
        let mut game = timed(167, 33, 0);
        game.at(start).press(Left).at(start + held).release(Left).run(30);
        assert_eq!(game.column(), column, "from {start} for {held}");
    }
}

#[test]
fn das_and_arr_round_to_the_nearest_tenth() {
    assert_eq!(shifts(timed(92, 25, 0).at(3).press(Left), 3, 200), [58, 73, 88]);
    assert_eq!(shifts(timed(17, 1, 0).press(Left), 0, 200), [10, 11, 12]);
    assert_eq!(timed(92, 0, 0).press(Left).at(54).column(), 3);
    assert_eq!(timed(92, 0, 0).press(Left).at(55).column(), 0);
}

#[test]
fn only_the_last_direction_charges_and_cancel_das_takes_the_others_charge() {
    for (cancel_das, repeats_at) in [(false, 130), (true, 190)] {
        let mut game = timed(167, 83, 0);
        game.player.use_fine_handling(cancel_das);
        game.press(Left).at(60).press(Right).at(90).release(Right);
        assert_eq!(shifts(&mut game, 90, 190)[0], repeats_at);
    }
}

#[test]
fn dcd_leaves_a_slide_in_open_space_alone() {
    let mut game = timed(17, 33, 167);
    assert_eq!(shifts(game.press(Left).at(15).tap(&[Cw]), 15, 200), [30, 50]);
    let mut game = timed(17, 33, 167);
    assert_eq!(shifts(game.press(Left).at(15).tap(&[HardDrop]), 15, 60), [30, 50]);
}

#[test]
fn dcd_follows_a_blocked_shift_once() {
    for key in [HardDrop, Hold] {
        let mut game = timed(17, 0, 50);
        assert_eq!(shifts(game.press(Left).at(93).tap(&[key]), 93, 200), [123]);
    }
    let mut game = timed(17, 0, 50);
    game.press(Left).at(93).tap(&[HardDrop]).at(110).tap(&[Cw]);
    assert_eq!(shifts(&mut game, 110, 200), [123], "the spawn has cleared the block");

    let mut game =
        fine(Handling { das_ms: 17, arr_ms: 0, dcd_ms: 50, ..Handling::default() }, &[], "I");
    assert_eq!(shifts(game.press(Left).at(93).tap(&[Cw]), 93, 200), [123]);
}

#[test]
fn dcd_leaves_the_other_direction_its_charge() {
    let mut game = timed(17, 0, 100);
    game.press(Left).at(50).press(Right).at(100).tap(&[HardDrop]).at(600).release(Right);
    assert_eq!(shifts(&mut game, 600, 700), [601]);
}

#[test]
fn an_instant_soft_drop_falls_into_a_gap_on_the_way() {
    let handling =
        Handling { das_ms: 17, arr_ms: 0, soft_drop: Speed::Instant, ..Handling::default() };
    let mut game = fine(handling, &["#..######.", "#..######."], "O");
    game.press(SoftDrop).at(5).press(Left).run(3);
    assert_eq!((game.column(), game.row()), (1, 0));
}

#[test]
fn the_fall_runs_up_to_each_key_and_adds_up_to_whole_ticks() {
    let handling = Handling { soft_drop: Speed::Factor(40), ..Handling::default() };
    let mut game = fine(handling, &[], "O");
    assert_eq!(game.press(SoftDrop).at(25).release(SoftDrop).row(), 21 - 1 - 5);

    let (mut whole, mut split) = (timed(167, 33, 0), timed(167, 33, 0));
    for time in 0..5000 {
        split.at(time);
    }
    assert_eq!(split.at(5000).player, whole.run(500).player);
}

#[test]
fn turning_against_a_wall_does_not_hold_a_piece_up() {
    let row_after_ten_seconds = |mut game: Game| {
        for _ in 0..20 {
            game.tap(&[Cw, Left, Left, Left, Left, Ccw]).run(30);
        }
        game.row()
    };
    assert_eq!(row_after_ten_seconds(fine(Handling::default(), &[], "T")), 21 - 12);
    assert_eq!(row_after_ten_seconds(Game::modern(&[], "T")), 21);
}

#[test]
fn touching_the_floor_between_ticks_does_not_hold_a_piece_up() {
    let mut game = fine(Handling::default(), &[], "II");
    game.tap(&[Flip, SonicDrop]);
    let locked_on = (0..5000).find(|tick| {
        game.at(10 * tick + 9).tap(&[Flip]).at(10 * tick + 10).tap(&[Flip]).placed() > 0
    });
    assert!(locked_on.is_some(), "sixty kicks last for 3,000 ticks at the most");
}

#[test]
fn a_direction_down_at_the_start_shifts_then_and_keeps_its_charge() {
    let started = |arr_ms, ticks| {
        let mut game = timed(167, arr_ms, 0);
        game.player.start_with(&game.rules, Left, ticks);
        game
    };
    assert_eq!(started(33, 2).column(), 3);
    assert_eq!(shifts(&mut started(33, 2), 0, 200), [80, 100, 120]);
    assert_eq!(shifts(&mut started(33, 60), 0, 200), [20, 40, 60]);
    assert_eq!(started(0, 60).column(), 0);
}

#[test]
fn a_turn_or_hold_down_at_the_start_acts_on_the_first_piece_and_a_drop_does_not() {
    let mut game = fine(Handling::default(), &[], "TIO");
    for key in [Hold, Cw, HardDrop] {
        game.player.start_with(&game.rules, key, 9);
    }
    assert_eq!((game.player.hold(), game.column(), game.placed()), (Some(Kind::T), 5, 0));

    let mut released = Game::modern(&[], "TIO");
    for key in [Hold, Left] {
        released.player.start_with(&released.rules, key, 2);
    }
    assert_eq!((released.player.hold(), released.column()), (None, 3));
}

#[test]
fn locking_and_the_pace_cap_stay_on_whole_ticks() {
    for time in [0, 9] {
        assert_eq!(timed(167, 33, 0).at(time).tap(&[SonicDrop]).lock_tick(), 1 + 30);
        assert_eq!(timed(167, 33, 0).at(time).tap(&[HardDrop, HardDrop]).lock_tick(), 5);
    }
}
