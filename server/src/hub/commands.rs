//! What is done to, or asked of, every lobby that it concerns. A lone server has one lobby, and a
//! cluster has one on each node.

use std::collections::BTreeMap;

use downstack_protocol::records::Page;
use downstack_protocol::tournament::{TournamentCode, TournamentListing};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoomCode, RoomInfo, Watcher};
use serde::{Deserialize, Serialize};

use super::Hub;
use crate::limits::Address;
use crate::lobby::{Lobby, Stakes};
use crate::room::Rating;
use crate::tournament::Tournament;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LobbyCommand {
    Announce(String),
    Notify(PlayerId, String),
    Rename(PlayerId, String),
    TellOfName(PlayerId, String),
    RenameRoom(RoomCode, String),
    RenameTournament(TournamentCode, String),
    Stakes,
    Rate(PlayerId, Rating),
    Kick(PlayerId, Refusal),
    Ban(PlayerId, Refusal),
    SignOut(PlayerId),
    Has(PlayerId),
    People,
    Rooms,
    Tournaments { page: u32 },
    Tournament(TournamentCode),
    TakeCharge(TournamentCode, Watcher),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Nothing,
    /// With where they were connected from, if limits apply to it.
    Found(Option<Address>),
    People(BTreeMap<PlayerId, String>),
    Rooms(Vec<RoomInfo>),
    Tournaments(Page<TournamentListing>),
    Tournament(#[serde(deserialize_with = "Tournament::read_whole")] Box<Tournament>),
    TookCharge(Result<String, Refusal>),
    /// With the old name.
    Renamed(Result<String, Refusal>),
    Stakes(Stakes),
}

impl LobbyCommand {
    /// `None` once the server has stopped.
    pub async fn give_to(self, hub: &Hub) -> Option<Reply> {
        hub.ask(move |lobby| self.carry_out(lobby).unwrap_or(Reply::Nothing)).await
    }

    fn carry_out(self, lobby: &mut Lobby) -> Option<Reply> {
        match self {
            LobbyCommand::Announce(message) => lobby.announce(message),
            LobbyCommand::Notify(player, message) => lobby.notify(player, message),
            LobbyCommand::Rename(player, name) => lobby.rename(player, &name),
            LobbyCommand::TellOfName(player, name) => lobby.tell_everyone_of_name(player, name),
            LobbyCommand::RenameRoom(code, name) => {
                return lobby.rename_room(code, name).map(Ok).map(Reply::Renamed);
            }
            LobbyCommand::RenameTournament(code, name) => {
                return lobby.rename_tournament(code, &name).map(Reply::Renamed);
            }
            LobbyCommand::Stakes => return Some(Reply::Stakes(lobby.stakes())),
            LobbyCommand::Rate(player, rating) => lobby.change_rating(player, |_| rating),
            LobbyCommand::Kick(player, why) => {
                return lobby.remove_player(player, why).map(Reply::Found);
            }
            LobbyCommand::Ban(player, why) => {
                let address = lobby.remove_player(player, why);
                lobby.disqualify_everywhere(player);
                return address.map(Reply::Found);
            }
            LobbyCommand::SignOut(player) => lobby.sign_out(player),
            LobbyCommand::Has(player) => {
                return lobby.has_player(player).then_some(Reply::Found(None));
            }
            LobbyCommand::People => return Some(Reply::People(lobby.people_online())),
            LobbyCommand::Rooms => return Some(Reply::Rooms(lobby.all_rooms())),
            LobbyCommand::Tournaments { page } => {
                return Some(Reply::Tournaments(lobby.public_tournaments(page)));
            }
            LobbyCommand::Tournament(code) => {
                return Some(Reply::Tournament(lobby.tournament(code)?.without_password().into()));
            }
            LobbyCommand::TakeCharge(code, moderator) => {
                return Some(Reply::TookCharge(lobby.take_charge(code, moderator)));
            }
        }
        None
    }
}

pub fn closing() -> Refusal {
    Refusal::new(ErrorCode::ServerClosing, "The server is shutting down.")
}
