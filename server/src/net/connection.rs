//! One client's task: messages in to the hub, its outbox out, and pings when it goes quiet.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_protocol::{DEAD_AFTER, ErrorCode, Refusal, ToClient, ToServer, phrase, t};
use hyper_util::rt::TokioIo;
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::accept::Peer;
use super::rate_limits::RateLimits;
use super::socket::{Closing, Frames, Received, Socket, WRITE_TIMEOUT};
use super::store_requests::{Asker, QueryReply, StoreRequests};
use super::stream::Stream;
use super::{LONGEST_DOWNLOAD, handshake, missed_series};
use crate::backend::{Backend, Route};
use crate::hub::Outbox;
use crate::limits::{Address, Reservation};
use crate::lobby::{Action, QueryRequest, Request, SessionRequest};
use crate::moderation;
use crate::sessions::{Outgoing, SessionId};

const PING_AFTER: Duration = Duration::from_secs(4);
/// A multiple of three, so that the pieces' base64 joins without padding.
const REPLAY_PIECE_BYTES: usize = 24 << 10;

/// The `/ws` route.
pub async fn upgrade(
    State(backend): State<Arc<Backend>>,
    Extension(peer): Extension<Arc<Peer>>,
    request: axum::extract::Request,
) -> Response {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        return (StatusCode::UPGRADE_REQUIRED, t!("address-takes-websocket-connections-games"))
            .into_response();
    };
    let allowed = peer.allow_request(&backend.gate, request.headers());
    let upgrading = hyper::upgrade::on(request);
    backend.tasks.clone().spawn(async move {
        // Taking the stream back out frees hyper's buffers, which are larger than all of ours.
        let Ok(Ok(parts)) = upgrading.await.map(|it| it.downcast::<TokioIo<Stream>>()) else {
            return;
        };
        let socket =
            Socket::new(parts.io.into_inner(), parts.read_buf.to_vec(), backend.clone()).await;
        match allowed.and_then(|address| Ok((backend.gate.admit_socket(address)?, address))) {
            Ok((place, address)) => {
                backend.tasks.spawn(run(socket, backend.clone(), place, address))
            }
            Err(refusal) => socket.close(refusal.into()).await,
        }
        // Only now, so that a connection that is being refused is counted too.
        drop(peer);
    });
    response
}

async fn run(
    mut socket: Socket,
    backend: Arc<Backend>,
    _place: Reservation,
    address: Option<Address>,
) {
    let id = backend.hub.new_connection_id();
    let mut route = Route::new(&backend, id);
    let outbox = route.outbox.clone();
    // Boxed, like each rare step here, so that an idle connection's task does not carry room for it.
    let closing = match Box::pin(handshake::greet(&mut socket, &backend, &mut route, address)).await
    {
        Ok(account) => {
            let player = account.id;
            tracing::info!(%player, address = address.map(tracing::field::display), "connected");
            if account.has_missed_series {
                // A task of its own, so that a slow database keeps no keys waiting.
                let tell = missed_series::tell(backend.store.clone(), player, outbox.clone());
                backend.tasks.spawn(tell);
            }
            // A reminder must not overtake the welcome, which has been sent by the time that this is known.
            let session =
                Box::pin(route.session()).await.unwrap_or(SessionId { player, number: 0 });
            if account.has_challenges {
                backend.tasks.spawn(crate::social::remind(
                    backend.store.clone(),
                    player,
                    outbox.clone(),
                ));
            }
            let mut connection = Connection {
                socket: &mut socket,
                backend: &backend,
                outbox: &outbox,
                route,
                rate_limits: RateLimits::new(),
                requests: StoreRequests::new(backend.clone(), Asker { account, session, address }),
            };
            let Err(closing) = connection.carry().await;
            tracing::info!(%player, cause = closing.0.as_ref().map(|refusal| refusal.message.as_str()), "disconnected");
            closing
        }
        Err(closing) => closing,
    };
    backend.hub.disconnect(id).await;
    Box::pin(socket.close(closing)).await;
}

struct Connection<'a> {
    socket: &'a mut Socket,
    backend: &'a Backend,
    outbox: &'a Outbox,
    route: Route<'a>,
    rate_limits: RateLimits,
    requests: StoreRequests,
}

