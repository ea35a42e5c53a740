//! Server addresses, as people type and paste them.

use std::fmt;
use std::net::Ipv6Addr;
use std::str::FromStr;

use downstack_protocol::{DEFAULT_PORT, clean_text, half_width, t};

use crate::Destination;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("not-a-server-address", typed = typed, fault = fault))]
pub struct BadAddress {
    typed: String,
    fault: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    secure: bool,
    host: String,
    /// `None` for the scheme's own.
    port: Option<u16>,
    /// Where a reverse proxy has put the server; empty, or starting with a slash.
    prefix: String,
}

impl ServerAddress {
    pub fn websocket_url(&self) -> String {
        format!("{}/ws", self.url("ws"))
    }

    pub fn link(&self, destination: Destination) -> String {
        self.page(&destination.query())
    }

    /// `path` is from the server's own root, with no slash before it.
    pub fn page(&self, path: &str) -> String {
        format!("{}/{path}", self.url("http"))
    }

    /// As `HOST:PORT`, for a TCP connection.
    pub fn endpoint(&self) -> String {
        format!("{}:{}", self.host, self.port.unwrap_or(if self.secure { 443 } else { 80 }))
    }

    /// Whether only this machine can use the address.
    pub fn is_loopback(&self) -> bool {
        self.host == "[::1]"
            || self.host.parse::<std::net::Ipv4Addr>().is_ok_and(|ip| ip.is_loopback())
    }

    fn url(&self, scheme: &str) -> String {
        let port = self.port.map(|port| format!(":{port}")).unwrap_or_default();
        format!(
            "{scheme}{}://{}{port}{}",
            if self.secure { "s" } else { "" },
            self.host,
            self.prefix
        )
    }
}

impl FromStr for ServerAddress {
    type Err = BadAddress;

    fn from_str(typed: &str) -> Result<ServerAddress, BadAddress> {
        let bad = |fault| BadAddress { typed: clean_text(typed), fault };
        let text = &*half_width(typed.trim());
        let bracketed =
            text.parse::<Ipv6Addr>().map_or_else(|_| text.into(), |ip| format!("[{ip}]"));
        let (scheme, rest) = bracketed.split_once("://").unwrap_or(("", &bracketed));
        let (secure, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "" => (false, DEFAULT_PORT),
            "ws" | "http" => (false, 80),
            "wss" | "https" => (true, 443),
            _ => return Err(bad(t!("only-ws-wss-http"))),
        };
        let uri: http::Uri =
            format!("http://{rest}").parse().map_err(|_| bad(t!("it-has-no-valid-host")))?;
        let authority =
            uri.authority().filter(|it| !it.host().is_empty() && !it.as_str().contains('@'));
        let authority = authority.ok_or_else(|| bad(t!("it-has-no-valid-host")))?;
        let port = match authority.as_str()[authority.host().len()..].strip_prefix(':') {
            Some(port) => port
                .parse()
                .ok()
                .filter(|&port| port > 0)
                .ok_or_else(|| bad(t!("port-is-from-1")))?,
            None => usual_port,
        };
        let path = Destination::in_page(uri.path()).map_or(uri.path(), |(prefix, _)| prefix);
        let path = path.trim_end_matches("/index.html").trim_end_matches('/');
        let host = match authority.host().to_ascii_lowercase().as_str() {
            // One spelling, so that one machine has one saved token. TLS needs the name itself.
            "localhost" | "0.0.0.0" if !secure => "127.0.0.1".into(),
            host => host.into(),
        };
        let port = Some(port).filter(|&port| port != if secure { 443 } else { 80 });
        Ok(ServerAddress {
            secure,
            host,
            port,
            prefix: path.strip_suffix("/ws").unwrap_or(path).into(),
        })
    }
}

/// The shortest form that reads back as the same address.
impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.port {
            Some(port) if !self.secure => write!(formatter, "{}:{port}{}", self.host, self.prefix),
            _ => formatter.write_str(&self.url("http")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_taken_as_people_type_them() {
        for (typed, url) in [
            ("example.org", "ws://example.org:7744/ws"),
            (" Example.org:81 ", "ws://example.org:81/ws"),
            ("localhost", "ws://127.0.0.1:7744/ws"),
            ("::1", "ws://[::1]:7744/ws"),
            ("[::1]:9", "ws://[::1]:9/ws"),
            ("ws://example.org:7744/ws", "ws://example.org:7744/ws"),
            ("HTTP://example.org", "ws://example.org/ws"),
            ("http://example.org:7744/?join=BADAK", "ws://example.org:7744/ws"),
            ("https://example.org/games/blocks/", "wss://example.org/games/blocks/ws"),
        ] {
            let address: ServerAddress = typed.parse().unwrap();
            assert_eq!(address.websocket_url(), url);
            assert_eq!(address.to_string().parse(), Ok(address));
        }
    }

    #[test]
    fn bad_addresses_name_their_fault() {
        for (typed, fault) in
            [("", "host"), ("two words", "host"), ("host:99999", "port"), ("ftp://host", "ws, wss")]
        {
            assert!(typed.parse::<ServerAddress>().unwrap_err().fault.contains(fault), "{typed}");
        }
    }

    #[test]
    fn a_link_reads_back_as_its_destination() {
        let address: ServerAddress = "https://example.org".parse().unwrap();
        let code = "badak".parse().unwrap();
        for destination in
            [Destination::Join(code), Destination::Watch(code), Destination::Replay(7)]
        {
            assert_eq!(Destination::find_in(&address.link(destination)), Some(destination));
        }
    }
}
