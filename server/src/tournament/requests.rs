//! What can be asked of the tournaments, by a client or by a moderator.

use downstack_protocol::tournament::{
    MatchId, Ruling, RulingWarning, TournamentCode, TournamentOptions,
};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, Watcher, phrase};

use super::Tournament;
use super::live::LiveTournament;
use super::referee::Consequences;
use super::table::{PER_ACCOUNT, Tournaments};
use super::venue::Venue;
use crate::limits::Address;
use crate::room::{Channel, Context, Room, checked_chat, spend_on_chat};
use crate::sessions::{Client, ConnectionId, Person};

#[derive(Clone, Copy)]
pub enum TournamentRequest<'a> {
    Create(&'a TournamentOptions),
    Configure(TournamentCode, &'a TournamentOptions),
    /// With `may_be_late`, after the start it asks an organiser.
    Join {
        code: TournamentCode,
        password: &'a str,
        may_be_late: bool,
    },
    Leave(TournamentCode),
    Start(TournamentCode),
    Watch(Option<TournamentCode>),
    Chat(TournamentCode, &'a str),
    Referee {
        code: TournamentCode,
        ruling: Ruling,
        undoes: &'a [MatchId],
    },
}

impl TournamentRequest<'_> {
    pub fn code(mut self) -> Option<TournamentCode> {
        self.code_mut().copied()
    }

    fn code_mut(&mut self) -> Option<&mut TournamentCode> {
        match self {
            Self::Create(_) => None,
            Self::Watch(code) => code.as_mut(),
            Self::Configure(code, _)
            | Self::Join { code, .. }
            | Self::Leave(code)
            | Self::Start(code)
            | Self::Chat(code, _)
            | Self::Referee { code, .. } => Some(code),
        }
    }
}

impl Tournaments {
    pub fn handle<V: Venue>(
        &mut self,
        venue: &mut V,
        connection: ConnectionId,
        mut request: TournamentRequest,
    ) -> Result<(), Refusal> {
        if let Some(code) = request.code_mut() {
            *code = self.resolve(*code);
        }
        let person = venue.sessions()[connection].person.clone();
        match request {
            TournamentRequest::Create(options) => {
                let code = self.create(venue, &person, options)?;
                self.ask(venue, code, |live, venue| {
                    live.add_to_audience(venue, person.id, Some(connection));
                    live.note_change();
                    Ok(())
                })
            }
            TournamentRequest::Configure(code, options) => {
                let [spare_code] = self.unused_codes(&mut venue.context().random)?;
                let configured = self.ask(venue, code, |live, venue| {
                    live.tournament.configure(person.id, options, spare_code, venue.context())?;
                    // A new password shows in nothing, so the sender is answered in any case.
                    live.note_change();
                    live.add_to_audience(venue, person.id, Some(connection));
                    Ok(())
                });
                self.drop_used_codes();
                configured
            }
            TournamentRequest::Join { code, password, may_be_late } => {
                if self.get(code).is_some_and(|it| !it.involves(person.id)) {
                    self.require_few(person.id)?;
                }
                self.ask(venue, code, |live, venue| {
                    live.join(venue, &person, password, may_be_late)?;
                    live.add_to_audience(venue, person.id, Some(connection));
                    Ok(())
                })
            }
            TournamentRequest::Leave(code) => {
                self.ask(venue, code, |live, venue| live.drop_out(venue, person.id))
            }
            TournamentRequest::Start(code) => self.start_by_hand(venue, &person, code),
            TournamentRequest::Watch(code) => self.watch(venue, connection, code),
            TournamentRequest::Chat(code, text) => {
                self.ask(venue, code, |live, venue| live.chat(venue, connection, &person, text))
            }
            TournamentRequest::Referee { code, ruling, undoes } => {
                let maker = self.get(code).and_then(|it| it.maker);
                let space = self.require_space(venue, maker);
                let runs_bots = self.limits.bots.min(self.limits.bots_per_address) >= 2;
                self.ask(venue, code, |live, venue| {
                    if let Some(warning) = live.weigh(venue, person.id, ruling, undoes, space)? {
                        venue.send(connection, &ToClient::RulingWarning(warning));
                        return Ok(());
                    } else if matches!(ruling, Ruling::AddBots { .. }) && !runs_bots {
                        let message = phrase!("server-runs-too-few-bots");
                        return Err(Refusal::new(ErrorCode::ServerFull, message));
                    }
                    live.rule(venue, connection, person.id, ruling)
                })
            }
        }
    }

    /// For a moderator. Returns its name.
    pub fn take_charge(
        &mut self,
        venue: &mut impl Venue,
        code: TournamentCode,
        moderator: Watcher,
    ) -> Result<String, Refusal> {
        self.ask(venue, self.resolve(code), |live, venue| {
            let player = moderator.player;
            live.tournament.put_in_charge(moderator);
            live.add_to_audience(venue, player, None);
            live.note_change();
            Ok(live.tournament.settings.name.clone())
        })
    }

    /// For a moderator. Returns the old name, if the tournament is in memory.
    pub fn rename(
        &mut self,
        venue: &mut impl Venue,
        code: TournamentCode,
        name: &str,
    ) -> Option<Result<String, Refusal>> {
        let code = self.resolve(code);
        self.visit(venue, code, |live, venue| {
            let old = live.tournament.fix_name(name)?;
            live.note_change();
            // Also those whose matches are over. Each is named after it.
            let rooms = venue.rooms().filter(|room| room.tournament() == Some(code));
            for code in rooms.map(Room::code).collect::<Vec<_>>() {
                venue.visit_room(code, |room, context| {
                    let name = room.name().replacen(&old, &live.tournament.settings.name, 1);
                    room.fix_name(context, name);
                });
            }
            Ok(old)
        })
    }

    fn ask<V: Venue, T>(
        &mut self,
        venue: &mut V,
        code: TournamentCode,
        call: impl FnOnce(&mut LiveTournament, &mut V) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.visit(venue, code, call).unwrap_or_else(|| {
            let message = if self.closed.contains(&code) {
                phrase!("tournament-code-is-over-server", code = code)
            } else {
                phrase!("there-is-no-tournament-code-on-server", code = code)
            };
            Err(Refusal::new(ErrorCode::NotFound, message))
        })
    }

    fn create(
        &mut self,
        venue: &mut impl Venue,
        person: &Person,
        options: &TournamentOptions,
    ) -> Result<TournamentCode, Refusal> {
        let [code, spare_code] = self.unused_codes(&mut venue.context().random)?;
        let organiser = Watcher { player: person.id, name: person.name.clone() };
        let mut tournament = Tournament::new(code, vec![organiser], person.address);
        tournament.configure(person.id, options, spare_code, venue.context())?;
        self.require_space(venue, person.address)?;
        self.require_few(person.id)?;
        self.count_creation(venue, person)?;
        self.insert(venue, tournament);
        Ok(code)
    }

    fn count_creation(&mut self, venue: &mut impl Venue, person: &Person) -> Result<(), Refusal> {
        let refusal =
            || Refusal::new(ErrorCode::TooFast, phrase!("too-many-tournaments-were-created"));
        self.creations.spend(venue.context().now, person.address).then_some(()).ok_or_else(refusal)
    }

    fn start_by_hand(
        &mut self,
        venue: &mut impl Venue,
        person: &Person,
        code: TournamentCode,
    ) -> Result<(), Refusal> {
        // An edition's end opens another, so starting them one after another would have no limit.
        if self
            .get(code)
            .is_some_and(|it| it.event.is_some() && it.require_organiser(person.id).is_ok())
        {
            self.count_creation(venue, person)?;
        }
        self.ask(venue, code, |live, venue| {
            live.tournament.require_organiser(person.id)?;
            let Context { date, random, .. } = venue.context();
            live.tournament.start(*date, random).map(|()| live.note_change())
        })
    }

    /// For one more that is not finished.
    fn require_space(&self, venue: &mut impl Venue, maker: Option<Address>) -> Result<(), Refusal> {
        let from_there = self.unfinished().filter(|it| maker.is_some() && it.maker == maker);
        let message = if venue.context().closing {
            let message = phrase!("server-is-shutting-down-and-opens-no-new-tournaments");
            return Err(Refusal::new(ErrorCode::ServerClosing, message));
        } else if self.unfinished().count() >= self.limits.tournaments as usize {
            let most = phrase!("tournament-count", count = self.limits.tournaments);
            phrase!("server-runs-at-most", most = most)
        } else if from_there.count() >= self.limits.tournaments_per_address as usize {
            let most = phrase!("tournament-count", count = self.limits.tournaments_per_address);
            phrase!("one-address-can-run-most", most = most)
        } else {
            return Ok(());
        };
        Err(Refusal::new(ErrorCode::ServerFull, message))
    }

    fn require_few(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.unfinished().filter(|it| it.involves(player)).count() < PER_ACCOUNT {
            return Ok(());
        }
        let message = phrase!("in-too-many-tournaments", most = PER_ACCOUNT);
        Err(Refusal::new(ErrorCode::ServerFull, message))
    }

    /// A connection watches one at a time, besides those of its account.
    fn watch(
        &mut self,
        venue: &mut impl Venue,
        connection: ConnectionId,
        code: Option<TournamentCode>,
    ) -> Result<(), Refusal> {
        if let Some(code) = code {
            self.ask(venue, code, |live, venue| {
                live.audience.add(venue, connection);
                Ok(())
            })?;
        }
        let Some(client) = venue.client_mut(connection) else { return Ok(()) };
        client.watching = code;
        for (&other, live) in &mut self.live {
            if Some(other) != code && !live.tournament.involves(client.person.id) {
                live.audience.connections.remove(&connection);
            }
        }
        Ok(())
    }
}

impl LiveTournament {
    fn join(
        &mut self,
        venue: &mut impl Venue,
        person: &Person,
        password: &str,
        may_be_late: bool,
    ) -> Result<(), Refusal> {
        let enter = if may_be_late { Tournament::ask_to_enter } else { Tournament::enter };
        let has_changed = enter(&mut self.tournament, venue.context().now, person, password)?;
        if self.tournament.note_if_moderator(person) || has_changed {
            self.note_change();
        }
        if has_changed && self.tournament.is_latecomer(person.id) {
            for organiser in self.tournament.organisers() {
                self.audience.notify(venue, organiser, phrase!("someone-asks-to-enter-tournament"));
            }
        }
        Ok(())
    }

    fn drop_out(&mut self, venue: &mut impl Venue, player: PlayerId) -> Result<(), Refusal> {
        let called = self.called_room_of(venue, player).filter(|_| self.tournament.arena.is_none());
        if let Some(code) = called.map(|(_, room)| room.code()) {
            venue.visit_room(code, |room, context| room.concede_match(context, player));
            self.hear_endings(venue);
        }
        if self.tournament.drop_out(venue.context().now, player)? {
            self.note_change();
        }
        Ok(())
    }

    fn chat(
        &mut self,
        venue: &mut impl Venue,
        connection: ConnectionId,
        person: &Person,
        text: &str,
    ) -> Result<(), Refusal> {
        let LiveTournament { tournament, audience, .. } = self;
        if tournament.note_if_moderator(person) {
            audience.note_change();
        }
        let (text, now) = (checked_chat(text)?, venue.context().now);
        if !audience.has(connection) {
            return Err(Refusal::new(ErrorCode::NotAllowed, phrase!("open-tournament-to-chat")));
        }
        tournament.require_voice(person.id)?;
        if let Some(client) = venue.client_mut(connection) {
            spend_on_chat(&mut client.chat, now)?;
        }
        let listener = |&connection: &ConnectionId| {
            let Client { person: it, is_projector, .. } = venue.sessions().client(connection)?;
            (!is_projector && tournament.hears_chat(it.id) && !it.blocks(person.id))
                .then_some((connection, it.id))
        };
        let (listeners, heard_by): (Vec<_>, Vec<_>) =
            audience.connections.iter().filter_map(listener).unzip();
        venue.context().log_chat(
            Channel::Tournament(tournament.code()),
            person,
            &text,
            heard_by.into(),
        );
        let (tournament, player, name) = (tournament.code(), person.id, person.name.clone());
        venue.broadcast(listeners, &ToClient::TournamentChat { tournament, player, name, text });
        Ok(())
    }

    /// Returns a warning if the ruling would undo more than it may. `space` is for one that would
    /// open a finished tournament again.
    fn weigh(
        &mut self,
        venue: &mut impl Venue,
        sender: PlayerId,
        ruling: Ruling,
        may_undo: &[MatchId],
        space: Result<(), Refusal>,
    ) -> Result<Option<RulingWarning>, Refusal> {
        // A ruling takes each match as it stands now.
        self.follow_rooms(venue);
        let Consequences { undone, stopped } = self.tournament.weigh(sender, ruling)?;
        let can_reopen = matches!(
            ruling,
            Ruling::Replay { .. }
                | Ruling::Award { .. }
                | Ruling::Reinstate { .. }
                | Ruling::TakeBackStart
        );
        if can_reopen && self.tournament.is_finished() {
            space?;
        }
        // A stopped series is unrated, so an organiser must not be able to stop one that they are losing.
        if self.called_room_of(venue, sender).is_some_and(|(index, room)| {
            let is_rated = room.unfinished_series().is_some_and(|series| series.info.rated);
            stopped.contains(&index) && (is_rated || room.recorder().is_some())
        }) {
            let message = phrase!("would-stop-your-own-match");
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        let is_agreed = undone.iter().all(|id| may_undo.contains(id));
        let warning = RulingWarning { tournament: self.tournament.code(), ruling, undoes: undone };
        Ok((!is_agreed).then_some(warning))
    }

    fn rule(
        &mut self,
        venue: &mut impl Venue,
        connection: ConnectionId,
        sender: PlayerId,
        ruling: Ruling,
    ) -> Result<(), Refusal> {
        let is_named = |client: &&Client| matches!(ruling, Ruling::CoOrganiser { player, .. } if player == client.person.id);
        let named = self.audience.clients(venue.sessions()).find(is_named);
        let name = named.filter(|it| !it.is_projector).map(|it| it.person.name.clone());
        let mut answered: Vec<PlayerId> = self.tournament.latecomers().collect();
        if let Some(message) = self.tournament.rule(venue.context().now, sender, ruling, name)? {
            venue.send(connection, &ToClient::notice(message));
        }
        tracing::info!(tournament = %self.tournament.code(), organiser = %sender, ?ruling, "ruling");
        self.note_change();
        answered.retain(|&player| !self.tournament.is_latecomer(player));
        for player in answered {
            if self.tournament.involves(player) {
                self.add_to_audience(venue, player, None);
            } else {
                let message = phrase!("organiser-could-not-let-you");
                self.audience.notify(venue, player, message);
            }
        }
        match ruling {
            Ruling::CoOrganiser { player, organises: true } => {
                self.add_to_audience(venue, player, None)
            }
            Ruling::Admit { .. } => self.relabel_rooms(venue),
            _ => {}
        }
        Ok(())
    }
}
