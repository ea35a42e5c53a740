//! A lobby as one node of several. A session that is in no room can move between lobbies, with its
//! client none the wiser.

use downstack_protocol::{PlayerId, ToClient, ToServer};
use serde::{Deserialize, Serialize};

use super::Lobby;
use super::admission::replaced;
use super::matchmaking::Wait;
use super::neighbours::{NodeId, RemoteState, Summary};
use super::places::Places;
use super::presence::{NAMES_LISTED, some_people};
use super::request::Request;
use crate::limits::Address;
use crate::room::Departure;
use crate::sessions::{Client, ConnectionId, MessageSink, Outgoing, Person, SeatCall};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SessionTransfer {
    client: Client,
    /// A person's is never written down, but it must come along.
    pub address: Option<Address>,
    /// If it was waiting for quick play.
    pub wait: Option<Wait>,
}

impl SessionTransfer {
    pub fn player(&self) -> PlayerId {
        self.client.person.id
    }

    pub fn person(&mut self) -> &mut Person {
        &mut self.client.person
    }

    fn into_client(mut self) -> Client {
        self.client.person.address = self.address;
        self.client
    }
}

/// A request that may depend on other nodes.
#[derive(Debug, Serialize, Deserialize)]
pub enum NodeRequest {
    /// It has a form of its own on the way between nodes.
    #[serde(skip)]
    Message(ToServer),
    Attend(SeatCall),
    /// Go on waiting for quick play.
    Wait(Wait),
}

/// What a connection is to do that its client has not asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SessionCommand {
    /// It has been welcomed, so it can be told its route.
    TellRoute,
    /// Its account is in a tournament.
    Follow,
    /// An opponent waits for quick play there.
    Meet(NodeId),
    Attend(SeatCall),
}

impl Lobby {
    /// Returns whether it was a wrong guess.
    pub(crate) fn answer(
        &mut self,
        connection: ConnectionId,
        request: NodeRequest,
        remote: &RemoteState,
    ) -> bool {
        let places = &mut self.places;
        let Some(client) = places.sessions.client(connection) else { return false };
        match request {
            NodeRequest::Message(it) => return self.handle(connection, &Request::of(&it), remote),
            NodeRequest::Attend(call) => places.answer_call(connection, &call, remote),
            NodeRequest::Wait(wait) => {
                match places.require_no_other_seat(client.person.session(), remote) {
                    Ok(()) => places.enqueue(connection, wait),
                    Err(_) => places.effects.send(connection, &ToClient::Left),
                }
            }
        }
        false
    }

    /// `None` if it is not connected.
    pub(crate) fn transfer(&self, connection: ConnectionId) -> Option<SessionTransfer> {
        let client = self.places.sessions.client(connection)?.clone();
        let wait =
            self.places.matchmaking.waits().find(|it| it.0 == connection).map(|it| it.1.clone());
        Some(SessionTransfer { address: client.person.address, client, wait })
    }

    pub(crate) fn depart(&mut self, connection: ConnectionId) -> Option<SessionTransfer> {
        let is_free =
            |it: &SessionTransfer| self.places.sessions.room(it.client.person.session()).is_none();
        self.transfer(connection).filter(is_free).inspect(|_| self.places.disconnect(connection))
    }

    pub(crate) fn arrive(&mut self, connection: ConnectionId, transfer: SessionTransfer) {
        let session = transfer.client.person.session();
        let is_in_use = self.places.sessions.connection(session).is_some();
        if let Some(refusal) = self.require_running().err().or(is_in_use.then(replaced)) {
            return self.places.effects.hang_up(connection, refusal);
        }
        // A room from a node that died may still hold a place that the session had left.
        self.places.leave_room(session, Departure::ByServer);
        self.places.sessions.connect(connection, transfer.into_client());
    }

    /// The session stays where it is, and this connection follows tournaments for it.
    pub(crate) fn follow(&mut self, connection: ConnectionId, transfer: SessionTransfer) {
        let Lobby { places, tournaments, .. } = self;
        if self.has_stopped {
            return places.effects.push(connection, Outgoing::Close);
        }
        let last_active = places.context.now;
        let client = Client { is_follower: true, last_active, ..transfer.into_client() };
        tournaments.change_each(|it| it.rename(client.person.id, &client.person.name));
        places.sessions.connect(connection, client);
        tournaments.follow_own(places, connection);
    }

    pub(crate) fn summary(&self) -> Summary {
        let (places, since) = (&self.places, self.idle_before().unwrap_or_default());
        let awake = places.sessions.followers().filter(|(_, connections)| {
            connections.iter().any(|&connection| self.tournaments.keep_awake(connection, since))
        });
        Summary {
            is_closing: places.context.closing,
            accounts: places.sessions.seen_count(),
            connected: places.sessions.accounts_online() as u32,
            people: some_people(places, None).take(NAMES_LISTED).collect(),
            waits: places.matchmaking.waits().map(|(_, wait)| wait.clone()).collect(),
            bots: places.matchmaking.bots().take(NAMES_LISTED).cloned().collect(),
            tournaments: self.tournaments.unfinished().count() as u32,
            takes_tournaments: !places.context.closing && self.tournaments.codes_left() > 1,
            in_tournaments: self.tournaments.people().collect(),
            kept_awake: awake.map(|(player, _)| player).collect(),
        }
    }

    pub(crate) fn hear(
        &mut self,
        summaries: Vec<(NodeId, Summary)>,
    ) -> Vec<(ConnectionId, SessionCommand)> {
        let Places { context, sessions, matchmaking, neighbours, .. } = &mut self.places;
        let entrants = neighbours.hear(context.now, summaries).into_iter();
        let follow = entrants.flat_map(|player| sessions.connections_of(player));
        let meet = neighbours.opponents_for(context.now, matchmaking).into_iter();
        let meet = meet.map(|(connection, node)| (connection, SessionCommand::Meet(node)));
        follow.map(|connection| (connection, SessionCommand::Follow)).chain(meet).collect()
    }
}
