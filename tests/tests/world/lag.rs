//! The table of `docs/internals/measurements.md`, on fewer pieces.

use downstack_tests::world::lag::{Cheat, Outage, Seats, cheat, network, play, recover};
use downstack_tests::world::ms;

fn for_both<T: Copy, const N: usize>(cases: [T; N]) -> impl Iterator<Item = (Seats, T)> {
    [Seats::Fine, Seats::WholeTick].into_iter().flat_map(move |seats| cases.map(|it| (seats, it)))
}

#[test]
fn every_piece_lands_where_it_was_seen_to_and_every_key_shows_at_once() {
    for (seats, round_trip) in for_both([0, 50, 150, 300]) {
        let tally = play(seats, network(round_trip), None, 1000);
        assert_eq!(
            (tally.misplaced, tally.corrections, tally.keys_lost),
            (0, 0, 0),
            "{seats:?}, {round_trip} ms"
        );
        assert_eq!(tally.shifts_shown_at_once, tally.shifts);
        assert!(
            tally.garbage_risen > 50 && tally.slides > 100 && tally.pieces_per_second() > 2.9,
            "{tally:?}"
        );
    }
}

#[test]
fn short_stalls_lose_no_key_and_only_late_garbage_corrects() {
    for (seats, stall) in for_both([ms(700)]) {
        let tally = play(seats, network(150), Some(stall), 2000);
        assert!(tally.corrections > 0, "no garbage came late, so this shows nothing");
        assert_eq!((tally.keys_lost, tally.corrections), (0, tally.garbage_corrections));
    }
}

#[test]
fn play_resumes_soon_after_an_outage_and_no_stale_key_acts() {
    for (seats, outage) in for_both([Outage::Stall(ms(3000)), Outage::Cut(ms(20_000))]) {
        let recovery = recover(seats, network(150), outage, 600);
        assert!(recovery.slowest <= ms(1500) && recovery.stale_keys_pressed > 0, "{recovery:?}");
        assert_eq!(recovery.stale_keys_acted, 0);
    }
}

#[test]
fn bad_stamps_gain_nothing_and_disturb_nobody() {
    for (seats, kind) in
        for_both([Cheat::FastClock, Cheat::FutureStamps, Cheat::OutOfOrder, Cheat::NoReports])
    {
        let found = cheat(seats, network(150), kind, 600);
        assert_eq!(
            (found.most_ahead, found.honest.corrections, found.honest.keys_lost),
            (0, 0, 0),
            "{kind:?}"
        );
        assert!(
            found.most_behind <= 60 && (found.refusals > 0) == (kind != Cheat::NoReports),
            "{found:?}"
        );
    }
}

#[test]
fn trailing_gains_one_lag_window_at_most_and_the_room_sees_it() {
    assert!(
        (36..=50).contains(
            &cheat(Seats::WholeTick, network(150), Cheat::Trails(ms(600)), 200).trail_shown
        )
    );
    let greedy = cheat(Seats::WholeTick, network(150), Cheat::Trails(ms(5000)), 200);
    assert_eq!((greedy.most_behind, greedy.trail_shown), (60, 60));
}
