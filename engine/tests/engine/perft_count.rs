//! Counts of placement sequences from an empty well.

use downstack_engine::bot::placements;
use downstack_engine::{Grid, Kind, RuleSet, Rules};

pub fn perft(rule_set: RuleSet, queue: &str) -> u64 {
    let queue: Vec<Kind> = queue.chars().filter_map(Kind::from_letter).collect();
    count(&rule_set.rules(), Grid::default(), &queue)
}

fn count(rules: &Rules, grid: Grid, queue: &[Kind]) -> u64 {
    let Some((&kind, rest)) = queue.split_first() else { return 1 };
    // The published counts have no second spawn row. With it, the four boards that have five I
    // pieces upright under the spawn would each add 17 at depth six.
    let start = rules.spawn_place(kind);
    let (mut total, mut last) = (0, None);
    placements(rules, &grid, start, |placement| {
        // A T comes once for each spin that it can have in the same cells.
        if last.replace(placement.piece) != Some(placement.piece) {
            let mut after = grid;
            after.place(placement.piece);
            total += count(rules, after, rest);
        }
    });
    total
}
