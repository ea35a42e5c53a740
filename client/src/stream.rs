//! What a viewer follows from game to game, and the link of a stream view.

use std::fmt;

use base64::Engine as _;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, RoomCode};

/// After the `#`, which a browser sends to no server and so to no log.
const SECRET: &str = "#pass=";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Best,
    Room(RoomCode),
    Player(PlayerId),
    Leader(TournamentCode),
}

impl Subject {
    pub fn parse(text: &str) -> Option<Subject> {
        let best = matches!(text, "" | "best").then_some(Subject::Best);
        best.or(text.parse().ok().map(PlayerId).map(Subject::Player))
            .or(text.parse().ok().map(Subject::Leader))
            .or(text.parse().ok().map(Subject::Room))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Subject::Best => out.write_str("best"),
            Subject::Room(code) => code.fmt(out),
            Subject::Player(player) => player.fmt(out),
            Subject::Leader(code) => code.fmt(out),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stream {
    pub subject: Subject,
    pub is_transparent: bool,
    /// A player's stream key, or a room's password.
    pub secret: Option<String>,
}

impl Stream {
    pub fn of(subject: Subject, secret: Option<String>) -> Stream {
        Stream { subject, is_transparent: false, secret: secret.filter(|it| !it.is_empty()) }
    }

    /// `query` is all that follows the link's `?`.
    pub fn in_query(subject: Subject, query: &str) -> Option<Stream> {
        let (options, secret) = query.split_once(SECRET).unwrap_or((query, ""));
        let secret = Some(String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(secret).ok()?).ok()?);
        let is_transparent =
            options.split('&').any(|it| matches!(it, "transparent" | "transparent=1"));
        Some(Stream { is_transparent, ..Stream::of(subject, secret) })
    }

    /// With its `?`.
    pub fn query(&self) -> String {
        let options = if self.is_transparent { "&transparent" } else { "" };
        let secret =
            self.secret.as_ref().map(|it| SECRET.to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(it));
        format!("?stream={}{options}{}", self.subject, secret.unwrap_or_default())
    }
}
