//! Runs the simulated world on many seeds, or on one that failed:
//! `cargo run --profile dist -p downstack-tests --example seeds -- FIRST COUNT`

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
struct Seeds {
    first: u64,
    #[arg(default_value_t = 1)]
    count: u64,
}

fn main() -> ExitCode {
    let Seeds { first, count } = Seeds::parse();
    let fails = |&seed: &u64| {
        std::panic::catch_unwind(|| downstack_tests::world::chaos::run(seed)).is_err()
    };
    let failed: Vec<u64> = (first..first + count).filter(fails).collect();
    println!("{} of {count} seeds failed: {failed:?}", failed.len());
    if failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
