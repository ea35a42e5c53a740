//! The task that writes results and checkpoints. All that waits goes in one transaction, which is
//! tried again for as long as the fault may pass.

mod backlog;

use std::sync::Arc;
use std::time::Duration;

use backlog::Backlog;
use downstack_protocol::{PlayerId, Unsaved};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep};

use crate::Shared;
use crate::lobby::Effect;
use crate::orders::Order;
use crate::room::RoundNews;
use crate::store::{BatchFault, Outcome, Stored, may_pass};

const RETRY_AFTER: Duration = Duration::from_millis(500);
/// Nobody waits for a checkpoint, so a few are gathered to share a write.
const CHECKPOINTS_GATHER: Duration = Duration::from_millis(100);
/// How long a server that is stopping goes on trying.
const LAST_PATIENCE: Duration = Duration::from_secs(10);

pub enum Saving {
    /// Those of one turn of the lobby, which are never split between transactions.
    Effects(Vec<Effect>),
    /// Answered when everything before it is saved or given up.
    Flush(oneshot::Sender<()>),
}

struct Saver {
    shared: Arc<Shared>,
    backlog: Backlog,
    flushes: Vec<oneshot::Sender<()>>,
    gives_up_at: Option<Instant>,
    is_failing: bool,
}

pub async fn run(shared: Arc<Shared>, mut savings: mpsc::UnboundedReceiver<Saving>) {
    let backlog = Backlog::new((shared.config.limits.waiting_megabytes as usize) << 20);
    let mut saver =
        Saver { shared, backlog, flushes: Vec::new(), gives_up_at: None, is_failing: false };
    loop {
        if saver.backlog.is_empty() {
            saver.gives_up_at = None;
            saver.flushes.drain(..).for_each(|flushed| _ = flushed.send(()));
            let Some(saving) = savings.recv().await else { return };
            saver.take(saving).await;
            let mut gathering = std::pin::pin!(sleep(CHECKPOINTS_GATHER));
            while !saver.backlog.is_urgent() && saver.flushes.is_empty() {
                tokio::select! {
                    () = &mut gathering => break,
                    Some(saving) = savings.recv() => saver.take(saving).await,
                }
            }
        }
        for _ in 0..savings.len() {
            let Some(saving) = savings.recv().await else { return };
            saver.take(saving).await;
        }
        if !saver.backlog.is_empty() {
            saver.attempt().await;
        }
        saver.shared.metrics.results_waiting.set(saver.backlog.results().len() as i64);
    }
}

impl Saver {
    async fn take(&mut self, saving: Saving) {
        match saving {
            Saving::Flush(flushed) => {
                self.flushes.push(flushed);
                self.gives_up_at.get_or_insert(Instant::now() + LAST_PATIENCE);
            }
            Saving::Effects(effects) => {
                for effect in effects {
                    if let Some(surplus) = self.backlog.add(effect) {
                        self.give_up(surplus, "limits.waiting_megabytes is used up").await;
                    }
                }
            }
        }
    }

    async fn attempt(&mut self) {
        // Failing would take seconds, and players would hear of it only in their next round.
        let is_cut_off =
            self.shared.cluster.as_ref().is_some_and(|it| it.require_database().is_err());
        if is_cut_off && self.flushes.is_empty() {
            return self.wait_out(&sqlx::Error::PoolTimedOut).await;
        }
        let written = self.shared.store.write(self.backlog.results(), self.backlog.changes()).await;
        let (culprit, error) = match written {
            Ok(stored) => {
                if std::mem::take(&mut self.is_failing) {
                    tracing::info!(results = stored.len(), "the database can be written again");
                }
                // First, so that a room has its new ratings by the time that its players hear of them.
                for stored in &stored {
                    if let Stored::Series(saved) = stored {
                        for new in &saved.ratings {
                            show_rating(&self.shared, new.player).await;
                        }
                    }
                }
                for (result, stored) in self.backlog.take_all().into_iter().zip(stored) {
                    self.tell_saved(result, stored).await;
                }
                return;
            }
            Err(BatchFault { culprit, error }) => (culprit, error),
        };
        let is_out_of_time = self.gives_up_at.is_some_and(|at| Instant::now() >= at);
        let lost = match culprit {
            _ if may_pass(&error) && !is_out_of_time => return self.wait_out(&error).await,
            Some(culprit) if !may_pass(&error) => {
                self.backlog.remove(culprit).into_iter().collect()
            }
            _ => {
                let changes = self.backlog.changes();
                if is_out_of_time && !changes.is_empty() {
                    let rooms: Vec<String> = changes.rooms.keys().map(|&it| it.into()).collect();
                    let tournaments: Vec<_> = changes.tournaments.keys().collect();
                    tracing::error!(?rooms, ?tournaments, %error, "these rooms go back to an older checkpoint, without their rounds in play");
                }
                self.backlog.take_all()
            }
        };
        if lost.is_empty() && !std::mem::replace(&mut self.is_failing, true) {
            tracing::error!(%error, "a room or a tournament was not saved for the next start");
        }
        for result in lost {
            self.give_up(result, &error.to_string()).await;
        }
    }

