use downstack_engine::Preset;

use crate::perft_count::perft;

/// The deep counts are in the benchmark.
#[test]
fn counts_match_the_published_ones() {
    let cases: [(Preset, &str, &[u64]); 5] = [
        (Preset::Guideline, "IIIIII", &[17, 289, 5069, 92025]),
        (Preset::Guideline, "TTTT", &[34, 1182, 42348, 1559914]),
        (Preset::Guideline, "SZTI", &[17, 296, 10620, 193780]),
        (Preset::Modern, "IOLJS", &[17, 153, 5266, 188561]),
        (Preset::Modern, "TIOL", &[34, 600, 5578, 201347]),
    ];
    for (preset, queue, counts) in cases {
        let found: Vec<u64> =
            (1..=counts.len()).map(|depth| perft(preset, &queue[..depth])).collect();
        assert_eq!(found, counts, "{queue}");
    }
}
