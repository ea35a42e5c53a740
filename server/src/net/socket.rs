//! One WebSocket, with the limits on what may come in and how long writing may take.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use downstack_protocol::{ErrorCode, Refusal, Snapshot, ToClient, ToServer, phrase};
use futures_util::future::Either;
use futures_util::{SinkExt, StreamExt};
use smallvec::{SmallVec, smallvec};
use tokio::io::{AsyncWriteExt, Interest};
use tokio::time::error::Elapsed;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::stream::{Stream, tcp_of};
use crate::backend::Backend;
use crate::limits::{Rate, TokenBucket};

/// Room for a few reports. All of it is cleared before each read, so more is slower.
const READ_BUFFER_BYTES: usize = 256;
/// A write may block for this long, and as long again for each further 64 KiB.
pub const WRITE_TIMEOUT: Duration = Duration::from_secs(5);
const LINGER: Duration = Duration::from_secs(1);

/// Encoded messages. Nearly every write is of one.
pub type Frames = SmallVec<[Bytes; 1]>;

/// A message, or what was wrong with it.
pub type Received = Result<ToServer, Refusal>;

/// Why a connection is ending, with what to tell the client if it can still hear.
pub struct Closing(pub Option<Refusal>);

impl From<Refusal> for Closing {
    fn from(refusal: Refusal) -> Closing {
        Closing(Some(refusal))
    }
}

pub struct Socket {
    stream: WebSocketStream<Stream>,
    backend: Arc<Backend>,
    opened: Instant,
    messages: TokenBucket,
    /// No whole frame is buffered, so the next must come from the network.
    is_drained: bool,
    /// The cause to give if the connection is closed next.
    last_error: Option<ErrorCode>,
    pub heard_at: Instant,
}

