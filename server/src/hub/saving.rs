//! What passes between the hub and the store.

use std::sync::Arc;

use downstack_protocol::Unsaved;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::Hub;
use crate::lobby::{Effect, SaveReport};
use crate::room::{Lookup, SaveStatus};
use crate::store::Store;

pub enum Saving {
    /// Those of one turn of the lobby.
    Effects(Vec<Effect>),
    /// Answered when everything before it is saved, or is given up at that time.
    Flush(Instant, oneshot::Sender<Losses>),
}

/// What was given up since the first flush, which is when the server began to stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    /// Rounds and series.
    pub results: usize,
    /// Some room or tournament goes back to an older state.
    pub has_lost_state: bool,
}

/// Tells restored rooms how their last results were saved, for players who had not heard.
pub async fn repeat_save_statuses(store: Arc<Store>, hub: Hub, lookups: Vec<Lookup>) {
    for Lookup { room, round: (round, seed), series } in lookups {
        let status = match store.saved_round(seed).await {
            Ok(saved) => saved.map_or(SaveStatus::Unsaved(Unsaved::GivenUp), SaveStatus::Saved),
            Err(error) => {
                return tracing::error!(%error, "cannot read the last results of restored rooms");
            }
        };
        hub.report(SaveReport::Round { room, round, players: Vec::new(), status }).await;
        if let Some((number, first_seed)) = series
            && let Ok(Some(saved)) = store.saved_series(number, first_seed).await
        {
            hub.report(SaveReport::Series(room, saved)).await;
        }
    }
}
