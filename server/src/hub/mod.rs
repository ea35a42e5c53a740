//! The task that owns the lobby. It keeps the tick and hands each effect to a queue, so it never
//! waits for a socket, a disk or a bot.

mod bot_worker;
mod commands;
mod metrics;
mod outbox;
mod runtime;
mod saving;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::time::Duration;

pub use bot_worker::BotWorker;
pub use commands::{LobbyCommand, Reply, closing};
use downstack_engine::replay::Replay;
use downstack_protocol::{RoomCode, ToClient, ToServer};
pub use metrics::Metrics;
pub use outbox::Outbox;
use runtime::note_report;
pub use runtime::runtime;
use rustc_hash::FxHashMap;
pub use saving::{Losses, Saving, repeat_save_statuses};
use tokio::sync::{Mutex, Notify, mpsc, oneshot, watch};
use tokio::time::{Instant, sleep_until};

use crate::lobby::{Arrival, Effect, Lobby, Request, SaveReport};
use crate::machine::{off_thread, unix_time};
use crate::sessions::ConnectionId;

/// When this is full, readers wait, and TCP slows their clients.
const COMMANDS_QUEUED: usize = 4096;
/// A tick that is due waits for no more commands than this.
const COMMANDS_AT_ONCE: usize = 1024;

enum Command {
    Connect(ConnectionId, Box<Arrival>, Arc<Outbox>),
    /// For a session that comes from another lobby.
    Open(ConnectionId, Arc<Outbox>),
    Receive(ConnectionId, ToServer),
    CaughtUp(ConnectionId),
    Disconnect(ConnectionId),
    Call(Box<dyn FnOnce(&mut Lobby) + Send>),
    WatchReplays(ReplayWatcher),
}

type ReplayWatcher = Box<dyn FnMut(RoomCode, Replay) + Send>;

/// The time as the lobby is told it.
#[derive(Clone)]
struct Clock {
    started: Instant,
    /// A node of a cluster moves it a little, to keep time with the others.
    origin_us: Arc<AtomicI64>,
}

impl Clock {
    fn origin(&self) -> Duration {
        Duration::from_micros(self.origin_us.load(Ordering::Relaxed) as u64)
    }

    fn now(&self) -> Duration {
        self.origin() + self.started.elapsed()
    }

    fn instant(&self, time: Duration) -> Instant {
        self.started + time.saturating_sub(self.origin())
    }
}

/// A way to reach a running server's lobby.
#[derive(Clone)]
pub struct Hub {
    queue: mpsc::Sender<Command>,
    wake: Arc<Notify>,
    clock: Clock,
    /// Of the first tick that has not been run, which may be overdue.
    tick_due: watch::Receiver<Instant>,
    /// One slow check at a time, since each takes a core and 19 MiB.
    password_turn: Arc<Mutex<()>>,
    connections_made: Arc<AtomicU64>,
}

/// The hub's end. It looks at the queue on each tick, and between ticks when it is woken.
pub(crate) struct Commands {
    queue: mpsc::Receiver<Command>,
    wake: Arc<Notify>,
    clock: Clock,
    tick_due: watch::Sender<Instant>,
}

impl Hub {
    pub(crate) fn new(origin: Duration) -> (Hub, Commands) {
        let (sender, receiver) = mpsc::channel(COMMANDS_QUEUED);
        let origin_us = Arc::new(AtomicI64::new(origin.as_micros() as i64));
        let clock = Clock { started: Instant::now(), origin_us };
        let wake = Arc::new(Notify::new());
        let (tells_due, tick_due) = watch::channel(clock.started);
        let commands = Commands {
            queue: receiver,
            wake: wake.clone(),
            clock: clock.clone(),
            tick_due: tells_due,
        };
        let hub = Hub {
            queue: sender,
            wake,
            clock,
            tick_due,
            password_turn: Arc::default(),
            connections_made: Arc::default(),
        };
        (hub, commands)
    }

    pub(crate) fn new_connection_id(&self) -> ConnectionId {
        ConnectionId(self.connections_made.fetch_add(1, Ordering::Relaxed))
    }

    pub(crate) fn clock(&self) -> Duration {
        self.clock.now()
    }

    pub(crate) fn pong(&self, sent_us: u64) -> ToClient {
        ToClient::Pong { sent_us, clock_us: self.clock().as_micros() as u64 }
    }

    pub(crate) fn move_clock(&self, microseconds: i64) {
        self.clock.origin_us.fetch_add(microseconds, Ordering::Relaxed);
    }

