//! Fumen, the text in which players share boards. Errors are sentences for the player.

use downstack_engine::{Board, Cell, Facing, Kind, WIDTH};
use fumen::{CellColor, Fumen, RotationState};
use percent_encoding::percent_decode_str;

/// In characters, with any link around it.
pub const LONGEST: usize = 8000;
/// Later pages are left out.
pub const MOST_PAGES: usize = 100;
const ROWS: usize = 23;
const PREFIX: &str = "v115@";
const COLOURS: [(CellColor, char); 9] = [
    (CellColor::Empty, '.'),
    (CellColor::I, 'I'),
    (CellColor::J, 'J'),
    (CellColor::L, 'L'),
    (CellColor::O, 'O'),
    (CellColor::S, 'S'),
    (CellColor::T, 'T'),
    (CellColor::Z, 'Z'),
    (CellColor::Grey, 'G'),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub board: Board,
    pub hold: Option<Kind>,
    /// Starting with the piece in play.
    pub queue: Vec<Kind>,
}

/// The bare string, or a link that has one in it. There is at least one page.
pub fn read(text: &str) -> Result<Vec<Page>, String> {
    if text.chars().count() > LONGEST {
        return Err(format!("That fumen is longer than {LONGEST} characters."));
    }
    // White space is either a break in the fumen, or comes before a remark on it.
    let words = words_in(text)?;
    let first_alone = |fault| decode(words.first().ok_or(&fault)?).map_err(|_| fault);
    let pages = decode(&words.concat()).or_else(first_alone)?.pages;
    let page = |index: usize| {
        let rows = pages[index].field.map(|row| String::from_iter(row.map(letter_of)));
        let board = Board::from_rows(rows).expect("a fumen's field fits a board");
        let quiz = pages[index].comment.as_deref().and_then(read_quiz);
        // Without one, the pieces are those that the later pages place.
        let placed = pages[index..].iter().filter(|page| page.lock).filter_map(|page| page.piece);
        let (hold, queue) = quiz.unwrap_or_else(|| (None, placed.map(kind_of).collect()));
        Page { board, hold, queue }
    };
    Ok((0..pages.len()).map(page).collect())
}

pub fn write(Page { board, hold, queue }: &Page) -> Result<String, String> {
    if board.grid().height() as usize > ROWS {
        return Err(format!("A fumen holds {ROWS} rows, and this stack is taller."));
    }
    let colour_at = |x, y| {
        let letter = board.cell(x, y).map_or('.', Cell::letter);
        COLOURS.iter().find(|it| it.1 == letter).map_or(CellColor::Empty, |it| it.0)
    };
    let letters = |kinds: &[Kind]| kinds.iter().map(|kind| kind.letter()).collect::<String>();
    let (first, rest) = queue.split_at(queue.len().min(1));
    let quiz = format!("#Q=[{}]({}){}", letters(hold.as_slice()), letters(first), letters(rest));
    let mut fumen = Fumen::default();
    let page = fumen.add_page();
    page.field = std::array::from_fn(|y| std::array::from_fn(|x| colour_at(x, y)));
    page.comment = (hold.is_some() || !queue.is_empty()).then_some(quiz);
    Ok(fumen.encode())
}

/// What follows the version, without its breaks. Viewers' links spell the version with other letters.
fn words_in(text: &str) -> Result<Vec<String>, String> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let Some((_, rest)) = text.split_once("115@") else {
        return Err(if ["110@", "105@", "100@"].iter().any(|version| text.contains(version)) {
            "That fumen is of an older version. Open it in a fumen editor, and copy it from there."
        } else {
            "There is no fumen in that text. One starts with v115@."
        }
        .into());
    };
    let is_part =
        |&it: &char| it.is_ascii_alphanumeric() || it.is_whitespace() || "+/".contains(it);
    let data: String = rest.chars().filter(|&it| it != '?').take_while(is_part).collect();
    Ok(data.split_whitespace().map(String::from).collect())
}

/// The library panics on going past a page whose piece is off the field. So it is given a little
/// more of the text at a time, and each page is checked as soon as it is whole.
fn decode(data: &str) -> Result<Fumen, String> {
    let text = format!("{PREFIX}{data}");
    for end in PREFIX.len() + 1..=text.len() {
        let Ok(fumen) = Fumen::decode(&text[..end]) else { continue };
        let count = fumen.pages.len();
        if !fumen.pages.last().and_then(|page| page.piece).is_none_or(is_on_field) {
            return Err(format!("That fumen is damaged: page {count} has a piece off the board."));
        } else if end == text.len() || count == MOST_PAGES {
            return Ok(fumen);
        }
    }
    Err("That fumen is damaged or cut short. Copy all of it again.".into())
}

