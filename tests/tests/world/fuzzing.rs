//! The fuzz targets on seeded input.

use downstack_tests::fuzz;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Splices pieces of the samples into each other.
fn mutants(samples: Vec<Vec<u8>>, count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..count).map(move |_| {
        let [mut mutant, donor] =
            [(); 2].map(|()| samples[random.random_range(0..samples.len())].clone());
        let (at, from) =
            (random.random_range(0..mutant.len()), random.random_range(0..donor.len()));
        let (cut, taken) = (
            at..mutant.len().min(at + random.random_range(0..6)),
            from..donor.len().min(from + random.random_range(0..6)),
        );
        mutant.splice(cut, donor[taken].iter().copied());
        mutant
    })
}

#[test]
fn the_decoder_survives_mutated_messages() {
    let pages = [
        include_str!("../../../docs/protocol/messages.md"),
        include_str!("../../../docs/protocol/look-ups.md"),
        include_str!("../../../docs/protocol/rooms.md"),
        include_str!("../../../docs/protocol/timing.md"),
        include_str!("../../../docs/protocol/tournaments.md"),
    ];
    let examples =
        pages.into_iter().flat_map(str::lines).filter(|line| line.starts_with("{\"type\""));
    for mutant in mutants(examples.map(Vec::from).collect(), 20_000) {
        fuzz::decoder(&mutant);
    }
}

#[test]
fn the_replay_reader_survives_mutated_files() {
    let golden = include_bytes!("../../../engine/tests/data/guideline-v1.dsreplay");
    for mutant in mutants(vec![golden.to_vec()], 1_000) {
        fuzz::replay(&mutant);
    }
}

#[test]
fn rooms_survive_random_requests() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let rounds: u32 = (0..150).map(|_| fuzz::rooms(&random.random::<[u8; 1200]>())).sum();
    assert!(rounds > 100, "only {rounds} rounds were played, which would test little");
}
