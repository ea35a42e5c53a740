//! Messages about finding and leaving rooms. The rest go on to the sender's room.

use std::cmp::Reverse;
use std::time::Duration;

use downstack_protocol::records::{PAGE_SIZE, Page};
use downstack_protocol::{
    ErrorCode, Name, PlayerId, Refusal, RoomCode, RoomListing, RoomOptions, RoomSettings, ToClient,
    ToServer,
};

use super::effect::ConnectionId;
use super::tournaments::is_for_tournaments;
use super::{Listed, Lobby};
use crate::limits::{Address, Rate, too_many_guesses, too_many_room_requests};
use crate::room::{Departure, Role, Room, SessionId};

/// Leaving is never refused; the entering before it was counted.
fn changes_a_room(message: &ToServer) -> bool {
    use ToServer::*;
    matches!(
        message,
        CreateRoom(_)
            | JoinRoom { .. }
            | Spectate { .. }
            | QuickPlay
            | Ready { .. }
            | Restart
            | StartFrom { .. }
            | Start
            | Configure(_)
            | SetSeat(_)
            | AddBot { .. }
            | Kick { .. }
            | Unkick { .. }
            | Seat { .. }
            | PassHost { .. }
            | NameRoom { .. }
            | Mute { everyone: true, .. }
            | CreateTournament(_)
            | ConfigureTournament { .. }
            | JoinTournament { .. }
            | AskToEnter { .. }
            | StartTournament { .. }
            | Referee { .. }
    )
}

fn only_watches(message: &ToServer) -> bool {
    use ToServer::*;
    matches!(
        message,
        Spectate { .. }
            | View { .. }
            | Leave
            | ListRooms { .. }
            | ListTournaments { .. }
            | WatchTournament { .. }
    )
}

impl Lobby {
    /// A message from a connection that [`Lobby::connect`] has taken in.
    pub fn receive(&mut self, now: Duration, connection: ConnectionId, message: ToServer) {
        self.advance(now);
        if let Err(refusal) = self.handle(now, connection, message) {
            if matches!(refusal.code, ErrorCode::ServerFull | ErrorCode::TooManyGuesses) {
                self.log_refusal(connection, &refusal);
            }
            self.context.effects.refuse(connection, refusal);
        }
    }

    /// So that a host can see which limit is too low.
    fn log_refusal(&mut self, connection: ConnectionId, refusal: &Refusal) {
        if self.refusal_log.spend(self.context.now, Rate::new(1, Duration::from_secs(10), 5)) {
            let address = self.clients.get(&connection).and_then(|client| client.person.address);
            let address = address.map(tracing::field::display);
            tracing::warn!(address, "refused a request: {}", refusal.message);
        }
    }

