//! Boards as text, for the message of a test that has failed.

use downstack_engine::WIDTH;
use downstack_link::Link;
use downstack_protocol::BoardView;

const BOARDS_ACROSS: usize = 4;
const COLUMN_WIDTH: usize = 24;

/// The boards of the link's round side by side, as its player sees them. The piece in play is in
/// lower case, and rows and columns are numbered as cells are. Empty if there is no round.
pub fn boards_seen_by(link: &Link) -> String {
    let seats = link.round().into_iter().flat_map(|round| &round.info.seats);
    let boards: Vec<(&str, BoardView)> =
        seats.filter_map(|seat| Some((seat.name.as_str(), link.board(seat.player)?))).collect();
    boards.chunks(BOARDS_ACROSS).map(side_by_side).collect()
}

fn side_by_side(boards: &[(&str, BoardView)]) -> String {
    let height = boards.iter().map(|(_, board)| rows_in_use(board)).max().unwrap_or(0);
    let columns: Vec<Vec<String>> =
        boards.iter().map(|(name, board)| picture(name, board, height)).collect();
    let line = |index: usize| {
        let parts = columns.iter().map(|lines| format!("{:COLUMN_WIDTH$}  ", lines[index]));
        format!("{}\n", parts.collect::<String>().trim_end())
    };
    (0..columns[0].len()).map(line).chain(["\n".into()]).collect()
}

fn rows_in_use(board: &BoardView) -> usize {
    let piece = board.piece.iter().flat_map(|piece| piece.cells).map(|(_, y)| y as usize + 1);
    piece.fold(board.rows.0.grid().height() as usize, usize::max)
}

fn picture(name: &str, board: &BoardView, height: usize) -> Vec<String> {
    let cell = |x: usize, y: usize| match board.piece {
        Some(piece) if piece.cells.contains(&(x as i8, y as i8)) => {
            piece.kind.letter().to_ascii_lowercase()
        }
        _ => board.rows.0.cell(x, y).map_or('.', |cell| cell.letter()),
    };
    let row = |y| format!("{y:2} {}", (0..WIDTH).map(|x| cell(x, y)).collect::<String>());
    let hold = board.hold.map_or('-', |kind| kind.letter());
    let mut lines = vec![
        name.to_owned(),
        format!("player {}{}", board.player, if board.alive { "" } else { ", out" }),
        format!("hold {hold}, next {}", board.next),
        format!("placed {}, lines {}", board.placed, board.lines),
        format!("sent {}, incoming {}", board.sent, board.incoming),
    ];
    lines.extend((0..height).rev().map(row));
    lines.push("   0123456789".into());
    lines
}
