//! Replay files, from the server or from the player.

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_engine::replay::Replay;

/// The file in a `replay` message, and what it holds.
pub fn decode(base64: &str) -> Result<(Vec<u8>, Replay), String> {
    let file = BASE64_STANDARD.decode(base64).map_err(|error| error.to_string())?;
    let replay = Replay::from_bytes(&file).and_then(|replay| replay.verify().map(|_| replay));
    replay
        .map(|replay| (file, replay))
        .map_err(|error| format!("That replay cannot be played: {error}."))
}