    async fn send(&self, command: Command) -> Option<()> {
        // A report acts on the next tick whenever it is read, and reading it then finds its room
        // in the cache.
        let can_wait =
            matches!(command, Command::Receive(_, ToServer::Inputs(_) | ToServer::FineInputs(_)));
        self.queue.send(command).await.ok()?;
        if can_wait {
            note_report(self.tick_due.borrow().into_std());
        } else {
            self.wake.notify_one();
        }
        Some(())
    }

    /// Runs `call` between ticks, so it must be quick. `None` once the server has stopped.
    pub async fn ask<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Lobby) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = oneshot::channel();
        self.send(Command::Call(Box::new(|lobby| _ = sender.send(call(lobby))))).await?;
        answer.await.ok()
    }

    /// For tests. `watcher` gets each round that is to be saved, and then any that is in play when
    /// the server ends.
    pub async fn watch_replays(&self, watcher: impl FnMut(RoomCode, Replay) + Send + 'static) {
        self.send(Command::WatchReplays(Box::new(watcher))).await;
    }

    pub(crate) async fn tell(&self, call: impl FnOnce(&mut Lobby) + Send + 'static) {
        self.send(Command::Call(Box::new(call))).await;
    }

    pub(crate) async fn report(&self, report: SaveReport) {
        self.tell(|lobby| lobby.take_report(report)).await;
    }

    pub(crate) fn tell_blocking(&self, call: impl FnOnce(&mut Lobby) + Send + 'static) {
        _ = self.queue.blocking_send(Command::Call(Box::new(call)));
        self.wake.notify_one();
    }

    pub(crate) async fn connect(
        &self,
        id: ConnectionId,
        mut arrival: Arrival,
        outbox: Arc<Outbox>,
    ) -> Option<()> {
        arrival.came_at = self.clock();
        self.send(Command::Connect(id, Box::new(arrival), outbox)).await
    }

    pub(crate) async fn open(&self, id: ConnectionId, outbox: Arc<Outbox>) {
        self.send(Command::Open(id, outbox)).await;
    }

    pub(crate) async fn receive(&self, id: ConnectionId, message: ToServer) {
        if Request::of(&message).given_password().is_some() {
            Box::pin(self.check_password(id, &message)).await;
        }
        self.send(Command::Receive(id, message)).await;
    }

    /// Does any slow work that the lobby needs to judge the message's password.
    pub(crate) async fn check_password(&self, id: ConnectionId, message: &ToServer) {
        let needed = async || {
            let message = message.clone();
            self.ask(move |lobby| lobby.slow_check_for(id, &message)).await?
        };
        if needed().await.is_some() {
            let _turn = self.password_turn.lock().await;
            // Whoever had the turn before may have given the password, or used up the guesses.
            if let Some(check) = needed().await {
                _ = off_thread(|| check.run()).await;
            }
        }
    }

    /// The connection had patches dropped, and can take more again.
    pub(crate) async fn caught_up(&self, id: ConnectionId) {
        self.send(Command::CaughtUp(id)).await;
    }

    pub(crate) async fn disconnect(&self, id: ConnectionId) {
        self.send(Command::Disconnect(id)).await;
    }
}

pub(crate) struct HubTask {
    pub lobby: Lobby,
    pub metrics: Arc<Metrics>,
    pub bots: BotWorker,
    /// The saver takes from it between attempts, and bounds what it keeps.
    pub savings: mpsc::UnboundedSender<Saving>,
    pub outboxes: FxHashMap<ConnectionId, Arc<Outbox>>,
    pub replay_watcher: Option<ReplayWatcher>,
}

impl Drop for HubTask {
    fn drop(&mut self) {
        let Some(watcher) = &mut self.replay_watcher else { return };
        for room in self.lobby.places.rooms.iter() {
            if let Some(mut recorder) = room.recorder().cloned() {
                // A replay has only whole ticks.
                _ = recorder.close_tick();
                watcher(room.code(), recorder.replay());
            }
        }
    }
}

impl HubTask {
    /// Until it is dropped.
    pub async fn run(mut self, Commands { mut queue, wake, clock, tick_due }: Commands) {
        let mut timer = std::pin::pin!(sleep_until(clock.started));
        let (mut batch, mut now) = (Vec::new(), Duration::ZERO);
        loop {
            tokio::select! {
                biased;
                () = wake.notified() => {}
                () = &mut timer => {}
            }
            if !queue.is_empty()
                && queue.recv_many(&mut batch, COMMANDS_AT_ONCE).await == COMMANDS_AT_ONCE
            {
                wake.notify_one();
            }
            // What came in before a tick was due acts on that tick, even if both are handled late.
            let due = self.lobby.next_tick_at();
            now = clock.now().max(now);
            self.lobby.set_date(unix_time());
            let is_stalled = now > due + Duration::from_millis(100);
            if is_stalled {
                self.lobby.advance(now);
            }
            let arrived = if is_stalled { now } else { now.min(due - Duration::from_micros(1)) };
            for command in batch.drain(..) {
                self.obey(arrived, command);
                self.perform_effects();
            }
            if now >= due {
                self.lobby.advance(now);
                self.perform_effects();
                self.metrics.tick_lateness.observe(clock.now().saturating_sub(due).as_secs_f64());
            }
            let due = clock.instant(self.lobby.next_tick_at());
            if timer.deadline() != due {
                timer.as_mut().reset(due);
                tick_due.send_replace(due);
            }
        }
    }

