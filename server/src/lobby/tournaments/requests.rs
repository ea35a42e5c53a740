//! Messages about tournaments.

use downstack_protocol::tournament::{
    MatchId, Ruling, RulingWarning, TournamentCode, TournamentOptions, TournamentSettings,
};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, ToServer, Watcher};
use rand::RngExt;

use super::{ConnectionId, LiveTournament, Lobby, PER_ACCOUNT};
use crate::limits::{spoken, too_many_guesses};
use crate::room::{Person, checked_chat, require_readable, spend_on_chat};
use crate::tournament::Tournament;

pub fn is_for_tournaments(message: &ToServer) -> bool {
    use ToServer::*;
    matches!(
        message,
        ListTournaments { .. }
            | CreateTournament(_)
            | ConfigureTournament { .. }
            | JoinTournament { .. }
            | LeaveTournament { .. }
            | StartTournament { .. }
            | WatchTournament { .. }
            | TournamentChat { .. }
            | Referee { .. }
    )
}

/// Who a message is from.
struct Sender {
    connection: ConnectionId,
    person: Person,
}

impl Lobby {
    pub(in crate::lobby) fn handle_for_tournament(
        &mut self,
        connection: ConnectionId,
        message: ToServer,
    ) -> Result<(), Refusal> {
        let sender = &Sender { connection, person: self.clients[&connection].person.clone() };
        let player = sender.person.id;
        match message {
            ToServer::ListTournaments { page } => {
                let list = self.public_tournaments(page, sender.person.features);
                self.context.effects.send(connection, &ToClient::Tournaments(list));
                Ok(())
            }
            ToServer::CreateTournament(options) => self.create_tournament(sender, &options),
            ToServer::ConfigureTournament { tournament, options } => {
                self.change_tournament(tournament, |lobby, live| {
                    lobby.require_audience_can_read(live, &options)?;
                    live.tournament.configure(player, &options, &mut lobby.context.random)
                })
            }
            ToServer::JoinTournament { tournament, password } => {
                self.join_tournament(sender, tournament, &password.unwrap_or_default())
            }
            ToServer::LeaveTournament { tournament } => {
                self.change_tournament(tournament, |lobby, live| lobby.drop_out(live, player))
            }
            ToServer::StartTournament { tournament } => self
                .change_tournament(tournament, |lobby, live| {
                    live.tournament.start(player, &mut lobby.context.random)
                }),
            ToServer::WatchTournament { tournament } => self.watch_tournament(sender, tournament),
            ToServer::TournamentChat { tournament, text } => {
                self.ask_tournament(tournament, |lobby, live| lobby.chat(live, sender, &text))
            }
            ToServer::Referee { tournament, ruling, undoes } => self
                .ask_tournament(tournament, |lobby, live| {
                    lobby.referee(live, sender, ruling, &undoes)
                }),
            _ => Err(Refusal::new(ErrorCode::OutOfTurn, "That message is not for a tournament.")),
        }
    }

    fn ask_tournament(
        &mut self,
        code: TournamentCode,
        call: impl FnOnce(&mut Lobby, &mut LiveTournament) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.in_tournament(code, call).unwrap_or_else(|| {
            let message = if self.has_closed_tournament(code) {
                format!(
                    "Tournament {code} is over. This server has its results at /tournaments/{code}"
                )
            } else {
                format!("There is no tournament {code} on this server. Check the code.")
            };
            Err(Refusal::new(ErrorCode::NotFound, message))
        })
    }

    fn change_tournament(
        &mut self,
        code: TournamentCode,
        change: impl FnOnce(&mut Lobby, &mut LiveTournament) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.ask_tournament(code, |lobby, live| change(lobby, live).map(|()| live.note_change()))
    }

