//! Where a screen can ask to go, without knowing any other.

use downstack_engine::exercise::{Drill, Exercise};
use downstack_engine::{Mode, RuleSet};
use downstack_link::{Destination, SignInLink};
use downstack_protocol::puzzles::WhichPuzzle;
use downstack_protocol::tournament::MatchId;
use downstack_protocol::{PlayerId, Watcher};

use crate::online::{ErrorPage, Intent, Place};
use crate::platform::OpenedFile;
use crate::replay_file::ReplayFile;
use crate::stream::{Stream, Subject};

pub enum Navigation {
    /// This screen waits underneath.
    Push(Route),
    Replace(Route),
    Close,
    /// Out of any room, and back to the tournament that is open or the page that led there.
    LeaveRoom,
    /// From any depth, and out of any room.
    Home,
}

pub enum Route {
    Browse(Purpose),
    Server(AfterServer),
    /// The server that we are connected to.
    About,
    Name,
    Language,
    Solo,
    Bots,
    Lessons,
    /// By its place among them.
    Lesson(usize),
    Puzzles,
    Puzzle(Place, WhichPuzzle),
    PuzzleRun(Place),
    /// One that came in a link.
    SharedPuzzle(Box<Exercise>),
    /// For choosing its goal, and getting its link.
    PuzzleForm(Box<Exercise>),
    /// Those of our room's last round.
    Misses,
    Drills,
    Drill(Drill),
    SavedBoards,
    Records(RecordsTab),
    Profile(Place, PlayerId),
    /// Whose profile, of several that were named together.
    WhichPlayer(Place, Vec<Watcher>),
    Friends,
    Challenge(Watcher),
    Report(Watcher),
    /// Games one after another, with ways to act on them.
    Watch(Subject),
    /// The same for a broadcast, with none. The app has what it follows.
    Stream,
    StreamLink(Stream),
    Settings,
    SignIn(SignInLink),
    /// For the account in use.
    SaveLink,
    /// Of settings. With no file, the player chooses one.
    Import(Option<OpenedFile>),
    Skin,
    /// With any game that waits for the choice.
    TouchTrial(Option<Box<(Place, Intent)>>),
    ButtonEditor,
    ReplayFiles,
    Replay(ReplaySource),
    Review(ReplaySource),
    /// Of the practice game's board, or of a fumen.
    BoardEditor(Option<String>),
    PracticeOptions,
    /// With someone's options open.
    Moderation(Option<PlayerId>),
    Tournaments,
    /// For a new one, or for the one that is open.
    TournamentForm {
        edits: bool,
    },
    /// This and the next four are about the tournament that is open.
    Tournament,
    MatchOptions(MatchId),
    EntrantOptions(PlayerId),
    WarmUp,
    Projector,
    /// This and the next eight follow the app's room session.
    Entering,
    Queue,
    Room,
    MatchRoom,
    Rules,
    Person(PlayerId, String),
    Game,
    Result,
    Details,
    ErrorPage(Box<ErrorPage>),
}

/// How long a screen stays in the stack, once others lie over it.
#[derive(Clone, Copy, PartialEq)]
pub enum Stay {
    /// It is there to come back to after a game.
    Page,
    /// It goes with the room.
    Room,
    /// A form or a question, which goes when a room is entered or left.
    Step,
}

impl Route {
    pub fn stay(&self) -> Stay {
        match self {
            Route::Browse(_)
            | Route::Solo
            | Route::Bots
            | Route::Lessons
            | Route::Puzzles
            | Route::Drills
            | Route::SavedBoards
            | Route::Records(_)
            | Route::Profile(..)
            | Route::Friends
            | Route::Watch(_)
            | Route::Stream
            | Route::ReplayFiles
            | Route::Replay(_)
            | Route::Review(_)
            | Route::Tournaments
            | Route::Tournament
            | Route::Projector => Stay::Page,
            Route::Entering
            | Route::Queue
            | Route::Room
            | Route::MatchRoom
            | Route::Game
            | Route::Result
            | Route::ErrorPage(_) => Stay::Room,
            Route::Server(_)
            | Route::About
            | Route::WhichPlayer(..)
            | Route::Challenge(_)
            | Route::Report(_)
            | Route::StreamLink(_)
            | Route::Name
            | Route::Language
            | Route::Lesson(_)
            | Route::Puzzle(..)
            | Route::PuzzleRun(_)
            | Route::SharedPuzzle(_)
            | Route::PuzzleForm(_)
            | Route::Misses
            | Route::Drill(_)
            | Route::Settings
            | Route::SignIn(_)
            | Route::SaveLink
            | Route::Import(_)
            | Route::Skin
            | Route::TouchTrial(_)
            | Route::ButtonEditor
            | Route::BoardEditor(_)
            | Route::PracticeOptions
            | Route::Moderation(_)
            | Route::TournamentForm { .. }
            | Route::MatchOptions(_)
            | Route::EntrantOptions(_)
            | Route::WarmUp
            | Route::Rules
            | Route::Person(..)
            | Route::Details => Stay::Step,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum RecordsTab {
    Mine,
    Leaders(Mode, RuleSet),
    /// The whole server's series.
    Recent,
    Search,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Join,
    Watch,
}

impl Purpose {
    /// Someone who came to watch is not seated because the link they were sent says to join.
    pub fn aim(self, destination: Destination) -> Destination {
        match destination {
            Destination::Join(code) if self == Purpose::Watch => Destination::Watch(code),
            destination => destination,
        }
    }
}

/// What a server is being chosen for.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterServer {
    GoBack,
    Browse(Purpose),
    QuickPlay,
}

pub enum ReplaySource {
    File(Box<ReplayFile>),
    /// On the server that we are connected to.
    Stored(u64),
    /// A report's, for a moderator.
    Report(u64),
    /// Of our room.
    LastRound,
}
