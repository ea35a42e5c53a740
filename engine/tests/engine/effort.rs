//! Keys, finesse faults and splits.

use std::collections::{HashSet, VecDeque};

use downstack_engine::Key::{self, *};
use downstack_engine::{Goal, Handling, RuleSet};

use crate::game::Game;

fn cost(rows: &[&str], pieces: &str, keys: &[Key]) -> (u32, u32) {
    let totals = *Game::modern(rows, pieces).place(keys).player.totals();
    (totals.keys, totals.faults)
}

#[test]
fn every_press_is_a_key_and_each_one_too_many_is_a_fault() {
    assert_eq!(cost(&[], "TO", &[Left, Cw]), (3, 0));
    assert_eq!(cost(&[], "TO", &[Left, Right]), (3, 2));
    assert_eq!(cost(&[], "TO", &[Cw, Cw, Cw]), (4, 2));
    assert_eq!(cost(&[], "OT", &[Left; 4]), (5, 3), "one slide would do");
    assert_eq!(cost(&[], "TO", &[Flip]), (2, 0));
    assert_eq!(cost(&[], "TOI", &[Left, Right, Hold]), (4, 0));
}

#[test]
fn a_tuck_or_a_spin_is_not_judged() {
    assert_eq!(cost(&[], "TO", &[SonicDrop, Left, Right]).1, 0);
    let roof = ["##........", "..........", "..........", ".........."];
    let under_it = [&[SoftDrop; 20][..], &[Left; 4]].concat();
    assert_eq!(cost(&roof, "OT", &under_it).1, 0);
}

#[test]
fn the_shortest_way_to_each_place_has_no_fault_and_two_keys_more_have_two() {
    let moves =
        [(Left, false), (Right, false), (Left, true), (Right, true), (Cw, false), (Ccw, false)];
    for (rule_set, piece) in
        RuleSet::ALL.iter().flat_map(|it| "IJLOSTZ".chars().map(move |piece| (it, piece)))
    {
        let handling = Handling { das_ms: 17, arr_ms: 0, ..Handling::default() };
        let play = |way: &[(Key, bool)]| {
            let mut game = Game::new(rule_set.rules(), handling, &[], &format!("{piece}O"));
            // Classic has no room to turn at the very top.
            game.tap(&[SoftDrop; 2]);
            for &(key, slides) in way {
                game.press(key).run(2 * u32::from(slides)).release(key);
            }
            game.tap(&[HardDrop]).tick_when(|game| game.placed() == 1);
            (game.player.last_lock().unwrap().cells, game.player.totals().faults)
        };
        let (mut ways, mut seen) = (VecDeque::from([vec![]]), HashSet::new());
        while let Some(way) = ways.pop_front() {
            let (cells, faults) = play(&way);
            if seen.insert(cells) {
                let wasteful = play(&[&moves[..2], &way].concat());
                assert_eq!((faults, wasteful), (0, (cells, 2)), "{rule_set:?} {piece} {way:?}");
            }
            if way.len() < 4 {
                ways.extend(moves.map(|next| [&way[..], &[next]].concat()));
            }
        }
        assert!([9, 17, 34].contains(&seen.len()));
    }
}

#[test]
fn a_split_is_the_tick_on_which_a_quarter_of_the_goal_was_passed() {
    let mut rules = RuleSet::Modern.rules();
    rules.goal = Goal::Lines(6);
    let mut game = Game::new(rules, Handling::default(), &["####..####"; 6], "OOOO");
    assert_eq!(game.place(&[]).player.totals().splits, [1, 0, 0, 0]);
    assert_eq!(game.place(&[]).place(&[]).player.totals().splits, [1, 5, 9, 9]);
}
