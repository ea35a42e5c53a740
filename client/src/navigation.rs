//! What a screen is, and how it says where to go next without knowing any other.

use downstack_engine::replay::Replay;
use downstack_link::Failure;

use crate::app::App;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::session::Place;

pub trait Screen {
    /// `None` stays.
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation>;
}

pub enum Navigation {
    /// This screen waits underneath, for `Back`.
    Push(Route),
    Replace(Route),
    Back,
    /// To the title, from any depth.
    Home,
}

pub enum Route {
    Browse(Purpose),
    Solo,
    Records,
    Settings,
    ReplayFiles,
    /// With the link at which others can see it.
    Replay(Box<Replay>, Option<String>),
    Online(Place, Intent),
    Failure(Place, Intent, Failure),
    Problem(&'static str, String, Place),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Quick,
    Join,
    Watch,
}
