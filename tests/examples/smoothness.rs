//! Prints how other boards are drawn, for `docs/internals/measurements.md`:
//! `cargo run --profile dist -p downstack-tests --example smoothness`

use downstack_tests::world::lag::network;
use downstack_tests::world::smoothness::watch;

const POSITIONS: u32 = 20_000;

fn main() {
    for round_trip in [50, 150, 300] {
        for (viewer, seen) in
            ["opponent", "spectator"].iter().zip(watch(network(round_trip), POSITIONS))
        {
            let [drawn, well_spaced] = [seen.drawn, seen.well_spaced].map(|it| seen.percent(it));
            println!(
                "{round_trip} ms, {viewer}: {} positions, {drawn:.1}% drawn, {well_spaced:.1}% well spaced",
                seen.positions
            );
            for (what, delays) in [("server", &seen.behind_server), ("room", &seen.behind_room)] {
                let [median, slow, most] = [50, 99, 100].map(|it| delays.percentile(it));
                println!("  behind the {what}: p50 {median:.0?}, p99 {slow:.0?}, most {most:.0?}");
            }
            println!(
                "  {} clears, at most {:.0?} after the meter",
                seen.attacks, seen.slowest_clear
            );
        }
    }
}
