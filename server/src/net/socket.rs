//! One WebSocket, with the limits on what may come in and how long writing may take.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use downstack_protocol::{ErrorCode, Refusal, ToClient, ToServer};
use futures_util::{SinkExt, StreamExt};
use smallvec::{SmallVec, smallvec};
use tokio::io::AsyncWriteExt;
use tokio::time::error::Elapsed;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::LONGEST_DOWNLOAD;
use super::stream::{Stream, tcp_of};
use crate::Shared;
use crate::allowance::{Allowance, Rate};
use crate::limits::spoken;

/// Room for a few reports. All of it is cleared before each read, so more is slower.
const READ_BUFFER_BYTES: usize = 256;
/// A write may block for this long, and as long again for each further 64 KiB.
const WRITE_PATIENCE: Duration = Duration::from_secs(5);
const LINGER: Duration = Duration::from_secs(1);
/// A multiple of three, so that the pieces' base64 joins without padding.
const REPLAY_PIECE_BYTES: usize = 24 << 10;

/// Encoded messages. Nearly every write is of one.
pub type Frames = SmallVec<[Bytes; 1]>;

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
    /// No whole frame is buffered, so the next must come from the network.
    is_drained: bool,
    pub heard_at: Instant,
}

impl Socket {
    pub async fn new(stream: Stream, already_read: Vec<u8>, shared: Arc<Shared>) -> Socket {
        let largest = Some(shared.config.limits.message_bytes as usize);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(largest)
            .max_frame_size(largest);
        // Room for any one message. The outbox and the write patience are the real bounds.
        let config = config.write_buffer_size(32 << 10).max_write_buffer_size(2 << 20);
        let stream =
            WebSocketStream::from_partially_read(stream, already_read, Role::Server, Some(config))
                .await;
        Socket {
            stream,
            shared,
            opened: Instant::now(),
            messages: Allowance::default(),
            is_drained: false,
            heard_at: Instant::now(),
        }
    }

    /// Half of a connection's wake-ups are for writing, and the socket can say that nothing has come
    /// for far less than the layers above it can.
    fn poll_frame(&mut self, context: &mut Context) -> Poll<Option<Result<Message, Error>>> {
        if self.is_drained && tcp_of(self.stream.get_ref()).poll_read_ready(context).is_pending() {
            return Poll::Pending;
        }
        let frame = self.stream.poll_next_unpin(context);
        self.is_drained = frame.is_pending();
        frame
    }

    /// The next message, or what was wrong with it. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Result<ToServer, Refusal>, Closing> {
        loop {
            let frame = poll_fn(|context| self.poll_frame(context)).await;
            let limits = &self.shared.config.limits;
            let frame = frame.ok_or(Closing(None))?.map_err(|error| match error {
                Error::Capacity(_) => {
                    let message =
                        format!("A message may have at most {} bytes.", limits.message_bytes);
                    Refusal::new(ErrorCode::TooLarge, message).into()
                }
                Error::Utf8(_) => {
                    Refusal::new(ErrorCode::MalformedJson, "Messages must be UTF-8 text.").into()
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
                    format!("A client may send at most {} a second.", spoken(most, "message")),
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
    pub async fn send_all(&mut self, frames: Frames) -> Result<(), Closing> {
        let bytes: usize = frames.iter().map(Bytes::len).sum();
        self.shared.metrics.messages_out.inc_by(frames.len() as u64);
        self.shared.metrics.bytes_out.inc_by(bytes as u64);
        let write = async {
            for frame in frames {
                self.stream
                    .feed(Message::Text(frame.try_into().map_err(|_| Error::AttackAttempt)?))
                    .await?;
            }
            self.stream.flush().await
        };
        or_closing(timeout(WRITE_PATIENCE * (1 + (bytes >> 16) as u32), write).await)
    }

    pub async fn send(&mut self, message: &ToClient) -> Result<(), Closing> {
        self.send_all(smallvec![message.encode().into()]).await
    }

    /// One message in fragments. Whole, it would be encoded in one long stretch, and the write
    /// buffer would keep its size for as long as the connection lasts.
    pub async fn send_replay(&mut self, file: &[u8]) -> Result<(), Closing> {
        self.shared.metrics.messages_out.inc();
        self.send_fragment(Data::Text, r#"{"type":"replay","base64":""#.into(), false).await?;
        let deadline = Instant::now() + LONGEST_DOWNLOAD;
        for piece in file.chunks(REPLAY_PIECE_BYTES) {
            if Instant::now() > deadline {
                return Err(Closing(None));
            }
            self.send_fragment(Data::Continue, BASE64_STANDARD.encode(piece), false).await?;
            // Nothing is read meanwhile, and taking the file shows that the client is there.
            self.heard_at = Instant::now();
        }
        self.send_fragment(Data::Continue, r#""}"#.into(), true).await
    }

    async fn send_fragment(&mut self, kind: Data, text: String, ends: bool) -> Result<(), Closing> {
        self.shared.metrics.bytes_out.inc_by(text.len() as u64);
        self.send_frame(Message::Frame(Frame::message(text, OpCode::Data(kind), ends))).await
    }

    pub async fn ping(&mut self) -> Result<(), Closing> {
        self.send_frame(Message::Ping(Bytes::new())).await
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), Closing> {
        or_closing(timeout(WRITE_PATIENCE, self.stream.send(frame)).await)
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

/// A client that cannot be written to cannot be told why it is closed either.
fn or_closing(written: Result<Result<(), Error>, Elapsed>) -> Result<(), Closing> {
    written.ok().and_then(Result::ok).ok_or(Closing(None))
}
