//! Counting connections in all, and what each address takes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use downstack_protocol::{ErrorCode, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::Config;
use crate::allowance::{Address, PerAddress};
use crate::limits::{too_many_guesses, too_many_newcomers};

/// Connections over a limit that are kept just long enough to be told why.
const REFUSALS_AT_ONCE: usize = 64;

struct ByAddress {
    connections: HashMap<Address, u32>,
    requests: PerAddress,
    identities: PerAddress,
    guesses: PerAddress,
}

pub struct Gate {
    started: Instant,
    trusted_proxy: Option<IpAddr>,
    unreadable_header_warning: Once,
    per_address: u32,
    place_count: usize,
    places: Arc<Semaphore>,
    refusals: Arc<Semaphore>,
    by_address: Mutex<ByAddress>,
}

/// Counts a connection against its address until it is dropped.
pub struct AddressPass(Arc<Gate>, Option<Address>);

impl Gate {
    pub fn new(config: &Config) -> Gate {
        let limits = &config.limits;
        let identities = PerAddress::new(limits.new_identities_per_hour, Duration::from_hours(1));
        Gate {
            started: Instant::now(),
            trusted_proxy: config.trusted_proxy.map(|proxy| proxy.to_canonical()),
            unreadable_header_warning: Once::new(),
            per_address: limits.connections_per_address,
            place_count: limits.connections as usize,
            places: Arc::new(Semaphore::new(limits.connections as usize)),
            refusals: Arc::new(Semaphore::new(REFUSALS_AT_ONCE)),
            by_address: Mutex::new(ByAddress {
                connections: HashMap::new(),
                requests: PerAddress::new(limits.http_requests_per_minute, Duration::from_mins(1)),
                identities,
                guesses: limits.guess_allowances(),
            }),
        }
    }

    pub fn is_proxy(&self, peer: IpAddr) -> bool {
        Some(peer.to_canonical()) == self.trusted_proxy
    }

    /// The address that limits apply to, if any do. A proxy appends the address it saw to
    /// `X-Forwarded-For`, so only the last entry is its word and not the client's.
    pub fn client_address(&self, peer: IpAddr, forwarded: Option<&str>) -> Option<Address> {
        if !self.is_proxy(peer) {
            return (!peer.to_canonical().is_loopback()).then(|| peer.into());
        }
        let Some(entry) = forwarded.and_then(|list| list.rsplit(',').next()) else {
            return Some(peer.into());
        };
        let client = forwarded_ip(entry).unwrap_or_else(|| {
            self.unreadable_header_warning.call_once(|| {
                tracing::warn!(
                    ?entry,
                    "the proxy's X-Forwarded-For does not end in an address, so such clients share the proxy's limits and bans"
                );
            });
            peer
        });
        Some(client.into())
    }

    pub fn take_place(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let full =
            |_| Refusal::new(ErrorCode::ServerFull, "The server is full. Try again in a while.");
        self.places.clone().try_acquire_owned().map_err(full)
    }

    pub fn open_connections(&self) -> usize {
        self.place_count - self.places.available_permits()
    }

    pub fn take_refusal_place(&self) -> Option<OwnedSemaphorePermit> {
        self.refusals.clone().try_acquire_owned().ok()
    }

    pub fn count(self: &Arc<Gate>, address: Option<Address>) -> Result<AddressPass, Refusal> {
        if let Some(address) = address {
            let mut by_address = self.by_address();
            let count = by_address.connections.entry(address).or_default();
            if *count >= self.per_address {
                return Err(Refusal::new(
                    ErrorCode::ServerFull,
                    "Too many connections are open from your address. Close some.",
                ));
            }
            *count += 1;
        }
        Ok(AddressPass(self.clone(), address))
    }

