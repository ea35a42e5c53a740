//! The task that writes results and checkpoints. Each batch is one transaction, which is
//! tried again for as long as the fault may pass.

mod backlog;

use std::sync::Arc;
use std::time::Duration;

use backlog::{Backlog, Batch};
use downstack_protocol::{PlayerId, Unsaved};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep};

use crate::backend::Backend;
use crate::hub::{LobbyCommand, Losses, Saving};
use crate::lobby::SaveReport;
use crate::room::SaveStatus;
use crate::store::{BatchFault, Outcome, Stored, may_pass};

const RETRY_AFTER: Duration = Duration::from_millis(500);
/// Nobody waits for a checkpoint, so a few are gathered to share a write.
const CHECKPOINTS_GATHER: Duration = Duration::from_millis(100);
struct Saver {
    backend: Arc<Backend>,
    backlog: Backlog,
    flushes: Vec<oneshot::Sender<Losses>>,
    gives_up_at: Option<Instant>,
    losses: Losses,
    is_failing: bool,
}

pub async fn run(backend: Arc<Backend>, mut savings: mpsc::UnboundedReceiver<Saving>) {
    let mut saver = Saver {
        backlog: Backlog::new((backend.config.limits.waiting_megabytes as usize) << 20),
        backend,
        flushes: Vec::new(),
        gives_up_at: None,
        losses: Losses::default(),
        is_failing: false,
    };
    loop {
        if saver.backlog.is_empty() {
            for flushed in saver.flushes.drain(..) {
                _ = flushed.send(saver.losses);
            }
            let Some(saving) = savings.recv().await else { return };
            saver.take(saving).await;
            let mut gathering = std::pin::pin!(sleep(CHECKPOINTS_GATHER));
            while !saver.backlog.is_urgent() && saver.flushes.is_empty() {
                tokio::select! {
                    biased;
                    () = &mut gathering => break,
                    Some(saving) = savings.recv() => saver.take(saving).await,
                }
            }
        }
        for _ in 0..savings.len() {
            let Some(saving) = savings.recv().await else { return };
            saver.take(saving).await;
        }
        saver.attempt().await;
    }
}

impl Saver {
    async fn take(&mut self, saving: Saving) {
        match saving {
            Saving::Flush(gives_up_at, flushed) => {
                self.flushes.push(flushed);
                if self.gives_up_at.replace(gives_up_at).is_none() {
                    self.losses = Losses::default();
                }
            }
            Saving::Effects(effects) => {
                for surplus in self.backlog.add(effects) {
                    self.give_up(surplus, "limits.waiting_megabytes is used up").await;
                }
            }
        }
    }

    async fn attempt(&mut self) {
        let Some(batch) = self.backlog.next() else { return };
        // Failing would take seconds, and players would hear of it only in their next round.
        let is_cut_off =
            self.backend.cluster.as_ref().is_some_and(|it| it.require_database().is_err());
        if is_cut_off && self.flushes.is_empty() {
            return self.wait_out(&sqlx::Error::PoolTimedOut).await;
        }
        match self.backend.store.write(&batch.results, &batch.changes).await {
            Ok(stored) => self.announce(stored).await,
            Err(fault) => self.recover_from(fault).await,
        }
    }

    async fn announce(&mut self, stored: Vec<Stored>) {
        if std::mem::take(&mut self.is_failing) {
            tracing::info!("the database can be written again");
        }
        self.backend.metrics.results_waiting.dec_by(stored.len() as i64);
        // First, so that a room has its new ratings by the time that its players hear of them.
        let mut rated = Vec::new();
        for stored in &stored {
            if let Stored::Series(saved) = stored {
                rated.extend(saved.ratings.iter().map(|new| new.player));
            }
        }
        show_ratings(&self.backend, &rated).await;
        let batch = self.backlog.take_next().unwrap_or_default();
        for (result, stored) in batch.results.into_iter().zip(stored) {
            self.tell_saved(result, stored).await;
        }
    }

