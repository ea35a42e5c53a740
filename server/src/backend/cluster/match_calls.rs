//! Calling people to their matches and challenges, from whichever nodes they are on.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::questions::Question;
use super::{Cluster, RETRY_EVERY};
use crate::lobby::Lobby;
use crate::sessions::{SeatCall, SessionId};
use crate::store::Node;
use crate::tournament::MatchCall;

const AT_ONCE: usize = 32;

impl Cluster {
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

    /// For a room on this node. It calls again for as long as the seat is kept.
    pub async fn call_to_seat(&self, call: SeatCall, session: SessionId) {
        let SeatCall { player, room, .. } = call;
        let awaits = move |lobby: &mut Lobby| {
            lobby.places.rooms.get(room).is_some_and(|it| it.awaits(player))
        };
        while self.hub.ask(awaits).await == Some(true) {
            let question = Question::CallToSeat(call.clone(), session);
            self.ask_each(&self.nodes_of(player).await, &question).await;
            sleep(RETRY_EVERY).await;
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
