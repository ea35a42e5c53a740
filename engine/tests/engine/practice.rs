//! Edits, retries and the shortest keys.

use downstack_engine::Key::*;
use downstack_engine::bot::review::{Review, hint};
use downstack_engine::bot::{Observation, placements};
use downstack_engine::practice::{Edit, Moment, Press, Retry, shortest_keys};
use downstack_engine::replay::{Participant, Recorder, Replay, Setup};
use downstack_engine::{
    Diagram, Handling, Input, Key, Kind, Mode, Player, Position, RuleSet, Seed, Spin, Step,
};

use crate::bot_round::{fine_round, round_of};
use crate::game::Game;

struct Practice(Recorder);

impl Practice {
    fn of(mode: Mode, rule_set: RuleSet, position: Position) -> Practice {
        let (rules, seats) = (mode.applied_to(rule_set.rules()), vec![Participant::default()]);
        let setup = Setup { rule_set, mode, rules, seed: Seed(9), seats };
        Practice(Recorder::from_positions(setup, vec![position]).unwrap())
    }

    fn from(diagram: Diagram) -> Practice {
        Practice::of(Mode::Practice, RuleSet::Modern, diagram.try_into().unwrap())
    }

    fn player(&self) -> &Player {
        self.0.round().seats()[0].player()
    }

    fn moment(&self) -> Moment {
        self.player().moment().unwrap()
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.0.apply(0, Step::Run(1)).unwrap();
            self.0.close_tick().unwrap();
        }
    }

    fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.0.apply(0, Step::Input(Input::Tap(key))).unwrap();
        }
        self.run(4);
    }

    fn edit(&mut self, edit: Edit) {
        self.0.edit(0, edit).unwrap();
        self.run(1);
    }
}

/// As its owner is told it, with only seven pieces to come.
fn as_known(player: &Player) -> Edit {
    let known = Player::restore(player.board().clone(), player.state_knowing(7)).unwrap();
    Edit::Return(known.moment().unwrap().into())
}

#[test]
fn going_back_and_forward_gives_the_same_moments_and_the_same_pieces_after_them() {
    let diagram = Diagram::new("###....### ###....###").queue("IIT").garbage(2, 0).streaks(0, 3);
    for start in [diagram.clone(), diagram.hold('Z')] {
        let mut game = Practice::from(start);
        let keys = |piece: usize| if piece % 5 == 3 { &[Hold, HardDrop][..] } else { &[HardDrop] };
        let mut history = Vec::new();
        for piece in 0..40 {
            history.push((game.moment(), as_known(game.player())));
            game.tap(keys(piece));
        }
        for back_to in [38, 2, 30, 0] {
            game.edit(history[back_to].1.clone());
            for (piece, (moment, _)) in history.iter().enumerate().skip(back_to) {
                assert_eq!(&game.moment(), moment, "piece {piece}, from {back_to}");
                game.tap(keys(piece));
            }
        }
        let replay = Replay::from_bytes(&game.0.replay().to_bytes()).unwrap();
        assert_eq!(&replay.verify().unwrap(), game.0.round());
        for (index, placed) in (0..).zip(Review::of(&replay, 0).unwrap().moves()) {
            assert_eq!(
                Retry::of(&replay, 0, index).unwrap().position.board(),
                &placed.observation.board
            );
            assert!(placed.observation.keys_to(game.0.round().rules(), placed.played).is_some());
        }
    }
}

#[test]
fn a_return_drops_the_keys_that_wait_but_not_their_releases() {
    let mut game = Practice::from(Diagram::default());
    let start = as_known(game.player());
    let drop = Input::Tap(HardDrop);
    for input in [Input::Press(Left), drop, drop, Input::Release(Left)] {
        game.0.apply(0, Step::Input(input)).unwrap();
    }
    game.edit(start);
    game.run(30);
    assert!(game.player().board().rows().is_empty() && !game.player().has_keys_down());
}

#[test]
fn without_gravity_a_piece_hangs_and_rests_until_it_is_dropped() {
    let mut game = Practice::from(Diagram::default());
    game.edit(Edit::Gravity(false));
    let at_spawn = game.player().piece();
    game.run(600);
    assert_eq!(game.player().piece(), at_spawn);
    game.tap(&[SonicDrop]);
    game.run(600);
    assert_eq!(game.player().totals().placed, 0);
    game.edit(Edit::Gravity(true));
    game.run(31);
    assert_eq!(game.player().totals().placed, 1);
}

