//! The `[limits]` of the configuration. Each default leaves room for a club of 300 behind one
//! address, which is the largest tournament with some who watch.

mod address;
mod quota;
mod rate;

use std::time::Duration;

pub use address::{Address, ClientAddress, is_loopback};
use downstack_engine::{MAX_SEATS, OutOfRange};
use downstack_protocol::{ErrorCode, Refusal, phrase};
pub use quota::{Full, Quota, Reservation};
pub use rate::{PerAddress, Rate, TokenBucket};
use serde::{Deserialize, Serialize};

const ROOM_REQUEST_BURST_SECONDS: u32 = 30;

/// Declares each limit once: its name, default and range.
macro_rules! limits {
    ($($(#[$doc:meta])* $name:ident = $default:expr, $range:expr;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Limits {
            $($(#[$doc])* pub $name: u32,)*
            /// Disk for replays. The database keeps it, so with none it stays as it was.
            pub replay_megabytes: Option<u32>,
        }

        impl Default for Limits {
            fn default() -> Limits {
                Limits { $($name: $default,)* replay_megabytes: None }
            }
        }

        impl Limits {
            pub(crate) fn check(&self) -> Result<(), OutOfRange> {
                $(OutOfRange::check(concat!("limits.", stringify!($name)), self.$name, $range)?;)*
                let replay_megabytes = self.replay_megabytes.unwrap_or(0);
                OutOfRange::check("limits.replay_megabytes", replay_megabytes, 0..=1_000_000)
            }
        }
    };
}

limits! {
    message_bytes = 16_384, 1024..=1 << 20;
    /// Five seconds' worth may come at once, as they do after a stall.
    messages_per_second = 200, 1..=100_000;
    /// Requests that change a room, each of which everyone in it must hear of. Thirty seconds'
    /// worth may come at once.
    room_requests_per_second = 5, 1..=100_000;
    connections = 5_000, 1..=1_000_000;
    connections_per_address = 600, 1..=1_000_000;
    /// From one address, with each WebSocket's opening as one. A minute's worth may come at once.
    http_requests_per_minute = 6_000, 1..=1_000_000;
    /// Half the room codes at most, so that a free one is quickly found.
    rooms = 2_000, 1..=50_000;
    rooms_per_address = 400, 1..=50_000;
    /// Those that are not finished.
    tournaments = 100, 0..=1_000;
    tournaments_per_address = 5, 1..=1_000;
    new_tournaments_per_hour = 20, 1..=1_000_000;
    /// With nobody following it and nothing happening, before it is cancelled.
    tournament_idle_hours = 168, 1..=8_760;
    new_identities_per_hour = 600, 1..=1_000_000;
    /// One for each seat of a saved round, so the largest room's must fit.
    results_per_minute = 1_800, MAX_SEATS as u32..=1_000_000;
    /// Answers to puzzles, starts of runs and reports of lessons, from one address.
    answers_per_minute = 3_000, 1..=1_000_000;
    /// Downloads and deletions of accounts, from one address.
    exports_per_hour = 60, 1..=1_000_000;
    /// Challenges, follows, blocks and changes of privacy, from one address.
    social_changes_per_minute = 600, 1..=1_000_000;
    /// From one address.
    reports_per_hour = 60, 1..=1_000_000;
    /// Wrong room codes and passwords.
    guesses_per_minute = 60, 1..=1_000_000;
    /// For TLS and the HTTP request, and again for the `hello`.
    handshake_seconds = 10, 1..=600;
    idle_minutes = 60, 1..=525_600;
    round_minutes = 60, 1..=120;
    bots = 600, 0..=10_000;
    /// In the rooms that one address has opened.
    bots_per_address = 300, 0..=10_000;
    /// The share of one core that all the bots' thinking may take.
    bot_cpu_percent = 50, 1..=100;
    /// Puzzles from the server's own games. It stops looking for more at this many.
    found_puzzles = 20_000, 0..=100_000;
    /// Memory for the logs of rounds in play, delayed audiences and each room's last replay.
    recording_megabytes = 256, 1..=100_000;
    /// Memory for results that wait for the database.
    waiting_megabytes = 64, 1..=100_000;
    /// Memory for large replays that are being downloaded. The largest must fit.
    download_megabytes = 128, 16..=100_000;
    /// After its last visit, until an account that has done nothing is removed. With 0 none is.
    unused_account_days = 90, 0..=36_500;
    /// Copies of a lone server's database. With 0 it makes none, not even before it migrates.
    backups = 7, 0..=365;
    /// Disk for all of those.
    backup_megabytes = 4_096, 1..=100_000_000;
    /// How long rounds in play get to finish after SIGTERM.
    shutdown_seconds = 60, 0..=7_200;
    /// Before each round, and again between the rounds of a series.
    countdown_seconds = 3, 1..=10;
    /// How long quick play looks for a person before it also offers a bot.
    bot_offer_seconds = 15, 1..=600;
    /// How long a node may be silent before it is given up. The default has its players back in 15 s.
    lease_seconds = 8, 4..=60;
}

impl Limits {
    pub(crate) fn guess_allowances(&self) -> PerAddress {
        PerAddress::new(self.guesses_per_minute, Duration::from_mins(1))
    }

    pub(crate) fn room_request_rate(&self) -> Rate {
        let most = self.room_requests_per_second;
        Rate::new(most, Duration::from_secs(1), most.saturating_mul(ROOM_REQUEST_BURST_SECONDS))
    }

    /// As many as all of an address's connections get, or reconnecting would renew the burst.
    pub(crate) fn room_request_allowances(&self) -> PerAddress {
        let each = self.room_requests_per_second.saturating_mul(ROOM_REQUEST_BURST_SECONDS);
        let period = Duration::from_secs(ROOM_REQUEST_BURST_SECONDS.into());
        PerAddress::new(each.saturating_mul(self.connections_per_address), period)
    }

    pub(crate) fn lease(&self) -> Duration {
        Duration::from_secs(self.lease_seconds.into())
    }

    pub(crate) fn handshake(&self) -> Duration {
        Duration::from_secs(self.handshake_seconds.into())
    }
}

pub(crate) fn too_many_guesses() -> Refusal {
    Refusal::new(ErrorCode::TooManyGuesses, phrase!("too-many-wrong-codes"))
}

pub(crate) fn too_many_room_requests() -> Refusal {
    Refusal::new(ErrorCode::TooFast, phrase!("you-are-changing-rooms"))
}

pub(crate) fn too_many_newcomers() -> Refusal {
    let message = phrase!("too-many-new-players-came");
    Refusal::new(ErrorCode::TooFast, message).fatal()
}
