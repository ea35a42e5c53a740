//! Handing out stored replays within a bound on memory, since each is held until its client has
//! taken it, however slowly. A private room's go only to those who played.

use bytes::Bytes;
use downstack_protocol::{ErrorCode, PlayerId, Refusal};
use tokio::sync::OwnedSemaphorePermit;

use super::Store;
use super::queries::id_of;
use super::sql::{self};

/// A long duel. The limit on connections bounds these, so stalled large ones cannot shut them out.
const UNCOUNTED_BYTES: usize = 256 << 10;

struct Download {
    file: Vec<u8>,
    _room: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.file
    }
}

impl Store {
    /// Its share of the limit comes back when the bytes are dropped.
    pub async fn replay(&self, id: u64, asker: Option<PlayerId>) -> Result<Bytes, Refusal> {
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

        let room = self.room_for_download(length as usize)?;
        let select = sql::query_scalar("SELECT file FROM replays WHERE match_id = $1");
        let file = select.bind(id as i64).fetch_optional(&self.reader).await;
        let file = file.map_err(|error| self.unreadable(error))?.ok_or_else(missing)?;
        Ok(Bytes::from_owner(Download { file, _room: room }))
    }

    /// Any other file, under the same limit.
    pub fn as_download(&self, file: Vec<u8>) -> Result<Bytes, Refusal> {
        Ok(Bytes::from_owner(Download { _room: self.room_for_download(file.len())?, file }))
    }

    /// Counts a download against the limit for as long as the permit is kept.
    pub fn room_for_download(&self, bytes: usize) -> Result<OwnedSemaphorePermit, Refusal> {
        let counted = if bytes > UNCOUNTED_BYTES { bytes >> 10 } else { 0 };
        self.download_room.clone().try_acquire_many_owned(counted as u32).map_err(|_| {
            let message = "Too many large files are being downloaded. Try again in a while.";
            Refusal::new(ErrorCode::ServerFull, message)
        })
    }
}
