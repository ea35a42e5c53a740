//! A line with the format's version and a checksum, a line of JSON, and then any other bytes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::room::BadCheckpoint;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    /// CRC-32 of all after this line.
    #[serde(default)]
    checksum: u32,
}

pub fn seal(version: u32, value: &impl Serialize, rest: &[u8]) -> Vec<u8> {
    let body = [&json_line(value), rest].concat();
    let header = Header { version, checksum: crc32fast::hash(&body) };
    [json_line(&header), body].concat()
}

/// Returns the version, the JSON and the rest.
pub fn unseal(bytes: &[u8], newest: u32) -> Result<(u32, Value, &[u8]), BadCheckpoint> {
    let (Header { version, checksum }, body) = read_json_line(bytes)?;
    if version > newest {
        return Err(BadCheckpoint::Newer { version, newest });
    } else if checksum != crc32fast::hash(body) {
        return Err(BadCheckpoint::Damaged);
    }
    let (json, rest) = read_json_line(body)?;
    Ok((version, json, rest))
}

pub fn read<T: DeserializeOwned>(json: Value) -> Result<T, BadCheckpoint> {
    T::deserialize(json).map_err(|_| BadCheckpoint::Damaged)
}

fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("it is plain data");
    line.push(b'\n');
    line
}

/// With what follows it.
fn read_json_line<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), BadCheckpoint> {
    let end = bytes.iter().position(|&byte| byte == b'\n').ok_or(BadCheckpoint::Damaged)?;
    let value = serde_json::from_slice(&bytes[..end]).map_err(|_| BadCheckpoint::Damaged)?;
    Ok((value, &bytes[end + 1..]))
}
