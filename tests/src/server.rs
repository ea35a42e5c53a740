//! A real server inside the test's process.

use std::net::SocketAddr;

use downstack_engine::{Diagram, Player, Round, SeatIndex};
use downstack_protocol::{Hello, RoomCode, RoomOptions, ToServer};
use downstack_server::lobby::Stats;
use downstack_server::{Config, Server};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::{SimClient, planning};

/// It stops when it is dropped.
pub struct TestServer(pub Server);

impl TestServer {
    pub async fn start() -> TestServer {
        TestServer::with(|_| {}).await
    }

    /// `adjust` starts from a free loopback port, records in memory, and a fixed seed. With a
    /// PostgreSQL's URL in `DOWNSTACK_TEST_DATABASE`, records go to a new schema there instead of memory.
    pub async fn with(adjust: impl FnOnce(&mut Config)) -> TestServer {
        let mut config = Config::on_any_port();
        config.seed = Some([1; 32]);
        adjust(&mut config);
        if let Ok(url) = std::env::var("DOWNSTACK_TEST_DATABASE")
            && config.data.is_none()
            && config.database.is_none()
            && !config.embedded
        {
            config.database = Some(new_schema(&url).await);
        }
        TestServer(Server::start(config).await.expect("the server starts"))
    }

    pub fn address(&self) -> SocketAddr {
        self.0.address()
    }

    /// A plain client.
    pub async fn client(&self, name: &str) -> SimClient {
        self.client_with(Hello::new(name)).await
    }

    pub async fn client_with(&self, hello: Hello) -> SimClient {
        SimClient::connect(self.address(), hello).await.expect("the client is welcomed")
    }

    /// A room of plain clients, not yet ready. The first is its host.
    pub async fn room<const N: usize>(&self, options: RoomOptions) -> ([SimClient; N], RoomCode) {
        let mut clients = vec![self.client("Player 1").await];
        let code = clients[0]
            .create(RoomOptions { seats: options.seats.or(Some(N as u32)), ..options })
            .await;
        for number in 2..=N {
            clients.push(self.client(&format!("Player {number}")).await);
            clients[number - 1].enter(ToServer::join(code)).await;
        }
        (clients.try_into().unwrap_or_else(|_| unreachable!("there are N")), code)
    }

    /// As [`TestServer::room`], with the countdown just over.
    pub async fn round<const N: usize>(&self, options: RoomOptions) -> ([SimClient; N], RoomCode) {
        let (clients, code) = self.room(options).await;
        for client in &clients {
            client.send(ToServer::ready());
        }
        for client in &clients {
            client.playing().await;
        }
        (clients, code)
    }

    pub async fn duel(&self) -> [SimClient; 2] {
        self.round(RoomOptions::default()).await.0
    }

    /// Starts the round of a room that is waiting, with no countdown and unrated. There is one
    /// diagram for each seated player, bots included, in the order that they came.
    pub async fn start_from(&self, room: RoomCode, diagrams: impl IntoIterator<Item = Diagram>) {
        let positions = planning::positions(diagrams);
        let started = self.0.hub().ask(move |lobby| lobby.start_from(room, positions)).await;
        started.expect("the server is running").unwrap_or_else(|refusal| panic!("{refusal}"));
    }

    /// As [`TestServer::round`], from given positions.
    pub async fn round_from<const N: usize>(
        &self,
        options: RoomOptions,
        diagrams: [Diagram; N],
    ) -> ([SimClient; N], RoomCode) {
        let (clients, code) = self.room(options).await;
        self.start_from(code, diagrams).await;
        for client in &clients {
            client.playing().await;
        }
        (clients, code)
    }

    pub async fn duel_from(&self, first: Diagram, second: Diagram) -> [SimClient; 2] {
        self.round_from(RoomOptions::default(), [first, second]).await.0
    }

    /// The server's own state of the round in play in a room.
    pub async fn truth(&self, room: RoomCode) -> Option<Round> {
        self.0
            .hub()
            .ask(move |lobby| lobby.recorder(room).map(|recorder| recorder.round().clone()))
            .await
            .flatten()
    }

    /// One seat of [`TestServer::truth`].
    pub async fn player(&self, room: RoomCode, seat: SeatIndex) -> Option<Player> {
        Some(self.truth(room).await?.seats()[seat].player().clone())
    }

    pub async fn stats(&self) -> Stats {
        self.0.hub().ask(|lobby| lobby.stats()).await.expect("the server is running")
    }

    pub async fn get(&self, path: &str) -> Response {
        http(self.address(), &format!("GET {path}"), &[], "").await
    }
}

/// Returns a URL that sees only it.
async fn new_schema(url: &str) -> String {
    let name = format!("test_{:x}", rand::random::<u64>());
    let mut database = PgConnection::connect(url).await.expect("the test database answers");
    let create = sqlx::raw_sql(AssertSqlSafe(format!("CREATE SCHEMA {name}")));
    create.execute(&mut database).await.expect("a schema can be made");
    format!("{url}{}options[search_path]={name}", if url.contains('?') { '&' } else { '?' })
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Response {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.body)
            .unwrap_or_else(|error| panic!("{error}: {}", self.text()))
    }
}

/// One HTTP request. `request` is its method and path, and `headers` are whole lines.
pub async fn http(server: SocketAddr, request: &str, headers: &[&str], body: &str) -> Response {
    let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
    // Version 1.0, so that the answer is neither chunked nor kept open.
    let text =
        format!("{request} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
    let mut stream = tokio::net::TcpStream::connect(server).await.expect("the server accepts");
    stream.write_all(text.as_bytes()).await.expect("the server reads");
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).await.expect("the server answers");
    let split =
        bytes.windows(4).position(|window| window == b"\r\n\r\n").expect("an HTTP response");
    let head = String::from_utf8_lossy(&bytes[..split]).into_owned();
    Response {
        status: head[9..12].parse().expect("a status"),
        head,
        body: bytes[split + 4..].to_vec(),
    }
}
