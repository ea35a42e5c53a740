//! A [`Link`] over real WebSockets, kept going by a tokio task.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use downstack_protocol::{Hello, Language, t};
use futures_util::future::BoxFuture;
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::task::{AbortHandle, JoinHandle, JoinSet};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_tls_with_config};

use crate::{Command, Link, ServerAddress, SocketId};

/// The largest replay, in base64.
const MAX_MESSAGE_BYTES: usize = 24 << 20;
const WRITE_TIMEOUT: Duration = Duration::from_secs(5);

/// What a WebSocket runs on.
pub trait Transport: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Transport for T {}

type Socket = WebSocketStream<MaybeTlsStream<Box<dyn Transport>>>;
type Connecting = BoxFuture<'static, io::Result<Box<dyn Transport>>>;

struct Shared {
    link: Mutex<Link>,
    started: Instant,
    /// The owner has given the link something to do.
    touched: Notify,
    /// The network has changed the link.
    changed: Notify,
    closing: Notify,
}

impl Shared {
    /// The time is read under the lock, so that the link never sees it go back.
    fn lock(&self) -> (MutexGuard<'_, Link>, Duration) {
        (self.link.lock().unwrap_or_else(PoisonError::into_inner), self.started.elapsed())
    }
}

/// Dropping it cuts the connection as a crash would; [`Connection::close`] says goodbye first.
pub struct Connection {
    shared: Arc<Shared>,
    task: JoinHandle<()>,
}

impl Connection {
    /// Call it inside a tokio runtime.
    pub fn open(address: &ServerAddress, hello: Hello) -> Connection {
        let endpoint = address.endpoint();
        Connection::open_over(address, hello, move || connect_tcp(endpoint.clone()))
    }

    /// As [`Connection::open`], with `connect` in place of each TCP connection.
    pub fn open_over<T: Transport + 'static, F: Future<Output = io::Result<T>> + Send + 'static>(
        address: &ServerAddress,
        hello: Hello,
        connect: impl Fn() -> F + Send + 'static,
    ) -> Connection {
        let boxed = |transport| Box::new(transport) as Box<dyn Transport>;
        let [touched, changed, closing] = Default::default();
        let link = Mutex::new(Link::new(Duration::ZERO, hello));
        let shared = Arc::new(Shared { link, started: Instant::now(), touched, changed, closing });
        let carrier = Carrier {
            shared: shared.clone(),
            url: address.websocket_url(),
            connect: Box::new(move || connect().map(move |it| it.map(boxed)).boxed()),
            dials: JoinSet::new(),
            dialing: HashMap::new(),
            open: None,
        };
        Connection { shared, task: tokio::spawn(Language::current().during_future(carrier.run())) }
    }

    /// Uses the link, brought up to the present. It is locked meanwhile, so be quick.
    pub fn with<T>(&self, call: impl FnOnce(&mut Link, Duration) -> T) -> T {
        let (mut link, now) = self.shared.lock();
        let wake_at = link.wake_at();
        link.advance(now);
        let result = call(&mut link, now);
        if !link.dialer.commands.is_empty() || link.wake_at() < wake_at {
            self.shared.touched.notify_one();
        }
        result
    }

    /// Returns once something has happened since it last returned.
    pub async fn changed(&self) {
        self.shared.changed.notified().await;
    }

    /// Waits until `check` has an answer. It looks at least every `poll`, because the link's clock
    /// moves without any message.
    pub async fn until<T>(
        &self,
        poll: Duration,
        mut check: impl FnMut(&mut Link) -> Option<T>,
    ) -> T {
        loop {
            if let Some(answer) = self.with(|link, _| check(link)) {
                return answer;
            }
            _ = timeout(poll, self.changed()).await;
        }
    }

    /// Sends what is waiting, then closes.
    pub async fn close(mut self) {
        self.shared.closing.notify_one();
        _ = timeout(Duration::from_secs(1), &mut self.task).await;
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.task.abort();
    }
}

struct Carrier {
    shared: Arc<Shared>,
    url: String,
    connect: Box<dyn Fn() -> Connecting + Send>,
    dials: JoinSet<(SocketId, Result<Box<Socket>, Error>)>,
    dialing: HashMap<SocketId, AbortHandle>,
    open: Option<(SocketId, Box<Socket>)>,
}

