//! Reading a replay from the disk, for the `verify` command and the game.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use downstack_engine::Round;
use downstack_engine::replay::{MAX_FILE_BYTES, Replay};

/// The replay, and the round that playing it again gave. The error names the file.
pub fn read_replay(path: &Path) -> Result<(Replay, Round), String> {
    let read = || -> Result<(Replay, Round), Box<dyn Error>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let replay = Replay::from_bytes(&bytes)?;
        let round = replay.verify()?;
        Ok((replay, round))
    };
    read().map_err(|error| format!("{}: {error}", path.display()))
}
