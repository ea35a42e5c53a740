//! The end of a relay at the node whose lobby has the session.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use bytes::Bytes;
use downstack_protocol::{Refusal, ToClient, ToServer};
use futures_util::FutureExt;

use super::Cluster;
use super::attachment::{Attachment, Entry};
use super::channel::{CONTROL, Channel};
use super::relay::{End, MESSAGE, PATCH, REPLAY_PIECE, ToFront, ToOwner, beats};
use crate::lobby::{Lobby, NodeRequest, SessionTransfer};
use crate::sessions::Outgoing;

const REPLAY_PIECE_BYTES: usize = 16 << 10;

/// Until either end gives it up.
pub async fn serve_relay(
    cluster: Arc<Cluster>,
    channel: &mut Channel,
    entry: Entry,
) -> io::Result<()> {
    let (connection, outbox) = (cluster.hub.new_connection_id(), Arc::default());
    let carried = match Box::pin(Attachment::open(&cluster, connection, &outbox, entry)).await {
        Ok((attachment, transfer)) => OwnerTask { channel, attachment }.carry(transfer).await,
        Err(fault) => channel.send(&Err::<(), _>(fault)).await,
    };
    cluster.hub.disconnect(connection).await;
    carried
}

struct OwnerTask<'a> {
    channel: &'a mut Channel,
    attachment: Attachment,
}

impl OwnerTask<'_> {
    async fn carry(mut self, transfer: Option<SessionTransfer>) -> io::Result<()> {
        self.channel.send(&Ok::<_, Refusal>(transfer)).await?;
        let mut beats = beats();
        loop {
            let end = tokio::select! {
                biased;
                frame = self.channel.receive() => self.take(frame?).await?,
                (batch, fell_behind) = self.attachment.outbox.take() => {
                    if fell_behind {
                        self.attachment.cluster.hub.caught_up(self.attachment.connection).await;
                    }
                    self.write(batch).await?
                }
                Some(command) = self.attachment.commands.recv() => {
                    self.channel.send(&ToFront::Command(command)).await.map(|()| None)?
                }
                _ = beats.tick() => self.channel.beat().await.map(|()| None)?,
            };
            if end.is_some() {
                return Ok(());
            }
        }
    }

    async fn take(&mut self, (kind, body): (u8, Bytes)) -> io::Result<Option<End>> {
        let Attachment { cluster, connection, outbox, .. } = &self.attachment;
        let message = match kind {
            CONTROL => serde_json::from_slice(&body)?,
            _ => match ToServer::decode(str::from_utf8(&body).map_err(|_| ErrorKind::InvalidData)?)
            {
                Ok(message) => ToOwner::Request(NodeRequest::Message(message)),
                // The front may be of a later version.
                Err(refusal) => {
                    outbox.send(&ToClient::Error(refusal));
                    return Ok(None);
                }
            },
        };
        match message {
            // Answered here, so that a client notices when its owner is gone.
            ToOwner::Request(NodeRequest::Message(ToServer::Ping { sent_us })) => {
                outbox.send(&cluster.hub.pong(sent_us))
            }
            ToOwner::Request(request) => self.attachment.take(request).await,
            ToOwner::CaughtUp => {
                let (connection, outbox) = (*connection, outbox.clone());
                let note_gap = move |lobby: &mut Lobby| {
                    outbox.drop_patches();
                    lobby.fell_behind(connection);
                };
                cluster.hub.ask(note_gap).await;
                self.channel.send(&ToFront::CaughtUp).await?;
            }
            ToOwner::Depart => return Box::pin(self.depart()).await,
        }
        Ok(None)
    }

    async fn depart(&mut self) -> io::Result<Option<End>> {
        let transfer = self.attachment.depart().await;
        let end = transfer.is_some().then_some(End::Parted);
        if end.is_some()
            && let Some((last_words, _)) = self.attachment.outbox.take().now_or_never()
        {
            self.write(last_words).await?;
        }
        self.channel.send(&ToFront::Departed(transfer.map(Box::new))).await.map(|()| end)
    }

    async fn write(
        &mut self,
        batch: impl IntoIterator<Item = Outgoing>,
    ) -> io::Result<Option<End>> {
        for outgoing in batch {
            match outgoing {
                Outgoing::Frame(frame) => self.channel.queue(MESSAGE, &frame).await?,
                Outgoing::Patch(patch) => self.channel.queue(PATCH, &patch).await?,
                // In pieces, or both ends' buffers would keep its size for good.
                Outgoing::Replay(file) => {
                    for piece in file.chunks(REPLAY_PIECE_BYTES) {
                        self.channel.queue(REPLAY_PIECE, piece).await?;
                    }
                    self.channel.send(&ToFront::EndOfReplay).await?;
                }
                Outgoing::Close => {
                    return self.channel.send(&ToFront::Close).await.map(|()| Some(End::Closed));
                }
            }
        }
        self.channel.flush().await.map(|()| None)
    }
}
