//! A replica that takes over from PostgreSQL may lack the last writes. The nodes still have most of
//! what was in them, and write it again.

use std::sync::Arc;

use super::Cluster;
use super::questions::Question;
use crate::lobby::Lobby;

impl Cluster {
    pub(super) async fn keep_sharing_accounts(self: Arc<Cluster>) {
        loop {
            let accounts = self.store.recent_accounts.next_to_share().await;
            let cluster = self.clone();
            // A node that does not answer must not keep the news from the others.
            let share = tokio::spawn(async move {
                cluster.ask_each(&cluster.living_others(), &Question::Remember(accounts)).await
            });
            _ = tokio::time::timeout(super::RETRY_EVERY, share).await;
        }
    }

    /// Not while codes are being reserved or rooms taken on, since their rows would be deleted.
    pub(super) async fn store_everything_again(&self) -> sqlx::Result<()> {
        // A lobby that has stopped has no rooms, but their rows must stay.
        let codes =
            self.ask_if_running(|it| (it.places.rooms.codes_held(), it.tournaments.codes_held()));
        let Some((rooms, tournaments)) = codes.await else { return Ok(()) };
        self.directory.reclaim_codes(&rooms).await?;
        self.directory.reclaim_tournament_codes(&tournaments).await?;
        let store_again = |lobby: &mut Lobby| {
            lobby.places.each_room(|room, _| room.note_change());
            lobby.tournaments.change_each(|_| true);
        };
        self.hub.tell(store_again).await;
        self.list_again().await
    }
}
