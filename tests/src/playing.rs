//! The ways in which a simulated client plays.

use std::time::Duration;

use downstack_engine::bot::{Brain, Observation};
use downstack_engine::{Key, Rules, Spin};
use downstack_link::Link;
use downstack_protocol::{BoardView, ToServer};
use tokio::time::sleep;

use crate::{SimClient, Typist, planning};

impl SimClient {
    /// Presses and releases each key, in the way that this kind of client does.
    pub fn tap(&self, keys: &[Key]) {
        self.with(|link, now| match link.predicted() {
            Some(_) => {
                for (key, down) in keys.iter().flat_map(|&key| [(key, true), (key, false)]) {
                    link.key(now, key, down);
                }
            }
            None => link.send(ToServer::Tap { keys: keys.to_vec() }),
        });
    }

    /// Taps keys that end in a hard drop, and waits for the lock or the end of the round.
    pub async fn place(&self, keys: &[Key]) -> BoardView {
        let placed = self.board_where(self.id(), "a board", |_| true).await.placed;
        self.tap(keys);
        let is_done = |link: &Link, board: &BoardView| board.placed > placed || !link.is_playing();
        self.until("a lock", |link| link.board(self.id()).filter(|board| is_done(link, board)))
            .await
    }

    /// Locks a piece on these cells, with the best spin that gets it there, and waits until the
    /// server has done so. Cells are (x, y) from the bottom left, in any order. Their shape says
    /// which piece it is, and hold is used if that is not the one in play.
    pub async fn place_at(&self, cells: [(i8, i8); 4]) -> BoardView {
        self.place_with_any_of(cells, &[Spin::Full, Spin::Mini, Spin::None]).await
    }

    /// As [`SimClient::place_at`], with exactly this spin.
    pub async fn place_with_spin(&self, cells: [(i8, i8); 4], spin: Spin) -> BoardView {
        self.place_with_any_of(cells, &[spin]).await
    }

    async fn place_with_any_of(&self, cells: [(i8, i8); 4], spins: &[Spin]) -> BoardView {
        let fail = |cause: &str| -> ! { self.fail(&format!("cannot place at {cells:?}: {cause}")) };
        let Some((rules, observation)) = self.observation() else {
            fail("it has no piece in play")
        };
        let (keys, wanted) = planning::keys_to(&rules, &observation, cells, spins)
            .unwrap_or_else(|cause| fail(&cause));
        self.tap(&keys);
        let confirmed = |link: &mut Link| {
            let board = link.round()?.boards.get(self.id())?;
            (board.placed > observation.placed || !link.is_playing()).then(|| board.clone())
        };
        let board = self.until("a lock", confirmed).await;
        match board.last_lock.filter(|_| board.placed > observation.placed) {
            Some(lock) if (lock.cells, lock.spin) == (wanted.piece.cells(), wanted.spin) => board,
            Some(lock) => fail(&format!("it locked at {:?}, spin {:?}", lock.cells, lock.spin)),
            None => fail("its round ended first"),
        }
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
        let (rules, observation) = self.observation()?;
        planning::next_move(brain, &rules, &observation)
    }

    fn observation(&self) -> Option<(Rules, Observation)> {
        self.with(|link, _| {
            let rules = link.round().filter(|_| link.is_playing())?.info.rules;
            // A snapshot does not tell the facings of I, S and Z apart, but a prediction does.
            let observation = match link.predicted() {
                Some(player) => Observation::of(player, &rules),
                None => planning::observation(&link.board(self.id())?),
            };
            Some((rules, observation?))
        })
    }
}
