use downstack_engine::RuleSet;

use crate::perft_count::perft;

/// The deep counts are in the benchmark.
#[test]
fn counts_match_the_published_ones() {
    let cases: [(RuleSet, &str, &[u64]); 5] = [
        (RuleSet::Guideline, "IIIIII", &[17, 289, 5069, 92025]),
        (RuleSet::Guideline, "TTTT", &[34, 1182, 42348, 1559914]),
        (RuleSet::Guideline, "SZTI", &[17, 296, 10620, 193780]),
        (RuleSet::Modern, "IOLJS", &[17, 153, 5266, 188561]),
        (RuleSet::Modern, "TIOL", &[34, 600, 5578, 201347]),
    ];
    for (rule_set, queue, counts) in cases {
        let found: Vec<u64> =
            (1..=counts.len()).map(|depth| perft(rule_set, &queue[..depth])).collect();
        assert_eq!(found, counts, "{queue}");
    }
}
