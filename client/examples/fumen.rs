//! Checks the fumen reader against a file of JSON lines, each with a `text`, its `pages` with their
//! `rows` from the bottom. A page may have its `hold` and `queue`, or the line those of the first.
//!
//! `cargo run --example fumen FILE`

#[path = "../src/practice/fumen/mod.rs"]
mod fumen;

use downstack_protocol::Catalogue;
use serde_json::{Value, json};

fn is_read_right(line: &Value) -> bool {
    let text = line["text"].as_str().unwrap_or_default();
    let Ok(pages) = fumen::read(text) else { return false };
    let unfilled_rows = |page: &Value| -> Value {
        let rows = page["rows"].as_array().into_iter().flatten();
        rows.filter(|row| row.as_str().is_some_and(|it| it.contains('.'))).cloned().collect()
    };
    let expected = line["pages"].as_array().into_iter().flatten().map(unfilled_rows);
    let has_pieces = |page: &fumen::Page, expected: &Value| {
        let queue: String = page.queue.iter().map(|kind| kind.letter()).collect();
        expected["queue"].is_null()
            || json!([page.hold, queue]) == json!([expected["hold"], expected["queue"]])
    };
    let is_written_right = |page: &fumen::Page| {
        fumen::write(page).and_then(|it| fumen::read(&it)) == Ok(vec![page.clone()])
    };
    fumen::is_in(text)
        && pages.iter().map(|page| json!(page.board.rows())).eq(expected)
        && has_pieces(&pages[0], line)
        && pages.iter().enumerate().all(|(index, page)| has_pieces(page, &line["pages"][index]))
        && pages.iter().all(is_written_right)
}

static CATALOGUE: Catalogue = Catalogue::new(&[include_str!("../../locales/en/game.ftl")]);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("give the file's path")?;
    let lines: Vec<Value> = std::fs::read_to_string(path)?
        .lines()
        .map(serde_json::from_str)
        .collect::<Result<_, _>>()?;
    let wrong: Vec<usize> = (1..=lines.len()).filter(|it| !is_read_right(&lines[it - 1])).collect();
    println!("{} of {} read right", lines.len() - wrong.len(), lines.len());
    if wrong.is_empty() { Ok(()) } else { Err(format!("wrong lines: {wrong:?}").into()) }
}