    fn create_tournament(
        &mut self,
        sender: &Sender,
        options: &TournamentOptions,
    ) -> Result<(), Refusal> {
        let (Sender { connection, person }, now) = (sender, self.context.now);
        let settings = TournamentSettings::default().with(options)?;
        require_readable(person.features, &settings.room_settings(), "That tournament")?;
        self.require_space_for_tournament(person)?;
        if !self.tournaments.creations.spend(now, person.address) {
            let message = "Too many tournaments were created from your address in the last hour.";
            return Err(Refusal::new(ErrorCode::TooFast, message));
        }
        self.make_way_for_tournament();
        let code = self.unused_tournament_code();
        let organiser = Watcher { player: person.id, name: person.name.clone() };
        let tournament =
            Tournament::new(code, organiser, person.address, options, &mut self.context.random)?;
        self.tournaments.live.insert(code, LiveTournament::new(tournament, now));
        self.change_tournament(code, |lobby, live| {
            lobby.add_to_audience(live, person.id, Some(*connection));
            Ok(())
        })
    }

    fn require_space_for_tournament(&self, person: &Person) -> Result<(), Refusal> {
        let (unfinished, limits) = (|| self.tournaments.unfinished(), &self.limits);
        let from_there =
            unfinished().filter(|it| it.maker().is_some() && it.maker() == person.address);
        let message = if self.context.closing {
            let message = "The server is shutting down and opens no new tournaments.";
            return Err(Refusal::new(ErrorCode::ServerClosing, message));
        } else if unfinished().count() >= limits.tournaments as usize {
            let most = spoken(limits.tournaments, "tournament");
            format!("This server runs at most {most} at once. Try again when one has finished.")
        } else if from_there.count() >= limits.tournaments_per_address as usize {
            let most = spoken(limits.tournaments_per_address, "tournament");
            format!(
                "One address can run {most} at once, and yours does. Finish or cancel one first."
            )
        } else {
            return self.require_few_tournaments(person.id);
        };
        Err(Refusal::new(ErrorCode::ServerFull, message))
    }

    fn require_few_tournaments(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.tournaments.unfinished().filter(|it| it.involves(player)).count() < PER_ACCOUNT {
            return Ok(());
        }
        let message =
            format!("You are in {PER_ACCOUNT} tournaments already. Leave or cancel one first.");
        Err(Refusal::new(ErrorCode::ServerFull, message))
    }

    /// Finished ones stay in memory only while there is room.
    fn make_way_for_tournament(&mut self) {
        let finished = self.tournaments.live.iter().filter(|(_, it)| it.tournament.is_finished());
        let oldest = finished.min_by_key(|(_, live)| live.active_at).map(|(&code, _)| code);
        let is_full = self.tournaments.live.len() >= self.limits.tournaments as usize;
        oldest.filter(|_| is_full).into_iter().for_each(|code| self.close_tournament(code));
    }

    fn unused_tournament_code(&mut self) -> TournamentCode {
        loop {
            let number = self.context.random.random_range(0..TournamentCode::COUNT);
            let code = TournamentCode::numbered(number);
            if self.tournament(code).is_none() && !self.has_closed_tournament(code) {
                return code;
            }
        }
    }

    fn require_audience_can_read(
        &self,
        live: &LiveTournament,
        options: &TournamentOptions,
    ) -> Result<(), Refusal> {
        let settings = live.tournament.settings().with(options)?.room_settings();
        let followers = live.audience.connections().filter_map(|it| self.clients.get(&it));
        followers.map(|client| &client.person).try_for_each(|person| {
            require_readable(person.features, &settings, "").map_err(|_| {
                let message =
                    format!("{} has a version from before the league rules.", person.name);
                Refusal::new(ErrorCode::NotAllowed, message)
            })
        })
    }

    fn join_tournament(
        &mut self,
        Sender { connection, person }: &Sender,
        code: TournamentCode,
        password: &str,
    ) -> Result<(), Refusal> {
        let now = self.context.now;
        if !password.is_empty() && !self.guesses.has_some(now, person.address) {
            return Err(too_many_guesses());
        }
        self.ask_tournament(code, |lobby, live| {
            live.require_readable(person)?;
            if !live.tournament.involves(person.id) {
                lobby.require_few_tournaments(person.id)?;
            }
            live.tournament.enter(person, password).inspect_err(|refusal| {
                if refusal.code == ErrorCode::WrongPassword && !password.is_empty() {
                    lobby.guesses.spend(now, person.address);
                }
            })?;
            live.note_change();
            lobby.add_to_audience(live, person.id, Some(*connection));
            Ok(())
        })
    }

