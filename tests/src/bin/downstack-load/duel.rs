//! Two players who meet in a room, play a round, leave and meet again.

use std::time::Duration;

use downstack_engine::Seed;
use downstack_engine::bot::{Brain, Level};
use downstack_protocol::{RoomCode, RoomOptions, ToServer};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};

use crate::Options;
use crate::crowd::{Crowd, POLL, connect};
use crate::seat::{PER_PIECE, Seat};

pub struct Duel {
    pub seats: [Seat; 2],
    pub random: ChaCha8Rng,
    pub crowd: Crowd,
    pub options: Options,
    /// It times each drop until the opponent sees it, which takes several more wake-ups.
    pub is_timed: bool,
}

impl Duel {
    pub async fn run(mut self, announces_room: Option<watch::Sender<Option<RoomCode>>>) {
        sleep(PER_PIECE.mul_f64(2.0 * self.random.random::<f64>())).await;
        // The first round is cut short, as if the evening had long been under way.
        let mut share = self.random.random_range(0.1..1.5);
        loop {
            self.send(0, ToServer::CreateRoom(RoomOptions::default()));
            let room = self.seats[0].connection.until(POLL, |link| Some(link.room()?.room)).await;
            if let Some(sender) = &announces_room {
                _ = sender.send(Some(room));
            }
            self.send(1, ToServer::join(room));
            for seat in 0..2 {
                self.send(seat, ToServer::ready());
            }
            self.play(Duration::from_secs(self.options.round_seconds).mul_f64(share)).await;
            for seat in 0..2 {
                self.send(seat, ToServer::Leave);
            }
            self.crowd.counts().rounds += 1;
            share = self.random.random_range(0.5..1.5);
        }
    }

    fn send(&self, seat: usize, message: ToServer) {
        self.seats[seat].connection.with(|link, _| link.send(message));
    }

    async fn play(&mut self, length: Duration) {
        let brain =
            Brain::new(Level::try_from(3).unwrap_or(Level::LOWEST), Seed(self.random.random()));
        let end = Instant::now() + length;
        for seat in &mut self.seats {
            seat.begin_round(PER_PIECE.mul_f64(self.random.random()));
        }
        while Instant::now() < end || self.seats.iter().any(|seat| seat.is_interrupted) {
            let [one, other] = &self.seats;
            tokio::select! {
                () = other.connection.changed(), if self.is_timed && one.awaited.is_some() => self.look_for_drop_of(0),
                () = one.connection.changed(), if self.is_timed && other.awaited.is_some() => self.look_for_drop_of(1),
                () = sleep_until(one.wakes_at.min(other.wakes_at)) => {
                    let seat = usize::from(other.wakes_at < one.wakes_at);
                    if self.options.expects_pauses() {
                        self.seats[seat].note_pauses(&self.crowd);
                    }
                    let Some(has_placed) = self.seats[seat].act(&brain) else { return };
                    if has_placed {
                        self.count_piece(seat);
                        self.maybe_reconnect(seat).await;
                    }
                }
            }
        }
    }

    fn count_piece(&mut self, seat: usize) {
        let (seat, mut counts) = (&mut self.seats[seat], self.crowd.counts());
        let corrections = seat.connection.with(|link, _| link.corrections());
        counts.corrections += u64::from(corrections.saturating_sub(seat.corrections_counted));
        counts.pieces += 1;
        seat.corrections_counted = corrections;
    }

    fn look_for_drop_of(&mut self, seat: usize) {
        let player = self.seats[seat].connection.with(|link, _| link.me());
        let seen = self.seats[1 - seat]
            .connection
            .with(|link, _| Some(link.round()?.boards.get(player?)?.placed));
        if let Some((_, pressed_at)) =
            self.seats[seat].awaited.take_if(|awaited| seen >= Some(awaited.0))
        {
            self.crowd.counts().delays.push(pressed_at.elapsed());
        }
    }

    async fn maybe_reconnect(&mut self, seat: usize) {
        let Some(seconds) = self.options.reconnect_every else { return };
        if self.random.random_range(0..2 * seconds) > 0 {
            return;
        }
        let seat = &mut self.seats[seat];
        let token = seat.connection.with(|link, _| Some(link.welcome()?.token.clone()));
        if let Ok(connection) = connect(&seat.address, token, &self.options).await {
            seat.connection = connection;
            for seat in &mut self.seats {
                seat.awaited = None;
            }
            self.crowd.counts().reconnects += 1;
        }
    }
}
