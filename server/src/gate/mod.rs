//! The limits that a client meets before it reaches the lobby. Each refusal is logged.

mod proxies;
mod tcp;
mod tls;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use downstack_protocol::{ErrorCode, Refusal, phrase};
use proxies::Proxies;
use sha2::{Digest, Sha256};
pub use tcp::tuned;
pub use tls::{Tls, crypto_provider};
use tokio::time::Instant;

use crate::config::Config;
use crate::limits::{
    Address, Full, PerAddress, Quota, Reservation, too_many_guesses, too_many_newcomers,
};
use crate::lock::locked;
use crate::log_throttle::LogThrottle;

/// Connections over a limit that are kept just long enough to be told why.
const REFUSALS_AT_ONCE: usize = 64;
/// A browser opens a few for a page, and leaves them idle. They take no player's place.
const HTTP_PER_SOCKET: usize = 2;
const HTTP_PER_SOCKET_OF_AN_ADDRESS: usize = 4;
const REFUSALS_LOGGED_EVERY: Duration = Duration::from_secs(10);

pub struct Gate {
    started: Instant,
    pub proxies: Proxies,
    sockets: Arc<Quota>,
    http: Arc<Quota>,
    refusals: Arc<Quota>,
    requests: Mutex<PerAddress>,
    identities: Mutex<PerAddress>,
    answers: Mutex<PerAddress>,
    exports: Mutex<PerAddress>,
    social_changes: Mutex<PerAddress>,
    reports: Mutex<PerAddress>,
    guesses: Mutex<PerAddress>,
    /// By the limit's name.
    refusal_logs: Mutex<HashMap<&'static str, LogThrottle>>,
}

impl Gate {
    pub fn new(config: &Config) -> Gate {
        let limits = &config.limits;
        let sockets = limits.connections as usize;
        let per_address = limits.connections_per_address as usize;
        let (minute, hour) = (Duration::from_mins(1), Duration::from_hours(1));
        Gate {
            started: Instant::now(),
            proxies: Proxies::new(config.trusted_proxy.clone()),
            sockets: Quota::new(sockets, per_address),
            http: Quota::new(
                HTTP_PER_SOCKET * sockets,
                HTTP_PER_SOCKET_OF_AN_ADDRESS * per_address,
            ),
            refusals: Quota::new(REFUSALS_AT_ONCE, REFUSALS_AT_ONCE),
            requests: Mutex::new(PerAddress::new(limits.http_requests_per_minute, minute)),
            identities: Mutex::new(PerAddress::new(limits.new_identities_per_hour, hour)),
            answers: Mutex::new(PerAddress::new(limits.answers_per_minute, minute)),
            exports: Mutex::new(PerAddress::new(limits.exports_per_hour, hour)),
            social_changes: Mutex::new(PerAddress::new(limits.social_changes_per_minute, minute)),
            reports: Mutex::new(PerAddress::new(limits.reports_per_hour, hour)),
            guesses: Mutex::new(limits.guess_allowances()),
            refusal_logs: Mutex::default(),
        }
    }

    /// For a new connection, until it becomes a WebSocket.
    pub fn admit_http(&self, peer: IpAddr) -> Result<Reservation, Refusal> {
        let is_exempt = self.proxies.trusts(peer) || peer.to_canonical().is_loopback();
        self.admit(&self.http, (!is_exempt).then(|| peer.into()))
    }

    pub fn admit_socket(&self, address: Option<Address>) -> Result<Reservation, Refusal> {
        self.admit(&self.sockets, address)
    }

    fn admit(&self, quota: &Arc<Quota>, address: Option<Address>) -> Result<Reservation, Refusal> {
        quota.take(1, address).map_err(|full| {
            let (limit, message) = match full {
                Full::Server => ("connections", phrase!("server-is-full-try-again")),
                Full::Address => {
                    ("connections_per_address", phrase!("too-many-connections-are-open"))
                }
            };
            self.refuse(limit, address, Refusal::new(ErrorCode::ServerFull, message))
        })
    }

    pub fn admit_to_refuse(&self) -> Option<Reservation> {
        self.refusals.take(1, None).ok()
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.taken()
    }

    pub fn allow_request(&self, address: Option<Address>) -> Result<(), Refusal> {
        self.spend(&self.requests, "http_requests_per_minute", address)
    }

    pub fn allow_answer(&self, address: Option<Address>) -> Result<(), Refusal> {
        self.spend(&self.answers, "answers_per_minute", address)
    }

    pub fn allow_export(&self, address: Option<Address>) -> Result<(), Refusal> {
        self.spend(&self.exports, "exports_per_hour", address)
    }

    pub fn allow_social_change(&self, address: Option<Address>) -> Result<(), Refusal> {
        self.spend(&self.social_changes, "social_changes_per_minute", address)
    }

    pub fn allow_report(&self, address: Option<Address>) -> Result<(), Refusal> {
        self.spend(&self.reports, "reports_per_hour", address)
    }

    fn spend(
        &self,
        allowances: &Mutex<PerAddress>,
        limit: &'static str,
        address: Option<Address>,
    ) -> Result<(), Refusal> {
        if locked(allowances).spend(self.started.elapsed(), address) {
            return Ok(());
        }
        let refusal = Refusal::new(ErrorCode::TooFast, phrase!("too-many-requests-came-from"));
        Err(self.refuse(limit, address, refusal))
    }

    pub fn allow_new_identity(&self, address: Option<Address>) -> Result<(), Refusal> {
        if locked(&self.identities).spend(self.started.elapsed(), address) {
            return Ok(());
        }
        Err(self.refuse_newcomer(address))
    }

    pub fn refuse_newcomer(&self, address: Option<Address>) -> Refusal {
        self.refuse("new_identities_per_hour", address, too_many_newcomers())
    }

    /// A right guess is refused too once the wrong ones have run out.
    pub fn check_guess(&self, address: Option<Address>, is_right: bool) -> Result<(), Refusal> {
        let (mut guesses, now) = (locked(&self.guesses), self.started.elapsed());
        if !guesses.has_some(now, address) {
            Err(self.refuse_guess(address))
        } else if is_right {
            Ok(())
        } else {
            guesses.spend(now, address);
            let message = phrase!("is-not-servers-password");
            Err(Refusal::new(ErrorCode::WrongPassword, message).fatal())
        }
    }

    pub fn refuse_guess(&self, address: Option<Address>) -> Refusal {
        self.refuse("guesses_per_minute", address, too_many_guesses().fatal())
    }

    fn refuse(&self, limit: &'static str, address: Option<Address>, refusal: Refusal) -> Refusal {
        let mut logs = locked(&self.refusal_logs);
        let log = logs.entry(limit).or_insert_with(|| LogThrottle::new(REFUSALS_LOGGED_EVERY));
        if let Some(count) = log.count(1) {
            let address = address.map(tracing::field::display);
            tracing::warn!(address, count, "refused a client: limits.{limit} is reached");
        }
        refusal
    }
}

/// Compares hashes, so that the time taken says nothing of the secret.
pub fn is_same_secret(one: &str, other: &str) -> bool {
    Sha256::digest(one) == Sha256::digest(other)
}
