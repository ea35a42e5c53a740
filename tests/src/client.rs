//! A simulated client: the game's own link on a WebSocket, with ways to wait for things.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_engine::replay::Replay;
use downstack_link::socket::Connection;
use downstack_link::{Failure, Link, RoundView, ServerAddress, Status};
use downstack_protocol::records::{Answer, Query, Saved, SeriesSaved};
use downstack_protocol::{
    BoardView, Hello, PlayerId, Refusal, RoomCode, RoomInfo, RoomOptions, RoundOver, RoundSeat,
    SeriesOver, ToClient, ToServer, time_of,
};
use downstack_server::machine;
use tokio::time::{Instant, timeout};

use crate::line::{Line, Network};
use crate::{TIMEOUT, boards_seen_by};

/// How often a wait looks again outside a round, where little changes without a message.
const IDLE_POLL: Duration = Duration::from_millis(200);

/// Dropping one closes its connection without leaving, as a crash would.
pub struct SimClient {
    connection: Connection,
    pub(crate) line: Arc<Line>,
    address: ServerAddress,
    hello: Hello,
    id: PlayerId,
    pub(crate) patience: Duration,
}

impl SimClient {
    /// Returns once it has been welcomed.
    pub async fn connect(server: SocketAddr, hello: Hello) -> Result<SimClient, Failure> {
        SimClient::connect_to(&server.to_string(), hello).await
    }

    /// As [`SimClient::connect`], with the address as a person would type it.
    pub async fn connect_to(server: &str, hello: Hello) -> Result<SimClient, Failure> {
        let address: ServerAddress = server.parse().expect("a server address");
        let seed = if machine::is_simulated() { machine::random_bytes() } else { [0; 8] };
        let line = Line::new(address.endpoint(), Network::default(), u64::from_le_bytes(seed));
        let connection = open(&address, hello.clone(), line.clone());
        let id = PlayerId::default();
        let mut client = SimClient { connection, line, address, hello, id, patience: TIMEOUT };
        client.id = client.until("a welcome", |link| link.admission()).await?.player;
        Ok(client)
    }

    /// With a new link, as the same account.
    pub(crate) fn reopen(&mut self) {
        let hello = Hello { token: Some(self.token()), keep_name: true, ..self.hello.clone() };
        self.connection = open(&self.address, hello, self.line.clone());
    }

    pub fn id(&self) -> PlayerId {
        self.id
    }

    /// How long its waits last before they fail. It starts as [`TIMEOUT`].
    pub fn set_patience(&mut self, patience: Duration) {
        self.patience = patience;
    }

    pub fn token(&self) -> String {
        self.with(|link, _| link.welcome().map(|welcome| welcome.token.clone()))
            .expect("it was welcomed")
    }

    /// The link itself, and its time, for anything that has no method here.
    pub fn with<T>(&self, call: impl FnOnce(&mut Link, Duration) -> T) -> T {
        self.connection.with(call)
    }

    pub fn send(&self, message: ToServer) {
        self.with(|link, _| link.send(message));
    }

    /// Waits until `check` has an answer. If that never happens, it panics with `what` and the boards.
    pub async fn until<T>(&self, what: &str, check: impl FnMut(&mut Link) -> Option<T>) -> T {
        let answer = self.within(self.patience, check).await;
        answer.unwrap_or_else(|| self.fail(&format!("gave up waiting for {what}")))
    }

    pub(crate) async fn within<T>(
        &self,
        patience: Duration,
        mut check: impl FnMut(&mut Link) -> Option<T>,
    ) -> Option<T> {
        let began = Instant::now();
        loop {
            let (answer, is_in_round) = self.with(|link, _| {
                (check(link), link.round().is_some_and(|round| round.over.is_none()))
            });
            if answer.is_some() || began.elapsed() >= patience {
                return answer;
            }
            // In a round, the link's clock moves pieces without any message.
            let poll = if is_in_round { time_of(1) } else { IDLE_POLL };
            _ = timeout(poll, self.connection.changed()).await;
        }
    }

    /// Panics with what went wrong and all that this client knows.
    pub(crate) fn fail(&self, what: &str) -> ! {
        let state = self.with(|link, _| {
            let room = link.room().map_or("in no room".into(), |room| {
                let ready = room.players.iter().filter(|player| player.ready).count();
                let (code, seated) = (room.room, room.players.len());
                format!("in room {code} ({:?}, {seated} seated, {ready} ready)", room.phase)
            });
            let mut lines = vec![format!("It is {:?}, {room}.", link.status())];
            lines.extend(self.line.trouble().map(String::from));
            while let Some(message) = link.next_message() {
                if let ToClient::Error(refusal) = message {
                    lines.push(format!("The server had said: {refusal}"));
                }
            }
            format!("{}\n\n{}", lines.join("\n"), boards_seen_by(link))
        });
        panic!("player {} {what}\n{state}", self.id)
    }

    /// The next message that `pick` accepts. Those before it are passed over.
    pub async fn message<T>(&self, what: &str, mut pick: impl FnMut(ToClient) -> Option<T>) -> T {
        self.until(what, |link| std::iter::from_fn(|| link.next_message()).find_map(&mut pick))
            .await
    }

    pub async fn error(&self) -> Refusal {
        self.message("an error", |message| {
            if let ToClient::Error(refusal) = message { Some(refusal) } else { None }
        })
        .await
    }

