//! Connecting, and entering and leaving rooms.

use std::rc::Rc;

use downstack_link::{Destination, Status};
use downstack_protocol::tournament::TournamentPhase;
use downstack_protocol::{Hello, Name, PlayerId, ToServer, t};

use super::{App, KEPT_PLAYER};
use crate::address::Address;
use crate::identity::Identity;
use crate::navigation::{ReplaySource, Route};
use crate::online::{Connection, ErrorPage, Intent, Need, Place, Requests, RoomSession, Step};

impl App {
    /// The connection stays as it is if it is already to that place.
    pub fn connect(&mut self, place: &Place) {
        let place = self.resolve(place);
        if self.connection.as_ref().is_none_or(|connection| connection.place != place) {
            self.open(place, false);
        }
    }

    /// With whatever password, account and name there now are.
    pub fn reconnect(&mut self) {
        if let Some(place) = self.connection.as_ref().map(|connection| connection.place.clone()) {
            self.open(place, false);
        }
    }

    pub(super) fn resolve(&self, place: &Place) -> Place {
        match (self.platform.own_server(), place) {
            (Some(only), _) => Place::Remote(only),
            (None, Place::Local)
                if self.awaits_match(|it| it != TournamentPhase::Finished)
                    || self.open_challenges().next().is_some() =>
            {
                self.connection.as_ref().map_or(Place::Local, |it| it.place.clone())
            }
            // Our own server, by the address that we gave to friends: still the same account.
            (None, Place::Remote(_)) if self.platform.hosting_at() == Some(place.name()) => {
                Place::Hosted
            }
            (None, place) => place.clone(),
        }
    }

    pub(super) fn open(&mut self, place: Place, takes_over: bool) {
        let old = self.connection.take().filter(|old| old.place == place);
        self.frame_state = Rc::default();
        self.requests = Requests::default();
        self.tournament_session.take_if(|_| old.is_none());
        let address = match &place {
            Place::Remote(address) => Ok(address.clone()),
            Place::Local => self.platform.embedded_server(None),
            Place::Hosted => {
                let host = self.identity.name(&self.settings);
                self.platform.embedded_server(Some(t!("hosted-by", name = host)))
            }
        };
        let address = match address {
            Ok(address) => address,
            Err(problem) => {
                return self.meet(Need::from(ErrorPage::new(t!("cannot-start"), problem)));
            }
        };
        let mut hello = Hello::game(self.identity.name(&self.settings));
        hello.token = self.identity.accounts.tokens.get(&place.name()).cloned();
        if let Some((_, token)) = self.account.signing_in.as_ref().filter(|it| it.0 == place) {
            hello.token = Some(token.clone());
            hello.sign_in = true;
        }
        hello.password = self.server_passwords.get(&place.name()).cloned();
        hello.handling = Some(self.settings.handling);
        hello.keep_name = true;
        // Beside the account's other windows, so that opening the game never disturbs one.
        hello.watch = !takes_over;
        let is_projector = self.stream.is_some()
            || self.tournament_session.as_ref().is_some_and(|it| it.is_projector);
        if is_projector {
            hello.projector = true;
            hello.token = None;
        }
        let token = hello.token.clone();
        let mut connection =
            Connection::new(self.platform.connect(&address, hello), place, address);
        connection.sent_token = token;
        connection.handling = self.settings.handling;
        connection.is_projector = is_projector;
        connection.failure = old.and_then(|old| old.failure);
        self.connection = Some(connection);
    }

    /// Leaves any room, and heads for another. The screen that follows the way comes to the front.
    pub fn start(&mut self, place: &Place, intent: Intent) {
        self.leave();
        if self.lacks_touch_scheme() && intent.leads_straight_to_play() {
            self.pending_route = Some(Route::TouchTrial(Some(Box::new((place.clone(), intent)))));
            return;
        }
        let place = self.resolve(place);
        match intent {
            Intent::Solo(..) => self.practice = Default::default(),
            Intent::Bot(rung) => {
                self.settings.bot_level = rung.level;
                self.settings.bot_rules = rung.rules;
                self.settings.plays_people = false;
            }
            Intent::Quick => self.settings.plays_people = true,
            _ => {}
        }
        let mut session = RoomSession::new(intent, self.time);
        session.gives_up = self.left_offline;
        self.room_session = Some(session);
        self.pending_route = Some(Route::Entering);
        // The server takes handling from the hello.
        let is_usable = self.connection.as_ref().is_some_and(|connection| {
            connection.place == place
                && connection.with(|link, _| *link.status() == Status::Online)
                && connection.handling == self.settings.handling
        });
        if !is_usable {
            self.open(place, false);
        }
    }

