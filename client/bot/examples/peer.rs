//! A small program that speaks the Tetris Bot Protocol, for the tests. It keeps its own copy of
//! the game from the messages alone, so it plays on only if they are right.
//!
//! An argument makes it misbehave at its fourth piece: `crash`, `hang`, `nonsense` or `illegal`.
//! It can also `resign` there, be `unready` with no nodes searched, or suggest a `stray` piece that
//! it does not have.

use std::io::BufRead;

use downstack_engine::bot::{Brain, Level, Observation, Placement};
use downstack_engine::{Board, Facing, Handling, Input, Key, Kind, Player, RuleSet, Seed, Spin};
use serde_json::{Value, from_value, json};

struct Game {
    observation: Observation,
    suggested: Vec<Placement>,
}

fn as_move(Placement { piece, spin }: &Placement) -> Value {
    let (x, y) = match (piece.kind, piece.facing) {
        (Kind::I, Facing::North) => (1, 2),
        (Kind::I, Facing::East) => (2, 2),
        (Kind::I, Facing::South) => (2, 1),
        (Kind::O, Facing::North) => (0, 0),
        (Kind::O, Facing::East) => (0, 1),
        (Kind::O, Facing::West) => (1, 0),
        _ => (1, 1),
    };
    json!({"location": {"type": piece.kind, "orientation": piece.facing, "x": piece.x + x, "y": piece.y + y}, "spin": spin})
}

fn start(message: &Value) -> Option<Game> {
    let rules = RuleSet::Modern.rules();
    let rows: Vec<Vec<Option<char>>> =
        from_value(message["board"].clone()).ok().filter(|rows: &Vec<_>| rows.len() == 40)?;
    let board = Board::from_rows(
        rows.iter().map(|row| row.iter().map(|cell| cell.unwrap_or('.')).collect::<String>()),
    )
    .ok()?;
    let queue: Vec<Kind> = from_value(message["queue"].clone()).ok()?;
    let mut observation =
        Observation::of(&Player::on(board, &rules, Handling::default(), queue), &rules)?;
    observation.hold = from_value(message["hold"].clone()).ok()?;
    Some(Game { observation, suggested: Vec::new() })
}

fn play(game: &mut Game, played: &Value) -> Option<()> {
    let (rules, observation) = (RuleSet::Modern.rules(), &mut game.observation);
    let placement = *game.suggested.iter().find(|placement| as_move(placement) == *played)?;
    if placement.piece.kind != observation.piece.kind {
        let kind = observation
            .hold
            .replace(observation.piece.kind)
            .unwrap_or_else(|| observation.next.remove(0));
        observation.piece = rules.spawn_place(kind);
    }
    let mut player = Player::on(
        observation.board.clone(),
        &rules,
        Handling::default(),
        [observation.piece.kind],
    );
    for key in observation.keys_to(&rules, placement)?.into_iter().chain([Key::HardDrop]) {
        player.input(&rules, Input::Tap(key));
    }
    observation.board = player.board().clone();
    observation.piece = rules.spawn_place(observation.next.remove(0));
    Some(())
}

fn stray(observation: &Observation) -> Placement {
    let at_hand = [observation.piece.kind, observation.hold.unwrap_or(observation.next[0])];
    let kind = Kind::ALL.into_iter().find(|kind| !at_hand.contains(kind)).unwrap();
    let piece = observation.board.grid().dropped(RuleSet::Modern.rules().spawn_place(kind));
    Placement { piece, spin: Spin::None }
}

fn main() {
    let (fault, brain) = (
        std::env::args().nth(1).unwrap_or_default(),
        Brain::new(Level::try_from(6).unwrap(), Seed(0)),
    );
    let (mut game, mut asked): (Option<Game>, u32) = (None, 0);
    println!(
        "{}",
        json!({"type": "info", "name": "Peer", "version": "1", "author": "Downstack", "features": []})
    );
    for line in std::io::stdin().lock().lines() {
        let message: Value = serde_json::from_str(&line.unwrap()).unwrap();
        match message["type"].as_str().unwrap() {
            "rules" => {
                println!("{}\n{}", json!({"type": "from_the_future"}), json!({"type": "ready"}))
            }
            "start" => assert!(
                game.replace(start(&message).expect("a whole position")).is_none(),
                "start without stop"
            ),
            "stop" => game = None,
            "play" => play(game.as_mut().unwrap(), &message["move"]).expect("one of our moves"),
            "new_piece" => game
                .as_mut()
                .unwrap()
                .observation
                .next
                .push(from_value(message["piece"].clone()).unwrap()),
            "suggest" => {
                asked += 1;
                let game = game.as_mut().unwrap();
                game.suggested = brain.plan(&RuleSet::Modern.rules(), &game.observation);
                // The first choice floats, so that the second has to be taken.
                let floating =
                    Placement { piece: game.observation.piece.shifted(0, -1), ..game.suggested[0] };
                let moves: Vec<Value> =
                    [floating].iter().chain(&game.suggested).take(4).map(as_move).collect();
                match (asked, fault.as_str()) {
                    (4, "crash") => std::process::exit(3),
                    (4, "hang") => std::thread::park(),
                    (4, "nonsense") => println!("Segmentation fault, probably"),
                    (4, "illegal") => {
                        println!("{}", json!({"type": "suggestion", "moves": moves[..1]}))
                    }
                    (4, "resign") => println!("{}", json!({"type": "suggestion", "moves": []})),
                    (4, "unready") => println!(
                        "{}",
                        json!({"type": "suggestion", "moves": [], "move_info": {"nodes": 0}})
                    ),
                    (4, "stray") => println!(
                        "{}",
                        json!({"type": "suggestion", "moves": [as_move(&stray(&game.observation))]})
                    ),
                    _ => println!("{}", json!({"type": "suggestion", "moves": moves})),
                }
            }
            _ => return,
        }
    }
    panic!("the input closed without quit");
}
