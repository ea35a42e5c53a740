//! A snapshot put together from boards that are already encoded.

use downstack_engine::Tick;
use downstack_engine::packed::Packed;
use downstack_protocol::{BoardPatch, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Json,
    Packed,
}

impl Encoding {
    pub fn write(self, patch: &BoardPatch, bytes: &mut Vec<u8>) {
        match self {
            Encoding::Json => serde_json::to_writer(bytes, patch).expect("a patch is plain data"),
            Encoding::Packed => patch.pack(bytes),
        }
    }

    /// Enough for nearly all of a duel's snapshots, and little enough for the allocator's quickest path.
    fn usual_bytes(self) -> usize {
        match self {
            Encoding::Json => 1024,
            Encoding::Packed => 384,
        }
    }
}

pub struct Frame {
    bytes: Vec<u8>,
    encoding: Encoding,
    tick: Tick,
    complete: bool,
}

impl Frame {
    pub fn new(encoding: Encoding, tick: Tick, complete: bool) -> Frame {
        Frame { bytes: Vec::new(), encoding, tick, complete }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn add(&mut self, board: &[u8]) {
        if self.bytes.is_empty() {
            self.open();
        } else if self.encoding == Encoding::Json {
            self.bytes.push(b',');
        }
        self.bytes.extend_from_slice(board);
    }

    fn open(&mut self) {
        let Frame { bytes, encoding, tick, complete } = self;
        bytes.reserve(encoding.usual_bytes());
        if *encoding == Encoding::Packed {
            return Snapshot::pack_opening(*tick, *complete, bytes);
        }
        bytes.extend_from_slice(Snapshot::OPENING.as_bytes());
        bytes.extend_from_slice(br#""tick":"#);
        _ = serde_json::to_writer(&mut *bytes, tick);
        if *complete {
            bytes.extend_from_slice(br#","complete":true"#);
        }
        bytes.extend_from_slice(br#","boards":["#);
    }

    pub fn add_patch(&mut self, patch: &BoardPatch) {
        self.add(&[]);
        self.encoding.write(patch, &mut self.bytes);
    }

    /// `None` if it has no board.
    pub fn finish(mut self) -> Option<Vec<u8>> {
        if self.is_empty() {
            return None;
        } else if self.encoding == Encoding::Json {
            self.bytes.extend_from_slice(b"]}");
        }
        Some(self.bytes)
    }
}
