//! Finding out where a request comes from, when a proxy may have passed it on.

use std::net::IpAddr;
use std::sync::Once;

use axum::http::HeaderMap;

use crate::config::AddressRange;
use crate::limits::Address;

const FORWARDED_FOR: &str = "x-forwarded-for";

pub struct Proxies {
    trusted: Vec<AddressRange>,
    unreadable_warning: Once,
    /// For peers on the internet and for nearby ones, so that no stranger can use up the one that matters.
    untrusted_warnings: [Once; 2],
}

impl Proxies {
    pub fn new(trusted: Vec<AddressRange>) -> Proxies {
        Proxies {
            trusted,
            unreadable_warning: Once::new(),
            untrusted_warnings: [Once::new(), Once::new()],
        }
    }

    pub fn trusts(&self, peer: IpAddr) -> bool {
        self.trusted.iter().any(|range| range.contains(peer))
    }

    /// The address that limits apply to, if any do.
    pub fn client_address(&self, peer: IpAddr, headers: &HeaderMap) -> Option<Address> {
        if !self.trusts(peer) {
            self.warn_if_forwarded(peer.to_canonical(), headers);
            return (!peer.to_canonical().is_loopback()).then(|| peer.into());
        }
        // Each proxy appends the address that it saw. What stands before the last trusted one's
        // entry was written by the client.
        let lines = headers.get_all(FORWARDED_FOR).iter().rev();
        let entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = peer;
        for entry in entries.map(String::from_utf8_lossy) {
            let Some(ip) = forwarded_ip(&entry) else {
                self.unreadable_warning.call_once(|| {
                    tracing::warn!(
                        ?entry,
                        "the proxy's X-Forwarded-For does not end in an address, so such clients share the proxy's limits and bans"
                    );
                });
                break;
            };
            client = ip;
            if !self.trusts(ip) {
                break;
            }
        }
        Some(client.into())
    }

    fn warn_if_forwarded(&self, peer: IpAddr, headers: &HeaderMap) {
        if [FORWARDED_FOR, "forwarded", "x-real-ip"].iter().any(|&name| headers.contains_key(name))
        {
            let is_nearby = match peer {
                IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
                IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
            };
            self.untrusted_warnings[usize::from(is_nearby)].call_once(|| {
                tracing::warn!(
                    %peer,
                    "a request came through a proxy that is not in trusted_proxy, so limits and bans cannot tell its clients apart; if it is yours, add it"
                );
            });
        }
    }
}

/// Proxies write an address bare, or with any of a port, brackets, a zone and quotes.
fn forwarded_ip(entry: &str) -> Option<IpAddr> {
    let ip = |host: &str| host.trim_matches(['[', ']']).split('%').next()?.parse().ok();
    let entry = entry.trim().trim_matches('"');
    ip(entry).or_else(|| ip(entry.rsplit_once(':')?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(trusted: &[&str], peer: &str, forwarded: &[&str]) -> Option<String> {
        let mut headers = HeaderMap::new();
        for line in forwarded {
            headers.append(FORWARDED_FOR, line.parse().unwrap());
        }
        let proxies = Proxies::new(trusted.iter().map(|it| it.parse().unwrap()).collect());
        proxies.client_address(peer.parse().unwrap(), &headers).map(|it| it.to_string())
    }

    #[test]
    fn forwarded_addresses_are_believed_only_from_the_proxy() {
        let claim = &["198.51.100.1, 203.0.113.9"];
        assert_eq!(address(&[], "127.0.0.1", claim), None);
        assert_eq!(address(&["127.0.0.1"], "192.0.2.7", claim).unwrap(), "192.0.2.7");
        assert_eq!(address(&["127.0.0.1"], "::ffff:127.0.0.1", claim).unwrap(), "203.0.113.9");
        assert_eq!(address(&["127.0.0.1"], "127.0.0.1", &[]).unwrap(), "127.0.0.1");
        assert_eq!(address(&[], "2001:db8:1:2:3:4:5:6", &[]).unwrap(), "2001:db8:1:2::");
    }

    #[test]
    fn a_chain_of_proxies_is_followed_to_the_first_address_that_is_not_trusted() {
        let lines = ["10.0.0.1, 203.0.113.9, 2001:db8::5", "10.0.7.7"];
        let client = address(&["10.0.0.0/16", "2001:db8::/64"], "10.0.3.4", &lines);
        assert_eq!(client.unwrap(), "203.0.113.9");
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
            let read = address(&["127.0.0.1"], "127.0.0.1", &[written]);
            assert_eq!(read.as_deref(), Some(meant), "{written}");
        }
    }
}
