//! Handing out stored replays within a bound on memory, since each is held until its client has
//! taken it, however slowly. A private room's go only to those who played.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use downstack_protocol::{ErrorCode, PlayerId, Refusal};

use super::queries::id_of;
use super::{Store, sql};
use crate::limits::Address;

/// A long duel. The limit on connections bounds these, so stalled large ones cannot shut them out.
const UNCOUNTED_BYTES: usize = 256 << 10;

/// An address that holds this much of the limit starts no more, so that it cannot keep others out.
const PERCENT_PER_ADDRESS: usize = 25;

/// The bytes of large files that are in memory, on their way to clients.
pub(super) struct Downloads {
    most: usize,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    all: usize,
    by_address: HashMap<Option<Address>, usize>,
}

impl Downloads {
    pub fn new(most: usize) -> Arc<Downloads> {
        Arc::new(Downloads { most, held: Mutex::default() })
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Counts against the limit until it is dropped.
pub struct Reservation {
    downloads: Arc<Downloads>,
    address: Option<Address>,
    bytes: usize,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut held = self.downloads.held();
        held.all -= self.bytes;
        if let Some(own) = held.by_address.remove(&self.address).filter(|&own| own > self.bytes) {
            held.by_address.insert(self.address, own - self.bytes);
        }
    }
}

struct Download {
    file: Vec<u8>,
    _room: Reservation,
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.file
    }
}

impl Store {
    /// Its share of the limit comes back when the bytes are dropped.
    pub async fn replay(
        &self,
        id: u64,
        asker: Option<PlayerId>,
        address: Option<Address>,
    ) -> Result<Bytes, Refusal> {
        let missing = || {
            let message = format!(
                "There is no replay {id} here. It may be private, or have made way for newer ones."
            );
            Refusal::new(ErrorCode::NotFound, message)
        };
        let select = sql::query_scalar(
            "SELECT ends_at - starts_at FROM replays JOIN matches ON id = match_id WHERE id = $1
             AND (NOT private OR EXISTS (SELECT 1 FROM match_players WHERE match_id = $1 AND player_id = $2))",
        );
        let length = select.bind(id as i64).bind(id_of(asker)).fetch_optional(&self.reader).await;
        let length: i64 = length.map_err(|error| self.unreadable(error))?.ok_or_else(missing)?;

        let room = self.room_for_download(length as usize, address)?;
        let select = sql::query_scalar("SELECT file FROM replays WHERE match_id = $1");
        let file = select.bind(id as i64).fetch_optional(&self.reader).await;
        let file = file.map_err(|error| self.unreadable(error))?.ok_or_else(missing)?;
        Ok(Bytes::from_owner(Download { file, _room: room }))
    }

    /// Any other file, under the same limit.
    pub fn as_download(&self, file: Vec<u8>, address: Option<Address>) -> Result<Bytes, Refusal> {
        Ok(Bytes::from_owner(Download {
            _room: self.room_for_download(file.len(), address)?,
            file,
        }))
    }

    pub fn room_for_download(
        &self,
        bytes: usize,
        address: Option<Address>,
    ) -> Result<Reservation, Refusal> {
        let downloads = self.downloads.clone();
        if bytes <= UNCOUNTED_BYTES {
            return Ok(Reservation { downloads, address, bytes: 0 });
        }
        let mut held = self.downloads.held();
        let own = held.by_address.get(&address).copied().unwrap_or(0);
        let has_its_share = address.is_some() && own >= downloads.most / 100 * PERCENT_PER_ADDRESS;
        if has_its_share || held.all + bytes > downloads.most {
            let message = "Too many large files are being downloaded. Try again in a while.";
            return Err(Refusal::new(ErrorCode::ServerFull, message));
        }
        held.all += bytes;
        held.by_address.insert(address, own + bytes);
        Ok(Reservation { downloads, address, bytes })
    }
}
