//! Messages about tournaments.

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, ToServer};

use super::LiveTournament;
use crate::lobby::Lobby;
use crate::lobby::effect::ConnectionId;
use crate::room::{Person, SessionId, checked_chat, spend_on_chat};
use crate::tournament::Tournament;

pub fn is_for_tournaments(message: &ToServer) -> bool {
    use ToServer::*;
    matches!(
        message,
        ListTournaments { .. }
            | CreateTournament(_)
            | ConfigureTournament { .. }
            | JoinTournament { .. }
            | AskToEnter { .. }
            | LeaveTournament { .. }
            | StartTournament { .. }
            | WatchTournament { .. }
            | TournamentChat { .. }
            | Referee { .. }
    )
}

/// Who a message is from.
pub(super) struct Sender {
    pub connection: ConnectionId,
    pub person: Person,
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
                let list = self.public_tournaments(page);
                self.context.effects.send(connection, &ToClient::Tournaments(list));
                Ok(())
            }
            ToServer::CreateTournament(options) => self.create_tournament(sender, &options),
            ToServer::ConfigureTournament { tournament, options } => {
                self.change_tournament(tournament, |lobby, live| {
                    live.tournament.configure(player, &options, &mut lobby.context.random)?;
                    // A new password shows in nothing, so the sender is answered in any case.
                    live.note_change();
                    lobby.add_to_audience(live, player, Some(connection));
                    Ok(())
                })
            }
            ToServer::JoinTournament { tournament, password } => {
                self.join_tournament(sender, tournament, password, Tournament::enter)
            }
            ToServer::AskToEnter { tournament, password } => {
                self.join_tournament(sender, tournament, password, Tournament::ask_to_enter)
            }
            ToServer::LeaveTournament { tournament } => {
                self.ask_tournament(tournament, |lobby, live| lobby.drop_out(live, player))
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

    pub(super) fn change_tournament(
        &mut self,
        code: TournamentCode,
        change: impl FnOnce(&mut Lobby, &mut LiveTournament) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.ask_tournament(code, |lobby, live| change(lobby, live).map(|()| live.note_change()))
    }

    fn join_tournament(
        &mut self,
        Sender { connection, person }: &Sender,
        code: TournamentCode,
        password: Option<String>,
        enter: fn(&mut Tournament, &Person, &str) -> Result<bool, Refusal>,
    ) -> Result<(), Refusal> {
        let password = password.unwrap_or_default();
        if !password.is_empty() {
            self.require_guess(person.address)?;
        }
        self.ask_tournament(code, |lobby, live| {
            if !live.tournament.involves(person.id) {
                lobby.require_few_tournaments(person.id)?;
            }
            let has_changed =
                enter(&mut live.tournament, person, &password).inspect_err(|refusal| {
                    if refusal.code == ErrorCode::WrongPassword && !password.is_empty() {
                        lobby.note_wrong_guess(person.address);
                    }
                })?;
            if live.tournament.note_if_moderator(person) || has_changed {
                live.note_change();
            }
            if has_changed && live.tournament.is_latecomer(person.id) {
                for organiser in live.tournament.organisers() {
                    lobby.tell_follower(live, organiser, "Someone asks to enter the tournament.");
                }
            }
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
        if live.tournament.drop_out(self.context.now, player)? {
            live.note_change();
        }
        Ok(())
    }

    fn chat(
        &mut self,
        live: &mut LiveTournament,
        sender: &Sender,
        text: &str,
    ) -> Result<(), Refusal> {
        if live.tournament.note_if_moderator(&sender.person) {
            live.audience.note_change();
        }
        let (tournament, Sender { connection, person }) = (&live.tournament, sender);
        let text = checked_chat(text)?;
        if !live.audience.has(*connection) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "Open the tournament to chat in it."));
        }
        tournament.require_voice(person.id)?;
        if let Some(client) = self.clients.get_mut(connection) {
            spend_on_chat(&mut client.chat, self.context.now)?;
        }
        let listens = |connection: &ConnectionId| {
            let client = self.clients.get(connection);
            client.is_some_and(|it| !it.is_projector && tournament.hears_chat(it.person.id))
        };
        let (tournament, player, name) = (tournament.code(), person.id, person.name.clone());
        let message = ToClient::TournamentChat { tournament, player, name, text };
        self.context.effects.broadcast(live.audience.connections().filter(listens), &message);
        Ok(())
    }

    /// A match's room has no host to mute anyone, so its tournament's rule holds there too.
    pub(in crate::lobby) fn require_match_chat(&self, session: SessionId) -> Result<(), Refusal> {
        let tournament = self.room_of(session).and_then(|room| self.tournament(room.tournament()?));
        tournament.map_or(Ok(()), |tournament| tournament.require_voice(session.player))
    }
}
