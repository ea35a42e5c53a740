//! The places to be. Each draws itself and returns where to go next.

mod browse;
mod failure;
mod online;
mod records;
mod replay;
mod result;
mod series;
mod settings;
mod solo;
mod title;
pub mod widgets;

use downstack_engine::replay::Replay;
use downstack_link::Invitation;
use downstack_protocol::RoomOptions;
use online::{Intent, Online};

use crate::app::{App, Frame};
use crate::session::Place;

/// `None` stays.
pub type Next = Option<Box<dyn Screen>>;

pub trait Screen {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Next;
}

fn go(screen: impl Screen + 'static) -> Next {
    Some(Box::new(screen))
}

#[cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, reason = "a page's address asks only for invitations")
)]
pub enum Start {
    Title,
    Invited(Invitation),
    Quick,
    Host,
    Replay(Box<Replay>),
}

pub fn first(app: &mut App, start: Start) -> Box<dyn Screen> {
    app.controls.touch.is_wanted = app.platform.has_only_touch();
    let usual = Place::Remote(
        app.usual_server().unwrap_or_else(|| "127.0.0.1".parse().expect("an address")),
    );
    let cut_short = app.accounts.in_room_on.as_ref().and_then(|server| server.parse().ok());
    let (place, intent) = match (start, cut_short) {
        (Start::Replay(replay), _) => return Box::new(replay::Player::new(*replay, None)),
        (Start::Title, None) => return Box::new(title::Title),
        (Start::Title, Some(server)) => (Place::Remote(server), Intent::Resume),
        (Start::Invited(invitation), _) => (usual, invitation.into()),
        (Start::Quick, _) => (usual, Intent::Quick),
        (Start::Host, _) => (
            app.given_server.clone().map_or(Place::Hosted, Place::Remote),
            Intent::Create(RoomOptions::default()),
        ),
    };
    Online::start(app, place, intent)
}
