//! A tournament as CSV, in which a name is never taken for a formula.

use std::collections::HashMap;

use downstack_protocol::PlayerId;
use downstack_protocol::tournament::{Entrant, NO_PLACE, TournamentInfo};
use serde::Serialize;

/// Without it, Excel reads the file in the system's own code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// An arena's has a last column with the points.
pub fn standings(entrants: &[&Entrant], is_arena: bool) -> Vec<u8> {
    let headings = [
        "place",
        "player",
        "name",
        "seed",
        "status",
        "wins",
        "losses",
        "rounds_won",
        "rounds_lost",
    ];
    let row = |it: &&Entrant| {
        let mut tally = vec![it.wins, it.losses, it.rounds_won, it.rounds_lost];
        tally.extend(is_arena.then_some(it.points));
        (
            Some(it.place).filter(|&place| place != NO_PLACE),
            it.player,
            as_text(&it.name),
            it.seed,
            it.status,
            tally,
        )
    };
    let headings: Vec<_> = headings.into_iter().chain(is_arena.then_some("points")).collect();
    table(&headings, entrants.iter().map(row))
}

pub fn matches(info: &TournamentInfo) -> Vec<u8> {
    let headings = [
        "match",
        "round",
        "state",
        "player_1",
        "name_1",
        "wins_1",
        "player_2",
        "name_2",
        "wins_2",
        "winner",
        "winner_name",
        "decided_by",
    ];
    let names: HashMap<PlayerId, String> =
        info.entrants.iter().map(|it| (it.player, as_text(&it.name))).collect();
    let name = |player: Option<PlayerId>| names.get(&player?);
    let rows = info.matches.iter().map(|it| {
        let sides = it.sides.map(|side| (side.player, name(side.player), side.wins));
        (it.id, &it.title, it.state, sides, it.winner, name(it.winner), it.decided_by)
    });
    table(&headings, rows)
}

fn table(headings: &[&str], rows: impl Iterator<Item = impl Serialize>) -> Vec<u8> {
    let write = || -> csv::Result<Vec<u8>> {
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder.has_headers(false).from_writer(Vec::from(BYTE_ORDER_MARK));
        writer.write_record(headings)?;
        rows.into_iter().try_for_each(|row| writer.serialize(row))?;
        writer.into_inner().map_err(|error| error.into_error().into())
    };
    write().expect("every row is plain data, as long as the headings")
}

/// An apostrophe goes before whatever could start a formula. That is also after a semicolon, where
/// spreadsheets in much of the world begin a new cell.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_a_name_starts_a_formula() {
        for (name, written) in [
            ("Ana-Maria", "Ana-Maria"),
            ("=1+1", "'=1+1"),
            ("+cmd|' /C calc'!A0", "'+cmd|' /C calc'!A0"),
            ("-2", "'-2"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("＝1", "'＝1"),
            ("a;=1; \"=2", "a;'=1;' \"=2"),
        ] {
            assert_eq!(as_text(name), written);
        }
    }
}
