use downstack_engine::Key::{self, *};
use downstack_engine::replay::{Participant, Recorder, Replay, Setup};
use downstack_engine::{
    Clear, Diagram, Entrant, Garbage, Goal, Handling, Input, Mode, Player, Position, Round,
    RuleSet, Rules, Scoring, Seed, Spin, Step,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::Game;

const INTO_THE_WELL: [Key; 5] = [Cw, Right, Right, Right, Right];
const OWN_WELL: [&str; 5] = ["LLLLLLLLL."; 5];
pub const S_SLOT: [&str; 3] = ["......L...", "LLLL..LLLL", "LLL..LLLLL"];
const SINGLE: [&str; 2] = ["L.........", "LLL....LLL"];

/// With these fields of the state set.
pub fn league(rows: &[&str], pieces: &str, fields: Value) -> Game {
    let mut game = Game::new(RuleSet::League.rules(), Handling::default(), rows, pieces);
    let mut state = json!(game.player.state_knowing(99));
    for (name, value) in fields.as_object().unwrap() {
        state[name] = value.clone();
    }
    let state = serde_json::from_value(state).unwrap();
    game.player = Player::restore(game.player.board().clone(), state).unwrap();
    game
}

fn sent(mut game: Game, keys: &[Key]) -> Vec<u32> {
    game.place(keys).player.take_attacks()
}

fn against(mut game: Game, lines: u16) -> Game {
    game.player.queue_garbage(Garbage { lines, hole: 0, due: 600 });
    game
}

#[test]
fn any_piece_that_turns_into_a_place_it_cannot_leave_is_a_mini() {
    let spin = |rules: RuleSet, rows: &[&str]| {
        let mut game = Game::new(rules.rules(), Handling::default(), rows, "SO");
        game.place(&[Ccw, Right, SonicDrop, Ccw]).player.last_lock().unwrap()
    };
    let lock = spin(RuleSet::League, &S_SLOT);
    assert_eq!((lock.spin, lock.cleared), (Spin::Mini, 0b11));
    assert_eq!(spin(RuleSet::Modern, &S_SLOT).spin, Spin::None);
    let wider = spin(RuleSet::League, &["......L...", "LLL...LLLL", "LL...LLLLL"]);
    assert_eq!((wider.cells, wider.spin), (lock.cells, Spin::None), "it can move");
}

#[test]
fn back_to_back_adds_one_line_however_long_the_chain() {
    let rules = RuleSet::League.rules();
    let attack = |lines, spin, back_to_back| {
        Clear { lines, spin, back_to_back, ..Clear::default() }.attack(&rules, 0, 100)
    };
    assert_eq!([1, 2, 3, 4].map(|lines| attack(lines, Spin::Mini, 0)), [0, 1, 2, 4]);
    assert_eq!([0, 1, 3, 70].map(|chain| attack(2, Spin::Full, chain)), [4, 5, 5, 5]);
}

#[test]
fn an_ordinary_clear_releases_a_long_chain_as_three_attacks() {
    for (chain, surge) in [(4, &[][..]), (5, &[1, 1, 2]), (6, &[2, 2, 1]), (8, &[2, 2, 3])] {
        assert_eq!(sent(league(&SINGLE, "IO", json!({"back_to_back": chain})), &[]), surge);
    }
    let late = json!({"back_to_back": 5, "combo": 2, "tick": 60 * 305});
    assert_eq!(sent(league(&SINGLE, "IO", late), &[]), [3, 3, 2, 2], "attacks have doubled");
    assert_eq!(sent(league(&OWN_WELL, "IO", json!({"back_to_back": 9})), &INTO_THE_WELL), [5]);
}

#[test]
fn an_all_clear_is_a_step_of_the_chain_and_an_attack_of_its_own() {
    let mut game = league(&SINGLE[1..], "IO", json!({"back_to_back": 6}));
    assert_eq!(game.place(&[]).player.take_attacks(), [1, 5]);
    assert_eq!(game.player.back_to_back(), 7);
}

#[test]
fn a_quad_or_spin_through_garbage_adds_a_line() {
    let rows = [&OWN_WELL[1..], &["#########."]].concat();
    assert_eq!(sent(league(&rows, "IO", json!({})), &INTO_THE_WELL), [5]);
    assert_eq!(sent(league(&["L.........", "###....###"], "IO", json!({})), &[]), [0u32; 0]);
}

#[test]
fn the_opener_cancels_twice_over_and_sends_no_more() {
    let after_quad = |totals: Value, incoming| {
        let mut game = against(league(&OWN_WELL, "IO", json!({ "totals": totals })), incoming);
        (game.place(&INTO_THE_WELL).player.take_attacks(), game.player.incoming())
    };
    assert_eq!(after_quad(json!({"placed": 13}), 10), (vec![], 2));
    assert_eq!(after_quad(json!({"placed": 13}), 3), (vec![1], 0));
    assert_eq!(after_quad(json!({"placed": 14}), 10), (vec![], 6));
    assert_eq!(after_quad(json!({"attack": 10}), 10), (vec![], 2));
    assert_eq!(after_quad(json!({"attack": 11}), 10), (vec![], 6));
    assert_eq!(after_quad(json!({"attack": 11, "cancelled": 1}), 10), (vec![], 2));
}

/// Seat 0 makes an all clear with a quad. Seat 1 makes a double at the same time, or nothing.
fn all_clear_against(answer: &[Key]) -> Round {
    let boards = [(&OWN_WELL[1..], "I"), (&["L.........", "LLLL..LLLL", "LLLL..LLLL"], "O")];
    let positions = boards.map(|(rows, queue)| {
        Position::try_from(Diagram::new(&rows.join(" ")).queue(queue)).unwrap()
    });
    let (rules, entrants) = (RuleSet::League.rules(), [Entrant::default(); 2]);
    let mut round = Round::from_positions(rules, Seed(1), &entrants, &positions).unwrap();
    for (seat, keys) in
        [[&INTO_THE_WELL[..], &[HardDrop]].concat(), answer.into()].iter().enumerate()
    {
        for &key in keys {
            round.apply(seat, Step::Input(Input::Tap(key))).unwrap();
        }
    }
    round.close_tick().unwrap();
    round
}

#[test]
fn each_attack_arrives_by_itself_and_an_offset_takes_from_the_first() {
    for (answer, arrived) in [(&[][..], [4, 5]), (&[HardDrop], [3, 5])] {
        let round = all_clear_against(answer);
        let state = json!(round.seats()[1].player().state_knowing(0));
        let queue = state["garbage"].as_array().unwrap();
        assert_eq!(queue.iter().map(|it| &it["lines"]).collect::<Vec<_>>(), arrived);
        assert_eq!(round.seats()[0].ledger().sent, arrived.iter().sum::<u32>());
    }
}

#[test]
fn a_league_round_is_one_in_its_replay() {
    let (rule_set, seats) = (RuleSet::Modern, vec![Participant::default()]);
    let setup = Setup {
        rule_set,
        mode: Mode::Sprint,
        rules: RuleSet::League.rules(),
        seed: Seed(1),
        seats,
    };
    let bytes = Recorder::new(setup).replay().to_bytes();
    assert_eq!(Replay::from_bytes(&bytes).unwrap().setup().rule_set, RuleSet::League);
}

#[test]
fn no_rule_is_inferred_from_another_and_each_survives_being_written() {
    let mut by_the_cell = RuleSet::Modern.rules();
    by_the_cell.scoring = Scoring::PerCell;
    let mut endless = RuleSet::Modern.rules();
    endless.endless_marathon = true;
    assert_eq!(Mode::Marathon.applied_to(by_the_cell).goal, Goal::Lines(150));
    assert_eq!(Mode::Marathon.applied_to(endless).goal, Goal::Survive);
    for rules in RuleSet::ALL.iter().map(|it| it.rules()).chain([by_the_cell, endless]) {
        // By the type's name, which would find a function of its own before the trait's.
        assert_eq!(Rules::deserialize(json!(rules)).unwrap(), rules);
    }
}
