//! What a lock is worth, in lines sent and in points.

use serde::{Deserialize, Serialize};

use crate::{AttackTable, Rules, Scoring, Tick, WIDTH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// A lock, which may have cleared no lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub lines: u32,
    pub spin: Spin,
    pub all_clear: bool,
    /// Clearing locks in a row before this one.
    pub combo: u32,
    /// Difficult clears in a row before this one.
    pub back_to_back: u32,
}

impl Clear {
    pub fn is_difficult(&self) -> bool {
        self.lines == 4 || (self.lines > 0 && self.spin != Spin::None)
    }

    /// The combo and back-to-back counts after this lock.
    pub(crate) fn streaks_after(&self) -> (u32, u32) {
        let combo = self.combo.saturating_add(1);
        match self.lines {
            0 => (0, self.back_to_back),
            _ if self.is_difficult() => (combo, self.back_to_back.saturating_add(1)),
            _ => (combo, 0),
        }
    }

    /// Lines sent before cancelling. `percent` is the seat's handicap.
    pub fn attack(&self, rules: &Rules, tick: Tick, percent: u32) -> u32 {
        if self.lines == 0 {
            return 0;
        }
        let thousandths = 1000 + rules.attack_ramp.at(tick);
        // One division, so that the combo, the ramp and the handicap round down once between them.
        (self.attack_in_quarters(rules.attack) * thousandths * u64::from(percent)
            / (4 * 1000 * 100)) as u32
    }

    fn attack_in_quarters(&self, table: AttackTable) -> u64 {
        let lines = self.lines.min(4) as usize;
        let plain = [0, 0, 1, 2, 4][lines];
        let base = if self.spin == Spin::Full { 2 * lines as u64 } else { plain };
        let chain = if self.is_difficult() { self.back_to_back } else { 0 };
        let reached =
            |count: u32, steps: &[u32]| steps.iter().filter(|&&step| count >= step).count() as u64;
        match table {
            AttackTable::Multiplied => {
                let combo = u64::from(self.combo.min(1000));
                let multiplied = (base + reached(chain, &[1, 3, 8, 24, 67])) * (4 + combo);
                multiplied.max(4 * reached(self.combo, &[2, 6, 16]))
                    + 4 * 10 * u64::from(self.all_clear)
            }
            AttackTable::Added if self.all_clear => 4 * 10,
            AttackTable::Added => {
                4 * (base + reached(chain, &[1]) + reached(self.combo, &[2, 4, 6, 8, 11]))
            }
            AttackTable::LinesOnly => 4 * plain,
        }
    }

    pub fn score(&self, rules: &Rules, level: u32) -> u64 {
        if rules.scoring == Scoring::PerCell {
            return 5 * WIDTH as u64 * u64::from(self.lines);
        }
        let lines = self.lines.min(4) as usize;
        let mut points = match self.spin {
            Spin::None => [0, 100, 300, 500, 800][lines],
            Spin::Mini => [100, 200, 400][lines.min(2)],
            Spin::Full => [400, 800, 1200, 1600][lines.min(3)],
        };
        if self.is_difficult() && self.back_to_back >= 1 {
            points += points / 2;
        }
        if lines > 0 {
            points += 50 * u64::from(self.combo);
        }
        if self.all_clear {
            points += [0, 800, 1200, 1800, 2000][lines];
        }
        points.saturating_mul(level.into())
    }
}
