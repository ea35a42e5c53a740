//! What went wrong, and the next step to offer.

use downstack_link::Failure;
use downstack_protocol::{ErrorCode, Presence, Refusal, RoomAccess, RoomCode, RoomOptions};

use super::{Intent, Place};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Password {
    Server,
    Room,
}

pub struct ErrorPage {
    pub headline: String,
    pub detail: String,
    /// What the first button says and does.
    pub remedy: Option<(String, Place, Intent)>,
    /// To ask for, before the remedy.
    pub password: Option<Password>,
}

impl ErrorPage {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> ErrorPage {
        ErrorPage { headline: headline.into(), detail: detail.into(), remedy: None, password: None }
    }

    fn offering(self, label: impl Into<String>, place: &Place, intent: Intent) -> ErrorPage {
        ErrorPage { remedy: Some((label.into(), place.clone(), intent)), ..self }
    }

    /// `again` is what was being tried, or the way back into the room that we were in.
    pub fn of_failure(
        failure: &Failure,
        place: &Place,
        again: Intent,
        was_inside: bool,
    ) -> ErrorPage {
        let retry = match again.room().filter(|_| was_inside) {
            Some(code) => format!("Back to room {code}"),
            None => "Try again".into(),
        };
        let Refusal { code, message, fatal, .. } = match failure {
            Failure::Refused(refusal) => refusal,
            Failure::OutdatedServer => {
                let detail = words::who_updates(&place.name());
                return ErrorPage::new(words::OUTDATED_SERVER, detail)
                    .offering(retry, place, again);
            }
            Failure::Unreachable(cause) => {
                let detail = format!(
                    "No server answers at {}: {cause}. Check the address, and that the server is running.",
                    place.name()
                );
                return ErrorPage::new("Cannot connect", detail).offering(retry, place, again);
            }
        };
        let headed = |headline| ErrorPage::new(headline, message);
        match (code, again) {
            (ErrorCode::RoomFull, Intent::Join(room, password)) => headed("The room is full")
                .offering("Watch instead", place, Intent::Watch(room, password)),
            (ErrorCode::WrongPassword, again) => ErrorPage {
                password: Some(if *fatal { Password::Server } else { Password::Room }),
                ..headed("Password needed").offering("Go in", place, again)
            },
            (ErrorCode::NoSuchRoom, Intent::Join(room, _) | Intent::Watch(room, _)) => {
                ErrorPage::no_such_room(room)
            }
            (ErrorCode::Banned, _) => headed("You were removed"),
            (ErrorCode::Kicked, again) => {
                headed("You were removed").offering("Try to go back", place, again)
            }
            (ErrorCode::UnsupportedProtocol, _) => ErrorPage::new(
                "Another version",
                format!("{message} In a browser, reloading the page should do it."),
            ),
            (ErrorCode::Replaced, _) => ErrorPage::of_moved_game(place),
            (ErrorCode::Idle, again) => headed("You were idle").offering(retry, place, again),
            (ErrorCode::ServerClosing, again) => {
                headed("The server is closing").offering(retry, place, again)
            }
            (_, again) => headed("That did not work").offering(retry, place, again),
        }
    }

    /// Before any question on the way in. A seat that is being kept for us comes first, because
    /// its game would be lost meanwhile.
    pub fn of_closed_room(code: RoomCode, presence: &Presence) -> Option<ErrorPage> {
        let has_kept_seat = presence.elsewhere.is_some_and(|it| it.away);
        let is_closed = presence.room == Some(RoomAccess::Closed);
        (is_closed && !has_kept_seat).then(|| ErrorPage::no_such_room(code))
    }

    fn no_such_room(code: RoomCode) -> ErrorPage {
        let detail = format!(
            "Room {code} has closed, or its code is mistyped. A room closes when everyone has left it."
        );
        ErrorPage::new("No such room", detail)
    }

    pub fn of_moved_game(place: &Place) -> ErrorPage {
        ErrorPage::new(
            "The game has moved",
            "You are now playing in another tab, window or device.",
        )
        .offering("Move it back here", place, Intent::Resume)
    }

    /// We are connected again, but no longer in the room.
    pub fn of_lost_place(
        code: RoomCode,
        access: RoomAccess,
        place: &Place,
        back: Intent,
    ) -> ErrorPage {
        let go_back = format!("Back to room {code}");
        match access {
            RoomAccess::Kicked => ErrorPage::new(
                "You were removed",
                format!("The host removed you from room {code} while you were offline."),
            )
            .offering("Try to go back", place, back),
            RoomAccess::Closed => ErrorPage::new(
                "The room has closed",
                format!(
                    "Room {code} closed while you were offline: everyone left it, or the server did not keep it."
                ),
            )
            .offering("Open a new room", place, Intent::Create(RoomOptions::default())),
            RoomAccess::Open => ErrorPage::new(
                "You were away too long",
                format!(
                    "You were offline for longer than a place is kept. Room {code} is still open."
                ),
            )
            .offering(go_back, place, back),
            RoomAccess::Unknown => ErrorPage::new(
                "You lost your place",
                format!("You were offline, and are no longer in room {code}. It may still be open."),
            )
            .offering(go_back, place, back),
        }
    }
}
