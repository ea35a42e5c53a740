//! Renaming rooms and tournaments.

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{ErrorCode, Phrase, Refusal, RoomCode, RoomOptions, RoomSettings, phrase};

use super::acts::Authority;
use crate::hub::{LobbyCommand, Reply};

impl Authority<'_> {
    pub(super) async fn rename_room(
        &self,
        code: RoomCode,
        name: String,
    ) -> Result<Phrase, Refusal> {
        let options = RoomOptions { name: Some(name), ..RoomOptions::default() };
        let name = RoomSettings::default().with(&options)?.name;
        let replies = self.backend.order_all(LobbyCommand::RenameRoom(code, name.clone())).await;
        let Some(old) = replies.iter().find_map(old_name) else {
            self.backend.require_complete(&replies).await?;
            let message = phrase!("there-is-no-room-code", code = code);
            return Err(Refusal::new(ErrorCode::NoSuchRoom, message));
        };
        self.logged(
            None,
            phrase!("renamed-room-code-from-old", code = code, old = old?, name = name),
            Ok(()),
        )
        .await
    }

    /// One that has closed is only in the store.
    pub(super) async fn rename_tournament(
        &self,
        code: TournamentCode,
        name: String,
    ) -> Result<Phrase, Refusal> {
        let reply = self
            .backend
            .order_tournament(code, LobbyCommand::RenameTournament(code, name.clone()))
            .await?;
        let old = match old_name(&reply) {
            Some(old) => old?,
            None => self.backend.store.rename_tournament(code, &name).await?,
        };
        let name = downstack_protocol::clean_text(&name);
        self.logged(
            None,
            phrase!("renamed-tournament-code-from-old", code = code, old = old, name = name),
            Ok(()),
        )
        .await
    }
}

fn old_name(reply: &Reply) -> Option<Result<String, Refusal>> {
    if let Reply::Renamed(old) = reply { Some(old.clone()) } else { None }
}
