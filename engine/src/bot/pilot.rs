//! Turning plans into key presses at a steady pace.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::{Observation, Plan};
use crate::{Key, LockRule, Player, Rules, TICKS_PER_SECOND, Tick};

/// Pace is counted in thousandths of a tick, so that any rate can be kept exactly enough.
const FINE: u64 = 1000;
const TICKS_PER_MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// Fewer than the lock resets, so that the keys pressed for show cannot use them up.
const MAX_EARLY_KEYS: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Wait,
    /// Make a plan for this, in whatever time it takes, and give it to [`Pilot::follow`].
    Think(Box<Observation>),
    /// Tap these in the open tick.
    Tap(Vec<Key>),
    /// Nothing in the plan can be reached. The pilot will ask for another.
    Stuck,
}

#[derive(Clone, Debug)]
enum Stage {
    Looking,
    Thinking,
    Steering {
        plan: Plan,
        early_keys: u32,
        next_key_on: Tick,
    },
    /// Waiting for the lock, under rules whose drop key does not lock.
    Dropped,
}

#[derive(Clone, Debug)]
pub struct Pilot {
    per_piece: u64,
    drop_at: u64,
    /// The pieces placed when the present stage began.
    placed: u32,
    stage: Stage,
}

impl Pilot {
    /// For one round.
    pub fn new(pieces_per_minute: u32) -> Pilot {
        let per_piece = TICKS_PER_MINUTE * FINE / u64::from(pieces_per_minute.max(1));
        Pilot { per_piece, drop_at: per_piece, placed: 0, stage: Stage::Looking }
    }

    /// Takes the plan for the observation that had `placed` pieces placed. One that comes after its
    /// piece has locked is ignored.
    pub fn follow(&mut self, placed: u32, plan: Plan) {
        if matches!(self.stage, Stage::Thinking) && placed == self.placed {
            self.stage = Stage::Steering { plan, early_keys: 0, next_key_on: 0 };
        }
    }

    /// Call it before each tick. It reads only the player's [`Observation`] and clock.
    pub fn act(&mut self, rules: &Rules, player: &Player) -> Action {
        let tick = player.tick() + 1;
        if player.totals().placed != self.placed {
            self.placed = player.totals().placed;
            self.stage = Stage::Looking;
        }
        let now = u64::from(tick) * FINE;
        // A piece on the ground is about to lock wherever it is, so the pace has to give way.
        let grounded =
            player.piece().is_some_and(|piece| player.board().grid().drop_distance(piece) == 0);
        let must_hurry = grounded
            && !matches!(rules.lock, LockRule::Delay { ticks, .. } if now + u64::from(ticks) * FINE > self.drop_at + 2 * FINE);
        let is_due = (now >= self.drop_at || must_hurry) && player.can_drop();
        let wants_sight = match self.stage {
            Stage::Looking => true,
            Stage::Steering { next_key_on, early_keys, .. } => {
                is_due || (tick >= next_key_on && early_keys < MAX_EARLY_KEYS)
            }
            Stage::Thinking | Stage::Dropped => false,
        };
        let Some(observation) = wants_sight.then(|| Observation::of(player, rules)).flatten()
        else {
            return Action::Wait;
        };
        let Stage::Steering { plan, early_keys, next_key_on } = &mut self.stage else {
            self.stage = Stage::Thinking;
            return Action::Think(Box::new(observation));
        };

        // Gravity may have moved the piece since the last key, so the path is found afresh.
        let Some((rank, mut keys)) = plan
            .iter()
            .enumerate()
            .find_map(|(rank, &target)| Some((rank, observation.keys_to(rules, target)?)))
        else {
            self.stage = Stage::Looking;
            return Action::Stuck;
        };
        plan.drain(..rank);
        if is_due {
            // Time lost to slow thinking is not made up with a burst.
            self.drop_at = self.drop_at.clamp(now.saturating_sub(FINE), now) + self.per_piece;
            self.stage =
                if rules.lock == LockRule::OnStep { Stage::Dropped } else { Stage::Looking };
            keys.push(Key::HardDrop);
            return Action::Tap(keys);
        }
        // Keys above the stack are spread over the piece's time, so that it moves as a person's does.
        match keys.first() {
            Some(&key) if !matches!(key, Key::SonicDrop | Key::SoftDrop) => {
                let is_first_look = *next_key_on == 0;
                *next_key_on = tick + (self.per_piece / FINE / 9).clamp(1, 8) as Tick;
                if is_first_look && !grounded {
                    return Action::Wait;
                }
                *early_keys += 1;
                Action::Tap(vec![key])
            }
            _ => {
                *early_keys = MAX_EARLY_KEYS;
                Action::Wait
            }
        }
    }
}
