//! A link that makes whoever opens it one player.

use std::fmt;

use downstack_protocol::{SIGN_IN_FRAGMENT, TOKEN_BYTES, is_token};

use crate::ServerAddress;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignInLink {
    pub server: ServerAddress,
    pub token: String,
}

impl SignInLink {
    /// Anywhere in a message or a file. People have also saved keys as `TOKEN@SERVER`.
    pub fn find_in(text: &str) -> Option<SignInLink> {
        let is_border = |it: char| it.is_whitespace() || "<>\"'()\u{feff}".contains(it);
        text.split(is_border).find_map(|word| {
            let (server, token) = match word.split_once(SIGN_IN_FRAGMENT) {
                Some((server, rest)) => {
                    let server = &server[server.find("http").unwrap_or(0)..];
                    (server, rest.get(..2 * TOKEN_BYTES)?)
                }
                None => word.split_once('@').map(|(token, server)| (server, token))?,
            };
            let token = is_token(token).then(|| token.into())?;
            Some(SignInLink { server: server.parse().ok()?, token })
        })
    }
}

impl fmt::Display for SignInLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.server.page(&format!("{SIGN_IN_FRAGMENT}{}", self.token)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_however_it_was_pasted_but_not_if_it_was_cut() {
        let server = "https://club.example/play".parse().unwrap();
        let link = SignInLink { server, token: "5f".repeat(16) };
        for text in [
            link.to_string(),
            format!("\u{feff}Your link:\r\n{link}\r\nKeep it."),
            format!("Here it is: <{link}>."),
            format!("Open it.{link}Anyone can."),
            format!(" {}@{}\t", link.token, link.server),
        ] {
            assert_eq!(SignInLink::find_in(&text).as_ref(), Some(&link), "{text}");
        }
        assert_eq!(SignInLink::find_in(link.to_string().trim_end_matches("5f")), None);
    }
}
