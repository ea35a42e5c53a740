//! Calling entrants to their matches, from whichever nodes they are on.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::questions::Question;
use super::{Cluster, RETRY_EVERY};
use crate::store::Node;
use crate::tournament::MatchCall;

const AT_ONCE: usize = 32;

impl Cluster {
    /// Only the node that runs the tournaments has any to make.
    pub(super) async fn keep_calling_entrants(self: Arc<Cluster>) {
        loop {
            sleep(RETRY_EVERY).await;
            let due = self
                .hub
                .ask(|lobby| lobby.tournaments.match_calls(&mut lobby.places))
                .await
                .unwrap_or_default();
            stream::iter(due)
                .for_each_concurrent(AT_ONCE, |it| async { _ = self.call_entrant(it).await })
                .await;
        }
    }

    async fn call_entrant(&self, call: MatchCall) -> Option<()> {
        let search = self.search(call.seat.player, None).await.ok().filter(|it| !it.is_partial)?;
        let (copy, sessions) = (call.clone(), search.together());
        let session = self
            .hub
            .ask(move |lobby| {
                lobby.tournaments.session_to_call(&mut lobby.places, &copy, &sessions)
            })
            .await??;
        let nodes: Vec<Node> = search.found.into_iter().map(|(node, _)| node).collect();
        self.ask_each(&nodes, &Question::CallToSeat(call.seat, session)).await;
        Some(())
    }
}
