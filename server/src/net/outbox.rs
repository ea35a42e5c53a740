//! What waits to be written to one connection. However slowly the client reads, it stays small.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::lobby::Outgoing;

/// Past this many waiting patches, they are dropped for one complete snapshot later.
const MAX_PATCHES: usize = 20;
/// Past this much that cannot be dropped, the connection is closed. The answers to filling a
/// hundred seats with bots in one burst must fit.
const MAX_FRAME_BYTES: usize = 1 << 20;

#[derive(Default)]
struct State {
    queue: Vec<Outgoing>,
    patches: usize,
    frame_bytes: usize,
    dropping_patches: bool,
    /// The dropping has not been reported yet.
    fell_behind: bool,
}

#[derive(Default)]
pub struct Outbox {
    state: Mutex<State>,
    filled: Notify,
}

impl Outbox {
    pub fn push(&self, outgoing: Outgoing) {
        let mut state = self.state();
        match &outgoing {
            Outgoing::Patch(_) if state.dropping_patches => return,
            Outgoing::Patch(_) => state.patches += 1,
            Outgoing::Frame(frame) => state.frame_bytes += frame.len(),
            Outgoing::Replay(_) => {
                state.queue.retain(|queued| !matches!(queued, Outgoing::Replay(_)))
            }
            Outgoing::Close => {}
        }
        state.queue.push(outgoing);
        if state.frame_bytes > MAX_FRAME_BYTES {
            state.queue = vec![Outgoing::Close];
        } else if state.patches > MAX_PATCHES {
            state.queue.retain(|queued| !matches!(queued, Outgoing::Patch(_)));
            (state.patches, state.dropping_patches, state.fell_behind) = (0, true, true);
        }
        drop(state);
        self.filled.notify_one();
    }

    pub async fn filled(&self) {
        self.filled.notified().await;
    }

    /// Moves everything waiting into `batch`, which must be empty. Returns whether patches have
    /// been dropped since the last call.
    pub fn take(&self, batch: &mut Vec<Outgoing>) -> bool {
        let mut state = self.state();
        std::mem::swap(&mut state.queue, batch);
        (state.patches, state.frame_bytes) = (0, 0);
        std::mem::take(&mut state.fell_behind)
    }

    /// Only once the lobby knows of the gap, or a patch could land on a board that missed one.
    pub fn take_patches_again(&self) {
        self.state().dropping_patches = false;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backlog_of_patches_is_dropped_and_other_messages_are_kept() {
        let (outbox, mut batch) = (Outbox::default(), Vec::new());
        outbox.push(Outgoing::Frame("room".into()));
        (0..10_000).for_each(|_| outbox.push(Outgoing::Patch("patch".into())));
        assert!(outbox.take(&mut batch));
        assert!(matches!(batch[..], [Outgoing::Frame(_)]));

        batch.clear();
        outbox.push(Outgoing::Patch("too early".into()));
        outbox.take_patches_again();
        outbox.push(Outgoing::Patch("complete".into()));
        assert!(!outbox.take(&mut batch));
        assert!(matches!(&batch[..], [Outgoing::Patch(frame)] if frame == "complete"));
    }

    #[test]
    fn a_client_that_reads_nothing_is_closed_instead_of_buffered() {
        let (outbox, mut batch) = (Outbox::default(), Vec::new());
        (0..10_000).for_each(|_| outbox.push(Outgoing::Frame(vec![b'x'; 1000].into())));
        outbox.take(&mut batch);
        assert!(matches!(batch[..], [Outgoing::Close]));
    }
}