impl Socket {
    pub async fn new(stream: Stream, already_read: Vec<u8>, backend: Arc<Backend>) -> Socket {
        let largest = Some(backend.config.limits.message_bytes as usize);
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
            backend,
            opened: Instant::now(),
            messages: TokenBucket::default(),
            is_drained: false,
            last_error: None,
            heard_at: Instant::now(),
        }
    }

    /// Half of a connection's wake-ups are for writing, and the socket can say that nothing has come
    /// for far less than the layers above it can.
    fn poll_frame(&mut self, context: &mut Context) -> Poll<Option<Result<Message, Error>>> {
        if self.is_drained
            && let Some(tcp) = tcp_of(self.stream.get_ref())
            && tcp.poll_read_ready(context).is_pending()
        {
            return Poll::Pending;
        }
        let frame = self.stream.poll_next_unpin(context);
        self.is_drained = frame.is_pending();
        frame
    }

    /// Safe to cancel.
    pub async fn receive(&mut self) -> Result<Received, Closing> {
        loop {
            let frame = poll_fn(|context| self.poll_frame(context)).await;
            if let Some(message) = self.read(frame)? {
                return Ok(message);
            }
        }
    }

    /// Returns when the client has closed its end, and reads nothing.
    pub async fn abandoned(&self) {
        let Some(tcp) = tcp_of(self.stream.get_ref()) else { return std::future::pending().await };
        while tcp.ready(Interest::READABLE).await.is_ok_and(|ready| !ready.is_read_closed()) {
            sleep(Duration::from_millis(50)).await;
        }
    }

    /// `None` for a ping or a pong.
    fn read(&mut self, frame: Option<Result<Message, Error>>) -> Result<Option<Received>, Closing> {
        let limits = &self.backend.config.limits;
        let frame = frame.ok_or(Closing(None))?.map_err(|error| match error {
            Error::Capacity(_) => {
                let message = phrase!("message-may-have-at-most", most = limits.message_bytes);
                Refusal::new(ErrorCode::TooLarge, message).into()
            }
            Error::Utf8(_) => {
                Refusal::new(ErrorCode::MalformedJson, phrase!("messages-must-be-utf-8")).into()
            }
            _ => Closing(None),
        })?;
        self.heard_at = Instant::now();
        let most = limits.messages_per_second;
        if !self
            .messages
            .spend(self.heard_at - self.opened, Rate::new(most, Duration::from_secs(1), 5 * most))
        {
            return Err(Refusal::new(
                ErrorCode::TooFast,
                phrase!(
                    "client-may-send-at-most",
                    messages = phrase!("message-count", count = most)
                ),
            )
            .into());
        }
        match frame {
            Message::Text(text) => {
                self.backend.metrics.messages_in.inc();
                self.backend.metrics.bytes_in.inc_by(text.len() as u64);
                Ok(Some(ToServer::decode(&text)))
            }
            Message::Binary(_) => Ok(Some(Err(Refusal::new(
                ErrorCode::BadMessage,
                phrase!("send-json-in-text-frames"),
            )))),
            Message::Close(_) => Err(Closing(None)),
            _ => Ok(None),
        }
    }

    /// Writes them with one flush.
    pub async fn send_all(&mut self, frames: Frames) -> Result<(), Closing> {
        let bytes: usize = frames.iter().map(Bytes::len).sum();
        self.backend.metrics.messages_out.inc_by(frames.len() as u64);
        self.backend.metrics.bytes_out.inc_by(bytes as u64);
        if let Some(error) = frames.last().filter(|last| last.starts_with(br#"{"type":"error""#)) {
            self.last_error = serde_json::from_slice::<Refusal>(error).ok().map(|it| it.code);
        }
        // Each step waits for the frame before it, so a long batch gives a dead client no longer.
        let mut limit = WRITE_TIMEOUT;
        for frame in frames {
            let next_patience = WRITE_TIMEOUT * (1 + (frame.len() >> 16) as u32);
            let message = if Snapshot::is_packed(&frame) {
                Message::Binary(frame)
            } else {
                Message::Text(frame.try_into().map_err(|_| Closing(None))?)
            };
            or_closing(timeout(limit, self.stream.feed(message)).await)?;
            limit = next_patience;
        }
        or_closing(timeout(limit, self.stream.flush()).await)
    }

    pub async fn send(&mut self, message: &ToClient) -> Result<(), Closing> {
        self.send_all(smallvec![message.encode().into()]).await
    }

    /// Queues a part of one message. [`Socket::flush_or_receive`] sends it.
    pub async fn queue_fragment(
        &mut self,
        text: String,
        begins: bool,
        ends: bool,
    ) -> Result<(), Closing> {
        self.backend.metrics.messages_out.inc_by(begins.into());
        self.backend.metrics.bytes_out.inc_by(text.len() as u64);
        let kind = OpCode::Data(if begins { Data::Text } else { Data::Continue });
        let fragment = Message::Frame(Frame::message(text, kind, ends));
        or_closing(timeout(WRITE_TIMEOUT, self.stream.feed(fragment)).await)
    }

    /// `None` once all is written. Safe to cancel.
    pub async fn flush_or_receive(&mut self) -> Result<Option<Received>, Closing> {
        loop {
            let next = poll_fn(|context| match self.poll_frame(context) {
                Poll::Ready(frame) => Poll::Ready(Either::Left(frame)),
                Poll::Pending => self.stream.poll_flush_unpin(context).map(Either::Right),
            });
            match next.await {
                Either::Left(frame) => {
                    if let Some(message) = self.read(frame)? {
                        return Ok(Some(message));
                    }
                }
                Either::Right(flushed) => {
                    // Taking the data shows that the client is there.
                    self.heard_at = Instant::now();
                    return flushed.map(|()| None).map_err(|_| Closing(None));
                }
            }
        }
    }

    pub async fn ping(&mut self) -> Result<(), Closing> {
        or_closing(timeout(WRITE_TIMEOUT, self.stream.send(Message::Ping(Bytes::new()))).await)
    }

    pub async fn close(mut self, Closing(refusal): Closing) {
        let goodbye = async {
            if let Some(refusal) = refusal {
                self.send(&ToClient::Error(refusal)).await.ok()?;
            }
            let frame =
                CloseFrame { code: status_for(self.last_error), reason: Utf8Bytes::default() };
            // If the client closed first this is refused, and the flush sends the answer to theirs.
            _ = self.stream.close(Some(frame)).await;
            _ = self.stream.flush().await;
            // Closing with bytes unread resets the connection, which can lose the last words.
            self.stream.get_mut().shutdown().await.ok()?;
            tokio::io::copy(self.stream.get_mut(), &mut tokio::io::sink()).await.ok()
        };
        _ = timeout(LINGER, goodbye).await;
    }
}

fn status_for(error: Option<ErrorCode>) -> CloseCode {
    match error {
        Some(ErrorCode::ServerClosing) => CloseCode::Away,
        Some(ErrorCode::Replaced | ErrorCode::Idle) => CloseCode::Normal,
        Some(ErrorCode::MalformedJson) => CloseCode::Invalid,
        Some(ErrorCode::TooLarge) => CloseCode::Size,
        Some(ErrorCode::ServerError) => CloseCode::Error,
        Some(ErrorCode::ServerFull) => CloseCode::Again,
        _ => CloseCode::Policy,
    }
}

/// A client that cannot be written to cannot be told why it is closed either.
fn or_closing(written: Result<Result<(), Error>, Elapsed>) -> Result<(), Closing> {
    written.ok().and_then(Result::ok).ok_or(Closing(None))
}
