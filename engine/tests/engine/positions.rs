use downstack_engine::replay::{Participant, Recorder, Replay, ReplayError, Setup};
use downstack_engine::{
    BadPosition, Diagram, Entrant, Input, Key, Kind, Mode, Position, Round, RuleSet, Seed, Step,
};

use crate::replays::resealed;

fn position(diagram: Diagram) -> Position {
    diagram.try_into().unwrap()
}

fn alone(rule_set: RuleSet, diagram: Diagram) -> Result<Round, BadPosition> {
    Round::from_positions(rule_set.rules(), Seed(1), &[Entrant::default()], &[diagram.try_into()?])
}

fn setup() -> Setup {
    let (rule_set, seats) = (RuleSet::Modern, vec![Participant::default(); 2]);
    Setup { rule_set, mode: Mode::Versus, rules: rule_set.rules(), seed: Seed(1), seats }
}

/// Seat 0 holds to get its I, and cancels one line with a quad. Seat 1 gives up.
fn quad_from_hold() -> Recorder {
    let well = Diagram::new(&["#########."; 5].join("\n")).queue("OS").hold('I').garbage(1, 3);
    let mut recorder =
        Recorder::from_positions(setup(), vec![position(well), Position::default()]).unwrap();
    for key in [&[Key::Hold, Key::Cw][..], &[Key::Right; 4], &[Key::HardDrop]].concat() {
        recorder.apply(0, Step::Input(Input::Tap(key))).unwrap();
    }
    recorder.apply(0, Step::Run(1)).unwrap();
    recorder.close_tick().unwrap();
    recorder.apply(1, Step::Forfeit).unwrap();
    recorder.close_tick().unwrap();
    recorder
}

#[test]
fn a_seat_starts_with_its_stack_queue_hold_and_garbage() {
    let diagram = Diagram::new("\r\n  TTT.......\r\n\t#########.\r\n");
    let diagram = diagram.queue("OSZ").hold('I').garbage(2, 0).garbage(1, 5);
    let mut round = alone(RuleSet::Modern, diagram).unwrap();
    let player = round.seats()[0].player();
    assert_eq!(
        (player.piece().unwrap().kind, player.hold(), player.incoming_due()),
        (Kind::O, Some(Kind::I), 3)
    );
    round.apply(0, Step::Input(Input::Tap(Key::HardDrop))).unwrap();
    assert_eq!(
        round.seats()[0].player().board().rows(),
        ["GGGGG.GGGG", ".GGGGGGGGG", ".GGGGGGGGG", "GGGGGGGGG.", "TTT.OO....", "....OO...."]
    );
    assert_eq!(round.seats()[0].ledger().received, 3);
}

#[test]
fn the_seeds_pieces_follow_a_queue_of_any_length_from_their_start() {
    let dealt = |letters: &str, count: usize| -> String {
        let rules = Mode::Practice.applied_to(RuleSet::Modern.rules());
        let start = [position(Diagram::default().queue(letters))];
        let mut round =
            Round::from_positions(rules, Seed(1), &[Entrant::default()], &start).unwrap();
        let mut next = || {
            let kind = round.seats()[0].player().piece().unwrap().kind;
            round.apply(0, Step::Input(Input::Tap(Key::HardDrop))).unwrap();
            for _ in 0..4 {
                round.apply(0, Step::Run(1)).unwrap();
                round.close_tick().unwrap();
            }
            kind.letter()
        };
        (0..count).map(|_| next()).collect()
    };
    for letters in ["T".to_owned(), "SZO".repeat(20)] {
        assert_eq!(dealt(&letters, letters.len() + 14), letters + &dealt("", 14));
    }
}

#[test]
fn the_default_position_is_the_usual_start() {
    let usual = Round::new(RuleSet::Modern.rules(), Seed(1), &[Entrant::default()]);
    assert_eq!(alone(RuleSet::Modern, Diagram::default()), Ok(usual));
}

#[test]
fn a_bad_position_names_its_fault() {
    let tower = |rows: usize, row: &str| Diagram::new(&vec![row; rows].join(" "));
    let empty = Diagram::default;
    for (rule_set, diagram, fault) in [
        (RuleSet::Modern, Diagram::new("###... #########."), "row 1 from the bottom has 6 cells"),
        (RuleSet::Modern, Diagram::new("####x####."), "row 0 from the bottom has 'x'"),
        (RuleSet::Modern, Diagram::new("█████████."), "has '█'"),
        (RuleSet::Modern, Diagram::new("IIII######"), "is full"),
        (RuleSet::Modern, tower(41, "#........."), "41 rows, and there is room for 40"),
        (RuleSet::Classic, tower(20, "#........."), "20 rows, and there is room for 19"),
        (RuleSet::Modern, tower(22, "...#......").queue("T"), "in the way"),
        (RuleSet::Modern, tower(22, "......#..."), "in the way"),
        (RuleSet::Modern, empty().queue("TX"), "'X' is not a piece"),
        (RuleSet::Modern, empty().hold('G'), "'G' is not a piece"),
        (RuleSet::Classic, empty().hold('T'), "no hold"),
        (RuleSet::Modern, empty().queue(&"T".repeat(501)), "from 0 to 500, not 501"),
        (RuleSet::Modern, empty().garbage(0, 0), "lines must be from 1"),
        (RuleSet::Modern, empty().garbage(1, 10), "hole must be from 0 to 9"),
        (RuleSet::Modern, empty().garbage(u32::MAX, 0).garbage(2, 0), "in all must be"),
    ] {
        let said = alone(rule_set, diagram).unwrap_err().to_string();
        assert!(said.contains(fault), "{said}");
    }
    assert!(alone(RuleSet::Modern, tower(22, "......#...").queue("T")).is_ok());
    assert_eq!(
        Recorder::from_positions(setup(), vec![Position::default()]).unwrap_err(),
        BadPosition::Count { seats: 2, positions: 1 }
    );
}

#[test]
fn a_round_from_positions_verifies_from_its_file() {
    let recorder = quad_from_hold();
    let file = recorder.replay().to_bytes();
    assert_eq!(&Replay::from_bytes(&file).unwrap().verify().unwrap(), recorder.round());
}

#[test]
fn a_replays_positions_are_checked() {
    let file = quad_from_hold().replay().to_bytes();
    let forged = |from: &str, to: &str| {
        let at = file.windows(from.len()).position(|bytes| bytes == from.as_bytes()).unwrap();
        let file = [&file[..at], to.as_bytes(), &file[at + to.len()..]].concat();
        Replay::from_bytes(&resealed(file)).and_then(|replay| replay.verify()).unwrap_err()
    };
    assert_eq!(forged(r#""hold":"I""#, r#""hold":"L""#), ReplayError::DifferentResult);
    assert!(matches!(forged(",{}]", "   ]"), ReplayError::BadPosition(BadPosition::Count { .. })));
    assert!(forged("GGGGGGGGG.", "GGGGGGGGGG").to_string().contains("is full"));
}

/// The file is never written again: every later version must verify it as it is.
#[test]
fn the_golden_replay_from_positions_verifies() {
    let replay = Replay::from_bytes(include_bytes!("../data/positions-v2.dsreplay")).unwrap();
    let round = replay.verify().unwrap();
    assert_eq!(replay.positions()[0].hold(), Some(Kind::I));
    assert_eq!((round.seats()[0].ledger().sent, &replay.result().winners[..]), (3, &[0][..]));
}
