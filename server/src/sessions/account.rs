//! Who a token turned out to be.

use downstack_protocol::PlayerId;
use serde::{Deserialize, Serialize};

use super::person::Rating;
use crate::sessions::Privacy;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Account {
    pub(crate) id: PlayerId,
    pub(crate) token: String,
    /// `None` for a guest, who is not stored.
    pub(crate) rating: Option<Rating>,
    /// Named by the operator, when they connected.
    pub(crate) is_moderator: bool,
    /// The server runs inside their game.
    pub(crate) is_host: bool,
    /// A rated series ended while they were offline.
    #[serde(skip)]
    pub(crate) has_missed_series: bool,
    /// One that they made or were given is still open.
    #[serde(skip)]
    pub(crate) has_challenges: bool,
    #[serde(default)]
    pub(crate) privacy: Privacy,
    /// It was made just now, for a token that the server did not know.
    #[serde(default)]
    pub(crate) was_unknown: bool,
}

impl Account {
    pub fn guest(id: PlayerId, token: impl Into<String>) -> Account {
        Account { id, token: token.into(), ..Account::default() }
    }

    pub fn rated(id: PlayerId, token: impl Into<String>, rating: i32) -> Account {
        let rating = Some(Rating { value: rating, is_provisional: false });
        Account { rating, ..Account::guest(id, token) }
    }

    pub fn moderating(self, is_moderator: bool) -> Account {
        Account { is_moderator, ..self }
    }
}
