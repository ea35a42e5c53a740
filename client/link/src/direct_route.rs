//! Going straight to the node that has our room, when one of several servers is relaying us to it.
//! That takes a new connection, so it waits for a moment at which nothing can be lost.

use std::time::Duration;

use downstack_protocol::{Phase, is_node_name};

use crate::{Link, SocketId};

/// By then whatever was asked has been answered.
const QUIET_FOR: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub(crate) struct DirectRoute {
    node: Option<String>,
    /// A balancer that led elsewhere would do so again.
    tried: Option<String>,
    attempt: Option<SocketId>,
    /// When the player last asked for anything.
    pub busy_at: Duration,
}

impl DirectRoute {
    pub(crate) fn offer(&mut self, now: Duration, node: Option<String>) {
        let node = node.filter(|name| is_node_name(name));
        self.tried.take_if(|tried| Some(&*tried) != node.as_ref());
        self.node = node.filter(|_| self.tried.is_none());
        self.busy_at = now;
    }
}

impl Link {
    /// What to open for [`Command::Open`](crate::Command::Open), given the server's own URL.
    pub fn url_for(&self, socket: SocketId, url: &str) -> String {
        match &self.direct_route.tried {
            Some(node) if self.direct_route.attempt == Some(socket) => format!("{url}?node={node}"),
            _ => url.into(),
        }
    }

    pub(crate) fn update_direct_route(&mut self) {
        if self.direct_route.node.is_none() && self.direct_route.attempt.is_none() {
            return;
        }
        if !self.is_between_rounds() || self.now < self.direct_route.busy_at + QUIET_FOR {
            if self.direct_route.attempt.take().is_some_and(|attempt| self.dialer.give_up(attempt))
            {
                self.direct_route.node = self.direct_route.tried.take();
            }
        } else if let Some(node) = self.direct_route.node.take() {
            if let Some(old) = self.direct_route.attempt {
                self.dialer.give_up(old);
            }
            self.direct_route.tried = Some(node);
            self.direct_route.attempt = Some(self.dialer.dial(self.now));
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

#[cfg(test)]
mod tests {
    use downstack_protocol::{Hello, ToServer};

    use super::*;
    use crate::Command;

    const WELCOME: &str = r#"{"type":"welcome","protocol":1,"player":7,"token":"t","clock_us":0,"room":"RAMUL","features":["windows"]}"#;

    fn relayed(phase: Phase, node: &str) -> Link {
        let mut link = Link::new(Duration::ZERO, Hello::new("Ana"));
        link.opened(Duration::ZERO, SocketId(1));
        link.received(Duration::ZERO, SocketId(1), WELCOME);
        let room = r#"{"type":"room","room":"RAMUL","host":7,"phase":"waiting","players":[],"spectators":0,"rules":"modern","seats":2,"first_to":1,"mode":"versus"}"#;
        link.received(Duration::ZERO, SocketId(1), room);
        link.room.as_mut().expect("the room is readable").phase = phase;
        link.received(
            Duration::ZERO,
            SocketId(1),
            &format!(r#"{{"type":"route","node":"{node}"}}"#),
        );
        dialled(&mut link, Duration::ZERO);
        link
    }

    fn dialled(link: &mut Link, now: Duration) -> Vec<String> {
        link.advance(now);
        let commands: Vec<Command> = std::iter::from_fn(|| link.next_command()).collect();
        let url =
            |it| if let Command::Open(id) = it { Some(link.url_for(id, "/ws")) } else { None };
        commands.into_iter().filter_map(url).collect()
    }

    #[test]
    fn it_is_tried_once_after_a_quiet_second() {
        let mut link = relayed(Phase::Waiting, "b");
        assert!(dialled(&mut link, QUIET_FOR / 2).is_empty());
        link.send(ToServer::Chat { text: "hi".into() });
        assert!(dialled(&mut link, QUIET_FOR).is_empty());
        assert_eq!(dialled(&mut link, 2 * QUIET_FOR), ["/ws?node=b"]);

        // The balancer has ignored it.
        link.opened(2 * QUIET_FOR, SocketId(2));
        link.received(2 * QUIET_FOR, SocketId(2), WELCOME);
        link.received(2 * QUIET_FOR, SocketId(2), r#"{"type":"route","node":"b"}"#);
        assert!(dialled(&mut link, 4 * QUIET_FOR).is_empty());
    }

    #[test]
    fn it_is_not_tried_in_a_round_or_with_a_name_that_would_change_the_url() {
        for (phase, node) in [(Phase::Playing, "b"), (Phase::Waiting, "b&x=1")] {
            assert!(dialled(&mut relayed(phase, node), 2 * QUIET_FOR).is_empty(), "{node}");
        }
    }
}