impl Connection<'_> {
    async fn carry(&mut self) -> Result<std::convert::Infallible, Closing> {
        let mut quiet = std::pin::pin!(sleep_until(Instant::now() + PING_AFTER));
        let mut pinged_at = None;
        loop {
            tokio::select! {
                biased;
                // Reading comes first, so that a slow downlink cannot hold up the player's keys.
                message = self.socket.receive() => self.take(message?).await,
                reply = self.requests.next_reply() => Box::pin(self.reply(reply)).await?,
                (batch, fell_behind) = self.outbox.take() => {
                    self.write(batch).await?;
                    if fell_behind {
                        Box::pin(self.route.caught_up()).await;
                    }
                }
                Some(command) = self.route.next_command() => self.route.obey(command).await,
                () = &mut quiet => {
                    let heard_at = self.socket.heard_at;
                    if heard_at.elapsed() < PING_AFTER {
                        quiet.as_mut().reset(heard_at + PING_AFTER);
                    } else if pinged_at.is_some_and(|at| at > heard_at) {
                        return Err(Refusal::new(ErrorCode::TimedOut, phrase!("client-stopped-answering-pings")).into());
                    } else {
                        // Its time to answer counts from here: it may have been quiet because we kept it waiting.
                        pinged_at = Some(Instant::now());
                        Box::pin(self.socket.ping()).await?;
                        quiet.as_mut().reset(Instant::now() + (DEAD_AFTER - PING_AFTER));
                    }
                }
            }
        }
    }

    async fn take(&mut self, message: Received) {
        match message.and_then(|message| self.answer_here(message)) {
            Ok(Some(message)) => self.route.send(message).await,
            Ok(None) => {}
            Err(refusal) => self.outbox.send(&ToClient::Error(refusal)),
        }
    }

    /// Gives back a message that is for the lobby.
    fn answer_here(&mut self, message: ToServer) -> Result<Option<ToServer>, Refusal> {
        let request = Request::of(&message);
        moderation::check_sanctions(&self.backend.store, self.requests.asker.account.id, &request)?;
        self.rate_limits.spend(request.cost)?;
        match request.action {
            Action::Query(
                QueryRequest::ListRooms { .. } | QueryRequest::ListTournaments { .. },
            ) if self.route.can_list() => return Ok(Some(message)),
            Action::Query(_) => self.requests.add(message)?,
            // So that no wait for the hub blurs the time.
            Action::Session(SessionRequest::Ping { sent_us }) if !self.route.is_relayed() => {
                self.outbox.send(&self.backend.hub.pong(sent_us));
            }
            _ => return Ok(Some(message)),
        }
        Ok(None)
    }

    async fn reply(&mut self, reply: QueryReply) -> Result<(), Closing> {
        match reply {
            QueryReply::Text(text) => self.socket.send_all(Frames::from_iter([text.into()])).await,
            QueryReply::Replay(file) => self.send_file("replay", &file).await,
            QueryReply::Export(file) => self.send_file("export", &file).await,
            QueryReply::Nothing => Ok(()),
            QueryReply::ForLobby(message) => {
                self.route.send(message).await;
                Ok(())
            }
        }
    }

    async fn write(&mut self, batch: impl IntoIterator<Item = Outgoing>) -> Result<(), Closing> {
        let mut frames = Frames::new();
        for outgoing in batch {
            match outgoing {
                Outgoing::Frame(frame) | Outgoing::Patch(frame) => frames.push(frame),
                // A slow reader keeps the file in memory after its room has let go of it.
                Outgoing::Replay(file) => {
                    match self
                        .backend
                        .store
                        .room_for_download(file.len(), self.requests.asker.address)
                    {
                        Ok(_room) => {
                            self.socket.send_all(std::mem::take(&mut frames)).await?;
                            Box::pin(self.send_file("replay", &file)).await?;
                        }
                        Err(refusal) => frames.push(ToClient::Error(refusal).encode().into()),
                    }
                }
                Outgoing::Close => {
                    return self.socket.send_all(frames).await.and(Err(Closing(None)));
                }
            }
        }
        self.socket.send_all(frames).await
    }

    /// One message in fragments, with the client's keys read meanwhile. Whole, it would be encoded
    /// in one long stretch, and the write buffer would keep its size for good.
    async fn send_file(&mut self, kind: &str, file: &[u8]) -> Result<(), Closing> {
        let pieces =
            file.chunks(REPLAY_PIECE_BYTES).map(|piece| (BASE64_STANDARD.encode(piece), false));
        let opening = (format!(r#"{{"type":"{kind}","base64":""#), false);
        let fragments = [opening].into_iter().chain(pieces).chain([(r#""}"#.into(), true)]);
        let last_moment = Instant::now() + LONGEST_DOWNLOAD;
        for (index, (text, ends)) in fragments.enumerate() {
            self.socket.queue_fragment(text, index == 0, ends).await?;
            let deadline = last_moment.min(Instant::now() + WRITE_TIMEOUT);
            while let Some(message) = timeout_at(deadline, self.socket.flush_or_receive())
                .await
                .map_err(|_| Closing(None))??
            {
                self.take(message).await;
            }
            if Instant::now() > last_moment {
                return Err(Closing(None));
            }
        }
        Ok(())
    }
}