    async fn recover_from(&mut self, BatchFault { culprit, error }: BatchFault) {
        let is_out_of_time =
            !self.flushes.is_empty() && self.gives_up_at.is_some_and(|at| Instant::now() >= at);
        match culprit {
            _ if may_pass(&error) && !is_out_of_time => self.wait_out(&error).await,
            Some(culprit) if !may_pass(&error) => match self.backlog.remove(culprit) {
                Some(result) => self.give_up(result, &error.to_string()).await,
                None => {
                    self.losses.has_lost_state = true;
                    tracing::error!(%error, "a room or a tournament was not saved for the next start");
                }
            },
            _ => {
                while let Some(batch) = self.backlog.take_next() {
                    self.give_up_batch(batch, &error).await;
                }
            }
        }
    }

    async fn wait_out(&mut self, error: &sqlx::Error) {
        if !std::mem::replace(&mut self.is_failing, true) {
            tracing::error!(%error, "cannot write to the database; results and rooms wait in memory");
        }
        let delayed: Vec<&Outcome> = self.backlog.newly_delayed().collect();
        for result in delayed {
            if let Outcome::Round(round) = result {
                tracing::warn!(room = %round.room, "a round's result, replay and ratings were not saved yet, and are kept");
            }
            tell(&self.backend, result, SaveStatus::Unsaved(Unsaved::Waiting)).await;
        }
        sleep(RETRY_AFTER).await;
    }

    async fn give_up_batch(&mut self, Batch { results, changes, .. }: Batch, error: &sqlx::Error) {
        if !changes.is_empty() {
            let rooms: Vec<String> = changes.rooms.keys().map(|&it| it.into()).collect();
            let tournaments: Vec<_> = changes.tournaments.keys().collect();
            self.losses.has_lost_state = true;
            tracing::error!(?rooms, ?tournaments, %error, "these rooms go back to an older checkpoint, without their rounds in play");
        }
        for result in results {
            self.give_up(result, &error.to_string()).await;
        }
    }

    async fn give_up(&mut self, result: Outcome, error: &str) {
        self.losses.results += 1;
        self.backend.metrics.results_waiting.dec();
        let numbers = |players: &[PlayerId]| players.iter().map(|it| it.0).collect::<Vec<u64>>();
        match &result {
            Outcome::Round(round) => {
                self.backend.metrics.rounds_not_saved.inc();
                let (room, winners) = (round.room, numbers(&round.over.winners));
                let players = numbers(&round.players());
                tracing::error!(%room, ?players, ?winners, %error, "a round's result, replay and ratings were not saved");
            }
            Outcome::Series(series) => {
                let (room, winners) = (series.room, numbers(&series.over.winners));
                tracing::error!(%room, ?winners, %error, "a series was not saved");
            }
        }
        tell(&self.backend, &result, SaveStatus::Unsaved(Unsaved::GivenUp)).await;
    }

    async fn tell_saved(&self, result: Outcome, stored: Stored) {
        let backend = &self.backend;
        match (&result, stored) {
            (Outcome::Round(round), Stored::Round(saved)) => {
                backend.metrics.rounds_saved.inc();
                tracing::info!(room = %round.room, id = saved.id, rated = round.rated, "round saved");
                tell(backend, &result, SaveStatus::Saved(saved)).await;
            }
            (Outcome::Series(series), Stored::Series(saved)) => {
                backend.hub.report(SaveReport::Series(series.room, saved)).await;
            }
            _ => unreachable!("the store answers each result in kind"),
        }
    }
}

/// A series is not told of by itself, since its last round is.
async fn tell(backend: &Backend, result: &Outcome, status: SaveStatus) {
    if let Outcome::Round(round) = result {
        backend.hub.report(SaveReport::of_round(round, status)).await;
    }
}

/// Gives the lobbies these players' ratings as they are stored.
pub async fn show_ratings(backend: &Backend, players: &[PlayerId]) {
    let ratings = match backend.store.ratings(players).await {
        Ok(ratings) => ratings,
        Err(error) => return tracing::error!(%error, "cannot read the new ratings"),
    };
    for &(player, rating) in &ratings {
        backend.hub.report(SaveReport::Rating(player, rating)).await;
    }
    // Results must not wait for another node.
    if let Some(cluster) = backend.cluster.clone().filter(|_| !ratings.is_empty()) {
        let orders = ratings
            .into_iter()
            .map(|(player, rating)| (player, LobbyCommand::Rate(player, rating)));
        let orders = orders.collect();
        tokio::spawn(async move { cluster.order_elsewhere(orders).await });
    }
}