    fn obey(&mut self, now: Duration, command: Command) {
        match command {
            Command::Connect(id, arrival, outbox) => {
                self.outboxes.insert(id, outbox);
                self.lobby.connect(now, id, *arrival);
            }
            Command::Open(id, outbox) => _ = self.outboxes.insert(id, outbox),
            Command::Receive(id, message) => self.lobby.receive(now, id, message),
            Command::CaughtUp(id) => {
                self.outboxes.get(&id).inspect(|outbox| outbox.take_patches_again());
                self.lobby.fell_behind(id);
            }
            Command::Disconnect(id) => {
                self.outboxes.remove(&id);
                self.lobby.disconnect(now, id);
            }
            Command::Call(call) => call(&mut self.lobby),
            Command::WatchReplays(watcher) => self.replay_watcher = Some(watcher),
        }
    }

    fn perform_effects(&mut self) {
        let mut to_store = Vec::new();
        while let Some(effect) = self.lobby.next_effect() {
            match effect {
                Effect::To(id, outgoing) => {
                    if let Some(outbox) = self.outboxes.get(&id) {
                        outbox.push(outgoing);
                    }
                }
                Effect::Think(request) => self.bots.ask(request),
                effect => {
                    if let (Effect::Save(round), Some(watcher)) =
                        (&effect, &mut self.replay_watcher)
                    {
                        watcher(round.room, round.replay.clone());
                    }
                    // Here, since the saver hears of nothing while it writes.
                    self.metrics.results_waiting.inc_by(effect.is_result().into());
                    to_store.push(effect);
                }
            }
        }
        if !to_store.is_empty() {
            _ = self.savings.send(Saving::Effects(to_store));
        }
    }
}

#[cfg(test)]
mod tests {
    use downstack_protocol::{Hello, PlayerId};

    use super::*;
    use crate::limits::Limits;
    use crate::sessions::{Account, Outgoing};

    #[tokio::test]
    async fn a_thread_that_reads_a_report_does_not_rest_while_a_tick_is_overdue() {
        let (hub, commands) = Hub::new(Duration::ZERO);
        let report = r#"{"type":"inputs","epoch":1,"through":9,"keys":[]}"#;
        let now = hub.clock.started;
        let (overdue, distant) = (now - Duration::from_millis(1), now + Duration::from_millis(15));
        for (due, rests) in [(overdue, false), (distant, true)] {
            commands.tick_due.send_replace(due);
            hub.receive(ConnectionId(1), ToServer::decode(report).unwrap()).await;
            assert_eq!(!runtime::take_rest(now.into_std()).is_zero(), rests);
        }
    }

    #[tokio::test]
    async fn a_welcome_tells_the_true_time_when_a_tick_is_overdue() {
        let (mut hub, mut commands) = Hub::new(Duration::ZERO);
        hub.clock.started -= Duration::from_millis(50);
        commands.clock = hub.clock.clone();
        let task = HubTask {
            lobby: Lobby::new(Limits::default(), [0; 32]),
            metrics: Arc::new(Metrics::new()),
            bots: BotWorker::spawn(hub.clone(), 50).unwrap(),
            savings: mpsc::unbounded_channel().0,
            outboxes: FxHashMap::default(),
            replay_watcher: None,
        };
        let arrival = Arrival::new(Account::guest(PlayerId(1), "token"), Hello::new("Ana"), None);
        let (outbox, sent_at) = (Arc::<Outbox>::default(), hub.clock());
        tokio::spawn(task.run(commands));
        hub.connect(ConnectionId(1), arrival, outbox.clone()).await.unwrap();

        let Outgoing::Frame(frame) = &outbox.take().await.0[0] else { panic!("no message") };
        let Ok(ToClient::Welcome(welcome)) = ToClient::decode(str::from_utf8(frame).unwrap())
        else {
            panic!("no welcome")
        };
        assert!((sent_at.as_micros()..=hub.clock().as_micros()).contains(&welcome.clock_us.into()));
    }
}