    /// Sends a message that should be refused, and returns the refusal.
    pub async fn refused(&self, message: ToServer) -> Refusal {
        self.send(message);
        self.error().await
    }

    pub async fn room_where(&self, what: &str, holds: impl Fn(&RoomInfo) -> bool) -> RoomInfo {
        self.until(what, |link| link.room().filter(|room| holds(room)).cloned()).await
    }

    /// Sends `message` and waits until `check` has an answer. It sends it again if it was lost with
    /// a connection.
    pub(crate) async fn request<T>(
        &self,
        message: ToServer,
        what: &str,
        mut check: impl FnMut(&mut Link) -> Option<T>,
    ) -> T {
        let welcomed_at = |link: &Link| link.welcome().map(|welcome| welcome.clock_us);
        loop {
            if self.with(|link, _| *link.status() != Status::Online) {
                self.reconnected().await;
            }
            let sent_in = self.with(|link, _| welcomed_at(link));
            self.send(message.clone());
            let settled = |link: &mut Link| match check(link) {
                None if welcomed_at(link) == sent_in => None,
                answer => Some(answer),
            };
            if let Some(answer) = self.until(what, settled).await {
                return answer;
            }
            self.reconnected().await;
            if let Some(answer) = self.with(|link, _| check(link)) {
                return answer;
            }
        }
    }

    /// Sends a message that leads into a room, and waits to be there.
    pub async fn enter(&self, message: ToServer) -> RoomCode {
        self.request(message, "a room", |link| Some(link.room()?.room)).await
    }

    pub async fn create(&self, options: RoomOptions) -> RoomCode {
        let room = |link: &Link| Some(link.room()?.room);
        let before = self.with(|link, _| room(link));
        let is_new = |link: &mut Link| room(link).filter(|&code| Some(code) != before);
        self.request(ToServer::CreateRoom(options), "a new room", is_new).await
    }

    pub async fn spectate(&self, room: RoomCode) {
        self.request(ToServer::spectate(room), "a place in the audience", |link| {
            (link.room()?.room == room && !link.is_seated()).then_some(())
        })
        .await;
    }

    pub fn leave(&self) {
        self.send(ToServer::Leave);
    }

    /// Waits until this client can play in a round that is still open. If all its opponents are out,
    /// that is the next round.
    pub async fn playing(&self) {
        // A slow client may still be showing a round that the server has finished with.
        if self.with(|link, _| link.is_playing()) {
            self.reconnected().await;
        }
        self.until("the round to start", |link| {
            let has_hands = link.predicted().is_some() || !link.is_stamped();
            let is_open = link.is_playing() && !is_decided(link.round()?);
            (is_open && has_hands && link.board(self.id)?.piece.is_some()).then_some(())
        })
        .await;
    }

    /// Waits for a board, as this client sees it, to be a certain way.
    pub async fn board_where(
        &self,
        player: PlayerId,
        what: &str,
        holds: impl Fn(&BoardView) -> bool,
    ) -> BoardView {
        self.until(what, |link| link.board(player).filter(&holds)).await
    }

    pub async fn result(&self) -> RoundOver {
        self.until("the round to end", |link| link.round()?.over.clone()).await
    }

    pub async fn series_result(&self) -> SeriesOver {
        self.until("the series to end", |link| Some(link.finished_series()?.over.clone())).await
    }

    pub async fn saved(&self) -> Saved {
        self.until("the result to be saved", |link| link.round()?.saved.clone()).await
    }

    pub async fn series_saved(&self) -> SeriesSaved {
        self.until("the series to be saved", |link| link.finished_series()?.saved.clone()).await
    }

    /// Wins a round that `loser` gives up in its countdown: the quickest way to a stored result.
    pub async fn walk_over(&self, loser: &SimClient) -> Saved {
        for client in [self, loser] {
            client.send(ToServer::ready());
        }
        loser
            .until("the countdown", |link| {
                link.round().filter(|round| round.over.is_none()).map(drop)
            })
            .await;
        loser.send(ToServer::GiveUp);
        loser.saved().await
    }

    pub async fn ask(&self, query: Query) -> Answer {
        self.send(ToServer::Query(query));
        self.message("an answer", |message| {
            if let ToClient::Answer(answer) = message { Some(answer) } else { None }
        })
        .await
    }

    /// Sends `request` and reads the replay that answers it.
    pub async fn replay(&self, request: ToServer) -> Replay {
        self.send(request);
        let text = self
            .message("a replay", |message| {
                if let ToClient::Replay { base64 } = message { Some(base64) } else { None }
            })
            .await;
        Replay::from_bytes(&BASE64_STANDARD.decode(text).expect("base64")).expect("a replay")
    }
}

/// One side of several is left, and the server only waits for its last keys.
fn is_decided(round: &RoundView) -> bool {
    let is_in =
        |seat: &&RoundSeat| round.boards.get(seat.player).is_none_or(|it| it.ended_on.is_none());
    let side = |seat: &RoundSeat| seat.team.ok_or(seat.player);
    let is_one_side = |sides: Vec<_>| sides.windows(2).all(|pair| pair[0] == pair[1]);
    let seats = round.info.seats.iter();
    !round.info.rules.side_by_side
        && !is_one_side(seats.clone().map(side).collect())
        && is_one_side(seats.filter(is_in).map(side).collect())
}

fn open(address: &ServerAddress, hello: Hello, line: Arc<Line>) -> Connection {
    Connection::open_over(address, hello, move || line.clone().connect())
}
