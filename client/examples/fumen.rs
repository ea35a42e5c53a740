//! Checks the fumen reader against a file of JSON lines, each with a `text`, its `pages` with their
//! `rows` from the bottom, and perhaps the first page's `hold` and `queue`.
//!
//! `cargo run --example fumen FILE`

#[path = "../src/practice/fumen.rs"]
mod fumen;

use serde_json::{Value, json};

fn is_read_right(line: &Value) -> bool {
    let Ok(pages) = fumen::read(line["text"].as_str().unwrap_or_default()) else { return false };
    let expected = line["pages"].as_array().into_iter().flatten().map(|page| page["rows"].clone());
    let queue: String = pages[0].queue.iter().map(|kind| kind.letter()).collect();
    let is_written_right = |page: &fumen::Page| {
        fumen::write(page).and_then(|it| fumen::read(&it)) == Ok(vec![page.clone()])
    };
    pages.iter().map(|page| json!(page.board.rows())).eq(expected)
        && (line["queue"].is_null()
            || json!([pages[0].hold, queue]) == json!([line["hold"], line["queue"]]))
        && pages.iter().all(is_written_right)
}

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
