//! Taking on the rooms and tournaments of a node that has left or been given up.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use tokio::time::{sleep, timeout};

use super::Cluster;
use super::membership::BEAT_EVERY;
use crate::hub::repeat_save_statuses;
use crate::lobby::{Effect, Lobby};
use crate::room::Lookup;
use crate::store::Orphans;

impl Cluster {
    pub(super) async fn keep_adopting(self: Arc<Cluster>) {
        let (mut news, mut stored_in) = (self.directory.news(), self.database_start());
        loop {
            _ = timeout(BEAT_EVERY, news.changed()).await;
            if self.require_database().is_ok() && !self.is_leaving.load(Ordering::Relaxed) {
                _ = self.store.put_back_lost_accounts().await;
                let start = self.database_start();
                if start != stored_in && self.store_everything_again().await.is_ok() {
                    stored_in = start;
                }
                _ = self.reserve_codes().await;
                if let Err(error) = self.evict_lapsed().await {
                    tracing::warn!(%error, "cannot give up a silent node yet");
                }
                self.adopt_orphans().await;
            }
        }
    }

    pub(super) async fn adopt_orphans(&self) {
        let adopt = async {
            while self.directory.has_orphans().await? && self.adopt_some().await? {}
            Ok::<_, sqlx::Error>(())
        };
        if let Err(error) = adopt.await {
            tracing::warn!(%error, "cannot take on the rooms that have no node yet");
        }
    }

    /// Returns whether there were any.
    async fn adopt_some(&self) -> sqlx::Result<bool> {
        // From the commit until the lobby has the rooms, it would deny having their players.
        let _changing = self.register.change().await;
        if self.is_leaving.load(Ordering::Relaxed) {
            return Ok(false);
        }
        let (claim, orphans) = self.directory.claim().await?;
        let committed = claim.commit().await;
        if orphans.rooms.is_empty() && orphans.tournaments.is_empty() {
            return committed.map(|()| false);
        } else if committed.is_err() && !self.has_adopted(&orphans).await {
            return Ok(false);
        }
        self.register.note_listed(orphans.players());
        let (rooms, tournaments) = (orphans.rooms.len(), orphans.tournaments.len());
        tracing::info!(rooms, tournaments, "taken on");
        let lookups = self.hub.ask(|lobby| restore(lobby, orphans)).await.unwrap_or_default();
        tokio::spawn(repeat_save_statuses(self.store.clone(), self.hub.clone(), lookups));
        Ok(true)
    }

    async fn has_adopted(&self, orphans: &Orphans) -> bool {
        loop {
            match self.directory.has_adopted(orphans).await {
                Ok(has) => return has,
                Err(_) => sleep(BEAT_EVERY).await,
            }
        }
    }
}

/// In one turn of the lobby, or a tournament would open new rooms for the matches that it misses.
fn restore(lobby: &mut Lobby, Orphans { rooms, tournaments }: Orphans) -> Vec<Lookup> {
    for (code, live) in tournaments {
        match live {
            Some((tournament, age)) => {
                lobby.restore_tournament(tournament, age);
                lobby.tournaments.gather_audience(&mut lobby.places, code);
            }
            None => _ = lobby.tournaments.closed.insert(code),
        }
    }
    let codes: Vec<_> = rooms.iter().map(|(checkpoint, _)| checkpoint.code()).collect();
    for (checkpoint, outage) in rooms {
        let room = checkpoint.code();
        if let Err(error) = lobby.restore(checkpoint, outage) {
            tracing::error!(%room, %error, "a room's checkpoint cannot be used, so that room is gone");
            lobby.places.effects.0.push_back(Effect::RoomClosed(room));
        }
    }
    codes.into_iter().filter_map(|code| lobby.places.rooms.get(code)?.lookup()).collect()
}
