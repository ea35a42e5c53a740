//! To run one again: `cargo run --profile dist -p downstack-tests --example seeds -- SEED`

use downstack_tests::world::chaos;

#[test]
fn seeds_0_to_149() {
    (0..150).for_each(chaos::run);
}

#[test]
fn seeds_150_to_299() {
    (150..300).for_each(chaos::run);
}
