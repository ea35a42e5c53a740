//! The ways into a room: opening one, its code, and the call of a tournament or a challenge.

use downstack_protocol::{
    ErrorCode, PlayerId, Refusal, RoomCode, RoomOptions, RoomSettings, ToClient, phrase,
};

use super::neighbours::RemoteState;
use super::places::Places;
use super::request::LobbyRequest;
use super::rooms::Report;
use crate::room::{Departure, Role, Room, RoomRequest};
use crate::sessions::{ConnectionId, MessageSink, SeatCall, SessionId};

impl Places {
    pub(super) fn handle(
        &mut self,
        connection: ConnectionId,
        request: LobbyRequest,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let session = self.sessions[connection].person.session();
        match request {
            LobbyRequest::CreateRoom(options) => self.create_room(connection, options, remote),
            LobbyRequest::Enter { code, role, password } => {
                self.enter(connection, code.parse()?, role, password, remote)
            }
            LobbyRequest::QuickPlay => self.quick_play(connection, remote),
            LobbyRequest::StandBy => self.stand_by(connection, remote),
            LobbyRequest::AcceptBot(bot) => self.accept_bot(connection, bot),
            LobbyRequest::Leave => {
                self.leave(session, Departure::Chosen);
                Ok(())
            }
        }
    }

    /// After checking what the room cannot know.
    pub(super) fn pass_to_room(
        &mut self,
        connection: ConnectionId,
        session: SessionId,
        request: RoomRequest,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let Some(code) = self.sessions.room(session) else {
            let message = phrase!("you-are-not-in-room");
            return Err(Refusal::new(ErrorCode::NotInRoom, message));
        };
        let mut turns_private = false;
        match request {
            RoomRequest::Inputs(inputs) | RoomRequest::FineInputs(inputs) => {
                let is_fine = matches!(request, RoomRequest::FineInputs(_));
                let report = Report { session, connection, inputs: inputs.clone(), is_fine };
                self.rooms.keep_for_next_tick(code, report);
                return Ok(());
            }
            RoomRequest::AddBot(..) => self.rooms.require_space_for_bot(code)?,
            RoomRequest::Seat { player, seated: true } => {
                self.require_only_here(session, player, remote)?;
            }
            RoomRequest::Configure(RoomOptions { private: Some(true), .. })
                if self.rooms.get(code).is_some_and(|room| !room.is_private()) =>
            {
                self.rooms.require_code(true)?;
                turns_private = true;
            }
            _ => {}
        }
        let handled = self.in_room(code, |room, context| room.handle(context, session, request));
        handled.unwrap_or(Ok(()))?;
        if turns_private {
            self.give_private_code(code);
        }
        Ok(())
    }

    /// A seat would keep the player's other sessions from playing, so a host cannot give one.
    fn require_only_here(
        &self,
        host: SessionId,
        player: PlayerId,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let is_spectator = self
            .room_of(host)
            .is_some_and(|it| it.is_host(host.player) && it.has_spectator(player));
        let is_elsewhere = !remote.sessions.places.is_empty()
            || self.sessions.of(player).iter().any(|it| it.room != self.sessions.room(host));
        if is_spectator && is_elsewhere {
            let message = phrase!("player-has-another-window-open");
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        Ok(())
    }

    fn give_private_code(&mut self, old: RoomCode) {
        let inside: Vec<SessionId> =
            self.rooms.get(old).into_iter().flat_map(Room::sessions).collect();
        let Some(new) = self.with_rooms(|rooms, context| rooms.give_private_code(context, old))
        else {
            return;
        };
        for &session in &inside {
            self.sessions.set_room(session, Some(new));
        }
        // Without the code, which a player may be keeping off their screen.
        let message = phrase!("room-is-private");
        let connections = inside.iter().filter_map(|&session| self.sessions.connection(session));
        self.effects.broadcast(connections, &ToClient::notice(message));
    }

    /// Going elsewhere would forfeit a round, which only `leave` should do.
    pub(super) fn require_free(
        &self,
        session: SessionId,
        except: Option<RoomCode>,
    ) -> Result<(), Refusal> {
        let Some(code) = self.sessions.room(session).filter(|&code| Some(code) != except) else {
            return Ok(());
        };
        Err(Refusal::new(ErrorCode::OutOfTurn, phrase!("you-are-in-room-code", code = code)))
    }

    pub(super) fn require_no_other_seat(
        &self,
        session: SessionId,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let message = phrase!("you-are-playing-in-another-window");
        let has_other_seat = match self.playing_session(session.player) {
            Some(playing) => playing != session,
            None => remote.sessions.is_playing(),
        };
        if has_other_seat { Err(Refusal::new(ErrorCode::OutOfTurn, message)) } else { Ok(()) }
    }

    fn create_room(
        &mut self,
        connection: ConnectionId,
        options: &RoomOptions,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let person = &self.sessions[connection].person;
        let (session, address) = (person.session(), person.address);
        let settings = RoomSettings::default().with(options)?;
        self.require_free(session, None)?;
        self.require_no_other_seat(session, remote)?;
        self.rooms.require_space(&self.context, address)?;
        self.rooms.require_code(settings.private)?;
        let code = self.rooms.unused_code(settings.private, &mut self.context.random);
        let mut room = Room::hosted(code, session.player);
        room.configure(&mut self.context, options).inspect_err(|_| self.rooms.reserve([code]))?;
        self.rooms.insert(room, address);
        let password = options.password.as_deref().unwrap_or_default();
        self.enter(connection, code, Role::Player, password, remote)
    }

    fn enter(
        &mut self,
        connection: ConnectionId,
        code: RoomCode,
        role: Role,
        password: &str,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let person = self.sessions[connection].person.clone();
        self.require_free(person.session(), Some(code))?;
        if role == Role::Player {
            self.require_no_other_seat(person.session(), remote)?;
        }
        let entered = self.in_room(code, |room, context| {
            room.enter(context, &person, connection, role, password)
        });
        entered.unwrap_or_else(|| {
            let message = phrase!("there-is-no-room-code", code = code);
            Err(Refusal::new(ErrorCode::NoSuchRoom, message))
        })?;
        self.sessions.set_room(person.session(), Some(code));
        self.matchmaking.remove(connection);
        Ok(())
    }

    /// Takes the account out of any seat here, and the session out of any other room. Returns the
    /// session's connection, if it is here and can go.
    pub fn free_for(&mut self, call: &SeatCall, session: SessionId) -> Option<ConnectionId> {
        let playing = self.playing_session(session.player);
        if playing.is_some_and(|it| self.room_of(it).is_some_and(|room| room.cannot_spare(it))) {
            return None;
        }
        if let Some(other) = playing.filter(|&playing| playing != session) {
            self.leave(other, Departure::ByServer);
        }
        if self.sessions.room(session).is_some_and(|other| other != call.room) {
            self.leave(session, Departure::ByServer);
        }
        self.sessions.connection(session)
    }

    /// A call that fails comes again.
    pub(super) fn answer_call(
        &mut self,
        connection: ConnectionId,
        call: &SeatCall,
        remote: &RemoteState,
    ) {
        let Some(room) = self.rooms.get(call.room).filter(|room| room.awaits(call.player)) else {
            return;
        };
        let is_match = room.is_match();
        if self.enter(connection, call.room, Role::Player, "", remote).is_ok() && is_match {
            let message =
                phrase!("your-match-against-opponent-is-due-get", opponent = call.opponent);
            self.effects.send(connection, &ToClient::notice(message));
        }
    }
}