    fn watch_tournament(
        &mut self,
        sender: &Sender,
        code: Option<TournamentCode>,
    ) -> Result<(), Refusal> {
        if let Some(code) = code {
            self.ask_tournament(code, |lobby, live| {
                live.require_readable(&sender.person)?;
                live.audience.add(&mut lobby.context.effects, sender.connection);
                Ok(())
            })?;
        }
        self.set_watching(sender.connection, code);
        Ok(())
    }

    fn drop_out(&mut self, live: &mut LiveTournament, player: PlayerId) -> Result<(), Refusal> {
        if let Some((_, room)) = self.called_room_of(live, player) {
            self.in_room(room, |room, context| room.concede_match(context, player));
            self.pass_on_endings(live);
        }
        live.tournament.drop_out(self.context.now, player)
    }

    fn chat(&mut self, live: &LiveTournament, sender: &Sender, text: &str) -> Result<(), Refusal> {
        let (tournament, Sender { connection, person }) = (&live.tournament, sender);
        let text = checked_chat(text)?;
        if !live.audience.has(*connection) || !tournament.lets_chat(person.id) {
            let message = "This tournament's chat is for those who take part in it.";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        if let Some(client) = self.clients.get_mut(connection) {
            spend_on_chat(&mut client.chat, self.context.now)?;
        }
        let listens = |connection: &ConnectionId| {
            let client = self.clients.get(connection);
            client.is_some_and(|it| !it.is_projector && tournament.lets_chat(it.person.id))
        };
        let (tournament, player, name) = (tournament.code(), person.id, person.name.clone());
        let message = ToClient::TournamentChat { tournament, player, name, text };
        self.context.effects.broadcast(live.audience.connections().filter(listens), &message);
        Ok(())
    }

    fn referee(
        &mut self,
        live: &mut LiveTournament,
        Sender { connection, person }: &Sender,
        ruling: Ruling,
        may_undo: &[MatchId],
    ) -> Result<(), Refusal> {
        let consequences = live.tournament.weigh(person.id, ruling)?;
        // A stopped round is unrated, so an organiser must not be able to stop one that they are losing.
        if self.called_room_of(live, person.id).is_some_and(|(index, room)| {
            consequences.stopped.contains(&index) && self.recorder(room).is_some()
        }) {
            let message = "That would stop your own round. Pause the tournament, or wait for the round to end.";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        } else if !consequences.undone.iter().all(|id| may_undo.contains(id)) {
            let warning = RulingWarning::new(live.tournament.code(), ruling, consequences.undone);
            self.context.effects.send(*connection, &ToClient::RulingWarning(warning));
            return Ok(());
        } else if matches!(ruling, Ruling::AddBots { .. })
            && self.limits.bots.min(self.limits.bots_per_address) < 2
        {
            let message = "This server runs too few bots for a tournament to have any.";
            return Err(Refusal::new(ErrorCode::ServerFull, message));
        }
        let name_of = |player| {
            let followers = live.audience.connections().filter_map(|it| self.clients.get(&it));
            let mut people = followers.filter(|it| !it.is_projector).map(|client| &client.person);
            people.find(|person| person.id == player).map(|person| person.name.clone())
        };
        live.tournament.rule(self.context.now, ruling, name_of)?;
        tracing::info!(tournament = %live.tournament.code(), organiser = %person.id, ?ruling, "ruling");
        live.note_change();
        if let Ruling::CoOrganiser { player, organises: true } = ruling {
            self.add_to_audience(live, player, None);
        }
        Ok(())
    }
}

impl LiveTournament {
    fn require_readable(&self, person: &Person) -> Result<(), Refusal> {
        let place = format_args!("Tournament {}", self.tournament.code());
        require_readable(person.features, &self.tournament.settings().room_settings(), place)
    }
}
