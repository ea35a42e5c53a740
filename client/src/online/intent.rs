//! What the player came to a server for, and the requests that get them there.

use downstack_engine::{Mode, Preset};
use downstack_link::{Invitation, Link, Status};
use downstack_protocol::records::Query;
use downstack_protocol::{RoomOptions, ToServer};

use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Back to whatever room the server has kept for us.
    Resume,
    /// With a room's password.
    Enter(Invitation, Option<String>),
    Quick,
    Create(RoomOptions),
    Bot,
    Solo(Mode, Preset),
}

impl From<Invitation> for Intent {
    fn from(invitation: Invitation) -> Intent {
        Intent::Enter(invitation, None)
    }
}

impl Intent {
    pub fn only_watches(&self) -> bool {
        matches!(self, Intent::Enter(Invitation::Watch(_) | Invitation::Replay(_), _))
    }

    fn request(&self) -> Option<ToServer> {
        Some(match self.clone() {
            Intent::Resume => return None,
            Intent::Enter(Invitation::Join(code), password) => {
                ToServer::JoinRoom { room: code.into(), password }
            }
            Intent::Enter(Invitation::Watch(code), password) => {
                ToServer::Spectate { room: code.into(), password }
            }
            Intent::Enter(Invitation::Replay(id), _) => ToServer::Query(Query::Replay { id }),
            Intent::Quick => ToServer::QuickPlay,
            Intent::Create(options) => ToServer::CreateRoom(options),
            Intent::Bot => ToServer::CreateRoom(RoomOptions::default()),
            Intent::Solo(mode, rules) => ToServer::CreateRoom(RoomOptions {
                mode: Some(mode),
                rules: Some(rules),
                ..RoomOptions::default()
            }),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Connecting,
    /// In no room, with the request still to make.
    Free,
    Asked,
    Done,
}

impl Progress {
    /// Takes the next step, if it is time to. Returns false if there turns out to be nothing to do.
    pub fn pursue(&mut self, intent: &Intent, link: &mut Link, settings: &Settings) -> bool {
        match (*self, link.room()) {
            _ if *link.status() != Status::Online => {}
            (Progress::Connecting, None) if link.has_place() => {}
            (Progress::Connecting, Some(room)) => {
                // A game in progress is never thrown away for a new one.
                let is_mid_series = room.in_series && link.is_seated();
                let is_the_one = matches!(intent, Intent::Enter(Invitation::Join(code) | Invitation::Watch(code), _) if *code == room.room);
                if is_mid_series || is_the_one || *intent == Intent::Resume {
                    intent
                        .request()
                        .into_iter()
                        .filter(|_| is_the_one)
                        .for_each(|request| link.send(request));
                    *self = Progress::Done;
                } else {
                    link.send(ToServer::Leave);
                    *self = Progress::Free;
                }
            }
            (Progress::Connecting | Progress::Free, None) => {
                let Some(request) = intent.request() else { return false };
                link.send(request);
                *self = Progress::Asked;
            }
            (Progress::Asked, Some(_)) => {
                if *intent == Intent::Bot {
                    link.send(ToServer::AddBot {
                        level: settings.bot_level,
                        pieces_per_minute: None,
                    });
                }
                if matches!(intent, Intent::Bot | Intent::Solo(..)) {
                    link.send(ToServer::ready());
                }
                *self = Progress::Done;
            }
            _ => {}
        }
        true
    }
}
