//! To run one again: `cargo run --profile dist -p downstack-tests --example seeds -- SEED`, with
//! `--room-actions` for the last test's.

use std::collections::BTreeSet;

use downstack_tests::world::{chaos, room_actions};

#[test]
fn seeds_0_to_149() {
    (0..150).for_each(chaos::run);
}

#[test]
fn seeds_150_to_299() {
    (150..300).for_each(chaos::run);
}

#[test]
fn every_room_action_at_every_moment() {
    let done: BTreeSet<_> = (0..300).flat_map(room_actions::run).collect();
    assert_eq!(done.len(), 4 * room_actions::Action::ALL.len());
}
