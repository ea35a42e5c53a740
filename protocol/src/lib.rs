//! What a server and its clients say to each other: one JSON object per WebSocket text frame.
//! `docs/protocol/messages.md` is the reference, with the pages that it lists.
//!
//! - [`ToServer`] and [`ToClient`] are the messages, and a [`Refusal`] is the answer to a bad one.
//! - [`RoomOptions`] and [`RoomInfo`] describe rooms; [`RoundInfo`] and [`RoundOver`] frame a round.
//! - [`SeriesInfo`] is the score of a series, and [`SeriesOver`] its end.
//! - A [`Snapshot`] carries [`BoardPatch`]es, which [`Boards`] merges into [`BoardView`]s.
//!   A patch may list its piece's [`Move`]s.
//! - [`Features`] say what a client opts in to, and `spelling` how rule sets and modes are written.
//! - With the feature `schema`, the module of that name generates `schema.json` from these types.
//! - [`Presence`] says who is online, and [`About`] whose server it is.
//! - [`tournament`] holds brackets and their refereeing, and [`moderation`] what moderators do.
//! - [`social`] holds challenges, friends and blocks.
//! - [`records`] holds what the server remembers: leaderboards, profiles and matches.
//! - [`puzzles`] holds puzzles, and an account's progress in them and in the lessons.
//! - [`Name`], [`RoomCode`] and [`clean_text`] keep typed text safe to show, and [`namesakes`]
//!   finds names that look the same.

mod about;
mod board;
mod catalogue;
mod confusables;
mod decode;
mod features;
pub mod moderation;
mod moves;
mod namesakes;
mod packed;
mod presence;
pub mod puzzles;
pub mod records;
mod refusal;
mod room;
mod round;
#[cfg(feature = "schema")]
pub mod schema;
mod series;
pub mod social;
mod spelling;
mod text;
mod to_client;
mod to_server;
pub mod tournament;

use std::time::Duration;

pub use about::{About, Retention, WebLink};
pub use board::{BoardPatch, BoardView, Boards, Fields, PieceView, Rows, Snapshot};
pub use catalogue::{
    Argument, Catalogue, Language, LanguageName, Phrase, Translation, Wording, reworded,
};
use downstack_engine::{TENTHS_PER_TICK, TICKS_PER_SECOND};
pub use features::{Feature, Features};
pub use moves::Move;
pub use namesakes::{has_namesake, namesakes};
pub use presence::{Elsewhere, Presence, RoomAccess};
pub use refusal::{ErrorCode, Refusal, Unsaved, UnsavedRound};
pub use room::{
    BotInfo, Phase, PlayerInfo, RoomInfo, RoomListing, RoomOptions, RoomSettings, SeatChange,
    Watcher,
};
pub use round::{RoundInfo, RoundOver, RoundSeat, SeatResult};
use serde::{Deserialize, Serialize};
pub use series::{SeriesEnding, SeriesInfo, SeriesOver, Side, Unrated};
pub use spelling::Qualifiers;
pub use text::{
    MAX_CHAT_CHARS, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, MAX_ROOM_NAME_CHARS, Name, RoomCode, brief,
    clean_text, half_width, is_visible,
};
pub use to_client::{ToClient, TokenStatus, Welcome};
pub use to_server::{Hello, Inputs, TargetMode, ToServer};

#[doc(hidden)]
pub mod words;

static CATALOGUE: Catalogue = Catalogue::new(&[Catalogue::SHARED]);

pub const PROTOCOL: u32 = 1;
pub const DEFAULT_PORT: u16 = 7744;
/// The server closes a connection that has been silent for this long.
pub const DEAD_AFTER: Duration = Duration::from_secs(9);
/// How long a dropped player's seat is kept.
pub const SEAT_HELD_FOR: Duration = Duration::from_secs(30);

/// How long a room waits for a host who dropped while alone in it.
pub const WAITING_ROOM_KEPT_FOR: Duration = Duration::from_mins(10);

/// An account's secret is this many random bytes, in hexadecimal.
pub const TOKEN_BYTES: usize = 16;

/// After a server's address and before a token, in a sign-in link. A browser sends a fragment to
/// nobody, so it is in no log and no link preview.
pub const SIGN_IN_FRAGMENT: &str = "#sign-in=";

pub fn is_token(text: &str) -> bool {
    text.len() == 2 * TOKEN_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// One that can stand in a URL as it is.
pub fn is_node_name(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    (1..=32).contains(&text.len()) && text.bytes().all(is_plain)
}

/// A player's public number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct PlayerId(pub u64);

impl PlayerId {
    /// The server's own bots, guests and projectors have this number or a higher one.
    pub const FIRST_WITH_NO_ACCOUNT: u64 = 1_000_000_001;

    pub fn has_account(self) -> bool {
        (1..PlayerId::FIRST_WITH_NO_ACCOUNT).contains(&self.0)
    }
}

impl std::fmt::Display for PlayerId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The whole ticks in a span of time.
pub fn ticks_in(time: Duration) -> u64 {
    let per_second = u64::from(TICKS_PER_SECOND);
    time.as_secs()
        .saturating_mul(per_second)
        .saturating_add(u64::from(time.subsec_micros()) * per_second / 1_000_000)
}

/// The whole tenths of a tick in a span of time.
pub fn tenths_in(time: Duration) -> u64 {
    ticks_in(time.saturating_mul(TENTHS_PER_TICK))
}

/// The shortest span that holds this many ticks.
pub fn time_of(ticks: u64) -> Duration {
    Duration::from_micros(ticks.saturating_mul(1_000_000).div_ceil(TICKS_PER_SECOND.into()))
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn yes() -> bool {
    true
}
