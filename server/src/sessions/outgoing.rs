//! What is sent to connections.

use bytes::Bytes;
use downstack_protocol::{Refusal, ToClient};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug)]
pub enum Outgoing {
    /// An encoded message that must arrive.
    Frame(Bytes),
    /// A snapshot of changes. It may be dropped, if `Lobby::fell_behind` is then called.
    Patch(Bytes),
    /// A replay file, still to be wrapped in its message.
    Replay(Bytes),
    Close,
}

/// A queue of what is to be sent, in order.
pub trait MessageSink {
    fn push(&mut self, to: ConnectionId, outgoing: Outgoing);

    fn send(&mut self, to: ConnectionId, message: &ToClient) {
        self.push(to, Outgoing::Frame(message.encode().into()));
    }

    fn broadcast(&mut self, to: impl IntoIterator<Item = ConnectionId>, message: &ToClient) {
        let frame = Bytes::from(message.encode());
        for to in to {
            self.push(to, Outgoing::Frame(frame.clone()));
        }
    }

    fn refuse(&mut self, to: ConnectionId, refusal: Refusal) {
        self.send(to, &ToClient::Error(refusal));
    }

    fn hang_up(&mut self, to: ConnectionId, refusal: Refusal) {
        self.refuse(to, refusal);
        self.push(to, Outgoing::Close);
    }
}
