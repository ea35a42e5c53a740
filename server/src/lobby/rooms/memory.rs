//! Holding all rooms' recordings within one limit. Each room's own bounds are generous, and a few
//! hundred clients that sent every key they may would add up to gigabytes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Rooms;
use crate::limits::Address;
use crate::room::Context;

impl Rooms {
    /// Takes from the address whose rooms keep the most, and of those from whichever keeps the
    /// most for each seat. So a flood ends the flooder's rounds, however it is spread.
    pub(super) fn bound_recordings(&mut self, context: &mut Context) {
        let holdings = || {
            self.slots.iter().flat_map(|(&code, slot)| {
                slot.room.holdings().map(|holding| (code, slot.maker, holding))
            })
        };
        let total: u64 = holdings().map(|(_, _, holding)| holding.bytes as u64).sum();
        let mut excess = total.saturating_sub(u64::from(self.limits.recording_megabytes) << 20);
        if excess == 0 {
            return;
        }
        let mut holdings: Vec<_> = holdings().filter(|(_, _, holding)| holding.bytes > 0).collect();
        let mut by_maker = BTreeMap::<Option<Address>, usize>::new();
        for (_, maker, holding) in &holdings {
            *by_maker.entry(*maker).or_default() += holding.bytes;
        }
        holdings.sort_by_key(|(_, maker, holding)| {
            Reverse((by_maker[maker], holding.bytes / holding.seats))
        });
        for (code, _, holding) in holdings {
            tracing::warn!(room = %code, kept = ?holding.kept, bytes = holding.bytes, "let go of a recording: limits.recording_megabytes is used up");
            self.visit(context, code, |room, context| room.let_go(context, holding.kept));
            excess = excess.saturating_sub(holding.bytes as u64);
            if excess == 0 {
                return;
            }
        }
    }
}