    pub fn allow_request(&self, address: Option<Address>) -> Result<(), Refusal> {
        let message = "Too many requests came from your address. Wait a moment.";
        let allowed = self.by_address().requests.spend(self.started.elapsed(), address);
        allowed.then_some(()).ok_or_else(|| Refusal::new(ErrorCode::TooFast, message))
    }

    pub fn allow_new_identity(&self, address: Option<Address>) -> Result<(), Refusal> {
        let allowed = self.by_address().identities.spend(self.started.elapsed(), address);
        allowed.then_some(()).ok_or_else(too_many_newcomers)
    }

    /// A right guess is refused too once the wrong ones have run out.
    pub fn check_guess(
        &self,
        address: Option<Address>,
        is_right: bool,
        wrong: &str,
    ) -> Result<(), Refusal> {
        let (guesses, now) = (&mut self.by_address().guesses, self.started.elapsed());
        if !guesses.has_some(now, address) {
            Err(too_many_guesses().fatal())
        } else if is_right {
            Ok(())
        } else {
            guesses.spend(now, address);
            Err(Refusal::new(ErrorCode::WrongPassword, wrong).fatal())
        }
    }

    fn by_address(&self) -> MutexGuard<'_, ByAddress> {
        self.by_address.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Proxies write an address bare, or with any of a port, brackets, a zone and quotes.
fn forwarded_ip(entry: &str) -> Option<IpAddr> {
    let ip = |host: &str| host.trim_matches(['[', ']']).split('%').next()?.parse().ok();
    let entry = entry.trim().trim_matches('"');
    ip(entry).or_else(|| ip(entry.rsplit_once(':')?.0))
}

impl Drop for AddressPass {
    fn drop(&mut self) {
        let Some(address) = self.1 else { return };
        let connections = &mut self.0.by_address().connections;
        if let Some(count) = connections.remove(&address).filter(|&count| count > 1) {
            connections.insert(address, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(proxy: Option<&str>, peer: &str, forwarded: Option<&str>) -> Option<String> {
        let mut config = Config::default();
        config.trusted_proxy = proxy.map(|proxy| proxy.parse().unwrap());
        Gate::new(&config)
            .client_address(peer.parse().unwrap(), forwarded)
            .map(|address| address.to_string())
    }

    #[test]
    fn forwarded_addresses_are_believed_only_from_the_proxy() {
        let claim = Some("198.51.100.1, 203.0.113.9");
        assert_eq!(address(None, "127.0.0.1", claim), None);
        assert_eq!(address(Some("127.0.0.1"), "192.0.2.7", claim).unwrap(), "192.0.2.7");
        assert_eq!(address(Some("127.0.0.1"), "::ffff:127.0.0.1", claim).unwrap(), "203.0.113.9");
        assert_eq!(address(Some("127.0.0.1"), "127.0.0.1", None).unwrap(), "127.0.0.1");
        assert_eq!(address(None, "2001:db8:1:2:3:4:5:6", None).unwrap(), "2001:db8:1:2::");
    }

    #[test]
    fn a_forwarded_address_is_read_however_the_proxy_wrote_it() {
        for (written, meant) in [
            ("203.0.113.9:51234", "203.0.113.9"),
            ("198.51.100.1,\t\"203.0.113.9:80\" ", "203.0.113.9"),
            ("[::ffff:203.0.113.9]:443", "203.0.113.9"),
            ("2001:db8:1:2::7", "2001:db8:1:2::"),
            ("[2001:db8:1:2::7]", "2001:db8:1:2::"),
            ("[2001:db8:1:2::7]:51234", "2001:db8:1:2::"),
            ("2001:db8:1:2:3:4:5:6:51234", "2001:db8:1:2::"),
            ("[fe80::7%eth0]:80", "fe80::"),
            ("203.0.113.9, unknown", "127.0.0.1"),
        ] {
            let read = address(Some("127.0.0.1"), "127.0.0.1", Some(written));
            assert_eq!(read.as_deref(), Some(meant), "{written}");
        }
    }
}
