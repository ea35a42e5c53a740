//! Reading a file that has one JSON object on each line.

use std::process::ExitCode;

use serde::de::DeserializeOwned;

/// Runs `check` on the path that the command was given.
pub fn run(check: fn(&str) -> Result<(), String>) -> ExitCode {
    let path = std::env::args().nth(1).ok_or("give the path of a file".to_string());
    match path.and_then(|path| check(&path)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}

/// Each with its line's number. The error is a line for a person.
pub fn read<T: DeserializeOwned>(path: &str) -> Result<Vec<(usize, T)>, String> {
    let text =
        std::fs::read_to_string(path).map_err(|error| format!("cannot read {path}: {error}"))?;
    let numbered = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let parse = |(number, line)| match serde_json::from_str(line) {
        Ok(item) => Ok((number, item)),
        Err(error) => Err(format!("{path}, line {number}: {error}")),
    };
    let items: Vec<_> = numbered
        .filter(|(_, line)| !line.trim().is_empty())
        .map(parse)
        .collect::<Result<_, _>>()?;
    if items.is_empty() { Err(format!("{path} has no lines")) } else { Ok(items) }
}
