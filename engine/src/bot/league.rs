//! What the bot values under the league's rules, on the scale of [`Weights`](super::Weights).

use crate::Rules;

/// For each line that a chain would release as a surge.
const CHARGE: i32 = 240;
/// For each step of a chain that is still too short to release any.
const STEP: i32 = 120;
/// By lines. A mini sends little, but it keeps the chain alive where an ordinary clear would end it.
pub(super) const MINI_CLEAR: [i32; 4] = [0, -60, -150, 0];

pub(super) fn chain_value(rules: &Rules, chain: u32) -> i32 {
    match rules.league.surge_from {
        None => 0,
        Some(least) if chain < least.into() => STEP * chain as i32,
        Some(_) => CHARGE * rules.surge(chain, 0, 100) as i32,
    }
}
