//! Reading the server's messages, on every screen and in a hidden tab.

use std::rc::Rc;

use downstack_link::Status;
use downstack_protocol::records::Saved;
use downstack_protocol::{
    About, ErrorCode, Phase, PlayerId, PlayerInfo, RoomInfo, RoundInfo, SeriesEnding, SeriesOver,
    ToClient, ToServer, Welcome, reworded, t,
};

use super::{App, KEPT_PASSWORD};
use crate::app::Question;
use crate::controls::Stroke;
use crate::navigation::Route;
use crate::online::{Intent, Place, Requests, Step};
use crate::settings::DEFAULT_NAME;
use crate::sound::Sound;
use crate::words;

impl App {
    /// `has_input` is any sign of a person in this frame.
    pub fn listen(&mut self, strokes: &[Stroke], has_input: bool) {
        if self.is_watched() && std::mem::take(&mut self.has_alert) {
            self.platform.set_alert(None);
        }
        let next = |app: &App| app.connection.as_ref()?.with(|link, _| link.next_message());
        while let Some(message) = next(self) {
            self.hear(message);
        }
        match self.replay_to_save.as_ref().and_then(|reply| reply.try_recv().ok()) {
            Some(Ok(file)) => self.save_replay(&file.0),
            Some(Err(problem)) => self.toasts.add(problem),
            None => {}
        }
        let is_in_menu = std::mem::take(&mut self.is_in_menu);
        let Some(connection) = &mut self.connection else { return };
        self.date = connection.date(self.time).unwrap_or(self.date);
        // Keys first, so that they show in this very frame.
        connection.send_keys(strokes, self.time, !self.is_typing && !is_in_menu);
        connection.with(|link, _| link.set_prediction(self.settings.prediction));
        self.frame_state = Rc::new(connection.frame_state());
        self.update_practice(is_in_menu);
        self.send_puzzle_answers();
        self.follow_into_challenge();
        self.update_tournament();
        self.update_chats();
        self.update_connection(has_input);
        self.keep_account();
        if self.is_browser() {
            self.keep_chats();
        }
    }

    fn update_connection(&mut self, has_input: bool) {
        let (state, is_hidden) = (self.frame_state.clone(), self.platform.is_hidden());
        let Some(connection) = &mut self.connection else { return };
        if let Some(Status::Failed(failure)) = &state.status {
            if !std::mem::replace(&mut connection.has_failed, true) {
                connection.failure = Some((failure.clone(), self.time));
            }
            if let Some(session) = &self.room_session {
                let need = session.failed(connection, failure);
                self.meet(need);
            } else if !is_hidden
                && connection.is_due_a_retry(self.time, has_input || connection.is_projector)
            {
                self.reconnect();
            }
            return;
        }
        let is_asking = self.room_session.as_ref().map_or(!is_hidden, |session| {
            matches!(session.step, Step::Checking | Step::Elsewhere(_))
        });
        if is_asking && state.is_online() {
            connection.keep_presence_fresh(self.time);
        }
        let Some(session) = &mut self.room_session else { return };
        let was_connecting = session.step == Step::Connecting;
        if let Some(need) = session.pursue(connection, &state, self.time) {
            self.meet(need);
        } else if was_connecting {
            self.postpone_if_diverted();
        }
    }

