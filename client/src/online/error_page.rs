//! What went wrong, and the next step to offer.

use downstack_link::Failure;
use downstack_protocol::{ErrorCode, Presence, Refusal, RoomAccess, RoomCode, RoomOptions, t};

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
            Some(code) => t!("back-to-room-code", code = code),
            None => t!("try-again").into(),
        };
        let refusal @ Refusal { code, fatal, .. } = match failure {
            Failure::Refused(refusal) => refusal,
            Failure::OutdatedServer => {
                let detail = words::who_updates(&place.label());
                return ErrorPage::new(t!("server-needs-updating"), detail)
                    .offering(retry, place, again);
            }
            Failure::Unreachable(cause) => {
                let detail = t!("no-server-answers-at-place", place = place.label(), cause = cause);
                return ErrorPage::new(t!("cannot-connect"), detail).offering(retry, place, again);
            }
        };
        let message = &refusal.text();
        let headed = |headline| ErrorPage::new(headline, message);
        match (code, again) {
            (ErrorCode::RoomFull, Intent::Join(room, password)) => headed(t!("room-is-full"))
                .offering(t!("watch-instead"), place, Intent::Watch(room, password)),
            (ErrorCode::WrongPassword, again) => ErrorPage {
                password: Some(if *fatal { Password::Server } else { Password::Room }),
                ..headed(t!("password-needed")).offering(t!("go-in"), place, again)
            },
            (ErrorCode::NoSuchRoom, Intent::Join(room, _) | Intent::Watch(room, _)) => {
                ErrorPage::no_such_room(room)
            }
            (ErrorCode::Banned, _) => headed(t!("you-were-removed")),
            (ErrorCode::Kicked, again) => {
                headed(t!("you-were-removed")).offering(t!("try-to-go-back"), place, again)
            }
            (ErrorCode::UnsupportedProtocol, _) => ErrorPage::new(
                t!("another-version"),
                t!("message-in-browser-reloading-page", message = message),
            ),
            (ErrorCode::Replaced, _) => ErrorPage::of_moved_game(place),
            (ErrorCode::Idle, again) => headed(t!("you-were-idle")).offering(retry, place, again),
            (ErrorCode::ServerClosing, again) => {
                headed(t!("server-is-closing")).offering(retry, place, again)
            }
            (_, again) => headed(t!("did-not-work")).offering(retry, place, again),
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
        let detail = t!("room-code-has-closed", code = code);
        ErrorPage::new(t!("no-such-room"), detail)
    }

    pub fn of_moved_game(place: &Place) -> ErrorPage {
        ErrorPage::new(t!("game-has-moved"), t!("you-are-now-playing")).offering(
            t!("move-it-back-here"),
            place,
            Intent::Resume,
        )
    }

    /// We are connected again, but no longer in the room.
    pub fn of_lost_place(
        code: RoomCode,
        access: RoomAccess,
        place: &Place,
        back: Intent,
    ) -> ErrorPage {
        let go_back = t!("back-to-room-code", code = code);
        match access {
            RoomAccess::Kicked => ErrorPage::new(
                t!("you-were-removed"),
                t!("host-removed-you-from-room", code = code),
            )
            .offering(t!("try-to-go-back"), place, back),
            RoomAccess::Closed => {
                ErrorPage::new(t!("room-has-closed"), t!("room-code-closed-while-you", code = code))
                    .offering(t!("open-new-room"), place, Intent::Create(RoomOptions::default()))
            }
            RoomAccess::Open => ErrorPage::new(
                t!("you-were-away-too-long"),
                t!("you-were-offline-for-longer", code = code),
            )
            .offering(go_back, place, back),
            RoomAccess::Unknown => {
                ErrorPage::new(t!("you-lost-your-place"), t!("you-were-offline", code = code))
                    .offering(go_back, place, back)
            }
        }
    }
}
