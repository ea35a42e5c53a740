//! What the command line or the page's address asks for.

use downstack_engine::replay::Replay;
use downstack_link::{Destination, ServerAddress, SignInLink};
use downstack_protocol::Name;

use crate::platform::Platform;

pub struct Launch {
    pub platform: Box<dyn Platform>,
    pub name: Option<Name>,
    pub server: Option<ServerAddress>,
    pub start: Start,
}

#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page has no flags"))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "flags are checked earlier"))]
pub enum Start {
    Title,
    /// Flags are also for scripts, so unlike a link they never wait for a name.
    Flagged(Destination),
    Invited(Destination),
    SignIn(SignInLink),
    BadLink,
    /// A link with a fumen in it.
    Board(String),
    Quick,
    Host,
    Replay(Box<Replay>),
}

impl Start {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn from_link(link: &str) -> Start {
        if link.contains(downstack_protocol::SIGN_IN_FRAGMENT) {
            return SignInLink::find_in(link).map_or(Start::BadLink, Start::SignIn);
        }
        let query = link.split_once('?').map_or("", |parts| parts.1);
        let mut keys = query.split('&').filter_map(|pair| pair.split('=').next());
        match Destination::find_in(link) {
            Some(destination) => Start::Invited(destination),
            None if keys.clone().any(|key| key == "board") => Start::Board(query.into()),
            None if keys.any(|key| {
                matches!(key, "join" | "watch" | "replay" | "tournament" | "projector")
            }) =>
            {
                Start::BadLink
            }
            None => Start::Title,
        }
    }
}
