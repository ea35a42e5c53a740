//! One WebSocket, with the limits on what may come in and how long writing may take.

use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use downstack_protocol::{ErrorCode, Refusal, ToClient, ToServer};
use futures_util::{SinkExt, StreamExt};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::accept::Stream;
use crate::Shared;
use crate::allowance::{Allowance, Rate};

const READ_BUFFER_BYTES: usize = 1024;
/// A write may block for this long, and as long again for each further 64 KiB.
const WRITE_PATIENCE: Duration = Duration::from_secs(5);
const LINGER: Duration = Duration::from_secs(1);

/// Why a connection is ending, with what to tell the client if it can still hear.
pub struct Closing(pub Option<Refusal>);

impl From<Refusal> for Closing {
    fn from(refusal: Refusal) -> Closing {
        Closing(Some(refusal))
    }
}

pub struct Socket {
    stream: WebSocketStream<Stream>,
    shared: Arc<Shared>,
    opened: Instant,
    messages: Allowance,
    pub heard_at: Instant,
}

impl Socket {
    pub async fn new(stream: Stream, already_read: Vec<u8>, shared: Arc<Shared>) -> Socket {
        let largest = Some(shared.config.limits.message_bytes as usize);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(largest)
            .max_frame_size(largest);
        // Room for the largest replay. The outbox and the write patience are the real bounds.
        let config = config.write_buffer_size(32 << 10).max_write_buffer_size(32 << 20);
        let stream =
            WebSocketStream::from_partially_read(stream, already_read, Role::Server, Some(config))
                .await;
        Socket {
            stream,
            shared,
            opened: Instant::now(),
            messages: Allowance::default(),
            heard_at: Instant::now(),
        }
    }

    /// The next message, or what was wrong with it. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Result<ToServer, Refusal>, Closing> {
        let limits = &self.shared.config.limits;
        loop {
            let frame =
                self.stream.next().await.ok_or(Closing(None))?.map_err(|error| match error {
                    Error::Capacity(_) => {
                        let message =
                            format!("A message may have at most {} bytes.", limits.message_bytes);
                        Refusal::new(ErrorCode::TooLarge, message).into()
                    }
                    Error::Utf8(_) => {
                        Refusal::new(ErrorCode::MalformedJson, "Messages must be UTF-8 text.")
                            .into()
                    }
                    _ => Closing(None),
                })?;
            self.heard_at = Instant::now();
            let most = limits.messages_per_second;
            if !self.messages.spend(
                self.heard_at - self.opened,
                Rate::new(most, Duration::from_secs(1), 5 * most),
            ) {
                return Err(Refusal::new(
                    ErrorCode::TooFast,
                    format!("A client may send at most {most} messages a second."),
                )
                .into());
            }
            match frame {
                Message::Text(text) => {
                    self.shared.metrics.messages_in.inc();
                    self.shared.metrics.bytes_in.inc_by(text.len() as u64);
                    return Ok(ToServer::decode(&text));
                }
                Message::Binary(_) => {
                    return Ok(Err(Refusal::new(
                        ErrorCode::BadMessage,
                        "Send JSON in text frames, not binary ones.",
                    )));
                }
                Message::Close(_) => return Err(Closing(None)),
                _ => {}
            }
        }
    }

    /// Writes them with one flush.
    pub async fn send_all(
        &mut self,
        frames: impl Iterator<Item = Bytes> + Clone,
    ) -> Result<(), Closing> {
        let (count, bytes) =
            frames.clone().fold((0, 0), |(count, bytes), frame| (count + 1, bytes + frame.len()));
        self.shared.metrics.messages_out.inc_by(count);
        self.shared.metrics.bytes_out.inc_by(bytes as u64);
        let write = async {
            for frame in frames {
                self.stream
                    .feed(Message::Text(frame.try_into().map_err(|_| Error::AttackAttempt)?))
                    .await?;
            }
            self.stream.flush().await
        };
        timeout(WRITE_PATIENCE * (1 + (bytes >> 16) as u32), write)
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(Closing(None))
    }

    pub async fn send(&mut self, message: &ToClient) -> Result<(), Closing> {
        self.send_all([message.encode().into()].into_iter()).await
    }

    pub async fn ping(&mut self) -> Result<(), Closing> {
        timeout(WRITE_PATIENCE, self.stream.send(Message::Ping(Bytes::new())))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(Closing(None))
    }

    pub async fn close(mut self, Closing(refusal): Closing) {
        let goodbye = async {
            if let Some(refusal) = refusal {
                self.send(&ToClient::Error(refusal)).await.ok()?;
            }
            _ = self.stream.close(None).await;
            // Closing with bytes unread resets the connection, which can lose the last words.
            self.stream.get_mut().shutdown().await.ok()?;
            tokio::io::copy(self.stream.get_mut(), &mut tokio::io::sink()).await.ok()
        };
        _ = timeout(LINGER, goodbye).await;
    }
}

pub fn replay_message(file: &[u8]) -> ToClient {
    ToClient::Replay { base64: BASE64_STANDARD.encode(file) }
}
