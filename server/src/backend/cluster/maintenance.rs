//! What a node sees to now and then, off any request's path.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::sleep;

use super::Cluster;
use crate::lobby::Lobby;

const MAINTENANCE_EVERY: Duration = Duration::from_secs(5);
/// More rooms than open between two top-ups, even at the start of the largest tournament.
const CODES_RESERVED: usize = 400;
const TOURNAMENT_CODES_RESERVED: usize = 128;

impl Cluster {
    pub(super) async fn reserve_codes(&self) -> sqlx::Result<()> {
        for is_private in [false, true] {
            let left = self.hub.ask(move |lobby| lobby.places.rooms.codes_left(is_private)).await;
            if let Some(left) = left.filter(|&left| left < CODES_RESERVED * 3 / 4) {
                let codes = self.directory.reserve_codes(CODES_RESERVED - left, is_private).await?;
                self.hub.tell(|lobby| lobby.places.rooms.reserve(codes)).await;
            }
        }
        let left = self.hub.ask(|lobby| lobby.tournaments.codes_left()).await;
        if let Some(left) = left.filter(|&left| left < TOURNAMENT_CODES_RESERVED * 3 / 4) {
            let codes =
                self.directory.reserve_tournament_codes(TOURNAMENT_CODES_RESERVED - left).await?;
            self.hub.tell(|lobby| lobby.tournaments.reserve(codes)).await;
        }
        Ok(())
    }

    /// Whoever has been banned through another node is put out here too.
    pub(super) async fn reload_sanctions(&self) -> sqlx::Result<()> {
        self.store.reload_sanctions().await?;
        let bans = self.store.bans().clone();
        let enforce = move |lobby: &mut Lobby| {
            for ban in bans {
                lobby.places.expel_account(ban.player, &ban.refusal());
            }
        };
        self.hub.tell(enforce).await;
        Ok(())
    }

    /// What can wait a few seconds, and can as well wait for the next time if it fails.
    /// Returns if the node has lost the common time.
    pub(super) async fn keep_maintaining(self: Arc<Cluster>) {
        let mut met = Vec::new();
        loop {
            sleep(MAINTENANCE_EVERY).await;
            if self.require_database().is_ok() {
                if matches!(self.correct_clock().await, Ok(false)) {
                    tracing::warn!(
                        "the database's clock has jumped, so this node hands on its rooms and joins again"
                    );
                    return self.has_lost_time.store(true, Ordering::Relaxed);
                }
                _ = self.unlist_absent().await;
                _ = self.reload_sanctions().await;
                _ = self.directory.forget_full_allowances().await;
                self.meet_new_nodes(&mut met).await;
            }
        }
    }
}
