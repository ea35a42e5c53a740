//! The end of a relay at the node that has the client's socket.

use std::io;
use std::sync::Arc;

use bytes::Bytes;
use downstack_protocol::{Refusal, ToClient};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::attachment::Entry;
use super::channel::Channel;
use super::listener::{CALL_TIMEOUT, Purpose};
use super::relay::{End, MESSAGE, PATCH, REPLAY_PIECE, ToFront, ToOwner, beats};
use super::{Cluster, restarting};
use crate::hub::Outbox;
use crate::limits::Address;
use crate::lobby::{NodeRequest, SessionCommand, SessionTransfer, node_has_gone};
use crate::sessions::Outgoing;
use crate::store::Node;

/// When this many wait, the client's socket is not read.
const WAITING: usize = 64;

/// A task of its own moves what the owner says into the client's outbox, so that a
/// slow client holds up neither node. Dropping it drops the session's connection at the owner.
pub struct Relay {
    requests: mpsc::Sender<ToOwner>,
    departures: mpsc::Receiver<Option<SessionTransfer>>,
    /// It is closed once the relay has ended.
    pub commands: mpsc::Receiver<SessionCommand>,
}

struct FrontTask {
    cluster: Arc<Cluster>,
    outbox: Arc<Outbox>,
    departures: mpsc::Sender<Option<SessionTransfer>>,
    commands: mpsc::Sender<SessionCommand>,
    address: Option<Address>,
    replay: Vec<u8>,
}

impl Relay {
    pub async fn open(
        cluster: &Arc<Cluster>,
        node: &Node,
        outbox: &Arc<Outbox>,
        entry: Entry,
    ) -> Result<(Relay, Option<SessionTransfer>), Refusal> {
        let is_follower = matches!(entry, Entry::Follow(_));
        let attach = async {
            let mut channel = cluster.call(node, Purpose::Attach(Box::new(entry))).await?;
            let attached: Result<Option<SessionTransfer>, Refusal> =
                channel.receive_control().await?;
            io::Result::Ok((channel, attached))
        };
        let (mut channel, attached) =
            timeout(CALL_TIMEOUT, attach).await.ok().and_then(Result::ok).ok_or_else(restarting)?;
        let transfer = attached?;

        let (requests, to_send) = mpsc::channel(WAITING);
        let ((tells_departure, departures), (command_sender, commands)) =
            (mpsc::channel(1), mpsc::channel(WAITING));
        let mut task = FrontTask {
            cluster: cluster.clone(),
            outbox: outbox.clone(),
            departures: tells_departure,
            commands: command_sender,
            address: transfer.as_ref().and_then(|it| it.address),
            replay: Vec::new(),
        };
        tokio::spawn(async move {
            task.cluster.metrics.relays.inc();
            match task.carry(&mut channel, to_send).await {
                // A follower is attached again, and its client plays on meanwhile.
                _ if is_follower => {}
                Ok(End::Parted) => {}
                Ok(End::Closed) => task.outbox.push(Outgoing::Close),
                Err(_) => task.outbox.hang_up(node_has_gone()),
            }
            task.cluster.metrics.relays.dec();
            drop(task);
            channel.close().await;
        });
        Ok((Relay { requests, departures, commands }, transfer))
    }

    pub async fn send(&self, message: ToOwner) {
        _ = self.requests.send(message).await;
    }

    /// `None` if the session stays, or if the owner is lost.
    pub async fn depart(&mut self) -> Option<SessionTransfer> {
        self.send(ToOwner::Depart).await;
        self.departures.recv().await?
    }
}

impl FrontTask {
    async fn carry(
        &mut self,
        channel: &mut Channel,
        mut to_send: mpsc::Receiver<ToOwner>,
    ) -> io::Result<End> {
        let mut beats = beats();
        loop {
            tokio::select! {
                biased;
                message = to_send.recv() => match message {
                    None => return Ok(End::Parted),
                    Some(ToOwner::Request(NodeRequest::Message(message))) => {
                        channel.queue(MESSAGE, message.encode().as_bytes()).await?;
                        if to_send.is_empty() {
                            channel.flush().await?;
                        }
                    }
                    Some(control) => channel.send(&control).await?,
                },
                frame = channel.receive() => if let Some(end) = self.take(frame?)? {
                    return Ok(end);
                },
                _ = beats.tick() => channel.beat().await?,
            }
        }
    }

    fn take(&mut self, (kind, body): (u8, Bytes)) -> io::Result<Option<End>> {
        match kind {
            MESSAGE => self.outbox.push(Outgoing::Frame(body)),
            PATCH => self.outbox.push(Outgoing::Patch(body)),
            REPLAY_PIECE => self.replay.extend_from_slice(&body),
            _ => match serde_json::from_slice(&body)? {
                ToFront::Command(command) => _ = self.commands.try_send(command),
                ToFront::CaughtUp => self.outbox.take_patches_again(),
                ToFront::EndOfReplay => {
                    match self
                        .cluster
                        .store
                        .as_download(std::mem::take(&mut self.replay), self.address)
                    {
                        Ok(file) => self.outbox.push(Outgoing::Replay(file)),
                        Err(refusal) => self.outbox.send(&ToClient::Error(refusal)),
                    }
                }
                ToFront::Departed(transfer) => {
                    let end = transfer.is_some().then_some(End::Parted);
                    _ = self.departures.try_send(transfer.map(|it| *it));
                    return Ok(end);
                }
                ToFront::Close => return Ok(Some(End::Closed)),
            },
        }
        Ok(None)
    }
}
