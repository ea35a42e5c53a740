use downstack_engine::Key::*;
use downstack_engine::{Board, Facing, Kind, Piece, RuleSet, Spin, Turn, turn};
use serde::Deserialize;

use crate::game::Game;

#[derive(Debug, Deserialize)]
struct Vector {
    kicks: String,
    piece: Kind,
    facing: Facing,
    cells: [(i8, i8); 4],
    turn: Turn,
    after: Option<[(i8, i8); 4]>,
    spin: Spin,
    rows: Vec<String>,
}

/// One vector for each piece, facing, turn, kick and spin that a random search met. Two independent
/// implementations agree on them.
#[test]
fn every_vector_turns_as_recorded() {
    let lines: Vec<&str> = include_str!("../data/turns.jsonl").lines().collect();
    assert_eq!(lines.len(), 515);
    for line in lines {
        let vector: Vector = serde_json::from_str(line).unwrap();
        let rules =
            if vector.kicks == "srs+" { RuleSet::Modern } else { RuleSet::Guideline }.rules();
        let board = Board::from_rows(&vector.rows).unwrap();
        let piece = Piece::covering(vector.piece, vector.facing, vector.cells).unwrap();
        let turned = turn(&rules, board.grid(), piece, vector.turn);
        assert_eq!(turned.map(|turned| turned.piece.cells()), vector.after, "{line}");
        assert_eq!(turned.map_or(Spin::None, |turned| turned.spin), vector.spin, "{line}");
    }
}

#[test]
fn four_turns_bring_every_piece_back() {
    for kind in "IJLOSTZ".split("").filter(|kind| !kind.is_empty()) {
        for key in [Cw, Ccw] {
            let mut game = Game::modern(&[], kind);
            let start = game.piece();
            assert_eq!(game.tap(&[key; 4]).piece(), start);
        }
    }
}

const SPIN_DOUBLE: [&str; 3] = ["####......", "###...####", "####.#####"];

#[test]
fn a_drop_of_no_rows_keeps_the_spin() {
    let mut game = Game::modern(&SPIN_DOUBLE, "TO");
    game.place(&[Cw, SonicDrop, Cw, SonicDrop, SoftDrop]);
    assert_eq!(game.player.last_lock().unwrap().spin, Spin::Full);
    assert_eq!((game.player.totals().lines, game.player.totals().attack), (2, 4));
}

#[test]
fn a_fall_or_a_shift_after_the_turn_ends_the_spin() {
    let mut fallen = Game::modern(&["#.........", "..........", "#.########"], "TO");
    fallen.place(&[Left, Left, Cw, Left, SonicDrop]);
    assert_eq!(fallen.player.last_lock().unwrap().spin, Spin::None);

    let mut shifted = Game::modern(&["#.........", "..........", "#.########"], "TO");
    shifted.place(&[SonicDrop, Left, Left, Left]);
    assert_eq!(shifted.player.last_lock().unwrap().cells, [(0, 1), (1, 1), (1, 2), (2, 1)]);
    assert_eq!(shifted.player.last_lock().unwrap().spin, Spin::None);
}

#[test]
fn the_long_kick_is_a_full_spin_even_with_a_front_corner_open() {
    let mut game =
        Game::modern(&["##........", "#.........", "#.########", "#..#######", "#..#######"], "TO");
    game.place(&[SonicDrop, Left, Left, Cw]);
    let lock = game.player.last_lock().unwrap();
    assert_eq!((lock.cells, lock.spin), ([(1, 0), (1, 1), (1, 2), (2, 1)], Spin::Full));
}

#[test]
fn gravity_does_not_undo_an_upward_kick() {
    // On the floor, 48 ticks into the 50 that a row takes.
    let mut game = Game::modern(&[], "TO");
    game.run(48).tap(&[SonicDrop, Cw, Ccw]);
    assert_eq!(game.row(), 1);
    assert_eq!(game.tick_when(|game| game.row() == 0), 48 + 50);
}

#[test]
fn guideline_has_no_flip() {
    let mut game = Game::of(RuleSet::Guideline, &[], "T");
    assert_eq!(game.tap(&[Flip]).piece().facing, Facing::North);
}

#[test]
fn classic_pushes_in_from_a_wall_and_refuses_anything_else() {
    let mut game = Game::of(RuleSet::Classic, &[], "I");
    assert_eq!(game.tap(&[Cw]).piece().facing, Facing::North, "there is no room above the well");
    game.tap(&[SoftDrop, SoftDrop, Cw, Left, Left, Left, Left, Left, Cw]);
    assert_eq!((game.piece().facing, game.column()), (Facing::South, 0));
    assert_eq!(game.tap(&[SonicDrop, Cw]).piece().facing, Facing::South, "the floor does not kick");
}
