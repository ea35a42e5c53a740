//! What the command line or the page's address asks for.

use downstack_engine::replay::Replay;
use downstack_link::{Invitation, ServerAddress};
use downstack_protocol::Name;

use crate::platform::Platform;

pub struct Launch {
    pub platform: Box<dyn Platform>,
    pub name: Option<Name>,
    pub server: Option<ServerAddress>,
    pub start: Start,
}

#[cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, reason = "a page's address asks only for invitations")
)]
pub enum Start {
    Title,
    Invited(Invitation),
    Quick,
    Host,
    Replay(Box<Replay>),
}
