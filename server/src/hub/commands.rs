//! What is done to, or asked of, every lobby that it concerns. A lone server has one lobby, and a
//! cluster has one on each node.

use std::collections::BTreeMap;

use downstack_protocol::moderation::Said;
use downstack_protocol::social::PlayerCard;
use downstack_protocol::tournament::{TournamentCode, TournamentListing};
use downstack_protocol::{
    ErrorCode, Phrase, PlayerId, Refusal, RoomCode, RoomInfo, ToClient, Watcher, phrase,
};
use serde::{Deserialize, Serialize};

use super::Hub;
use crate::limits::Address;
use crate::lobby::{Appeal, ChallengeRoom, Lobby, SaveReport, Stakes};
use crate::room::Room;
use crate::sessions::{AccountSessions, MessageSink, Privacy, Rating};
use crate::tournament::Tournament;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LobbyCommand {
    Announce(String),
    Notify(PlayerId, Phrase),
    Rename(PlayerId, String),
    TellOfName(PlayerId, String),
    RenameRoom(RoomCode, String),
    RenameTournament(TournamentCode, String),
    Stakes,
    Rate(PlayerId, Rating),
    Kick(PlayerId, Refusal),
    Ban(PlayerId, Refusal),
    SignOut(PlayerId),
    Forget(PlayerId),
    Has(PlayerId),
    People,
    Rooms,
    Tournaments,
    Tournament(TournamentCode),
    TakeCharge(TournamentCode, Watcher),
    /// To each of their windows.
    Tell(PlayerId, Box<ToClient>),
    /// All but the one whom it is about.
    TellModerators {
        about: PlayerId,
        message: Box<ToClient>,
    },
    SetPrivacy(PlayerId, Privacy),
    Cards {
        players: Vec<PlayerId>,
        asker: PlayerId,
    },
    Sessions(PlayerId),
    OpenForChallenge(Box<ChallengeRoom>),
    Evidence {
        reporter: PlayerId,
        reported: PlayerId,
    },
    BestGame {
        asker: PlayerId,
    },
    GameOf {
        player: PlayerId,
        asker: PlayerId,
        is_own_view: bool,
    },
    LeadersGame(TournamentCode),
    Several(Vec<LobbyCommand>),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Nothing,
    /// With where they were connected from, if limits apply to it.
    Found(Option<Address>),
    People(BTreeMap<PlayerId, String>),
    Rooms(Vec<RoomInfo>),
    Tournaments(Vec<TournamentListing>),
    Tournament(Box<Tournament>),
    TookCharge(Result<String, Refusal>),
    /// With the old name.
    Renamed(Result<String, Refusal>),
    Stakes(Stakes),
    /// Of those who seem to be online.
    Cards(Vec<PlayerCard>),
    Sessions(AccountSessions),
    Opened(Result<RoomCode, Refusal>),
    Evidence(Vec<Said>),
    Game(Option<(Appeal, RoomCode)>),
    Several(Vec<Reply>),
}

impl Reply {
    fn only_game(room: Option<RoomCode>) -> Reply {
        Reply::Game(room.map(|room| (Appeal::default(), room)))
    }
}

impl LobbyCommand {
    /// `None` once the server has stopped.
    pub async fn give_to(self, hub: &Hub) -> Option<Reply> {
        hub.ask(move |lobby| self.carry_out(lobby).unwrap_or(Reply::Nothing)).await
    }

    /// `None` is [`Reply::Nothing`].
    pub fn carry_out(self, lobby: &mut Lobby) -> Option<Reply> {
        let Lobby { places, tournaments, .. } = lobby;
        match self {
            Self::Announce(message) => lobby.announce(message),
            Self::Notify(player, message) => {
                let connections = places.sessions.connections_of(player);
                places.effects.broadcast(connections, &ToClient::notice(message));
            }
            Self::Rename(player, name) => lobby.rename(player, &name),
            // For a moderator's choice: the old name may be in anyone's chat.
            Self::TellOfName(player, name) => {
                places.tell_everyone(&ToClient::PlayerRenamed { player, name })
            }
            Self::RenameRoom(code, name) => {
                let old = places.in_room(code, |room, context| room.fix_name(context, name))?;
                return Some(Reply::Renamed(Ok(old)));
            }
            Self::RenameTournament(code, name) => {
                return tournaments.rename(places, code, &name).map(Reply::Renamed);
            }
            Self::Stakes => return Some(Reply::Stakes(Stakes::of(&places.rooms, tournaments))),
            Self::Rate(player, rating) => lobby.take_report(SaveReport::Rating(player, rating)),
            Self::Kick(player, why) => return places.expel_account(player, &why).map(Reply::Found),
            Self::Ban(player, why) => {
                let address = places.expel_account(player, &why);
                tournaments.disqualify_everywhere(places, player);
                return address.map(Reply::Found);
            }
            Self::SignOut(player) => lobby.sign_out(player),
            Self::Forget(player) => lobby.forget(player),
            Self::Has(player) => {
                return places.sessions.of(player).first().map(|_| Reply::Found(None));
            }
            Self::People => {
                let people = places.sessions.persons_online().map(|it| (it.id, it.name.clone()));
                return Some(Reply::People(people.collect()));
            }
            Self::Rooms => {
                return Some(Reply::Rooms(places.rooms.iter().map(Room::info).collect()));
            }
            Self::Tournaments => return Some(Reply::Tournaments(tournaments.listings())),
            Self::Tournament(code) => {
                let tournament = tournaments.get(tournaments.resolve(code))?;
                return Some(Reply::Tournament(tournament.without_password().into()));
            }
            Self::Tell(player, message) => {
                places.effects.broadcast(places.sessions.connections_of(player), &message)
            }
            Self::TellModerators { about, message } => places.tell_moderators(about, &message),
            Self::SetPrivacy(player, privacy) => places.set_privacy(player, &privacy),
            Self::Cards { players, asker } => {
                let cards = players.into_iter().filter_map(|player| places.card_of(player, asker));
                return Some(Reply::Cards(cards.collect()));
            }
            Self::Sessions(player) => {
                return Some(Reply::Sessions(places.account_sessions(player)));
            }
            Self::OpenForChallenge(room) => {
                return Some(Reply::Opened(places.open_for_challenge(*room)));
            }
            Self::Evidence { reporter, reported } => {
                return Some(Reply::Evidence(places.context.chat_log.evidence(reporter, reported)));
            }
            Self::BestGame { asker } => return Some(Reply::Game(places.best_game(asker))),
            Self::GameOf { player, asker, is_own_view } => {
                return Some(Reply::only_game(places.game_of(player, asker, is_own_view)));
            }
            Self::LeadersGame(code) => return tournaments.leaders_room(code).map(Reply::only_game),
            Self::Several(orders) => {
                let reply = |order: LobbyCommand| order.carry_out(lobby).unwrap_or(Reply::Nothing);
                return Some(Reply::Several(orders.into_iter().map(reply).collect()));
            }
            Self::TakeCharge(code, moderator) => {
                return Some(Reply::TookCharge(tournaments.take_charge(places, code, moderator)));
            }
        }
        None
    }
}

pub fn closing() -> Refusal {
    Refusal::new(ErrorCode::ServerClosing, phrase!("server-is-shutting-down"))
}
