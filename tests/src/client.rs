//! A simulated client: the game's own link on a real WebSocket, with ways to wait for things.

use std::net::SocketAddr;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_engine::bot::Brain;
use downstack_engine::replay::Replay;
use downstack_engine::{Key, Rules};
use downstack_link::socket::Connection;
use downstack_link::{Failure, Link, Status};
use downstack_protocol::records::{Answer, Query, Saved};
use downstack_protocol::{
    BoardView, Hello, PlayerId, Refusal, RoomCode, RoomInfo, RoomOptions, RoundOver, ToClient,
    ToServer,
};
use tokio::time::{sleep, timeout};

use crate::{PATIENCE, Typist, planning};

/// Dropping one cuts its connection without leaving, as a crash would.
pub struct SimClient {
    connection: Connection,
    id: PlayerId,
}

impl SimClient {
    /// Returns once it has been welcomed.
    pub async fn connect(server: SocketAddr, hello: Hello) -> Result<SimClient, Failure> {
        SimClient::connect_to(&server.to_string(), hello).await
    }

    /// As [`SimClient::connect`], with the address as a person would type it.
    pub async fn connect_to(server: &str, hello: Hello) -> Result<SimClient, Failure> {
        let connection = Connection::open(&server.parse().expect("a server address"), hello);
        let mut client = SimClient { connection, id: PlayerId::default() };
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

    /// Waits until `check` has an answer. `what` names it if that never happens.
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
        timeout(PATIENCE, wait).await.unwrap_or_else(|_| {
            let state = self.with(|link, _| format!("{:?} in {:?}", link.status(), link.room()));
            panic!("player {} gave up waiting for {what}: {state}", self.id)
        })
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

    pub async fn saved(&self) -> Saved {
        self.until("the result to be saved", |link| link.round()?.saved.clone()).await
    }

    /// Wins a round that `loser` gives up in its countdown: the quickest way to a stored result.
    pub async fn walk_over(&self, loser: &SimClient) -> Saved {
        [self, loser].into_iter().for_each(|client| client.send(ToServer::ready()));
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

    /// Presses and releases each key, in the way that this kind of client does.
    pub fn tap(&self, keys: &[Key]) {
        self.with(|link, now| match link.predicted() {
            Some(_) => keys
                .iter()
                .flat_map(|&key| [(key, true), (key, false)])
                .for_each(|(key, down)| link.key(now, key, down)),
            None => link.send(ToServer::Tap { keys: keys.to_vec() }),
        });
    }

    /// Taps keys that end in a hard drop, and waits for the lock or the end of the round.
    pub async fn place(&self, keys: &[Key]) -> BoardView {
        let placed = self.board_where(self.id, "a board", |_| true).await.placed;
        self.tap(keys);
        let is_done = |link: &Link, board: &BoardView| board.placed > placed || !link.is_playing();
        self.until("a lock", |link| link.board(self.id).filter(|board| is_done(link, board))).await
    }

    /// Plays well, as fast as the pace cap allows, until `done` or the end of the round.
    pub async fn play_until(&self, done: impl Fn(&BoardView) -> bool) {
        while let Some((keys, _)) = self.next_move(&planning::brain(6)) {
            if done(&self.place(&keys).await) {
                break;
            }
        }
    }

    /// Stacks until a quad is there for the taking, and returns the keys that take it.
    pub async fn prepare_quad(&self) -> Vec<Key> {
        loop {
            match self.next_move(&planning::quad_builder()).expect("the round goes on") {
                (keys, 4) => return keys,
                (keys, _) => _ = self.place(&keys).await,
            }
        }
    }

    /// Drops pieces down the middle until this client is out or the round is over.
    pub async fn top_out(&self) {
        while self.with(|link, _| link.is_playing()) {
            self.place(&[Key::HardDrop]).await;
        }
    }

    /// Lets a typist play, frame by frame, until `done`.
    pub async fn type_until(&self, typist: &mut Typist, done: impl Fn(&Link) -> bool) {
        while !self.with(|link, now| {
            typist.frame(link, now);
            done(link)
        }) {
            sleep(Duration::from_millis(16)).await;
        }
    }

    fn next_move(&self, brain: &Brain) -> Option<(Vec<Key>, u32)> {
        let own = |link: &mut Link, _| {
            Some((link.round().filter(|_| link.is_playing())?.info.ruleset, link.board(self.id)?))
        };
        let (rules, board): (Rules, BoardView) = self.with(own)?;
        planning::next_move(brain, &rules, &board)
    }
}
