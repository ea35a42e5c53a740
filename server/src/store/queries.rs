//! What every look-up shares: paging, and the refusals.

use downstack_protocol::records::{PAGE_SIZE, Page};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, phrase};

pub(super) const PLAYERS_LISTED: i64 = 8;
/// One more than a page, to learn whether another follows.
pub(super) const LIMIT: i64 = PAGE_SIZE as i64 + 1;

/// Reaching an item means passing over all before it, so lists stop here.
const DEEPEST: i64 = 10_000;

pub(super) fn offset(page: u32) -> i64 {
    (i64::from(page) * PAGE_SIZE as i64).min(DEEPEST)
}

/// `items` were read from the page's [`offset`].
pub(super) fn page_of<T>(page: u32, items: Vec<T>) -> Result<Page<T>, Refusal> {
    if offset(page) == DEEPEST && !items.is_empty() {
        let last = DEEPEST / PAGE_SIZE as i64 - 1;
        let message = phrase!("list-shows-only-its-first", deepest = DEEPEST, last = last);
        return Err(Refusal::new(ErrorCode::OutOfRange, message));
    }
    Ok(Page::new(page, items))
}

/// Nobody has this number.
pub(super) fn id_of(player: Option<PlayerId>) -> i64 {
    player.map_or(-1, |player| player.0 as i64)
}

/// For a moderator's or the operator's write that failed.
pub fn not_done(error: sqlx::Error) -> Refusal {
    let message = phrase!("nothing-was-changed-error", error = error.to_string());
    Refusal::new(ErrorCode::ServerError, message)
}

pub fn no_record_of(player: PlayerId) -> Refusal {
    Refusal::new(ErrorCode::NotFound, phrase!("server-has-no-record", player = player))
}
