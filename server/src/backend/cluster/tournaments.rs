//! Tournaments across the nodes: where a new one goes, where one is, and the list of them all.

use downstack_protocol::tournament::{TournamentCode, TournamentListing};
use downstack_protocol::{PlayerId, Refusal};

use super::questions::{Answer, POLLS_APART, Question};
use super::{Cluster, REQUEST_TIMEOUT, restarting, retry};
use crate::hub::{LobbyCommand, Reply};
use crate::lock::locked;
use crate::store::{Node, TournamentHome};

impl Cluster {
    /// The one with the fewest, and then with the fewest people in them.
    pub(super) fn node_for_new_tournament(&self) -> Node {
        let mut view = locked(&self.view);
        let open = view.living.iter_mut().filter(|it| it.summary.takes_tournaments);
        let Some(least) =
            open.min_by_key(|it| (it.summary.tournaments, it.summary.in_tournaments.len()))
        else {
            return self.node.clone();
        };
        // The next may come before that node says so itself.
        least.summary.tournaments += 1;
        least.node.clone()
    }

    /// Those whose tournaments the player organises or has entered.
    pub(super) fn nodes_with_tournaments_of(&self, player: PlayerId) -> Vec<Node> {
        let view = locked(&self.view);
        let theirs = view.living.iter().filter(|it| it.summary.in_tournaments.contains(&player));
        theirs.map(|it| it.node.clone()).collect()
    }

    /// `None` if no lobby has it. This node's then knows what to say of it.
    pub async fn node_of_tournament(&self, code: TournamentCode) -> Result<Option<Node>, Refusal> {
        let home = match self.read(|directory| directory.home_of(code)).await {
            Ok(home) => home,
            Err(refusal) => return self.ask_who_runs(code).await.map(Some).ok_or(refusal),
        };
        match home {
            TournamentHome::Node(node) => return Ok(Some(node)),
            TournamentHome::Moving => return Err(restarting()),
            TournamentHome::Closed => {
                self.hub.tell(move |it| _ = it.tournaments.closed.insert(code)).await
            }
            TournamentHome::Unknown => {}
        }
        Ok(None)
    }

    /// For while the database is away.
    async fn ask_who_runs(&self, code: TournamentCode) -> Option<Node> {
        let (nodes, question) =
            (self.living_nodes(), Question::Order(LobbyCommand::LeadersGame(code)));
        let answers = self.ask_each(&nodes, &question).await;
        let has_it = |answer| matches!(answer, Some(Answer::Reply(Reply::Game(_))));
        nodes.into_iter().nth(answers.into_iter().position(has_it)?)
    }

    pub async fn order_tournament(
        &self,
        code: TournamentCode,
        order: LobbyCommand,
    ) -> Result<Reply, Refusal> {
        let attempt = || async {
            let node = self.node_of_tournament(code).await?.unwrap_or(self.node.clone());
            self.order(vec![node], order.clone()).await.pop().ok_or_else(restarting)
        };
        retry(REQUEST_TIMEOUT, attempt).await
    }

    /// Of the nodes that answer. Those who ask at about the same time share one call to each.
    pub async fn tournaments(&self) -> std::sync::Arc<Vec<TournamentListing>> {
        let work = async |askers: Vec<()>| {
            let ask = self.order(self.living_nodes(), LobbyCommand::Tournaments);
            let mut all = Vec::new();
            for reply in tokio::join!(biased; ask, tokio::time::sleep(POLLS_APART)).0 {
                if let Reply::Tournaments(listings) = reply {
                    all.extend(listings);
                }
            }
            Ok(vec![all.into(); askers.len()])
        };
        let Ok(all) = self.listings.ask((), &work).await;
        all
    }
}