    async fn wait_out(&mut self, error: &sqlx::Error) {
        if !std::mem::replace(&mut self.is_failing, true) {
            tracing::error!(%error, "cannot write to the database; results and rooms wait in memory");
        }
        self.shared.metrics.results_waiting.set(self.backlog.results().len() as i64);
        for result in self.backlog.newly_delayed() {
            if let Outcome::Round(round) = result {
                tracing::warn!(room = %round.room, "a round's result, replay and ratings were not saved yet, and are kept");
            }
            tell(&self.shared, result, RoundNews::Unsaved(Unsaved::Waiting)).await;
        }
        sleep(RETRY_AFTER).await;
    }

    async fn give_up(&self, result: Outcome, error: &str) {
        let numbers = |players: &[PlayerId]| players.iter().map(|it| it.0).collect::<Vec<u64>>();
        match &result {
            Outcome::Round(round) => {
                self.shared.metrics.rounds_not_saved.inc();
                let (room, winners) = (round.room, numbers(&round.over.winners));
                let players = numbers(&round.players());
                tracing::error!(%room, ?players, ?winners, %error, "a round's result, replay and ratings were not saved");
            }
            Outcome::Series(series) => {
                let (room, winners) = (series.room, numbers(&series.over.winners));
                tracing::error!(%room, ?winners, %error, "a series was not saved");
            }
        }
        tell(&self.shared, &result, RoundNews::Unsaved(Unsaved::GivenUp)).await;
    }

    async fn tell_saved(&self, result: Outcome, stored: Stored) {
        let shared = &self.shared;
        match (&result, stored) {
            (Outcome::Round(round), Stored::Round(saved)) => {
                shared.metrics.rounds_saved.inc();
                tracing::info!(room = %round.room, id = saved.id, rated = round.rated, "round saved");
                tell(shared, &result, RoundNews::Saved(saved)).await;
            }
            (Outcome::Series(series), Stored::Series(saved)) => {
                let room = series.room;
                shared.hub.tell(move |lobby| lobby.series_saved(room, saved)).await;
            }
            _ => unreachable!("the store answers each result in kind"),
        }
    }
}

/// A series is not told of by itself, since its last round is.
async fn tell(shared: &Shared, result: &Outcome, news: RoundNews) {
    if let Outcome::Round(round) = result {
        let (room, number, players) = (round.room, round.over.round, round.players());
        shared.hub.tell(move |lobby| lobby.round_news(room, number, &players, news)).await;
    }
}

/// Gives the lobby a player's rating as it is stored.
pub async fn show_rating(shared: &Shared, player: PlayerId) {
    match shared.store.rating(player).await {
        Ok(rating) => {
            shared.hub.tell(move |lobby| lobby.change_rating(player, |_| rating)).await;
            // Results must not wait for another node.
            if let Some(cluster) = shared.cluster.clone() {
                tokio::spawn(async move {
                    cluster.order_elsewhere(player, Order::Rate(player, rating)).await
                });
            }
        }
        Err(error) => tracing::error!(%player, %error, "cannot read a rating"),
    }
}
