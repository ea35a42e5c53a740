//! The task that writes results, in the order that they came, and tells the lobby of each.

use std::sync::Arc;

use downstack_protocol::PlayerId;
use tokio::sync::{mpsc, oneshot};

use crate::Shared;
use crate::lobby::{Finished, FinishedSeries};

pub enum Saving {
    Round(Box<Finished>),
    Series(Box<FinishedSeries>),
    /// Answered when everything before it is saved.
    Flush(oneshot::Sender<()>),
}

pub async fn run(shared: Arc<Shared>, mut to_save: mpsc::Receiver<Saving>) {
    while let Some(saving) = to_save.recv().await {
        match saving {
            Saving::Round(round) => save_round(&shared, &round).await,
            Saving::Series(series) => save_series(&shared, &series).await,
            Saving::Flush(flushed) => _ = flushed.send(()),
        }
    }
}

async fn save_round(shared: &Shared, round: &Finished) {
    let room = round.room;
    match shared.store.save(round).await {
        Ok(saved) => {
            shared.metrics.rounds_saved.inc();
            tracing::info!(%room, id = saved.id, rated = round.rated, "round saved");
            for new in &saved.ratings {
                show_rating(shared, new.player).await;
            }
            shared.hub.ask(move |lobby| lobby.saved(room, &saved)).await;
        }
        Err(error) => {
            shared.metrics.rounds_not_saved.inc();
            let players: Vec<u64> = round.over.results.iter().map(|it| it.player.0).collect();
            let winners: Vec<u64> = round.over.winners.iter().map(|winner| winner.0).collect();
            tracing::error!(%room, ?players, ?winners, %error, "a round's result, replay and ratings were not saved");
        }
    }
}

async fn save_series(shared: &Shared, series: &FinishedSeries) {
    let room = series.room;
    match shared.store.save_series(series).await {
        Ok(saved) => {
            for new in saved.ratings.iter().filter(|_| series.has_forfeited_round) {
                show_rating(shared, new.player).await;
            }
            shared.hub.ask(move |lobby| lobby.series_saved(room, saved)).await;
        }
        Err(error) => {
            let winners: Vec<u64> = series.over.winners.iter().map(|winner| winner.0).collect();
            tracing::error!(%room, ?winners, %error, "a series was not saved");
        }
    }
}

/// Gives the lobby a player's rating as it is stored.
pub async fn show_rating(shared: &Shared, player: PlayerId) {
    match shared.store.rating(player).await {
        Ok(rating) => {
            _ = shared.hub.ask(move |lobby| lobby.change_rating(player, |_| rating)).await
        }
        Err(error) => tracing::error!(%player, %error, "cannot read a rating"),
    }
}
