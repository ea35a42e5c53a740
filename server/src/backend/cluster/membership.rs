//! Keeping this node's lease, knowing the other nodes, and giving up those whose leases run out.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::Cluster;
use super::questions::{Answer, Question};
use crate::lobby::NodeId;
use crate::lock::locked;
use crate::store::Member;
use crate::store::{DatabaseStart, Node};

pub const BEAT_EVERY: Duration = Duration::from_millis(500);
/// Between two renewals. More, and the database may have been away for the other nodes too.
const LONGEST_GAP: Duration = Duration::from_secs(3);

/// The cluster as of this node's last renewal.
#[derive(Default)]
pub struct View {
    nodes: Vec<Node>,
    /// Those that are renewing their leases, this one too.
    pub(super) living: Vec<Member>,
    /// Another node is open, and can take this one's rooms.
    has_heir: bool,
    lapsed: Vec<NodeId>,
    database_start: Option<DatabaseStart>,
    contact: Contact,
}

/// An unbroken run of renewals.
#[derive(Default)]
struct Contact {
    since_and_until: Option<(Instant, Instant)>,
    is_lost: bool,
}

impl Contact {
    fn renew(&mut self, now: Instant) {
        let unbroken = self.since_and_until.filter(|it| !self.is_lost && now - it.1 < LONGEST_GAP);
        self.since_and_until = Some((unbroken.map_or(now, |it| it.0), now));
        self.is_lost = false;
    }

    /// Every node that lives has had a whole lease's time in which to renew it.
    fn can_judge(&self, lease: Duration) -> bool {
        !self.is_lost && self.since_and_until.is_some_and(|(since, until)| until - since >= lease)
    }

    fn silence(&self) -> Duration {
        self.since_and_until.map_or(Duration::ZERO, |(_, until)| until.elapsed())
    }
}

impl View {
    pub fn is_cut_off(&self) -> bool {
        self.contact.is_lost || self.contact.silence() > LONGEST_GAP
    }
}

impl Cluster {
    /// This one too.
    pub fn nodes(&self) -> Vec<Node> {
        locked(&self.view).nodes.clone()
    }

    pub(super) fn living_nodes(&self) -> Vec<Node> {
        locked(&self.view).living.iter().map(|it| it.node.clone()).collect()
    }

    pub(super) fn living_others(&self) -> Vec<Node> {
        self.living_nodes().into_iter().filter(|it| it.id != self.node.id).collect()
    }

    pub(super) fn node_numbered(&self, id: NodeId) -> Option<Node> {
        locked(&self.view).nodes.iter().find(|node| node.id == id).cloned()
    }

    /// It may have joined since the last renewal.
    pub(super) async fn is_member(&self, id: NodeId) -> bool {
        self.node_numbered(id).is_some() || self.read(|it| it.has_node(id)).await == Ok(true)
    }

    pub(super) fn database_start(&self) -> Option<DatabaseStart> {
        locked(&self.view).database_start
    }

    pub fn has_heir(&self) -> bool {
        let view = locked(&self.view);
        view.has_heir && !view.is_cut_off()
    }

    /// Returns when the other nodes have given this one up.
    pub(super) async fn keep_lease(self: Arc<Cluster>) {
        let mut news = self.directory.news();
        loop {
            _ = timeout(BEAT_EVERY, news.changed()).await;
            let is_member = match self.beat().await {
                Ok(is_member) => is_member,
                Err(error) => {
                    if !std::mem::replace(&mut locked(&self.view).contact.is_lost, true) {
                        tracing::error!(%error, "cannot reach the database; rounds in play go on");
                    }
                    self.store.note_write(false);
                    self.hub.tell(|lobby| lobby.places.neighbours.is_cut_off = true).await;
                    !self.is_disowned().await
                }
            };
            if !is_member && !self.is_leaving.load(Ordering::Relaxed) {
                tracing::error!(
                    "this node was silent for too long, so the others have taken its rooms"
                );
                return self.is_evicted.store(true, Ordering::Relaxed);
            }
        }
    }

    /// Returns false if the lease is lost.
    pub(super) async fn beat(&self) -> sqlx::Result<bool> {
        let summary = self.hub.ask(|lobby| lobby.summary()).await.unwrap_or_default();
        let Some(database_start) = self.directory.renew(&summary).await? else { return Ok(false) };
        let members = self.directory.members().await?;
        let others = || members.iter().filter(|it| it.node.id != self.node.id);
        {
            let mut view = locked(&self.view);
            if view.contact.is_lost {
                tracing::info!("the database is back");
                self.store.note_write(true);
            }
            view.contact.renew(Instant::now());
            view.database_start = Some(database_start);
            view.nodes = members.iter().map(|it| it.node.clone()).collect();
            view.living = members.iter().filter(|it| it.silence < LONGEST_GAP).cloned().collect();
            view.has_heir = others().any(|it| !it.summary.is_closing && it.silence < LONGEST_GAP);
            view.lapsed = others()
                .filter(|it| it.silence > self.limits.lease())
                .map(|it| it.node.id)
                .collect();
        }
        self.metrics.nodes.set(members.len() as i64);
        let summaries = members.into_iter().map(|it| (it.node.id, it.summary)).collect();
        let commands = self.hub.ask(|lobby| lobby.hear(summaries)).await.unwrap_or_default();
        for (connection, command) in commands {
            self.command(connection, command);
        }
        Ok(true)
    }

    /// The database may be away for this node alone. Its players must then go where their rooms have gone.
    async fn is_disowned(&self) -> bool {
        if locked(&self.view).contact.silence() < self.limits.lease() {
            return false;
        }
        let answers = self.ask_each(&self.nodes(), &Question::IsMember(self.node.id)).await;
        answers.iter().any(|answer| matches!(answer, Some(Answer::IsMember(false))))
    }

    pub(super) async fn evict_lapsed(&self) -> sqlx::Result<()> {
        let lapsed = {
            let mut view = locked(&self.view);
            if view.contact.can_judge(self.limits.lease()) {
                std::mem::take(&mut view.lapsed)
            } else {
                Vec::new()
            }
        };
        for node in lapsed {
            if self.directory.evict(node, self.limits.lease()).await? {
                tracing::warn!(
                    node = node.0,
                    "a node's lease has run out, so its rooms go to the others"
                );
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::Limits;

    #[test]
    fn no_node_is_judged_until_the_database_has_been_back_for_a_whole_lease() {
        let (mut contact, mut now) = (Contact::default(), Instant::now());
        let mut beats_until_it_can = |contact: &mut Contact, gap| {
            now += gap;
            (0..).find(|_| {
                now += BEAT_EVERY;
                contact.renew(now);
                contact.can_judge(Limits::default().lease())
            })
        };
        assert_eq!(beats_until_it_can(&mut contact, Duration::ZERO), Some(16));
        assert_eq!(beats_until_it_can(&mut contact, BEAT_EVERY), Some(0));
        assert_eq!(beats_until_it_can(&mut contact, Duration::from_mins(1)), Some(16));
        contact.is_lost = true;
        assert!(!contact.can_judge(Limits::default().lease()));
        assert_eq!(beats_until_it_can(&mut contact, Duration::ZERO), Some(16));
    }
}
