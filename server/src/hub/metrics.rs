//! What `/metrics` reports.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::lobby::Stats;
use crate::store::Health;

/// Finest around the 8 ms that a tick should stay under.
const LATENESS_BUCKETS_MS: [u16; 18] =
    [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 33, 50, 100, 250, 500, 1000];

pub struct Metrics {
    pub tick_lateness: Histogram,
    pub messages_in: Counter,
    pub messages_out: Counter,
    pub bytes_in: Counter,
    pub bytes_out: Counter,
    pub rounds_saved: Counter,
    pub rounds_not_saved: Counter,
    pub results_waiting: Gauge,
    pub backups_failing: Gauge,
    pub nodes: Gauge,
    pub relays: Gauge,
}

impl Metrics {
    pub fn new() -> Metrics {
        Metrics {
            tick_lateness: Histogram::new(LATENESS_BUCKETS_MS.map(|ms| f64::from(ms) / 1000.0)),
            messages_in: Counter::default(),
            messages_out: Counter::default(),
            bytes_in: Counter::default(),
            bytes_out: Counter::default(),
            rounds_saved: Counter::default(),
            rounds_not_saved: Counter::default(),
            results_waiting: Gauge::default(),
            backups_failing: Gauge::default(),
            nodes: Gauge::default(),
            relays: Gauge::default(),
        }
    }

    pub fn render(&self, stats: Stats, store: Health) -> String {
        let mut registry = Registry::with_prefix("downstack");
        let help = "From when a tick was due until every room had run it";
        registry.register("tick_lateness_seconds", help, self.tick_lateness.clone());
        for (name, help, counter) in [
            ("messages_in", "WebSocket messages received", &self.messages_in),
            ("messages_out", "WebSocket messages sent", &self.messages_out),
            ("bytes_in", "Bytes of those received", &self.bytes_in),
            ("bytes_out", "Bytes of those sent", &self.bytes_out),
            ("rounds_saved", "Rounds written to the database", &self.rounds_saved),
            ("rounds_not_saved", "Rounds that could not be written", &self.rounds_not_saved),
        ] {
            registry.register(name, help, counter.clone());
        }
        let mut gauge =
            |name, help, value: i64| registry.register(name, help, ConstGauge::new(value));
        gauge("connections", "Clients that have said hello", stats.connections as i64);
        gauge("rooms", "Open rooms", stats.rooms as i64);
        gauge("tournaments", "Tournaments that are not finished", stats.tournaments as i64);
        gauge("rounds", "Rounds in play", stats.rounds as i64);
        gauge("playing", "Seats in those rounds", stats.playing as i64);
        gauge("store_writable", "0 while writes to the database fail", store.can_write.into());
        gauge(
            "store_readable",
            "0 for a minute after a read of it has failed",
            store.can_read.into(),
        );
        let help = "Rounds and series that wait for the database";
        gauge("results_waiting", help, self.results_waiting.get());
        gauge(
            "backups_failing",
            "1 while the daily backup cannot be made",
            self.backups_failing.get(),
        );
        gauge("nodes", "Nodes in the cluster, or 0 for a lone server", self.nodes.get());
        let help = "Relays from this node's clients to a room or to tournaments";
        gauge("relays", help, self.relays.get());
        let mut text = String::new();
        _ = prometheus_client::encoding::text::encode(&mut text, &registry);
        text
    }
}
