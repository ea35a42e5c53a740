//! The real store, for a world that wants one.

use downstack_protocol::{PlayerId, ToServer};
use downstack_server::RecordsInMemory;
use downstack_server::lobby::ConnectionId;
use tokio::runtime::{Builder, Runtime};

use super::World;

pub(super) struct Records {
    /// `None` only while it is dropped.
    store: Option<RecordsInMemory>,
    runtime: Runtime,
    /// How many of the world's rounds and series it has.
    saved: (usize, usize),
}

impl Records {
    fn with<T>(&self, call: impl AsyncFnOnce(&RecordsInMemory) -> T) -> T {
        self.runtime.block_on(call(self.store.as_ref().expect("it is open")))
    }

    pub(super) fn answer(&self, asker: PlayerId, message: &ToServer) -> Option<String> {
        self.with(async |store| store.answer(asker, message).await)
    }
}

impl Drop for Records {
    fn drop(&mut self) {
        let _inside = self.runtime.enter();
        self.store = None;
    }
}

impl World {
    /// From here on, results are saved and look-ups answered as on a real server. Call it before
    /// anyone has said hello.
    pub fn keep_records(&mut self) {
        let runtime = Builder::new_current_thread().enable_all().build().expect("a runtime");
        let store = Some(runtime.block_on(RecordsInMemory::open()));
        self.records = Some(Records { store, runtime, saved: (0, 0) });
    }

    /// Returns whether the message was about other people, and has been dealt with.
    pub(super) fn serve_social(&mut self, connection: ConnectionId, message: &ToServer) -> bool {
        let lobby = &mut self.lobby;
        self.records.as_ref().is_some_and(|it| {
            it.with(async |store| store.serve_social(lobby, connection, message).await)
        })
    }

    pub(super) fn set_name(&mut self, player: PlayerId, name: &str) {
        self.names.insert(player, name.into());
        if let Some(records) = &self.records {
            records.with(async |store| store.add_account(player, name).await);
        }
    }

    /// Returns whether there were any.
    pub(super) fn save_new_results(&mut self) -> bool {
        let all = (self.finished.len(), self.finished_series.len());
        let Some(records) = self.records.as_mut().filter(|records| records.saved != all) else {
            return false;
        };
        let (rounds, series) = std::mem::replace(&mut records.saved, all);
        let (rounds, series) =
            (self.finished[rounds..].to_vec(), self.finished_series[series..].to_vec());
        for report in records.with(async |store| store.save(rounds, series).await) {
            self.lobby.take_report(report);
        }
        true
    }
}
