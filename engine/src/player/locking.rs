//! The end of a piece: the lock, what it clears and sends, and the garbage that rises.

use super::{Lock, Player, SPLITS};
use crate::rules::ROW;
use crate::{Clear, Goal, LockRule, Rules, Spin, TICKS_PER_SECOND, Tick};

/// A hard drop this soon after a piece locks by itself was meant for that piece.
const DROP_GUARD: Tick = 7;

impl Player {
    pub(super) fn lock_if_due(&mut self, rules: &Rules) {
        let pace_allows = self.pace_allows_lock();
        let Some(falling) = &mut self.state.piece else { return };
        match rules.lock {
            LockRule::Delay { .. } if self.state.floats => {}
            LockRule::Delay { .. } if !self.board.grid().supports(falling.piece) => {}
            LockRule::Delay { ticks, .. } if falling.rested >= ticks && pace_allows => {
                self.lock(rules, 0);
                if self.state.handling.drop_guard {
                    self.state.drops_from = self.open_tick() + DROP_GUARD + 1;
                }
            }
            LockRule::Delay { .. } => falling.rested += 1,
            LockRule::OnStep if falling.fall < ROW => {}
            LockRule::OnStep if pace_allows => self.lock(rules, 0),
            LockRule::OnStep => falling.fall = ROW - 1,
        }
    }

    pub(super) fn lock(&mut self, rules: &Rules, dropped: i8) {
        let Some(falling) = self.state.piece.take() else { return };
        let tick = self.open_tick();
        self.count_effort(rules, falling.piece);
        let garbage_rows = self.board.rows_with_garbage();
        let cleared = self.board.place(falling.piece);
        let clear = Clear {
            lines: cleared.count_ones(),
            spin: falling.spin,
            all_clear: self.board.grid().height() == 0,
            combo: self.state.combo,
            back_to_back: self.state.back_to_back,
        };
        let lock = Lock::of(falling.piece, falling.spin, dropped);
        self.state.last_lock = Some(Lock { cleared, all_clear: clear.all_clear, ..lock });
        self.state.pace -= TICKS_PER_SECOND;
        self.state.hold_used = false;
        let percent = self.state.attack_percent;
        for lines in clear.attacks(rules, tick, percent, cleared & garbage_rows != 0) {
            self.attack(rules, lines);
        }
        self.tally(rules, clear);

        let pushed_out = clear.lines == 0 && self.raise_garbage(rules);
        if self.has_reached(rules.goal) {
            self.end_on(tick, true);
        } else if !(pushed_out || rules.locks_out(falling.piece)) || self.top_out(rules, tick) {
            self.spawn_next(rules, tick);
        }
    }

    /// Cancels queued garbage with one attack, and leaves the rest for the round to carry.
    fn attack(&mut self, rules: &Rules, lines: u32) {
        let is_opener = self.state.totals.placed < rules.league.opener_pieces.into()
            && self.incoming() >= self.state.totals.uncancelled();
        let state = &mut self.state;
        let spent = state.garbage.cancel(lines);
        let bonus = if is_opener { state.garbage.cancel(lines) } else { 0 };
        state.totals.attack = state.totals.attack.saturating_add(lines);
        state.totals.cancelled += spent + bonus;
        state.totals.cancelled_by_opener += bonus;
        if rules.league.separate_attacks && lines > spent {
            state.outgoing.push(lines - spent);
        }
    }

    fn tally(&mut self, rules: &Rules, clear: Clear) {
        let state = &mut self.state;
        (state.combo, state.back_to_back) = clear.streaks_after(rules);
        let totals = &mut state.totals;
        totals.score = totals.score.saturating_add(clear.score(rules, rules.level(totals.lines)));
        totals.placed += 1;
        totals.lines += clear.lines;
        totals.spins += u32::from(clear.spin != Spin::None);
        totals.best_combo = totals.best_combo.max(state.combo);
        if let Goal::Lines(goal) = rules.goal {
            let passed = totals.lines.saturating_mul(SPLITS as u32) / goal.max(1);
            for split in totals.splits.iter_mut().take(passed as usize).filter(|it| **it == 0) {
                *split = state.tick + 1;
            }
        }
    }

    /// Returns whether that pushed the stack out of the well.
    fn raise_garbage(&mut self, rules: &Rules) -> bool {
        for _ in 0..rules.garbage_cap {
            let hole = self.state.garbage.take_line(self.open_tick());
            let Some(hole) = hole.or_else(|| self.unbury(rules.goal)) else { break };
            let overflows = self.board.grid().height() >= rules.total_rows;
            self.board.raise(hole);
            self.state.totals.risen += 1;
            if overflows {
                return true;
            }
        }
        false
    }

    /// The next buried row's hole, if the board is short of garbage.
    fn unbury(&mut self, goal: Goal) -> Option<u8> {
        let Goal::Dig(rows) = goal else { return None };
        self.state.buried.pop_front_if(|_| self.board.garbage_rows() < rows as usize)
    }

    fn has_reached(&self, goal: Goal) -> bool {
        match goal {
            Goal::Lines(lines) => self.state.totals.lines >= lines,
            Goal::Dig(_) => self.board.garbage_rows() == 0 && self.state.buried.is_empty(),
            Goal::Survive | Goal::Ticks(_) | Goal::Endless => false,
        }
    }
}
