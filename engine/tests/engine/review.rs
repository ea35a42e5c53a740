//! The bot's verdicts on a replay.

use downstack_engine::bot::review::{Flaw, Judgement, Review, Verdict};
use downstack_engine::bot::{Observation, Placement};
use downstack_engine::replay::{Participant, Playback, Recorder, Replay, Setup};
use downstack_engine::{
    Board, Diagram, Facing, Goal, Handling, Input, Key, Kind, Mode, Piece, Player, RuleSet, Rules,
    Seed, Spin, Step,
};

use crate::bot_round::{bot_round, fine_round};
use crate::game::kinds;
use crate::planted::planted_duel;

fn reviewed(replay: &Replay, seat: usize) -> Review {
    let mut review = Review::of(replay, seat).unwrap();
    while review.judge_next() {}
    review
}

/// `picture` has its top row first, and `*` where the first of `queue` is put. An O is in hold.
fn judged(picture: &str, queue: &str) -> Judgement {
    let rows: Vec<&str> = picture.split_whitespace().rev().collect();
    let stars = rows
        .iter()
        .zip(0..)
        .flat_map(|(row, y)| row.match_indices('*').map(move |(x, _)| (x as i8, y)));
    let cells = stars.collect::<Vec<_>>().try_into().unwrap();
    let board =
        Board::from_rows(rows.iter().map(|row| row.replace('*', ".").replace('#', "J"))).unwrap();
    let rules = RuleSet::Modern.rules();
    let player = Player::on(board, &rules, Handling::default(), kinds(queue));
    let observation =
        Observation { hold: Some(Kind::O), ..Observation::of(&player, &rules).unwrap() };
    let piece =
        Facing::ALL.into_iter().find_map(|it| Piece::covering(observation.piece.kind, it, cells));
    Judgement::of(
        &rules,
        Mode::Versus,
        &observation,
        Placement { piece: piece.unwrap(), spin: Spin::None },
    )
}

fn alone(mode: Mode, rules: Rules, diagram: Diagram) -> Recorder {
    let seats = vec![Participant::default()];
    let setup = Setup { rule_set: RuleSet::Modern, mode, rules, seed: Seed(1), seats };
    Recorder::from_positions(setup, vec![diagram.try_into().unwrap()]).unwrap()
}

#[track_caller]
fn assert_a_move_for_each_lock(replay: &Replay) {
    for (seat, end) in replay.verify().unwrap().seats().iter().enumerate() {
        let (review, totals) = (Review::of(replay, seat).unwrap(), end.player().totals());
        let numbers: Vec<u32> = review.moves().iter().map(|it| it.observation.placed).collect();
        assert_eq!(numbers, (0..totals.placed).collect::<Vec<_>>());
        assert_eq!(review.moves().iter().map(|it| it.attack).sum::<u32>(), totals.attack);
        let mut playback = Playback::new(replay.clone());
        for placed in review.moves() {
            let grid = placed.observation.board.grid();
            assert!(grid.fits(placed.played.piece) && grid.drop_distance(placed.played.piece) == 0);
            let [before, after] = [placed.tick - 1, placed.tick].map(|tick| {
                playback.seek(tick).unwrap();
                playback.round().seats()[seat].player().totals().placed
            });
            assert!((before..after).contains(&placed.observation.placed));
        }
    }
}

#[test]
fn every_lock_is_found_under_every_rule_set_and_in_every_sample() {
    for rules in [RuleSet::Modern, RuleSet::League, RuleSet::Guideline, RuleSet::Classic] {
        assert_a_move_for_each_lock(&fine_round(rules, Mode::Versus, &[5, 6], 3, 2400).replay());
    }
    for name in ["classic-v1", "guideline-v1", "modern-v1", "positions-v2", "league-v3"] {
        let bytes = std::fs::read(format!("tests/data/{name}.dsreplay")).unwrap();
        assert_a_move_for_each_lock(&Replay::from_bytes(&bytes).unwrap());
    }
}

#[test]
fn locks_that_a_late_client_makes_in_one_room_tick_are_told_apart() {
    for catch_up in [Step::Run(40), Step::Follow(true)] {
        let mut recorder =
            alone(Mode::Versus, RuleSet::Modern.rules(), Diagram::default().queue("IOT"));
        for _ in 0..40 {
            recorder.close_tick().unwrap();
        }
        for step in [Step::Input(Input::Tap(Key::HardDrop)); 3].into_iter().chain([catch_up]) {
            recorder.apply(0, step).unwrap();
        }
        recorder.close_tick().unwrap();
        assert_a_move_for_each_lock(&recorder.replay());
        let review = Review::of(&recorder.replay(), 0).unwrap();
        let played: Vec<_> =
            review.moves().iter().map(|it| (it.played.piece.kind, it.tick)).collect();
        assert_eq!(played, [(Kind::I, 41), (Kind::O, 41), (Kind::T, 41)]);
    }
}

