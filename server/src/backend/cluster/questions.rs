//! What nodes ask each other. The database says whom to ask, and their lobbies have the answers.

use std::collections::BTreeMap;
use std::time::Duration;

use downstack_protocol::{PlayerId, Refusal, RoomAccess, RoomCode};
use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use serde::{Deserialize, Serialize};
use tokio::time::timeout;

use super::listener::{CALL_TIMEOUT, Purpose};
use super::peer_check::Settings;
use super::{Cluster, restarting};
use crate::hub::{LobbyCommand, Reply};
use crate::lobby::{Lobby, NodeId, SessionCommand};
use crate::lock::locked;
use crate::sessions::{Account, AccountSessions, SeatCall, SessionId};
use crate::store::{NewAccounts, Node};

#[derive(Clone, Serialize, Deserialize)]
pub enum Question {
    Order(LobbyCommand),
    Locate(Vec<PlayerId>),
    Access(RoomCode, PlayerId),
    #[serde(rename = "Summon")]
    CallToSeat(SeatCall, SessionId),
    ReloadSanctions,
    Settings,
    /// From a node that cannot reach the database.
    IsMember(NodeId),
    /// Whose token it is. Only a node that has the account in a room answers.
    Login(String),
    NewKey(PlayerId, String),
    Remember(NewAccounts),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Done,
    Reply(Reply),
    /// In the order asked.
    #[serde(rename = "Whereabouts")]
    Sessions(Vec<AccountSessions>),
    Access(Option<RoomAccess>),
    Settings(Settings),
    IsMember(bool),
    /// With its name.
    Login(Account, String),
}

pub(super) const POLLS_APART: Duration = Duration::from_millis(100);

impl Cluster {
    /// `None` if the node cannot say.
    pub(super) async fn ask(&self, node: &Node, question: Question) -> Option<Answer> {
        let exchange = async {
            if node.id == self.node.id {
                return self.answer(question).await;
            }
            self.call(node, Purpose::Ask(question)).await.ok()?.receive_control().await.ok()?
        };
        timeout(CALL_TIMEOUT, Box::pin(exchange)).await.ok()?
    }

    pub(super) async fn ask_each(
        &self,
        nodes: &[Node],
        question: &Question,
    ) -> Vec<Option<Answer>> {
        join_all(nodes.iter().map(|node| self.ask(node, question.clone()))).await
    }

    pub(super) async fn first_answer(&self, nodes: &[Node], question: Question) -> Option<Answer> {
        let asked =
            FuturesUnordered::from_iter(nodes.iter().map(|it| self.ask(it, question.clone())));
        asked.filter_map(std::future::ready).next().await
    }

    pub(super) async fn answer(&self, question: Question) -> Option<Answer> {
        Some(match question {
            Question::Order(order) => Answer::Reply(order.give_to(&self.hub).await?),
            Question::Locate(players) => Answer::Sessions(self.answer_locate(players).await?),
            Question::Access(code, player) => {
                let _settled = self.register.settled().await;
                let access =
                    move |lobby: &mut Lobby| Some(lobby.places.rooms.get(code)?.access(player));
                Answer::Access(self.ask_if_running(access).await?)
            }
            Question::CallToSeat(call, session) => {
                let copy = call.clone();
                if let Some(connection) =
                    self.hub.ask(move |it| it.places.free_for(&copy, session)).await?
                {
                    self.command(connection, SessionCommand::Attend(call));
                }
                Answer::Done
            }
            Question::ReloadSanctions => {
                self.reload_sanctions().await.ok().map(|()| Answer::Done)?
            }
            Question::Settings => Answer::Settings(self.settings.clone()),
            Question::IsMember(node) => {
                self.require_database().ok()?;
                Answer::IsMember(self.node_numbered(node).is_some())
            }
            Question::Login(token) => self.answer_login(&token).await?,
            Question::NewKey(player, key) => {
                locked(&self.logins).note_new_key(player, key, self.limits.connections as usize);
                Answer::Done
            }
            Question::Remember(accounts) => {
                self.store.recent_accounts.remember(accounts);
                Answer::Done
            }
        })
    }

    /// `None` if there is no such room.
    pub(super) async fn owner_of(&self, code: RoomCode) -> Result<Option<Node>, Refusal> {
        let owner = self.read(|directory| directory.owner_of(code)).await?;
        owner.map(|node| node.ok_or_else(restarting)).transpose()
    }

    pub async fn order(&self, nodes: Vec<Node>, order: LobbyCommand) -> Vec<Reply> {
        let answers = self.ask_each(&nodes, &Question::Order(order)).await.into_iter();
        let reply =
            |answer| if let Some(Answer::Reply(reply)) = answer { Some(reply) } else { None };
        answers.filter_map(reply).collect()
    }

    /// For what clients ask again and again. Those who ask at about the same time share one call to each node.
    pub async fn poll_all(&self, order: LobbyCommand) -> Vec<Reply> {
        let work = async |orders: Vec<LobbyCommand>| {
            let mut replies: Vec<Vec<Reply>> = orders.iter().map(|_| Vec::new()).collect();
            let ask = self.order(self.nodes(), LobbyCommand::Several(orders));
            for of_node in tokio::join!(biased; ask, tokio::time::sleep(POLLS_APART)).0 {
                let Reply::Several(of_node) = of_node else { continue };
                for (all, reply) in replies.iter_mut().zip(of_node) {
                    all.push(reply);
                }
            }
            Ok(replies)
        };
        let Ok(replies) = self.polls.ask(order, &work).await;
        replies
    }

    /// Given how many nodes replied to an order. Some rooms have no lobby while a node is being replaced.
    pub async fn require_all_rooms(&self, replies: usize) -> Result<(), Refusal> {
        let is_partial = replies < self.nodes().len()
            || self.read(|directory| directory.has_orphans()).await == Ok(true);
        if is_partial { Err(restarting()) } else { Ok(()) }
    }

    /// For orders about players that this node's lobby has had. Each other node is called once.
    pub async fn order_elsewhere(&self, orders: Vec<(PlayerId, LobbyCommand)>) {
        let found = join_all(orders.iter().map(|(player, _)| self.nodes_of(*player))).await;
        let mut by_node = BTreeMap::<NodeId, (Node, Vec<LobbyCommand>)>::new();
        for ((_, order), nodes) in orders.into_iter().zip(found) {
            for node in nodes.into_iter().filter(|node| node.id != self.node.id) {
                by_node.entry(node.id).or_insert((node, Vec::new())).1.push(order.clone());
            }
        }
        let give = |(node, orders)| self.order(vec![node], LobbyCommand::Several(orders));
        join_all(by_node.into_values().map(give)).await;
    }

    /// One that does not hear of it finds out within seconds.
    pub async fn spread_sanctions(&self) {
        self.ask_each(&self.nodes(), &Question::ReloadSanctions).await;
    }
}
