//! Snapshots as binary messages, for [`Feature::Packed`](crate::Feature::Packed): a mark, the tick,
//! whether it is complete, and then each board's patch.

use downstack_engine::packed::Packed;
use downstack_engine::{Tick, pack_plain};

use crate::{BoardPatch, Move, PieceView, PlayerId, Snapshot};

/// No text starts with this byte.
const MARK: u8 = 0xFF;

pack_plain!(Move, PieceView, PlayerId);

impl Snapshot {
    /// Tells a packed snapshot from any other message of a server's.
    pub fn is_packed(message: &[u8]) -> bool {
        message.first() == Some(&MARK)
    }

    /// What comes before the boards.
    pub fn pack_opening(tick: Tick, complete: bool, bytes: &mut Vec<u8>) {
        bytes.push(MARK);
        tick.pack(bytes);
        complete.pack(bytes);
    }

    pub fn unpack(message: &[u8]) -> Option<Snapshot> {
        let bytes = &mut message.strip_prefix(&[MARK])?;
        let (tick, complete, mut boards) = (Tick::unpack(bytes)?, bool::unpack(bytes)?, Vec::new());
        while !bytes.is_empty() {
            boards.push(BoardPatch::unpack(bytes)?);
        }
        Some(Snapshot { tick, complete, boards })
    }
}