#[test]
fn a_move_has_its_keys_and_the_sight_from_before_hold() {
    let mut recorder =
        alone(Mode::Versus, RuleSet::Modern.rules(), Diagram::default().queue("SIZ"));
    let keys = [Key::Hold, Key::Left, Key::Left, Key::HardDrop];
    for key in keys {
        recorder.apply(0, Step::Input(Input::Tap(key))).unwrap();
    }
    recorder.close_tick().unwrap();
    let review = Review::of(&recorder.replay(), 0).unwrap();
    let [placed] = review.moves() else { panic!("{:?}", review.moves()) };
    assert_eq!((placed.observation.piece.kind, placed.played.piece.kind), (Kind::S, Kind::I));
    assert_eq!(placed.keys, keys);
    assert!(Review::of(&recorder.replay(), 1).is_err());
}

#[test]
fn the_piece_that_finishes_a_race_is_never_faulted() {
    let mut rules = RuleSet::Modern.rules();
    rules.goal = Goal::Lines(1);
    let mut recorder = alone(Mode::Sprint, rules, Diagram::new("####..#### ####.####.").queue("T"));
    for key in [Key::Cw, Key::HardDrop] {
        recorder.apply(0, Step::Input(Input::Tap(key))).unwrap();
    }
    recorder.apply(0, Step::Run(1)).unwrap();
    recorder.close_tick().unwrap();
    assert_eq!(recorder.round().seats()[0].player().totals().placed, 1);
    assert_eq!(reviewed(&recorder.replay(), 0).accuracy(), Some(100));
}

#[test]
fn faults_are_named() {
    for (picture, queue, flaw) in [
        ("......*... ##...***.. #...###### ##.#######", "TLJSZI", Flaw::MissesTSpin { lines: 2 }),
        (
            "****...... #########. #########. #########. #########. ########.#",
            "ILJSZT",
            Flaw::MissesQuad,
        ),
        (
            "....*..... ....***... GGGGG.GGGG GGGGG.GGGG GGGGG.GGGG",
            "JLSZIT",
            Flaw::CoversGarbageHole,
        ),
        ("....**.... ....**.... #####.....", "OLJISZ", Flaw::MakesHole),
    ] {
        let judgement = judged(picture, queue);
        assert_eq!(judgement.flaw, Some(flaw), "{picture}: {judgement:?}");
        assert!(judgement.verdict >= Verdict::Mistake, "{picture}: {judgement:?}");
    }
}

#[test]
fn the_roof_of_a_t_spin_slot_is_no_mistake() {
    for (picture, queue) in [
        ("....*..... ....***... ##...##### ###.######", "JTLSZI"),
        ("..*....... ***....... ##...##### ###.######", "LJTSZI"),
        ("....**.... ....**.... ##...##### ###.######", "OLJTSZ"),
    ] {
        let judgement = judged(picture, queue);
        assert!(judgement.verdict < Verdict::Mistake, "{picture}: {judgement:?}");
    }
}

#[test]
fn planted_holes_are_marked_and_the_best_bot_is_not() {
    let (replay, planted) = planted_duel(RuleSet::Modern, 1, 20, 3600);
    // Marked as a mistake or worse, and all.
    let (mut faults, mut own) = ([0, 0], [0, 0]);
    for (seat, planted) in planted.iter().enumerate() {
        let review = reviewed(&replay, seat);
        for (piece, judgement) in review.judgements().iter().enumerate() {
            let tally = if planted.contains(&piece) { &mut faults } else { &mut own };
            *tally = [tally[0] + u32::from(judgement.verdict >= Verdict::Mistake), tally[1] + 1];
        }
        let worst = review.costliest().into_iter().map(|it| review.judgements()[it].verdict);
        assert_eq!(worst.collect::<Vec<_>>(), [Verdict::Blunder; 3]);
    }
    assert!(faults[1] >= 15 && faults[0] * 10 >= faults[1] * 9, "{faults:?}");
    assert!(own[0] * 100 <= own[1] * 3, "{own:?}");
}

#[test]
fn accuracy_rises_with_the_level() {
    let accuracies = [2, 5, 8].map(|level| {
        let replay = bot_round(RuleSet::Modern, Mode::Versus, &[level, level], 1, 3600).replay();
        reviewed(&replay, 0).accuracy().unwrap()
    });
    assert!(accuracies.is_sorted_by(|weaker, stronger| weaker < stronger), "{accuracies:?}");
}
