//! The boards of a round, with when each field last changed. Any viewer can then be sent exactly
//! what it lacks, and viewers that lack the same share one encoding.

use bytes::Bytes;
use downstack_engine::Tick;
use downstack_protocol::{BoardView, Fields, RoundInfo};

/// Counts a board's changes. 0 is before anything was known of it.
pub type Version = u32;

#[derive(Debug)]
pub struct BoardFeed {
    view: BoardView,
    version: Version,
    changed_in: [Version; Fields::COUNT],
    encoded: Vec<(Fields, String)>,
}

impl BoardFeed {
    pub fn new(view: BoardView) -> BoardFeed {
        BoardFeed { view, version: 1, changed_in: [1; Fields::COUNT], encoded: Vec::new() }
    }

    pub fn view(&self) -> &BoardView {
        &self.view
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn update(&mut self, view: BoardView) {
        let Fields(changed) = view.differences(&self.view);
        if changed == 0 {
            return;
        }
        self.version += 1;
        (0..Fields::COUNT)
            .filter(|field| changed >> field & 1 == 1)
            .for_each(|field| self.changed_in[field] = self.version);
        self.view = view;
        self.encoded.clear();
    }

    pub fn changed_since(&self, seen: Version) -> Fields {
        Fields(
            self.changed_in
                .iter()
                .enumerate()
                .fold(0, |fields, (field, &at)| fields | u32::from(at > seen) << field),
        )
    }

    /// These fields as a JSON object.
    pub fn encode(&mut self, fields: Fields) -> &str {
        let index =
            self.encoded.iter().position(|encoded| encoded.0 == fields).unwrap_or_else(|| {
                let json =
                    serde_json::to_string(&self.view.patch(fields)).expect("a patch is plain data");
                self.encoded.push((fields, json));
                self.encoded.len() - 1
            });
        &self.encoded[index].1
    }
}

/// Tells the feeds of one room apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeedId {
    pub round: u64,
    pub delayed: bool,
}

/// A round as its viewers get it.
#[derive(Debug)]
pub struct RoundFeed {
    pub id: FeedId,
    pub info: RoundInfo,
    /// Rises when the round's clock is paused or moved.
    pub clock_changes: u32,
    pub tick: Tick,
    pub boards: Vec<BoardFeed>,
    /// The encoded `round_over`.
    pub over: Option<Bytes>,
}
