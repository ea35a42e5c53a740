//! Going straight to the node that has our room, when one of several servers is relaying us to it.
//! That takes a new connection, so it waits for a moment at which nothing can be lost.

use std::time::Duration;

use downstack_protocol::{Phase, is_node_name};

use crate::{Link, SocketId};

/// By then whatever was asked has been answered.
const QUIET_FOR: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub(crate) struct Shortcut {
    node: Option<String>,
    /// A balancer that led elsewhere would do so again.
    tried: Option<String>,
    attempt: Option<SocketId>,
    /// When the player last asked for anything.
    pub busy_at: Duration,
}

impl Shortcut {
    pub fn offer(&mut self, now: Duration, node: Option<String>) {
        let node = node.filter(|name| is_node_name(name));
        self.tried.take_if(|tried| Some(&*tried) != node.as_ref());
        (self.node, self.busy_at) = (node.filter(|_| self.tried.is_none()), now);
    }
}

impl Link {
    /// What to open for [`Command::Open`](crate::Command::Open), given the server's own URL.
    pub fn url_for(&self, socket: SocketId, url: &str) -> String {
        match &self.shortcut.tried {
            Some(node) if self.shortcut.attempt == Some(socket) => format!("{url}?node={node}"),
            _ => url.into(),
        }
    }

    pub(crate) fn tend_shortcut(&mut self) {
        if self.shortcut.node.is_none() && self.shortcut.attempt.is_none() {
            return;
        }
        if !self.is_between_rounds() || self.now < self.shortcut.busy_at + QUIET_FOR {
            if self.shortcut.attempt.take().is_some_and(|attempt| self.dialer.give_up(attempt)) {
                self.shortcut.node = self.shortcut.tried.take();
            }
        } else if let Some(node) = self.shortcut.node.take() {
            self.shortcut.attempt.into_iter().for_each(|old| _ = self.dialer.give_up(old));
            (self.shortcut.tried, self.shortcut.attempt) =
                (Some(node), Some(self.dialer.dial(self.now)));
        }
    }

    /// Before a series, a seat that is dropped would no longer be ready.
    fn is_between_rounds(&self) -> bool {
        let Some((room, me)) = self.room.as_ref().zip(self.me()) else { return false };
        match room.phase {
            Phase::Waiting => room.player(me).is_none_or(|seat| !seat.ready),
            _ => self.round.as_ref().is_some_and(|round| round.over.is_some()),
        }
    }
}