    fn hear(&mut self, mut message: ToClient) {
        if self.hear_of_challenges(&message) {
            return;
        }
        match &mut message {
            ToClient::Error(refusal) => refusal.message = self.without_code(&refusal.text()),
            ToClient::Notice { message, wording, .. } => {
                *message = self.without_code(&reworded(message, wording.as_deref()))
            }
            _ => {}
        }
        let Some(connection) = &mut self.connection else { return };
        connection.hear(self.time, &message);
        let is_projector = connection.is_projector;
        // A link to sign in with is not the account in use, and its own screen says what is wrong.
        if matches!(&message, ToClient::Error(it) if it.code == ErrorCode::Erased)
            && self.account.signing_in.is_none()
        {
            return self.forget_account();
        }
        if let Some(need) =
            self.room_session.as_mut().and_then(|session| session.hear(connection, &message))
        {
            return self.meet(need);
        }
        if let ToClient::Error(refusal) = &message {
            if self.tournament_session.as_mut().is_some_and(|it| it.refused(refusal)) {
                return;
            } else if matches!(refusal.code, ErrorCode::TooFast | ErrorCode::NotAllowed) {
                for chat in self.chats() {
                    chat.refused();
                }
            }
        }
        self.learn_names(&message);
        if is_the_links_own(&message) || self.requests.deliver(&message) {
            return;
        }
        match message {
            ToClient::Welcome(welcome) => self.welcomed(&welcome),
            ToClient::Renamed { name } => self.renamed(&name),
            ToClient::Notice { message, .. } => {
                // The call to a match comes before its room session, and is soon out of date.
                let (time, is_call) = (self.time, self.has_just_changed_rooms());
                let chat = self.chats().next().filter(|_| !is_call);
                if let Some(chat) = chat {
                    chat.add(None, &message, time);
                }
                self.alert(&message);
                self.toasts.add(message);
            }
            ToClient::Closing { .. } => self.alert(t!("server-is-stopping")),
            ToClient::Chat { player, name, text } => self.said(player, name, &text),
            ToClient::TournamentChat { tournament, player, name, text } => {
                if let Some(open) =
                    self.tournament_session.as_mut().filter(|it| it.code == tournament)
                {
                    open.chat.add(Some((player, name)), &text, self.time);
                }
            }
            ToClient::Room(room) => self.room_changed(&room),
            ToClient::RoundStart(round) => self.round_started(&round, false),
            ToClient::RoundInfo(round) => self.round_started(&round, true),
            ToClient::NewToken { token } => self.use_new_key(&token),
            ToClient::SeriesOver(over) => self.series_ended(&over),
            ToClient::Saved(saved) => self.saved(&saved),
            ToClient::RulingWarning(warning) => {
                self.question = self.tournament().map(|info| Question::of_warning(&info, warning))
            }
            // The room that a projector asked for may have just closed, which is nobody's concern.
            ToClient::Error(refusal) if !is_projector => self.toasts.add(refusal.message),
            _ => {}
        }
    }

    /// Since the last frame.
    fn has_just_changed_rooms(&self) -> bool {
        let present =
            self.connection.as_ref().and_then(|it| it.with(|link, _| Some(link.room()?.room)));
        present.is_some() && present != self.frame_state.room.as_ref().map(|room| room.room)
    }

    fn welcomed(&mut self, welcome: &Welcome) {
        let Some(place) = self.connection.as_ref().map(|it| it.place.clone()) else { return };
        self.welcomes += 1;
        self.requests = Requests::default();
        if let Some(password) = self.server_passwords.get(&place.name()) {
            self.platform.keep_over_reload(KEPT_PASSWORD, password);
        }
        if self.connection.as_ref().is_some_and(|it| it.is_projector) {
            return;
        }
        self.note_account(&place, welcome);
        // Looking at another server's records does not make it ours.
        if matches!(place, Place::Remote(_)) && self.usual_place().as_ref() == Some(&place) {
            self.settings.remember_server(place.name());
            self.settings.name_server(place.name(), About::short_name(&welcome.server_name));
        }
        // An account keeps its name, unless it has none or is on our own computer.
        let follows_ours = !matches!(place, Place::Remote(_))
            || welcome.name == DEFAULT_NAME
            || self.identity.has_new_name(&self.settings);
        let ours = self.identity.name(&self.settings);
        if follows_ours && welcome.name != ours && ours != DEFAULT_NAME {
            self.send(ToServer::Rename { name: ours });
        } else {
            self.renamed(&welcome.name);
        }
    }

    /// The server has this name for us.
    pub fn renamed(&mut self, name: &str) {
        if self.connection.as_ref().is_some_and(|it| matches!(it.place, Place::Remote(_))) {
            self.identity.adopt_name(&mut self.settings, name);
        }
    }

