//! What can be clicked among the records.

use downstack_protocol::PlayerId;

pub enum Link {
    Profile(PlayerId),
    Replay(u64),
    Review(u64),
    /// The ids of a series' rounds.
    Rounds(Vec<u64>),
}
