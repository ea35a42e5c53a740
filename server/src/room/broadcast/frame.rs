//! A snapshot put together from boards that are already JSON.

use std::io::Write;

use downstack_engine::Tick;
use downstack_protocol::{BoardPatch, Snapshot};

/// Enough for nearly all of a duel's, and little enough for the allocator's quickest path.
const USUAL_BYTES: usize = 1024;

pub struct Frame {
    bytes: Vec<u8>,
    tick: Tick,
    complete: bool,
}

impl Frame {
    pub fn new(tick: Tick, complete: bool) -> Frame {
        Frame { bytes: Vec::new(), tick, complete }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn add(&mut self, board: &str) {
        if self.bytes.is_empty() {
            self.bytes.reserve(USUAL_BYTES);
            let complete = if self.complete { r#""complete":true,"# } else { "" };
            _ = write!(
                self.bytes,
                r#"{}"tick":{},{complete}"boards":["#,
                Snapshot::OPENING,
                self.tick
            );
        } else {
            self.bytes.push(b',');
        }
        self.bytes.extend(board.as_bytes());
    }

    pub fn add_patch(&mut self, patch: &BoardPatch) {
        self.add("");
        serde_json::to_writer(&mut self.bytes, patch).expect("a patch is plain data");
    }

    /// `None` if it has no board.
    pub fn finish(mut self) -> Option<Vec<u8>> {
        (!self.is_empty()).then(|| {
            self.bytes.extend(b"]}");
            self.bytes
        })
    }
}