    /// `is_heard_of_late` is for a start that a dropped connection may have missed.
    fn round_started(&mut self, round: &RoundInfo, is_heard_of_late: bool) {
        let (Some(connection), Some(session)) = (&self.connection, &mut self.room_session) else {
            return;
        };
        let (is_under_way, is_ours) = connection.with(|link, _| {
            let has_us = round.seats.iter().any(|seat| Some(seat.player) == link.me());
            (
                link.room().is_some_and(|room| room.phase != Phase::Waiting),
                has_us && link.is_seated(),
            )
        });
        if is_heard_of_late
            && (!is_under_way || self.frame_state.is_round_live() || session.step != Step::Inside)
        {
            return;
        }
        session.rounds += 1;
        self.account.is_offering_link = false;
        if is_ours {
            let is_found = session.intent == Intent::Quick && session.rounds == 1;
            self.pending_route = Some(Route::Game);
            self.alert(if is_found { t!("opponent-found") } else { t!("your-round-is-starting") });
        }
    }

    fn said(&mut self, player: PlayerId, name: String, text: &str) {
        let (alert, Some(session)) = (format!("{name}: {text}"), &mut self.room_session) else {
            return;
        };
        if session.chat.add(Some((player, name)), text, self.time) && player != self.frame_state.me
        {
            self.alert(&alert);
        }
    }

    fn room_changed(&mut self, room: &RoomInfo) {
        let state = self.frame_state.clone();
        let Some(before) = state.room.as_ref().filter(|it| state.is_seated && !it.in_series) else {
            return;
        };
        if let Some(new) = room.players.iter().find(|it| before.player(it.player).is_none()) {
            self.alert(&t!("name-has-joined", name = new.name));
        }
        // We asked for a rematch, not for a game with whoever sits down next.
        let is_gone = |it: &PlayerInfo| {
            it.player != state.me
                && room.player(it.player).is_none()
                && state.series().is_some_and(|series| series.includes(it.player))
        };
        if before.players.len() == 2 && before.players.iter().any(is_gone) && !state.is_match() {
            self.send(ToServer::Ready { ready: false, handling: None });
        }
    }

    fn series_ended(&mut self, over: &SeriesOver) {
        let state = self.frame_state.clone();
        let is_won = over.winners.contains(&state.me) && over.reason != SeriesEnding::Forfeit;
        let Some(rung) = state.rung().filter(|_| is_won) else { return };
        self.identity.ladder.add_win(rung);
        if self.settings.rung() == rung {
            self.settings.bot_level = rung.next().unwrap_or(rung).level;
        }
    }

    /// After a restart there is no result screen to say it.
    fn saved(&mut self, saved: &Saved) {
        let is_rated = saved.ratings.iter().any(|it| it.player == self.frame_state.me);
        self.account.has_earned |= (saved.new_best && self.frame_state.is_seated || is_rated)
            && self.sign_in_link().is_some();
        let Some(connection) = self.connection.as_ref().filter(|_| saved.new_best) else { return };
        let restarted =
            connection.with(|link, _| Some(link.round().filter(|it| it.over.is_none())?.info.mode));
        if let Some((mode, best)) = restarted.zip(saved.best) {
            self.toasts.add(t!("new-personal-best-record", record = words::record(mode, best)));
        }
    }

    pub(super) fn is_watched(&self) -> bool {
        self.is_attended && !self.platform.is_hidden()
    }

    /// Calls back someone who is looking at something else.
    pub(super) fn alert(&mut self, news: &str) {
        if !self.is_watched() {
            self.has_alert = true;
            self.platform.set_alert(Some(news));
            self.play(Sound::Alert);
        }
    }
}

/// An error that the link recovers from by itself, or that shows as the connection's state.
fn is_the_links_own(message: &ToClient) -> bool {
    let ToClient::Error(refusal) = message else { return false };
    refusal.fatal
        || matches!(
            refusal.code,
            ErrorCode::ServerClosing | ErrorCode::BadInputs | ErrorCode::TooFarAhead
        )
}