#[test]
fn garbage_rises_on_the_next_lock_and_its_queue_is_bounded() {
    let mut game = Practice::from(Diagram::default().queue("O"));
    game.edit(Edit::Garbage { lines: 2, hole: 9 });
    game.tap(&[HardDrop]);
    assert_eq!(game.player().board().rows()[..3], ["GGGGGGGGG.", "GGGGGGGGG.", "....OO...."]);
    for _ in 0..3 {
        game.edit(Edit::Garbage { lines: 60, hole: 0 });
    }
    assert_eq!(game.player().incoming(), 100);
    let rules = game.0.round().rules();
    assert!(Edit::Garbage { lines: 1, hole: 10 }.check(rules).is_err());
    assert_eq!(as_known(game.player()).check(rules), Ok(()));
}

#[test]
fn an_edit_does_nothing_outside_practice() {
    let mut game = Practice::of(Mode::Sprint, RuleSet::Modern, Position::default());
    let start = as_known(game.player());
    game.tap(&[HardDrop]);
    let before = game.moment();
    for edit in [start, Edit::Gravity(false)] {
        game.edit(edit);
    }
    assert!(game.moment() == before && game.player().has_gravity());
}

#[test]
fn the_same_placements_in_a_retry_make_the_same_boards() {
    let duel = |rules| fine_round(rules, Mode::Versus, &[7, 7], 4, 5400).replay();
    let dig = round_of(RuleSet::Modern, Mode::Dig100, &[7], 4, 3600).replay();
    for replay in [duel(RuleSet::Modern), duel(RuleSet::Guideline), dig] {
        let seat = replay.setup().seats.len() - 1;
        let review = Review::of(&replay, seat).unwrap();
        for from in [0, 37] {
            let retry = Retry::of(&replay, seat, from).unwrap();
            assert!(retry.arrivals.len() >= 3, "{retry:?}");
            let mut game = Practice::of(Mode::Practice, replay.setup().rule_set, retry.position);
            game.edit(Edit::Gravity(false));
            for (piece, placed) in (0..).zip(&review.moves()[from as usize..]) {
                for arrival in retry.arrivals.iter().filter(|it| it.piece == piece) {
                    game.edit(Edit::Garbage { lines: arrival.lines, hole: arrival.hole });
                }
                let rules = game.0.round().rules();
                let observation = Observation::of(game.player(), rules).unwrap();
                let seen =
                    |it: &Observation| (it.board.rows(), it.queue(), it.hold, it.back_to_back);
                assert_eq!(
                    seen(&observation),
                    seen(&placed.observation),
                    "piece {piece} from {from}"
                );
                let keys = observation.keys_to(rules, placed.played).unwrap();
                game.tap(&[&keys[..], &[HardDrop]].concat());
            }
        }
    }
}

#[test]
fn a_retry_from_after_the_end_is_of_the_last_piece() {
    let replay = fine_round(RuleSet::Modern, Mode::Versus, &[1, 8], 1, 20_000).replay();
    let review = Review::of(&replay, 0).unwrap();
    let position = Retry::of(&replay, 0, u32::MAX).unwrap().position;
    assert_eq!(position.board(), &review.moves().last().unwrap().observation.board);
    assert_eq!(position.check(&replay.setup().rules), Ok(()));
    assert!(Retry::of(&replay, 2, 0).is_err());
}

#[test]
fn the_shortest_keys_reach_every_place_with_no_fault() {
    let handling = Handling { das_ms: 17, arr_ms: 0, ..Handling::default() };
    for (rule_set, kind) in RuleSet::ALL.iter().flat_map(|it| Kind::ALL.map(|kind| (it, kind))) {
        let rules = rule_set.rules();
        placements(&rules, &Default::default(), rules.spawn_place(kind), |target| {
            let mut game = Game::new(rules, handling, &[], &format!("{}O", kind.letter()));
            // Classic has no room to turn at the very top.
            game.tap(&[SoftDrop; 2]);
            for press in shortest_keys(&rules, target.piece) {
                match press {
                    Press::Tap(key) => game.tap(&[key]),
                    Press::Slide(key) => game.press(key).run(2).release(key),
                };
            }
            game.tap(&[HardDrop]).tick_when(|game| game.placed() == 1);
            let made = (game.player.last_lock().unwrap().cells, game.player.totals().faults);
            assert_eq!(made, (target.piece.cells(), 0), "{rule_set:?} {target:?}");
        });
    }
}

#[test]
fn a_hint_finds_the_t_spin_that_is_waiting_in_hold() {
    let slot = Diagram::new("###....... ##...##### ###.######");
    let game = Practice::from(slot.queue("SZSZSZ").hold('T'));
    let rules = game.0.round().rules();
    let line = hint(rules, &Observation::of(game.player(), rules).unwrap());
    assert!(line.iter().any(|it| (it.piece.kind, it.spin) == (Kind::T, Spin::Full)), "{line:?}");
}
