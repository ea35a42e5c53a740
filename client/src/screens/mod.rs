//! The places to be. This is the only file that knows more than one of them.

mod about;
mod board_editor;
mod bots;
mod browse;
mod button_editor;
mod drills;
mod entering;
mod entrant_options;
mod error_page;
mod game;
mod home;
mod import;
mod language;
mod lessons;
mod match_options;
mod match_room;
mod moderation;
mod name;
mod people;
mod person;
mod practice_options;
mod projector;
mod puzzles;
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
mod skin;
mod solo;
mod touch_trial;
mod tournament;
mod tournament_form;
mod tournaments;
mod warm_up;
mod watch;

use crate::app::Context;
use crate::navigation::Route;
use crate::screen::Screen;

pub fn home() -> Box<dyn Screen> {
    Box::new(home::Home::default())
}

pub fn open(cx: &Context, route: Route) -> Box<dyn Screen> {
    match route {
        Route::Browse(purpose) => Box::new(browse::Browse::new(purpose)),
        Route::Server(after) => Box::new(server::ChooseServer::new(cx, after)),
        Route::About => Box::new(about::AboutServer::default()),
        Route::Name => Box::new(name::ChooseName::new(cx)),
        Route::Language => Box::new(language::ChooseLanguage::new(cx)),
        Route::Bots => Box::new(bots::Bots),
        Route::Lessons => Box::new(lessons::Lessons::default()),
        Route::Lesson(index) => Box::new(lessons::LessonScreen::new(cx, index)),
        Route::Puzzles => Box::new(puzzles::Puzzles::new(cx)),
        Route::Puzzle(place, which) => Box::new(puzzles::RatedPuzzle::new(place, which)),
        Route::PuzzleRun(place) => Box::new(puzzles::Run::new(place)),
        Route::SharedPuzzle(exercise) => Box::new(puzzles::SharedPuzzle::new(cx, *exercise)),
        Route::PuzzleForm(exercise) => Box::new(puzzles::PuzzleForm::new(*exercise)),
        Route::Misses => Box::new(puzzles::Misses::default()),
        Route::Drills => Box::new(drills::Drills::default()),
        Route::Drill(drill) => Box::new(drills::DrillScreen::new(cx, drill)),
        Route::SavedBoards => Box::new(board_editor::SavedBoardsPage::new(cx)),
        Route::Details => Box::new(result::Details),
        Route::Solo => Box::new(solo::Solo::new(cx)),
        Route::Records(tab) => Box::new(records::Records::new(cx, tab)),
        Route::Profile(place, player) => Box::new(records::PlayerPage::new(place, player)),
        Route::WhichPlayer(place, players) => Box::new(people::WhichPlayer(place, players)),
        Route::Friends => Box::new(people::FriendsPage::default()),
        Route::Challenge(other) => Box::new(people::ChallengeForm::new(other)),
        Route::Report(other) => Box::new(people::ReportForm::new(other)),
        Route::Watch(subject) => Box::new(watch::Watch::new(subject)),
        Route::Stream => Box::new(watch::StreamView::new(cx)),
        Route::StreamLink(stream) => Box::new(watch::StreamLink(stream)),
        Route::Settings => Box::new(settings::SettingsMenu::new(cx)),
        Route::SignIn(link) => Box::new(sign_in::SignIn::new(cx, link)),
        Route::SaveLink => Box::new(save_link::SaveLink::new(cx)),
        Route::Import(file) => Box::new(import::ImportScreen::new(cx, file)),
        Route::Skin => Box::new(skin::ChooseSkin::new(cx)),
        Route::TouchTrial(game) => Box::new(touch_trial::TouchTrial::new(game)),
        Route::ButtonEditor => Box::new(button_editor::ButtonEditor::default()),
        Route::ReplayFiles => Box::new(replay_files::ReplayFiles::new(cx)),
        Route::Replay(source) => Box::new(replay::ReplayScreen::new(source)),
        Route::Review(source) => Box::new(replay::ReplayScreen::reviewing(source)),
        Route::BoardEditor(fumen) => Box::new(board_editor::BoardEditor::new(cx, fumen)),
        Route::PracticeOptions => Box::new(practice_options::PracticeOptions),
        Route::Moderation(player) => Box::new(moderation::Moderation::new(cx, player)),
        Route::Tournaments => Box::new(tournaments::Tournaments::default()),
        Route::TournamentForm { edits } => {
            Box::new(tournament_form::TournamentForm::new(cx, edits))
        }
        Route::Tournament => Box::new(tournament::Tournament::default()),
        Route::MatchOptions(id) => Box::new(match_options::MatchOptions::new(id)),
        Route::EntrantOptions(player) => Box::new(entrant_options::EntrantOptions::new(player)),
        Route::WarmUp => Box::new(warm_up::WarmUp::default()),
        Route::Projector => Box::new(projector::Projector::default()),
        Route::MatchRoom => Box::new(match_room::MatchRoom),
        Route::Entering => Box::new(entering::Entering::default()),
        Route::Queue => Box::new(queue::Queue::default()),
        Route::Room => Box::new(room::Room::default()),
        Route::Rules => Box::new(rules::RulesForm::new(cx)),
        Route::Person(player, name) => Box::new(person::Person::new(cx, player, name)),
        Route::Game => Box::new(game::Game::default()),
        Route::Result => Box::new(result::ResultScreen::new(cx)),
        Route::ErrorPage(error_page) => Box::new(error_page::ErrorScreen::new(cx, *error_page)),
    }
}
