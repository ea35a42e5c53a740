//! Finding an account's windows, on whichever nodes they are.

use downstack_protocol::{PlayerId, Refusal};

use super::Cluster;
use super::questions::{Answer, Question};
use crate::lobby::{NodeId, Whereabouts};
use crate::store::Node;

/// An account's windows, by node.
#[derive(Default)]
pub struct Search {
    pub found: Vec<(Node, Whereabouts)>,
    /// Some node did not answer, or its rooms are on their way to another.
    pub is_partial: bool,
}

impl Search {
    pub fn together(&self) -> Whereabouts {
        let all = || self.found.iter().map(|(_, whereabouts)| whereabouts);
        Whereabouts {
            places: all().flat_map(|it| it.places.iter().copied()).collect(),
            is_sitting_down: all().any(|it| it.is_sitting_down),
        }
    }
}

impl Cluster {
    /// Asks each node that may know, but for `except`.
    pub(super) async fn search(
        &self,
        player: PlayerId,
        except: Option<NodeId>,
    ) -> Result<Search, Refusal> {
        let listed = self.read(|directory| directory.nodes_of(player)).await?;
        let is_moving = listed.contains(&None);
        let nodes = listed.into_iter().flatten().filter(|it| Some(it.id) != except).collect();
        let search = self.search_among(nodes, player).await;
        Ok(Search { is_partial: search.is_partial || is_moving, ..search })
    }

    pub(super) async fn search_among(&self, nodes: Vec<Node>, player: PlayerId) -> Search {
        let mut search = Search::default();
        let answers = self.ask_each(&nodes, &Question::Locate(player)).await;
        for (node, answer) in nodes.into_iter().zip(answers) {
            match answer {
                Some(Answer::Whereabouts(found)) => search.found.push((node, found)),
                _ => search.is_partial = true,
            }
        }
        search
    }

    /// All of them, if the database cannot say.
    pub(super) async fn nodes_of(&self, player: PlayerId) -> Vec<Node> {
        let listed = self.read(|directory| directory.nodes_of(player)).await;
        listed.map_or_else(|_| self.nodes(), |nodes| nodes.into_iter().flatten().collect())
    }
}
