//! The tournaments that a link has been told of.

use std::sync::Arc;
use std::time::Duration;

use downstack_protocol::tournament::{TournamentCode, TournamentInfo, TournamentUpdate};

use crate::Link;

/// More than a server keeps one connection up to date with.
const KEPT: usize = 32;

impl Link {
    /// Those of our account, and any that was watched since the last welcome. The latest news is last.
    pub fn tournaments(&self) -> &[Arc<TournamentInfo>] {
        &self.tournaments
    }

    /// An event's code finds its current edition.
    pub fn tournament(&self, code: TournamentCode) -> Option<&TournamentInfo> {
        self.tournaments.iter().rfind(|it| it.has_code(code)).map(Arc::as_ref)
    }

    /// The server's clock as we believe it reads, for the times in its messages.
    pub fn server_time(&self) -> Duration {
        self.clock.server_time(self.now)
    }

    pub(crate) fn take_update(&mut self, update: &TournamentUpdate) {
        let known = self.tournaments.iter().position(|it| it.tournament == update.info.tournament);
        let info = match known {
            Some(index) => {
                let mut info = self.tournaments.remove(index);
                Arc::make_mut(&mut info).apply(update);
                info
            }
            None if update.complete => Arc::new(update.info.clone()),
            None => return,
        };
        if self.tournaments.len() == KEPT {
            self.tournaments.remove(0);
        }
        self.tournaments.push(info);
    }
}
