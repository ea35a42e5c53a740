//! Prints the figures of `docs/internals/measurements.md`: `cargo run --profile dist -p downstack-tests --example lag`

use downstack_tests::world::lag::{Cheat, Outage, Seats, cheat, network, play, recover};
use downstack_tests::world::ms;

const PIECES: u32 = 10_000;

fn main() {
    for seats in [Seats::Fine, Seats::WholeTick] {
        println!("{seats:?} seats");
        measure(seats);
    }
}

fn measure(seats: Seats) {
    for (round_trip, stall) in
        [(0, None), (50, None), (150, None), (300, None), (150, Some(ms(700)))]
    {
        let tally = play(seats, network(round_trip), stall, PIECES);
        println!(
            "{round_trip} ms, stalls {stall:?}, {:.2} pieces a second: {tally:?}",
            tally.pieces_per_second()
        );
    }
    for outage in [Outage::Stall(ms(3000)), Outage::Cut(ms(20_000))] {
        println!("150 ms, {outage:?}: {:?}", recover(seats, network(150), outage, PIECES));
    }
    let trails = [ms(600), ms(5000)].map(Cheat::Trails);
    for kind in [Cheat::FastClock, Cheat::FutureStamps, Cheat::OutOfOrder, Cheat::NoReports]
        .into_iter()
        .chain(trails)
    {
        println!("150 ms, {kind:?}: {:?}", cheat(seats, network(150), kind, PIECES));
    }
}