    fn handle(
        &mut self,
        now: Duration,
        connection: ConnectionId,
        message: ToServer,
    ) -> Result<(), Refusal> {
        let Some(client) = self.clients.get_mut(&connection) else { return Ok(()) };
        // For drivers other than the real server, whose connections answer before the hub would.
        if let ToServer::Ping { sent_us } = message {
            self.context
                .effects
                .send(connection, &ToClient::Pong { sent_us, clock_us: now.as_micros() as u64 });
            return Ok(());
        }
        // A title screen asks by itself, so this is no sign of a person.
        if let ToServer::Presence { room } = message {
            return self.tell_presence(connection, room);
        }
        client.last_active = now;
        if client.is_projector && !only_watches(&message) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "A projector can only watch."));
        }
        if changes_a_room(&message)
            && !(client.room_requests.spend(now, self.limits.room_request_rate())
                && self.room_requests.spend(now, client.person.address))
        {
            return Err(too_many_room_requests());
        }
        let session = client.person.session();
        let address = client.person.address;
        self.ration_passwords(address, &message)?;
        if matches!(message, ToServer::Chat { .. }) {
            self.require_match_chat(session)?;
        }
        match message {
            ToServer::Hello(_) => {
                return Err(Refusal::new(
                    ErrorCode::OutOfTurn,
                    "hello is said once, as the first message.",
                ));
            }
            ToServer::ListRooms { page } => {
                let rooms = self.public_rooms(page);
                self.context.effects.send(connection, &ToClient::Rooms(rooms))
            }
            ToServer::CreateRoom(options) => self.create_room(connection, &options)?,
            ToServer::JoinRoom { room, password } => {
                self.guess_room(connection, &room, Role::Player, password)?
            }
            ToServer::Spectate { room, password } => {
                self.guess_room(connection, &room, Role::Spectator, password)?
            }
            ToServer::Rename { name } => {
                self.rename(session.player, name.parse::<Name>()?.as_str())
            }
            ToServer::QuickPlay => self.quick_play(connection)?,
            ToServer::Leave => self.leave(connection, session),
            ToServer::AddBot { .. } if self.has_its_share_of_bots(session) => {
                return Err(Refusal::new(
                    ErrorCode::ServerFull,
                    "Too many bots are in rooms opened from the same address as this one.",
                ));
            }
            ToServer::Seat { player, seated: true } if self.is_only_looking_in(session, player) => {
                let message =
                    "That player has another window open elsewhere, so only they can take a seat.";
                return Err(Refusal::new(ErrorCode::NotAllowed, message));
            }
            message if is_for_tournaments(&message) => {
                self.handle_for_tournament(connection, message)?
            }
            ToServer::Configure(options)
                if options.private == Some(true)
                    && self.room_of(session).is_some_and(|room| !room.is_private()) =>
            {
                self.make_private(session, options)?
            }
            message => self.pass_to_room(session, message)?,
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, connection: ConnectionId, session: SessionId) {
        self.queue.remove(connection);
        self.in_room_of(session, |room, context| room.leave(context, session, Departure::Chosen));
        self.context.effects.send(connection, &ToClient::Left);
    }

    /// The liveliest first. Anyone may ask and the tick waits, so only one page's listings are made.
    pub(crate) fn public_rooms(&self, page: u32) -> Page<RoomListing> {
        let public = self.rooms.iter().filter(|(_, listed)| !listed.room.is_private());
        let mut ranked: Vec<_> =
            public.map(|(&code, listed)| (Reverse(listed.room.liveliness()), code)).collect();
        ranked.sort_unstable();
        let from_page = ranked.iter().skip((page as usize).saturating_mul(PAGE_SIZE));
        Page::new(page, from_page.map(|(_, code)| self.rooms[code].room.listing()))
    }

    /// Going elsewhere would forfeit a round, which only `leave` should do.
    pub(super) fn require_free(
        &self,
        session: SessionId,
        except: Option<RoomCode>,
    ) -> Result<(), Refusal> {
        match self.sessions.room(session) {
            Some(code) if Some(code) != except => Err(Refusal::new(
                ErrorCode::OutOfTurn,
                format!("You are in room {code}. Leave it first."),
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn require_no_other_seat(&self, session: SessionId) -> Result<(), Refusal> {
        let message = "You are playing in another window or on another device. Leave there first.";
        let has_other_seat = match self.playing_session(session.player) {
            Some(playing) => playing != session,
            None => self.remote().is_some_and(|it| it.whereabouts.is_playing()),
        };
        if has_other_seat { Err(Refusal::new(ErrorCode::OutOfTurn, message)) } else { Ok(()) }
    }

    /// A seat here would keep the player's other windows from playing.
    fn is_only_looking_in(&self, sender: SessionId, player: PlayerId) -> bool {
        self.room_of(sender)
            .is_some_and(|room| room.is_host(sender.player) && room.has_spectator(player))
            && (self.sessions.of(player).iter().any(|it| it.room != self.sessions.room(sender))
                || self.heard_places().next().is_some())
    }

    pub(super) fn require_space(&self, address: Option<Address>) -> Result<(), Refusal> {
        // A tournament's rooms must not keep its club from opening others.
        let has_its_share = |address| {
            let opened = self.rooms_made_by(address).filter(|room| !room.is_match());
            opened.count() >= self.limits.rooms_per_address as usize
        };
        if self.context.closing {
            Err(Refusal::new(
                ErrorCode::ServerClosing,
                "The server is shutting down and opens no new rooms.",
            ))
        } else if self.rooms.len() >= self.limits.rooms as usize {
            Err(Refusal::new(
                ErrorCode::ServerFull,
                "The server has all the rooms it can hold. Join one, or try later.",
            ))
        } else if address.is_some_and(has_its_share) {
            Err(Refusal::new(
                ErrorCode::ServerFull,
                "Too many rooms were opened from your address. Join one of them.",
            ))
        } else {
            self.require_code(false)
        }
    }

    /// Of the address that opened the player's room.
    fn has_its_share_of_bots(&self, session: SessionId) -> bool {
        let maker = self.sessions.room(session).and_then(|code| self.rooms.get(&code)?.maker);
        maker.is_some_and(|maker| self.bots_of(maker) >= self.limits.bots_per_address)
    }

    pub(super) fn bots_of(&self, maker: Address) -> u32 {
        self.rooms_made_by(maker).map(Room::bot_count).sum()
    }

    fn rooms_made_by(&self, address: Address) -> impl Iterator<Item = &Room> {
        let made = self.rooms.values().filter(move |listed| listed.maker == Some(address));
        made.map(|listed| &*listed.room)
    }

    /// A node has only those that it has reserved.
    pub(super) fn require_code(&self, is_private: bool) -> Result<(), Refusal> {
        if self.share.is_none() || self.codes_left(is_private) > 0 {
            return Ok(());
        }
        let message = "The server cannot open another room just now. Try again in a moment.";
        Err(Refusal::new(ErrorCode::ServerFull, message))
    }

    fn make_private(&mut self, session: SessionId, options: RoomOptions) -> Result<(), Refusal> {
        self.require_code(true)?;
        self.pass_to_room(session, ToServer::Configure(options))?;
        if let Some(code) = self.sessions.room(session) {
            self.give_private_code(code);
        }
        Ok(())
    }

    fn pass_to_room(&mut self, session: SessionId, message: ToServer) -> Result<(), Refusal> {
        let Some(code) = self.sessions.room(session) else {
            let message = "You are not in a room. Create or join one first.";
            return Err(Refusal::new(ErrorCode::NotInRoom, message));
        };
        self.in_room(code, |room, context| room.handle(context, session, message)).unwrap_or(Ok(()))
    }

    fn create_room(
        &mut self,
        connection: ConnectionId,
        options: &RoomOptions,
    ) -> Result<(), Refusal> {
        let person = &self.clients[&connection].person;
        let (session, address) = (person.session(), person.address);
        let settings = RoomSettings::default().with(options)?;
        self.require_free(session, None)?;
        self.require_no_other_seat(session)?;
        self.require_space(address)?;
        self.require_code(settings.private)?;
        let code = self.unused_code(settings.private);
        let mut room = Room::hosted(code, session.player);
        room.configure(&mut self.context, options).inspect_err(|_| self.add_codes([code]))?;
        self.rooms.insert(code, Listed::new(room, address));
        self.enter(connection, code, Role::Player, options.password.as_deref().unwrap_or_default())
    }

    /// A right one is refused too, or the limit would not slow a search down.
    pub(super) fn require_guess(&self, address: Option<Address>) -> Result<(), Refusal> {
        let is_out = self.remote().is_some_and(|it| it.is_out_of_guesses);
        let has_some = !is_out && self.guesses.has_some(self.context.now, address);
        has_some.then_some(()).ok_or_else(too_many_guesses)
    }

    pub(super) fn note_wrong_guess(&mut self, address: Option<Address>) {
        self.guesses.spend(self.context.now, address);
        self.share.iter_mut().for_each(|share| share.was_wrong_guess = true);
    }

    fn guess_room(
        &mut self,
        connection: ConnectionId,
        code: &str,
        role: Role,
        password: Option<String>,
    ) -> Result<(), Refusal> {
        let person = &self.clients[&connection].person;
        let (session, address) = (person.session(), person.address);
        self.require_guess(address)?;
        let password = password.unwrap_or_default();
        let entered = code.parse().and_then(|code| {
            self.require_free(session, Some(code))?;
            if role == Role::Player {
                self.require_no_other_seat(session)?;
            }
            self.enter(connection, code, role, &password)
        });
        let is_wrong_guess = entered.as_ref().is_err_and(|refusal| match refusal.code {
            ErrorCode::WrongPassword => !password.is_empty(),
            code => code == ErrorCode::NoSuchRoom,
        });
        if is_wrong_guess {
            self.note_wrong_guess(address);
        }
        entered
    }

    pub(super) fn enter(
        &mut self,
        connection: ConnectionId,
        code: RoomCode,
        role: Role,
        password: &str,
    ) -> Result<(), Refusal> {
        let person = self.clients[&connection].person.clone();
        let missing = || {
            Refusal::new(
                ErrorCode::NoSuchRoom,
                format!("There is no room {code} on this server. Check the code."),
            )
        };
        self.in_room(code, |room, context| {
            room.enter(context, &person, connection, role, password)
        })
        .ok_or_else(missing)??;
        self.sessions.set_room(person.session(), Some(code));
        self.queue.remove(connection);
        Ok(())
    }
}
