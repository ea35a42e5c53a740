//! The places to be. This is the only file that knows more than one of them.

mod board_editor;
mod browse;
mod entering;
mod entrant_options;
mod error_page;
mod game;
mod import;
mod match_options;
mod match_room;
mod moderation;
mod name;
mod person;
mod practice_options;
mod projector;
mod queue;
mod records;
mod replay;
mod replay_files;
mod result;
mod room;
mod rules;
mod save_link;
mod server;
mod settings;
mod sign_in;
mod solo;
mod title;
mod tournament;
mod tournament_form;
mod tournaments;
mod warm_up;

use crate::app::App;
use crate::navigation::Route;
use crate::screen::Screen;

pub fn title() -> Box<dyn Screen> {
    Box::new(title::Title)
}

pub fn open(app: &mut App, route: Route) -> Box<dyn Screen> {
    match route {
        Route::Browse(purpose) => Box::new(browse::Browse::new(purpose)),
        Route::Server(after) => Box::new(server::ChooseServer::new(after)),
        Route::Name => Box::new(name::ChooseName::new(app)),
        Route::Solo => Box::new(solo::Solo::new(app)),
        Route::Records => Box::new(records::Records::new(app)),
        Route::Settings => Box::new(settings::SettingsMenu::default()),
        Route::SignIn(link) => Box::new(sign_in::SignIn::new(app, link)),
        Route::SaveLink => Box::new(save_link::SaveLink::new(app)),
        Route::Import(file) => Box::new(import::ImportScreen::new(app, file)),
        Route::ReplayFiles => Box::new(replay_files::ReplayFiles::new(app)),
        Route::Replay(source) => Box::new(replay::ReplayScreen::new(source)),
        Route::Review(source) => Box::new(replay::ReplayScreen::reviewing(source)),
        Route::ReviewAgain(origin) => Box::new(replay::ReplayScreen::back_at(*origin)),
        Route::BoardEditor(fumen) => Box::new(board_editor::BoardEditor::new(app, fumen)),
        Route::PracticeOptions => Box::new(practice_options::PracticeOptions),
        Route::Moderation(player) => Box::new(moderation::Moderation::new(app, player)),
        Route::Tournaments => Box::new(tournaments::Tournaments::default()),
        Route::TournamentForm { edits } => {
            Box::new(tournament_form::TournamentForm::new(app, edits))
        }
        Route::Tournament => Box::new(tournament::Tournament::default()),
        Route::MatchOptions(id) => Box::new(match_options::MatchOptions::new(id)),
        Route::EntrantOptions(player) => Box::new(entrant_options::EntrantOptions::new(player)),
        Route::WarmUp => Box::new(warm_up::WarmUp::default()),
        Route::Projector => Box::new(projector::Projector::default()),
        Route::MatchRoom => Box::new(match_room::MatchRoom::default()),
        Route::Entering => Box::new(entering::Entering::default()),
        Route::Queue => Box::new(queue::Queue::default()),
        Route::Room => Box::new(room::Room::default()),
        Route::Rules => Box::new(rules::RulesForm::new(app)),
        Route::Person(player, name) => Box::new(person::Person::new(app, player, name)),
        Route::Game => Box::new(game::Game::default()),
        Route::Result => Box::new(result::ResultScreen::new(app)),
        Route::ErrorPage(error_page) => Box::new(error_page::ErrorScreen::new(app, *error_page)),
    }
}
