//! Opening a tournament, and following the server when it takes us to a match.

use std::sync::Arc;

use downstack_link::{Destination, Status};
use downstack_protocol::tournament::{
    EntrantStatus, TournamentCode, TournamentInfo, TournamentPhase,
};
use downstack_protocol::{PlayerId, ToServer, t};

use super::App;
use crate::address::Address;
use crate::navigation::Route;
use crate::online::{Chat, Intent, Place, RoomSession, Step, TournamentSession};
use crate::sound::Sound;
use crate::words;

impl App {
    pub fn open_tournament(&mut self, place: &Place, code: TournamentCode, is_projector: bool) {
        self.leave();
        self.connect(place);
        self.tournament_session = Some(TournamentSession::new(code, is_projector));
        self.pending_route = Some(if is_projector { Route::Projector } else { Route::Tournament });
        if self.connection.as_ref().is_some_and(|it| it.is_projector != is_projector) {
            self.reconnect();
        }
    }

    pub fn open_tournament_here(&mut self, code: TournamentCode) {
        if let Some(place) = self.connection.as_ref().map(|connection| connection.place.clone()) {
            self.open_tournament(&place, code, false);
        }
    }

    pub fn close_tournament(&mut self) {
        match self.tournament_session.take() {
            Some(session) if session.is_projector => self.reconnect(),
            Some(_) => self.send(ToServer::WatchTournament { tournament: None }),
            None => {}
        }
    }

    /// The one that is open.
    pub fn tournament(&self) -> Option<Arc<TournamentInfo>> {
        self.tournament_session.as_ref()?.info.clone()
    }

    /// Whoever has a line in the room's chat or the tournament's.
    pub fn speakers(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        let of_room = self.room_session.iter().map(|session| &session.chat);
        let chats = of_room.chain(self.tournament_session.iter().map(|session| &session.chat));
        chats.flat_map(Chat::speakers)
    }

    /// With their number, since no list of the tournament's has them.
    pub fn watcher_name(&self, player: PlayerId) -> String {
        let name = self.speakers().find(|it| it.0 == player).map_or("", |it| it.1);
        words::with_number(player, name)
    }

    /// Someone whose own match is due would only be fetched back.
    pub fn is_free_to_watch(&self, info: &TournamentInfo) -> bool {
        info.next_match_of(self.frame_state.me).is_none_or(|it| it.room.is_none())
    }

    /// The server may call us to a match, so we must stay on it, also while the connection is down.
    pub fn awaits_match(&self, holds: impl Fn(TournamentPhase) -> bool) -> bool {
        let Some(connection) = &self.connection else { return false };
        connection.with(|link, _| {
            let is_still_in = |info: &Arc<TournamentInfo>| {
                let entrant = link.me().and_then(|me| info.entrant(me));
                // Someone who has entered next week's event is free until then.
                let is_near = info.settings.starts_at.is_none_or(|start| start < self.date + 3600);
                holds(info.phase)
                    && is_near
                    && entrant.is_some_and(|it| it.status == EntrantStatus::In)
            };
            !matches!(link.status(), Status::Failed(_))
                && link.tournaments().iter().any(is_still_in)
        })
    }

    pub(super) fn update_tournament(&mut self) {
        // A link that has failed still has its last room.
        if !self.frame_state.is_online() {
            return;
        }
        self.follow_into_match();
        self.call_to_match();
        if let Some((session, connection)) =
            self.tournament_session.as_mut().zip(self.connection.as_ref())
        {
            session.follow(connection, &self.frame_state, self.welcomes);
        }
        self.take_back_abandoned_seat();
    }

    /// Whoever is in a match's room has its tournament open, and a seat there ends any other session.
    fn follow_into_match(&mut self) {
        let state = self.frame_state.clone();
        let Some((room, room_match)) = state.room.as_ref().zip(state.tournament_match()) else {
            return;
        };
        let is_known =
            |it: &RoomSession| it.step == Step::Inside && it.room == Some((room.room, true));
        if state.is_seated && !room_match.over && !self.room_session.as_ref().is_some_and(is_known)
        {
            self.room_session = Some(RoomSession::inside(room.room, self.time));
            self.pending_route = Some(Route::Room);
        }
        if self.room_session.is_some()
            && self.tournament_session.as_ref().is_none_or(|it| it.code != room_match.tournament)
        {
            self.tournament_session = Some(TournamentSession::new(room_match.tournament, false));
        }
    }

    /// Whenever a forfeit's clock starts for us, with a sound even for someone who is looking.
    fn call_to_match(&mut self) {
        let (state, room_match) = (self.frame_state.clone(), self.frame_state.tournament_match());
        let is_awaited_here = state.is_match_waiting() && room_match.is_some_and(|it| !it.paused);
        let is_due = state.is_seated && (is_awaited_here || state.match_due_elsewhere().is_some());
        let Some(session) = &mut self.room_session else { return };
        if std::mem::replace(&mut session.is_match_due, is_due) || !is_due {
            return;
        }
        if self.is_watched() {
            self.play(Sound::Alert)
        } else {
            self.alert(t!("your-match-is-due"))
        }
    }

    /// After a reload, our seat is being kept for the page that was.
    fn take_back_abandoned_seat(&mut self) {
        let Some(connection) = self.connection.as_mut().filter(|_| self.room_session.is_none())
        else {
            return;
        };
        let elsewhere =
            connection.presence.as_ref().and_then(|it| it.elsewhere).filter(|it| it.away);
        let Some(room) = elsewhere.and_then(|it| it.room) else { return };
        let is_our_match = |info: &Arc<TournamentInfo>| {
            info.next_match_of(self.frame_state.me).is_some_and(|it| it.room == Some(room))
        };
        if let Some(ours) = self.frame_state.tournaments.iter().find(|info| is_our_match(info)) {
            connection.presence = None;
            if let Some(Address::To(link)) = self.address
                && !matches!(link, Destination::Tournament(code) if ours.has_code(code))
            {
                self.postpone(link);
            }
            self.start_here(Intent::Join(room, None));
            if let Some(session) = &mut self.room_session {
                session.asks_name = false;
            }
        }
    }
}