impl Carrier {
    async fn run(mut self) {
        let shared = self.shared.clone();
        let mut timer = std::pin::pin!(sleep_until(shared.started));
        loop {
            self.obey().await;
            let wake_at = shared.started + shared.lock().0.wake_at();
            if timer.deadline() != wake_at {
                timer.as_mut().reset(wake_at);
            }
            // Reading comes before the timer, so that our own stall is not taken for silence.
            tokio::select! {
                biased;
                (id, frame) = next_frame(&mut self.open) => self.take(id, frame),
                Some(Ok((id, dialled))) = self.dials.join_next() => self.finish_dial(id, dialled),
                () = shared.touched.notified() => {}
                () = &mut timer => {
                    let (mut link, now) = shared.lock();
                    let status = link.status().clone();
                    link.advance(now);
                    if *link.status() != status {
                        shared.changed.notify_one();
                    }
                }
                () = shared.closing.notified() => break,
            }
        }
        self.obey().await;
        if let Some((_, socket)) = &mut self.open {
            _ = socket.as_mut().close(None).await;
            while let Some(Ok(_)) = socket.next().await {}
        }
    }

    async fn obey(&mut self) {
        let mut texts = Vec::new();
        let commands = std::mem::take(&mut self.shared.lock().0.dialer.commands);
        for command in commands {
            match command {
                Command::Open(id) => {
                    let url = self.shared.lock().0.url_for(id, &self.url);
                    let dialled = dial(url, (self.connect)()).map(move |it| (id, it));
                    self.dialing.insert(id, self.dials.spawn(dialled));
                }
                Command::Close(id) => {
                    self.dialing.remove(&id).inspect(|dial| dial.abort());
                    self.open.take_if(|open| open.0 == id);
                }
                Command::Send(_, text) => texts.push(text),
            }
        }
        let Some((id, socket)) = self.open.as_mut().filter(|_| !texts.is_empty()) else { return };
        let write = async {
            for text in texts {
                socket.feed(Message::text(text)).await?;
            }
            socket.flush().await
        };
        // A failed write is left for the read to find, after any last words from the server.
        if timeout(WRITE_TIMEOUT, write).await.is_err() {
            let id = *id;
            self.take(id, None);
        }
    }

    fn take(&mut self, id: SocketId, frame: Option<Result<Message, Error>>) {
        let (mut link, now) = self.shared.lock();
        match frame {
            Some(Ok(Message::Text(text))) => link.received(now, id, &text),
            Some(Ok(Message::Binary(bytes))) => link.received_packed(now, id, &bytes),
            Some(Ok(Message::Close(_)) | Err(_)) | None => {
                self.open = None;
                link.closed(now, id, t!("it-closed-connection"));
            }
            Some(Ok(_)) => return,
        }
        self.shared.changed.notify_one();
    }

    fn finish_dial(&mut self, id: SocketId, dialled: Result<Box<Socket>, Error>) {
        let (mut link, now) = self.shared.lock();
        match dialled {
            _ if self.dialing.remove(&id).is_none() => {}
            Ok(socket) => {
                self.open = Some((id, socket));
                link.opened(now, id);
            }
            Err(Error::Io(error)) => link.closed(now, id, &error.to_string()),
            Err(Error::Http(response)) => link.closed(
                now,
                id,
                &t!("web-server-there-said-status", status = response.status().to_string()),
            ),
            Err(error) => link.closed(now, id, &error.to_string()),
        }
        self.shared.changed.notify_one();
    }
}

async fn next_frame(
    open: &mut Option<(SocketId, Box<Socket>)>,
) -> (SocketId, Option<Result<Message, Error>>) {
    match open {
        Some((id, socket)) => (*id, socket.next().await),
        None => std::future::pending().await,
    }
}

async fn connect_tcp(endpoint: String) -> io::Result<TcpStream> {
    let tcp = TcpStream::connect(endpoint).await?;
    tcp.set_nodelay(true).map(|()| tcp)
}

async fn dial(url: String, connecting: Connecting) -> Result<Box<Socket>, Error> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds")]
    let provider = rustls::crypto::ring::default_provider();
    _ = provider.install_default();
    let largest = Some(MAX_MESSAGE_BYTES);
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_message_size(largest)
        .max_frame_size(largest);
    let (socket, _) =
        client_async_tls_with_config(url, connecting.await?, Some(config), None).await?;
    Ok(Box::new(socket))
}
