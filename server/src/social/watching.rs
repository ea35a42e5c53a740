//! Finding the room to watch, on whichever node it is.

use downstack_protocol::social::WantedGame;
use downstack_protocol::{ErrorCode, Refusal, RoomCode, phrase};

use super::{Lobbies, Social};
use crate::gate::is_same_secret;
use crate::hub::{LobbyCommand, Reply};
use crate::sessions::PROJECTORS;
use crate::store::no_record_of;

impl<L: Lobbies> Social<'_, L> {
    pub(super) async fn find_game(&self, wanted: &WantedGame) -> Result<Option<RoomCode>, Refusal> {
        let asker = self.me();
        let replies = match *wanted {
            WantedGame::Best => self.lobbies.poll_all(LobbyCommand::BestGame { asker }).await,
            WantedGame::Player { player, ref key } => {
                let own =
                    self.store.stream_key(player).await?.ok_or_else(|| no_record_of(player))?;
                // Anyone else could take a seat once they were in.
                if key
                    .as_ref()
                    .is_some_and(|key| !is_same_secret(key, &own) || !PROJECTORS.contains(&asker.0))
                {
                    return Err(Refusal::new(
                        ErrorCode::NotAllowed,
                        phrase!("stream-key-is-wrong"),
                    ));
                }
                let order = LobbyCommand::GameOf { player, asker, is_own_view: key.is_some() };
                self.lobbies.order_about(player, order).await
            }
            WantedGame::Leader { tournament: code } => {
                match self.lobbies.order_tournament(code, LobbyCommand::LeadersGame(code)).await? {
                    Reply::Nothing => {
                        return Err(Refusal::new(
                            ErrorCode::NotFound,
                            phrase!("there-is-no-tournament-code", code = code),
                        ));
                    }
                    reply => vec![reply],
                }
            }
        };
        let games = replies
            .into_iter()
            .filter_map(|it| if let Reply::Game(game) = it { game } else { None });
        Ok(games.max().map(|(_, room)| room))
    }
}
