//! Handing each request to the part that answers it.

use std::time::Duration;

use downstack_protocol::{ErrorCode, Name, Refusal, RoomAccess, ToClient, ToServer, phrase};

use super::Lobby;
use super::neighbours::RemoteState;
use super::presence::presence;
use super::request::{Action, LobbyRequest, QueryRequest, Request, SessionRequest};
use crate::room::{Password, Room, RoomRequest};
use crate::sessions::{ConnectionId, MessageSink, SessionId};
use crate::tournament::{TournamentRequest, Tournaments};

/// To be run before the lobby gets the message that it is for.
pub struct SlowCheck {
    password: Password,
    given: String,
}

impl SlowCheck {
    pub fn run(self) {
        self.password.check_slowly(&self.given);
    }
}

impl Lobby {
    /// A message from a connection that [`Lobby::connect`] has taken in.
    pub fn receive(&mut self, now: Duration, connection: ConnectionId, message: ToServer) {
        self.advance(now);
        self.handle(connection, &Request::of(&message), &RemoteState::default());
    }

    /// Returns whether it was a wrong guess.
    pub(super) fn handle(
        &mut self,
        connection: ConnectionId,
        request: &Request,
        remote: &RemoteState,
    ) -> bool {
        let now = self.places.context.now;
        let Some(client) = self.places.sessions.client_mut(connection) else { return false };
        // A client pings and refreshes its lists by itself, so those are no sign of a person.
        if !matches!(
            request.action,
            Action::Session(_)
                | Action::Query(
                    QueryRequest::ListRooms { .. } | QueryRequest::ListTournaments { .. }
                )
        ) {
            client.last_active = now;
        }
        let (session, address) = (client.person.session(), client.person.address);
        let admitted = self.request_limits.admit(now, client, request, remote);
        let done = admitted.and_then(|()| self.carry_out(connection, session, request, remote));
        let is_wrong_guess = match (&done, request.action) {
            // It tells as much as trying the code would.
            (Ok(()), Action::Session(SessionRequest::Presence(Some(code)))) => {
                self.places.room_access(code, session.player, remote) == RoomAccess::Closed
            }
            (Ok(()), _) => false,
            (Err(refusal), _) => match refusal.code {
                ErrorCode::WrongPassword => request.given_password().is_some(),
                code => code == ErrorCode::NoSuchRoom,
            },
        };
        if is_wrong_guess {
            self.request_limits.guesses.spend(now, address);
        }
        if let Err(refusal) = done {
            self.request_limits.log_refusal(now, address, &refusal);
            self.places.effects.refuse(connection, refusal);
        }
        is_wrong_guess
    }

    fn carry_out(
        &mut self,
        connection: ConnectionId,
        session: SessionId,
        request: &Request,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let Lobby { places, tournaments, .. } = self;
        let answer = match request.action {
            Action::Room(request) => {
                // A match's room has no host to mute anyone, so its tournament's rule holds there.
                if let RoomRequest::Chat(_) = request
                    && let Some(code) = places.room_of(session).and_then(Room::tournament)
                    && let Some(tournament) = tournaments.get(code)
                {
                    tournament.require_voice(session.player)?;
                }
                return places.pass_to_room(connection, session, request, remote);
            }
            Action::Lobby(request) => return places.handle(connection, request, remote),
            Action::Tournament(request) => return tournaments.handle(places, connection, request),
            Action::Session(SessionRequest::Hello) => {
                let message = phrase!("hello-is-said-once");
                return Err(Refusal::new(ErrorCode::OutOfTurn, message));
            }
            // For drivers other than the real server, whose connections answer before the hub would.
            Action::Session(SessionRequest::Ping { sent_us }) => {
                ToClient::Pong { sent_us, clock_us: places.context.now.as_micros() as u64 }
            }
            Action::Session(SessionRequest::About) => {
                ToClient::About(self.info.about.clone().into())
            }
            Action::Session(SessionRequest::Presence(room)) => {
                ToClient::Presence(presence(places, connection, room, remote))
            }
            Action::Query(QueryRequest::ListRooms { page }) => {
                ToClient::Rooms(places.rooms.public(page))
            }
            Action::Query(QueryRequest::ListTournaments { page }) => {
                ToClient::Tournaments(Tournaments::page_of(&tournaments.listings(), page))
            }
            Action::Query(QueryRequest::Rename(name)) => {
                self.rename(session.player, name.parse::<Name>()?.as_str());
                return Ok(());
            }
            Action::Query(_) => {
                return Err(Refusal::new(ErrorCode::OutOfTurn, phrase!("lobby-keeps-no-records")));
            }
        };
        self.places.effects.send(connection, &answer);
        Ok(())
    }

    /// Only a password that was restored needs one, and only until someone has given it.
    pub fn slow_check_for(
        &self,
        connection: ConnectionId,
        message: &ToServer,
    ) -> Option<SlowCheck> {
        let request = Request::of(message);
        let given = request.given_password()?.to_owned();
        let address = self.places.sessions.client(connection)?.person.address;
        let password = match request.action {
            _ if !self.request_limits.guesses.has_some(self.places.context.now, address) => None,
            Action::Lobby(LobbyRequest::Enter { code, .. }) => {
                self.places.rooms.get(code.parse().ok()?)?.password()
            }
            Action::Tournament(TournamentRequest::Join { code, .. }) => {
                self.tournaments.get(self.tournaments.resolve(code))?.password.as_ref()
            }
            _ => None,
        };
        Some(SlowCheck { password: password.filter(|it| it.needs_slow_check())?.clone(), given })
    }
}
