//! To run one again: `cargo run --profile dist -p downstack-tests --example seeds -- SEED`, with
//! `--room-actions` or `--tournament` for the last two tests.

use std::collections::BTreeSet;

use downstack_tests::world::{chaos, room_actions, tournament};

#[test]
fn seeds_0_to_149() {
    for seed in 0..150 {
        chaos::run(seed);
    }
}

#[test]
fn seeds_150_to_299() {
    for seed in 150..300 {
        chaos::run(seed);
    }
}

#[test]
fn every_room_action_at_every_moment() {
    let done: BTreeSet<_> = (0..300).flat_map(room_actions::run).collect();
    assert_eq!(done.len(), 4 * room_actions::Action::ALL.len());
}

#[test]
fn unlucky_tournaments_of_64() {
    let reports: Vec<_> = (0..6).map(tournament::run).collect();
    let most = |count: fn(&tournament::Report) -> usize| reports.iter().map(count).max().unwrap();
    assert!(most(|it| it.played) > 50 && most(|it| it.restarts as usize) > 2, "{reports:?}");
    assert!(
        most(|it| it.forfeits.min(it.no_shows).min(it.walkovers).min(it.latecomers)) > 0,
        "{reports:?}"
    );
}
