//! `docs/play/rules.md` against the engine.

use downstack_engine::{Board, Facing, Kind, Piece, RuleSet, Turn, WIDTH, turn};

const PAGE: &str = include_str!("../../../docs/play/rules.md");

#[test]
fn the_pictures_are_the_shapes() {
    let block = PAGE.split("```").nth(1).unwrap();
    let pictures: Vec<&str> = block.trim().split("\n\n").skip(1).collect();
    assert_eq!(pictures.len(), Kind::ALL.len());
    for (kind, picture) in Kind::ALL.into_iter().zip(pictures) {
        for (column, facing) in Facing::ALL.into_iter().enumerate() {
            let mut cells = Vec::new();
            for (y, line) in (0..).zip(picture.lines().rev()) {
                let row = line.split_whitespace().nth(column).unwrap();
                cells.extend(
                    (0..).zip(row.chars()).filter(|cell| cell.1 != '.').map(|(x, _)| (x, y)),
                );
            }
            cells.sort_unstable();
            assert_eq!(cells, kind.shape(facing), "{kind:?} {facing:?}");
        }
    }
}

/// Whether a turn takes the first of `kicks` that fits, on boards that are full but for the piece
/// and any two places near it.
fn check_kicks(rule_set: RuleSet, kind: Kind, [from, to]: [Facing; 2], kicks: &[(i8, i8)]) {
    let piece = Piece { kind, facing: from, x: 3, y: 4 };
    let way = [Turn::Cw, Turn::Flip, Turn::Ccw].into_iter().find(|&way| from.turned(way) == to);
    let turned = |(dx, dy)| Piece { facing: to, ..piece }.shifted(dx, dy);
    let near: Vec<(i8, i8)> = (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| (dx, dy))).collect();
    for (&one, &other) in near.iter().flat_map(|one| kicks.iter().map(move |other| (one, other))) {
        for places in [[one, one], [one, other]] {
            let empty = [piece, turned(places[0]), turned(places[1])].map(Piece::cells).concat();
            let cell = |x, y| if empty.contains(&(x, y)) { '.' } else { 'G' };
            let row = |y| (0..WIDTH as i8).map(|x| cell(x, y)).collect::<String>();
            let grid = *Board::from_rows((0..12).map(row)).unwrap().grid();
            assert_eq!(
                turn(&rule_set.rules(), &grid, piece, way.unwrap()).map(|turned| turned.piece),
                kicks.iter().copied().map(turned).find(|&place| grid.fits(place)),
                "{rule_set:?} {kind:?} {from:?} to {to:?}"
            );
        }
    }
}

#[test]
fn the_table_is_the_kicks() {
    let rows: Vec<&str> = PAGE.lines().filter(|line| line.contains(") |")).collect();
    assert_eq!(rows.len(), 12);
    for row in rows {
        let columns: Vec<&str> = row.split('|').map(str::trim).collect();
        let facing = |name: &str| serde_json::from_value(name.into()).unwrap();
        let facings = <[&str; 2]>::from(columns[1].split_once(" to ").unwrap()).map(facing);
        for (column, rule_set, kind) in [
            (2, RuleSet::Modern, Kind::T),
            (3, RuleSet::Guideline, Kind::I),
            (4, RuleSet::Modern, Kind::I),
        ] {
            let pairs = columns[column].replace(' ', ",").replace('(', "[").replace(')', "]");
            if columns[column] != "no such turn" {
                let kicks: Vec<(i8, i8)> =
                    serde_json::from_str(&format!("[[0,0],{pairs}]")).unwrap();
                check_kicks(rule_set, kind, facings, &kicks);
            }
        }
    }
}