fn is_on_field(piece: fumen::Piece) -> bool {
    let kind = kind_of(piece);
    // Fumen turns every piece about one of its cells, which has this place in our box.
    let centre = match kind {
        Kind::I => (1, 2),
        Kind::O => (0, 0),
        _ => (1, 1),
    };
    kind.shape(Facing::North).into_iter().all(|(x, y)| {
        let (x, y) = (i64::from(x - centre.0), i64::from(y - centre.1));
        let (x, y) = match piece.rotation {
            RotationState::North => (x, y),
            RotationState::East => (y, -x),
            RotationState::South => (-x, -y),
            RotationState::West => (-y, x),
        };
        (0..WIDTH as i64).contains(&(x + i64::from(piece.x)))
            && (0..ROWS as i64).contains(&(y + i64::from(piece.y)))
    })
}

fn letter_of(colour: CellColor) -> char {
    COLOURS.iter().find(|it| it.0 == colour).map_or('.', |it| it.1)
}

fn kind_of(piece: fumen::Piece) -> Kind {
    Kind::from_letter(letter_of(piece.kind.into())).expect("a piece has a piece's colour")
}

/// A comment such as `#Q=[S](T)IOL`, as its hold and queue. A semicolon ends it.
fn read_quiz(comment: &str) -> Option<(Option<Kind>, Vec<Kind>)> {
    let (hold, queue) = comment.split(';').next()?.strip_prefix("#Q=[")?.split_once(']')?;
    let kinds = |text: &str| -> Vec<Kind> {
        text.chars().filter_map(|it| Kind::from_letter(it.to_ascii_uppercase())).collect()
    };
    Some((kinds(hold).first().copied(), kinds(queue)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Page {
        let board = Board::from_rows(["GG.GGGGGGG", "S...LLLJJI", "ZO.......T"]).unwrap();
        Page { board, hold: Some(Kind::S), queue: vec![Kind::T, Kind::I, Kind::O] }
    }

    #[test]
    fn a_board_reads_back_however_it_is_pasted() {
        let text = write(&sample()).unwrap();
        let (start, end) = text.split_at(20);
        for pasted in [
            format!("  {text}\r\n"),
            format!("{start}?{end}"),
            format!("Look: {text} is my board"),
            format!("{start}\n{end}"),
            format!("<https://viewer.example/?{}#en>", text.replacen('v', "m", 1)),
            format!("https://viewer.example/#?d={}%3F{end}&page=1", start.replace('@', "%40")),
        ] {
            assert_eq!(read(&pasted), Ok(vec![sample()]), "{pasted}");
        }
        assert_eq!(read(&write(&Page::default()).unwrap()), Ok(vec![Page::default()]));
    }

    fn with_piece(kind: fumen::PieceType, rotation: RotationState, x: u32, y: u32) -> Fumen {
        let mut fumen = Fumen::default();
        fumen.add_page().piece = Some(fumen::Piece { kind, rotation, x, y });
        fumen
    }

    #[test]
    fn without_a_quiz_the_queue_is_what_the_pages_place() {
        let mut fumen = with_piece(fumen::PieceType::I, RotationState::East, 9, 2);
        fumen.add_page().piece =
            with_piece(fumen::PieceType::O, RotationState::North, 0, 0).pages[0].piece;
        let pages = read(&fumen.encode()).unwrap();
        assert_eq!((&pages[0].queue, &pages[1].queue), (&vec![Kind::I, Kind::O], &vec![Kind::O]));
        assert_eq!(pages[1].board.rows(), [".........I"; 4]);
    }

    #[test]
    fn what_cannot_be_read_or_written_is_explained() {
        let text = write(&sample()).unwrap();
        for (pasted, cause) in [
            ("hello", "no fumen"),
            ("v110@7eAA4G", "older version"),
            ("v115@", "cut short"),
            (&text[..text.len() - 2], "cut short"),
            (&text.repeat(200), "longer than"),
        ] {
            assert!(read(pasted).unwrap_err().contains(cause), "{pasted}");
        }
        let tall = Page { board: Board::from_rows(["G........."; 24]).unwrap(), ..sample() };
        assert!(write(&tall).unwrap_err().contains("taller"));
    }

    #[test]
    fn no_piece_in_any_place_panics_the_library() {
        let digit = |value: usize| {
            b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[value % 64] as char
        };
        let is_readable = |piece: &usize| {
            let first: String = [*piece, piece >> 6, piece >> 12].map(digit).iter().collect();
            read(&format!("v115@vhB{first}AAA")).is_ok()
        };
        let readable = (0..8 * 4 * 240).filter(|piece| piece % 8 != 0).filter(is_readable).count();
        // The places on a field of 10 by 23, in four facings: of the I, the O and the other five.
        assert_eq!(readable, 2 * (7 * 23 + 10 * 20) + 4 * 9 * 22 + 5 * 2 * (8 * 22 + 9 * 21));
    }
}
