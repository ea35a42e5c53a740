//! A room as it is stored for the server's next start: a line with the format's version and a
//! checksum, a line of JSON, and after a clean stop the log of its round as a replay file.

use downstack_engine::replay::{Replay, ReplayError};
use downstack_protocol::{RoomCode, RoomListing};
use serde::{Deserialize, Serialize};

use crate::allowance::Address;
use crate::room::SavedRoom;

const FORMAT_VERSION: u32 = 2;

#[derive(Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub(crate) room: SavedRoom,
    pub(crate) maker: Option<Address>,
    #[serde(skip)]
    pub(crate) log: Option<Replay>,
    /// Of a public room, for the other servers of a cluster.
    #[serde(skip)]
    pub(crate) listing: Option<Box<RoomListing>>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    /// CRC-32 of all after this line.
    #[serde(default)]
    checksum: u32,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BadCheckpoint {
    #[error("it has format {0}, from a newer Downstack; this one reads up to {FORMAT_VERSION}")]
    Newer(u32),
    #[error("it is damaged")]
    Damaged,
    #[error("its round cannot be played again: {0}")]
    Log(#[from] ReplayError),
}

impl Checkpoint {
    pub fn code(&self) -> RoomCode {
        self.room.code
    }

    pub(crate) fn is_match(&self) -> bool {
        self.room.is_match()
    }

    /// Too slow for the tick.
    pub fn to_bytes(&self) -> Vec<u8> {
        seal(self, &self.log.as_ref().map(Replay::to_bytes).unwrap_or_default())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Checkpoint, BadCheckpoint> {
        let (checkpoint, log): (Checkpoint, _) = unseal(bytes)?;
        let log = (!log.is_empty()).then(|| Replay::from_bytes(log)).transpose()?;
        Ok(Checkpoint { log, ..checkpoint })
    }
}

/// The header, the value, and then `rest`.
pub(crate) fn seal(value: &impl Serialize, rest: &[u8]) -> Vec<u8> {
    let body = [&json_line(value), rest].concat();
    let header = Header { version: FORMAT_VERSION, checksum: crc32fast::hash(&body) };
    [json_line(&header), body].concat()
}

pub(crate) fn unseal<'a, T: Deserialize<'a>>(
    bytes: &'a [u8],
) -> Result<(T, &'a [u8]), BadCheckpoint> {
    let (header, body): (Header, _) = read_json_line(bytes)?;
    if header.version > FORMAT_VERSION {
        Err(BadCheckpoint::Newer(header.version))
    } else if header.checksum != crc32fast::hash(body) {
        Err(BadCheckpoint::Damaged)
    } else {
        read_json_line(body)
    }
}

fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("a checkpoint is plain data");
    line.push(b'\n');
    line
}

/// With what follows it.
fn read_json_line<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, &'a [u8]), BadCheckpoint> {
    let end = bytes.iter().position(|&byte| byte == b'\n').ok_or(BadCheckpoint::Damaged)?;
    let value = serde_json::from_slice(&bytes[..end]).map_err(|_| BadCheckpoint::Damaged)?;
    Ok((value, &bytes[end + 1..]))
}