    pub fn follow(&mut self, place: &Place, destination: Destination) {
        match destination {
            Destination::Join(code) => self.start(place, Intent::Join(code, None)),
            Destination::Watch(code) => self.start(place, Intent::Watch(code, None)),
            Destination::Replay(id) => {
                self.connect(place);
                self.pending_route = Some(Route::Replay(ReplaySource::Stored(id)));
            }
            Destination::Tournament(code) => self.open_tournament(place, code, false),
            Destination::Projector(code) => self.open_tournament(place, code, true),
        }
    }

    /// On the server that we are connected to.
    pub fn start_here(&mut self, intent: Intent) {
        if let Some(place) = self.connection.as_ref().map(|connection| connection.place.clone()) {
            self.start(&place, intent);
        }
    }

    /// Takes the account's seat from whichever window has it.
    pub fn move_game_here(&mut self, place: &Place, intent: Intent) {
        self.start(place, intent);
        self.edit_session(|session| session.takes_over = true);
    }

    pub fn edit_session(&mut self, edit: impl FnOnce(&mut RoomSession)) {
        if let Some(session) = &mut self.room_session {
            edit(session);
        }
    }

    pub(super) fn watch_closely(&self, players: &[PlayerId]) {
        if let Some(connection) = &self.connection {
            connection.with(|link, _| link.set_front(players));
        }
    }

    /// From here on this window is that player of the profile, with accounts of their own.
    pub fn become_player(&mut self, player: u32) {
        self.leave();
        self.sync_files();
        self.platform.keep_over_reload(KEPT_PLAYER, &player.to_string());
        let (identity, problems) = Identity::load(&*self.platform, player, self.given_name.clone());
        self.identity = identity;
        self.report_all(problems);
        self.reconnect();
    }

    pub fn leave(&mut self) {
        let Some(session) = self.room_session.take() else {
            // Watch is in rooms with no session.
            if self.frame_state.room.is_some() && !self.frame_state.is_seated {
                self.send(ToServer::Leave);
                self.frame_state = Rc::default();
            }
            return;
        };
        self.practice.is_retry = false;
        if matches!(session.step, Step::Asked | Step::Inside) || self.has_place() {
            self.left_offline =
                session.room.map(|(code, _)| code).filter(|_| !self.frame_state.is_online());
            self.send(ToServer::Leave);
            self.frame_state = Rc::default();
        }
        if session.room.is_some_and(|(_, is_seated)| is_seated) {
            self.identity.accounts.in_room_on = None;
        }
    }

    /// `None` outside a room. A game with nobody else has the address of its menu.
    pub fn room_address(&self) -> Option<Address> {
        let session = self.room_session.as_ref()?;
        if session.is_in_match {
            // A match's room is soon gone, and its tournament leads back to it.
            Some(Address::To(self.tournament_session.as_ref()?.destination()))
        } else if session.is_on_ladder {
            Some(Address::Bots)
        } else if session.is_solo
            || matches!(session.intent, Intent::Practice(..)) && session.room.is_none()
        {
            Some(self.board_address().unwrap_or(Address::Solo))
        } else {
            self.address_of_room(session.destination())
        }
    }

    fn has_place(&self) -> bool {
        self.connection.as_ref().is_some_and(|it| it.with(|link, _| link.has_place()))
    }

    pub fn toggle_ready(&mut self) {
        let is_practice_over = self.frame_state.has_result() && self.is_practising();
        let (Some(seat), Some(connection)) = (self.frame_state.seat(), &mut self.connection) else {
            return;
        };
        if self.frame_state.tournament_match().is_some_and(|it| it.over) {
            return;
        }
        connection.handling = self.settings.handling;
        connection
            .send(ToServer::Ready { ready: !seat.ready, handling: Some(connection.handling) });
        // Only `ready` carries handling. The empty board that it starts is replaced at once.
        if is_practice_over {
            self.restart_solo_game();
        }
    }

    pub fn rename(&mut self, name: &Name) {
        self.identity.set_name(&mut self.settings, name.as_str());
        self.send(ToServer::Rename { name: name.as_str().into() });
    }

    pub(super) fn meet(&mut self, need: Need) {
        match (need, &mut self.room_session, &self.connection) {
            (Need::TakeOver, Some(session), Some(connection)) => {
                session.step = Step::Connecting;
                session.takes_over = false;
                self.open(connection.place.clone(), true);
            }
            (Need::TakeOver, ..) => {}
            (Need::End, ..) => {
                self.room_session = None;
                self.identity.accounts.in_room_on = None;
            }
            (Need::EndIn(mut error_page), ..) => {
                error_page.detail = self.without_code(&error_page.detail);
                if let Some((label, ..)) = &mut error_page.remedy {
                    *label = self.without_code(label);
                }
                self.platform.report(&error_page.detail);
                self.alert(&error_page.headline);
                self.room_session = None;
                self.pending_route = Some(Route::ErrorPage(error_page));
            }
        }
    }
}
