//! Runs the simulated world on many seeds, or on one that failed:
//! `cargo run --profile dist -p downstack-tests --example seeds -- FIRST COUNT`

use std::process::ExitCode;

use clap::Parser;
use downstack_tests::world::{self, chaos};

#[derive(Parser)]
struct Seeds {
    first: u64,
    #[arg(default_value_t = 1)]
    count: u64,
    /// Restless people in a room, instead of a series on a failing network
    #[arg(long)]
    room_actions: bool,
    /// A tournament of 64, with drops, no-shows and crashes
    #[arg(long, conflicts_with = "room_actions")]
    tournament: bool,
}

fn main() -> ExitCode {
    let Seeds { first, count, room_actions, tournament } = Seeds::parse();
    let run: fn(u64) = match (room_actions, tournament) {
        (true, _) => |seed| drop(world::room_actions::run(seed)),
        (_, true) => |seed| println!("{seed}: {:?}", world::tournament::run(seed)),
        _ => chaos::run,
    };
    let fails = |&seed: &u64| std::panic::catch_unwind(|| run(seed)).is_err();
    let failed: Vec<u64> = (first..first + count).filter(fails).collect();
    println!("{} of {count} seeds failed: {failed:?}", failed.len());
    if failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
