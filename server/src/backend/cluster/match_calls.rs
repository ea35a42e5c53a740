//! Calling entrants to their matches, from whichever nodes they are on.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::questions::Question;
use super::{Cluster, RETRY_EVERY};
use crate::lobby::MatchCall;
use crate::store::Node;

const AT_ONCE: usize = 32;

impl Cluster {
    /// Only the node that runs the tournaments has any to make.
    pub(super) async fn keep_calling_entrants(self: Arc<Cluster>) {
        loop {
            sleep(RETRY_EVERY).await;
            let due = self.hub.ask(|lobby| lobby.match_calls()).await.unwrap_or_default();
            stream::iter(due)
                .for_each_concurrent(AT_ONCE, |it| async { _ = self.summon(it).await })
                .await;
        }
    }

    async fn summon(&self, call: MatchCall) -> Option<()> {
        let search = self.search(call.player, None).await.ok().filter(|it| !it.is_partial)?;
        let (copy, whereabouts) = (call.clone(), search.together());
        let session =
            self.hub.ask(move |lobby| lobby.session_to_summon(&copy, &whereabouts)).await??;
        let nodes: Vec<Node> = search.found.into_iter().map(|(node, _)| node).collect();
        self.ask_each(&nodes, &Question::Summon(call, session)).await;
        Some(())
    }
}
