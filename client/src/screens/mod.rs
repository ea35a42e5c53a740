//! The places to be. This is the only file that knows more than one of them.

mod browse;
mod failure;
mod online;
mod records;
mod replay;
mod settings;
mod solo;
mod title;

use crate::app::App;
use crate::navigation::{Route, Screen};

pub fn title() -> Box<dyn Screen> {
    Box::new(title::Title)
}

pub fn open(app: &mut App, route: Route) -> Box<dyn Screen> {
    match route {
        Route::Browse(purpose) => Box::new(browse::Browser::new(app, purpose)),
        Route::Solo => Box::new(solo::Menu::new(app)),
        Route::Records => Box::new(records::Records::new(app)),
        Route::Settings => Box::new(settings::Menu::default()),
        Route::ReplayFiles => Box::new(replay::Files::new(app)),
        Route::Replay(replay, link) => Box::new(replay::Player::new(*replay, link)),
        Route::Online(place, intent) => match online::Online::start(app, &place, intent) {
            Ok(online) => Box::new(online),
            Err(problem) => open(app, Route::Problem("Cannot start", problem, place)),
        },
        Route::Failure(place, intent, failure) => {
            Box::new(failure::Trouble::new(app, place, intent, failure))
        }
        Route::Problem(headline, detail, place) => {
            Box::new(failure::Trouble::plain(headline, detail, place))
        }
    }
}
