//! Stopping a server without losing anything.

use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout};

use crate::config::Config;
use crate::hub::{Losses, Saving};
use crate::lobby::Lobby;

use super::Server;

const POLL: Duration = Duration::from_millis(20);
/// For a last write, when the rounds have used up `limits.shutdown_seconds`.
const LEAST_TIME_TO_SAVE: Duration = Duration::from_secs(3);

impl Server {
    /// For one that must rejoin. It sends its clients to the other nodes, and its rooms too if they
    /// are still its own. Returns the settings that start a new node on the same addresses.
    pub async fn withdraw(mut self) -> Config {
        let mut config = self.backend.config.clone();
        config.listen = self.address.to_string();
        [config.admin_listen, config.cluster_listen] =
            [self.admin_address, self.node_address].map(|it| it.map(|it| it.to_string()));
        if let Some(cluster) = self.backend.cluster.clone().filter(|it| it.is_evicted()) {
            self.stop_accepting().await;
            self.hub().ask(Lobby::hang_up_on_everyone).await;
            cluster.hang_up_on_everyone().await;
            // So that the log names the results that are lost.
            self.flush_by(Instant::now()).await;
            self.close().await;
        } else {
            self.suspend().await;
        }
        config
    }

    /// Starts no more rounds, and returns when those in play are over or their time is up. A node
    /// returns at once if there is another to hand them to.
    pub async fn drain(&self) {
        if self.backend.cluster.as_ref().is_some_and(|cluster| cluster.has_heir()) {
            return;
        }
        let (seconds, deadline) = (self.backend.config.limits.shutdown_seconds, self.deadline());
        self.hub().ask(move |lobby| lobby.begin_closing(seconds)).await;
        let rounds_over = async {
            while self.hub().ask(|lobby| lobby.stats().rounds > 0).await == Some(true) {
                sleep(POLL).await;
            }
        };
        _ = tokio::time::timeout_at(deadline, rounds_over).await;
    }

    /// The first call starts the time that a stop is allowed.
    fn deadline(&self) -> Instant {
        let allowed = Duration::from_secs(self.backend.config.limits.shutdown_seconds.into());
        *self.stop_began_at.get_or_init(Instant::now) + allowed
    }

    /// Ends the rounds in play, unrated, and their rooms; saves everything; and tells the clients.
    pub async fn stop(mut self) -> Losses {
        self.begin_leaving().await;
        self.hub().ask(Lobby::stop_rooms).await;
        let losses = self.flush().await;
        self.stop_accepting().await;
        self.hub().ask(Lobby::hang_up_on_everyone).await;
        self.leave().await;
        self.close().await;
        losses
    }

    /// Stops at once, with every room and round kept for the next server that starts on the same
    /// data, or for the other nodes. Where rooms cannot be kept, it is the same as [`Server::stop`].
    pub async fn suspend(mut self) -> Losses {
        if self.backend.cluster.is_some() {
            // Its clients must come back through the other nodes.
            self.stop_accepting().await;
            self.begin_leaving().await;
        } else if self.rooms_lock.is_none() {
            return self.stop().await;
        }
        // Whoever has just finished hears now that it was saved, unless the disk is slow.
        _ = timeout(Duration::from_millis(200), self.flush()).await;
        if !self.backend.store.health().can_write {
            let seconds = self.deadline().saturating_duration_since(Instant::now()).as_secs();
            tracing::warn!(
                seconds,
                "waiting for the database, to save results and rooms; only SIGKILL stops the server sooner"
            );
            // While players can still be told that a result is given up.
            self.flush().await;
        }
        self.hub().ask(Lobby::suspend).await;
        let losses = self.flush().await;
        self.leave().await;
        // The next server can have the port only once it can have the rooms.
        self.rooms_lock = None;
        self.tournaments_lock = None;
        self.stop_accepting().await;
        self.close().await;
        losses
    }

    async fn flush(&self) -> Losses {
        self.flush_by(self.deadline()).await
    }

    async fn flush_by(&self, deadline: Instant) -> Losses {
        // The hub passes on a command's effects before it takes the next, so this waits for those.
        self.hub().ask(|_| ()).await;
        let (flushed, on_flushed) = oneshot::channel();
        let gives_up_at = deadline.max(Instant::now() + LEAST_TIME_TO_SAVE);
        _ = self.savings.send(Saving::Flush(gives_up_at, flushed));
        let losses = on_flushed.await.unwrap_or_default();
        self.hub().ask(|_| ()).await;
        losses
    }

    async fn stop_accepting(&mut self) {
        self.accepting.abort();
        while !self.accepting.is_finished() {
            self.tasks.join_next().await;
        }
    }

    async fn begin_leaving(&self) {
        if let Some(cluster) = &self.backend.cluster {
            cluster.begin_leaving().await;
        }
    }

    async fn leave(&self) {
        if let Some(cluster) = &self.backend.cluster {
            cluster.hang_up_on_everyone().await;
            cluster.leave().await;
        }
    }

    /// Stops as a crash would. Its ports and its data are free by the time that this returns.
    pub async fn kill(mut self) {
        self.tasks.abort_all();
        self.short_tasks.shutdown().await;
        self.tasks.shutdown().await;
        self.backend.store.close().await;
    }

    async fn close(self) {
        let hung_up = async {
            while self.backend.gate.open_sockets() > 0 {
                sleep(POLL).await;
            }
        };
        _ = timeout(Duration::from_millis(500), hung_up).await;
        self.kill().await;
    }
}
