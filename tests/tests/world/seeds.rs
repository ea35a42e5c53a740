//! To run one again: `cargo run --profile dist -p downstack-tests --example seeds -- SEED`, with
//! `--room-actions` or `--tournament` for those kinds.

use std::collections::BTreeSet;

use downstack_tests::world::{chaos, room_actions, tournament};

#[test]
fn series_on_failing_networks() {
    for seed in 0..60 {
        chaos::run(seed);
    }
}

#[test]
fn busy_rooms() {
    for seed in 0..60 {
        room_actions::run(seed);
    }
}

#[test]
fn unlucky_arenas() {
    for (size, minutes, fewest_played) in [(2, 5, 3), (3, 5, 5), (64, 1, 30)] {
        let report = tournament::arena::run(1, size, minutes);
        assert!(report.played >= fewest_played && report.restarts > 0, "{size}: {report:?}");
        assert!(report.rests > 0, "{size}: {report:?}");
    }
}

#[test]
#[ignore = "long, so `.ci/before-release` runs it"]
fn soak_of_arenas() {
    for (size, minutes, seeds) in [(2, 10, 20), (3, 10, 20), (64, 5, 2), (256, 3, 1)] {
        let reports = (0..seeds).map(|seed| tournament::arena::run(seed, size, minutes));
        let worst = reports.max_by_key(|it| it.longest_wait).unwrap();
        assert!(worst.played > 0, "{size}: {worst:?}");
        println!("{size}: {worst:?}");
    }
}

#[test]
fn unlucky_tournaments() {
    assert!((0..2).map(|seed| tournament::run(seed).played).sum::<usize>() > 50);
}

#[test]
#[ignore = "long, so `.ci/before-release` runs it"]
fn soak_of_series() {
    for seed in 60..300 {
        chaos::run(seed);
    }
}

#[test]
#[ignore = "long, so `.ci/before-release` runs it"]
fn soak_with_every_room_action_at_every_moment() {
    let done: BTreeSet<_> = (0..300).flat_map(room_actions::run).collect();
    assert_eq!(done.len(), 4 * room_actions::Action::ALL.len());
}

#[test]
#[ignore = "long, so `.ci/before-release` runs it"]
fn soak_of_tournaments_with_every_kind_of_bad_luck() {
    let reports: Vec<_> = (0..6).map(tournament::run).collect();
    let most = |count: fn(&tournament::Report) -> usize| reports.iter().map(count).max().unwrap();
    assert!(most(|it| it.played) > 50 && most(|it| it.restarts as usize) > 2, "{reports:?}");
    assert!(
        most(|it| it.forfeits.min(it.no_shows).min(it.walkovers).min(it.latecomers)) > 0,
        "{reports:?}"
    );
}
