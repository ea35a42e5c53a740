//! A simulated client: the game's own link on a real WebSocket, with ways to wait for things.

use std::net::SocketAddr;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_engine::replay::Replay;
use downstack_link::socket::Connection;
use downstack_link::{Failure, Link, Status};
use downstack_protocol::records::{Answer, Query, Saved, SeriesSaved};
use downstack_protocol::tournament::{TournamentCode, TournamentOptions};
use downstack_protocol::{
    BoardView, Hello, PlayerId, Refusal, RoomCode, RoomInfo, RoomOptions, RoundOver, SeriesOver,
    ToClient, ToServer,
};
use tokio::time::timeout;

use crate::{TIMEOUT, boards_seen_by};

/// Dropping one cuts its connection without leaving, as a crash would.
pub struct SimClient {
    connection: Connection,
    id: PlayerId,
    patience: Duration,
}

impl SimClient {
    /// Returns once it has been welcomed.
    pub async fn connect(server: SocketAddr, hello: Hello) -> Result<SimClient, Failure> {
        SimClient::connect_to(&server.to_string(), hello).await
    }

    /// As [`SimClient::connect`], with the address as a person would type it.
    pub async fn connect_to(server: &str, hello: Hello) -> Result<SimClient, Failure> {
        let connection = Connection::open(&server.parse().expect("a server address"), hello);
        let mut client = SimClient { connection, id: PlayerId::default(), patience: TIMEOUT };
        let settled = |link: &mut Link| match link.status() {
            Status::Failed(failure) => Some(Err(failure.clone())),
            _ => link.me().map(Ok),
        };
        client.id = client.until("a welcome", settled).await?;
        Ok(client)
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
    pub async fn until<T>(&self, what: &str, mut check: impl FnMut(&mut Link) -> Option<T>) -> T {
        let wait = async {
            loop {
                if let Some(answer) = self.with(|link, _| check(link)) {
                    return answer;
                }
                // The link's clock moves without any message.
                _ = timeout(Duration::from_millis(20), self.connection.changed()).await;
            }
        };
        let answer = timeout(self.patience, wait).await;
        answer.unwrap_or_else(|_| self.fail(&format!("gave up waiting for {what}")))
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

    /// Sends a message that leads into a room, and waits to be there.
    pub async fn enter(&self, message: ToServer) -> RoomCode {
        self.send(message);
        self.room_where("a room", |_| true).await.room
    }

    pub async fn create(&self, options: RoomOptions) -> RoomCode {
        self.enter(ToServer::CreateRoom(options)).await
    }

    /// Creates a tournament, and waits for its code.
    pub async fn organise(&self, options: TournamentOptions) -> TournamentCode {
        let known = self.with(|link, _| link.tournaments().to_vec());
        self.send(ToServer::CreateTournament(Box::new(options)));
        let is_new = |code: &TournamentCode| known.iter().all(|old| old.tournament != *code);
        self.until("a new tournament", |link| {
            link.tournaments().iter().map(|it| it.tournament).find(is_new)
        })
        .await
    }

    pub async fn enter_tournament(&self, code: TournamentCode) {
        self.send(ToServer::join_tournament(code));
        self.until("an entry", |link| link.tournament(code)?.entrant(link.me()?).map(drop)).await
    }

    pub fn leave(&self) {
        self.send(ToServer::Leave);
    }

    /// Waits out the countdown of a round that this client has a seat in.
    pub async fn playing(&self) {
        self.until("the round to start", |link| {
            (link.is_playing() && link.board(self.id)?.piece.is_some()).then_some(())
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
