use downstack_engine::Key::*;
use downstack_engine::RuleSet::{self, Classic, Guideline, Modern};
use downstack_engine::{Clear, Spin};

use crate::game::Game;

fn clear(lines: u32, spin: Spin) -> Clear {
    Clear { lines, spin, ..Clear::default() }
}

fn attack(rule_set: RuleSet, clear: Clear) -> u32 {
    clear.attack(&rule_set.rules(), 0, 100)
}

fn by_combo(rule_set: RuleSet, clear: Clear, count: u32) -> Vec<u32> {
    (0..count).map(|combo| attack(rule_set, Clear { combo, ..clear })).collect()
}

#[test]
fn every_row_of_the_table() {
    use Spin::{Full, Mini, None};
    #[rustfmt::skip]
    let rows = [
        (0, None, 0, 0), (1, None, 0, 100), (2, None, 1, 300), (3, None, 2, 500), (4, None, 4, 800),
        (0, Mini, 0, 100), (1, Mini, 0, 200), (2, Mini, 1, 400),
        (0, Full, 0, 400), (1, Full, 2, 800), (2, Full, 4, 1200), (3, Full, 6, 1600),
    ];
    for (lines, spin, sent, score) in rows {
        let first = clear(lines, spin);
        let chained = Clear { back_to_back: 1, ..first };
        let difficult = lines == 4 || (lines > 0 && spin != None);
        for rule_set in [Modern, Guideline] {
            assert_eq!(
                (attack(rule_set, first), first.score(&rule_set.rules(), 3)),
                (sent, 3 * score),
                "{first:?}"
            );
            assert_eq!(attack(rule_set, chained), sent + u32::from(difficult), "{chained:?}");
            assert_eq!(
                chained.score(&rule_set.rules(), 1),
                if difficult { score * 3 / 2 } else { score }
            );
        }
    }
}

#[test]
fn modern_multiplies_by_the_combo() {
    let quad = clear(4, Spin::None);
    assert_eq!(
        by_combo(Modern, clear(1, Spin::None), 17),
        [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3]
    );
    assert_eq!(by_combo(Modern, clear(2, Spin::None), 7), [1, 1, 1, 1, 2, 2, 2]);
    assert_eq!(by_combo(Modern, quad, 7), [4, 5, 6, 7, 8, 9, 10]);
    assert_eq!(by_combo(Modern, Clear { back_to_back: 1, ..quad }, 7), [5, 6, 7, 8, 10, 11, 12]);
    let chains = [0, 1, 2, 3, 7, 8, 23, 24, 66, 67]
        .map(|back_to_back| attack(Modern, Clear { back_to_back, ..quad }));
    assert_eq!(chains, [4, 5, 5, 6, 6, 7, 7, 8, 8, 9]);
    assert_eq!(attack(Modern, Clear { all_clear: true, ..quad }), 14);
}

#[test]
fn modern_attacks_grow_after_three_minutes_and_round_down_once() {
    let at = |clear: Clear, seconds: u32| clear.attack(&Modern.rules(), 60 * seconds, 100);
    assert_eq!([180, 211, 212, 305].map(|seconds| at(clear(4, Spin::None), seconds)), [4, 4, 5, 8]);
    assert_eq!(at(Clear { combo: 3, ..clear(2, Spin::None) }, 198), 2, "1.75 × 1.144");
}

#[test]
fn guideline_adds_the_combo_and_an_all_clear_sends_ten_instead() {
    assert_eq!(
        by_combo(Guideline, clear(1, Spin::None), 14),
        [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]
    );
    assert_eq!(
        attack(
            Guideline,
            Clear { all_clear: true, combo: 5, back_to_back: 9, ..clear(4, Spin::None) }
        ),
        10
    );
}

#[test]
fn classic_counts_only_lines() {
    let rich =
        |lines| Clear { lines, spin: Spin::None, all_clear: true, combo: 9, back_to_back: 9 };
    assert_eq!([1, 2, 3, 4].map(|lines| attack(Classic, rich(lines))), [0, 1, 2, 4]);
    assert_eq!(
        [1, 2, 3, 4].map(|lines| rich(lines).score(&Classic.rules(), 7)),
        [50, 100, 150, 200]
    );
}

#[test]
fn combos_and_all_clears_add_to_the_score() {
    let score = |clear: Clear| clear.score(&Guideline.rules(), 2);
    assert_eq!(score(Clear { combo: 3, ..clear(1, Spin::None) }), 2 * 250);
    assert_eq!(score(Clear { combo: 3, ..clear(0, Spin::None) }), 0);
    let all =
        [1, 2, 3, 4].map(|lines| score(Clear { all_clear: true, ..clear(lines, Spin::None) }) / 2);
    assert_eq!(all, [900, 1500, 2300, 2800]);
}

#[test]
fn streaks_are_counted_as_the_game_goes() {
    let mut game = Game::modern(&["#########."; 9], "IIOI");
    let down_the_well = [Cw, Right, Right, Right, Right];
    let streaks = |game: &Game| {
        (game.player.combo(), game.player.back_to_back(), game.player.totals().attack)
    };
    assert_eq!(streaks(game.place(&down_the_well)), (1, 1, 4));
    assert_eq!(game.player.totals().score, 800 + 2 * 19);
    assert_eq!(streaks(game.place(&down_the_well)), (2, 2, 10));
    assert_eq!(streaks(game.place(&[])), (0, 2, 10));
    assert_eq!(streaks(game.place(&down_the_well)), (1, 0, 10));
}
