//! Where a screen can ask to go, without knowing any other.

use downstack_link::SignInLink;
use downstack_protocol::PlayerId;
use downstack_protocol::tournament::MatchId;

use crate::online::ErrorPage;
use crate::platform::OpenedFile;
use crate::practice::Origin;
use crate::replay_file::ReplayFile;

pub enum Navigation {
    Stay,
    /// This screen waits underneath, for `Back`.
    Push(Route),
    Replace(Route),
    Back,
    /// From any depth and out of any room: to the tournament that is open, or else to the title.
    Home,
}

pub enum Route {
    Browse(Purpose),
    Server(AfterServer),
    Name,
    Solo,
    Records,
    Settings,
    SignIn(SignInLink),
    /// For the account in use.
    SaveLink,
    /// Of settings. With no file, the player chooses one.
    Import(Option<OpenedFile>),
    ReplayFiles,
    Replay(ReplaySource),
    Review(ReplaySource),
    /// The review that a retry came from.
    ReviewAgain(Box<Origin>),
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
    /// This and the next seven follow the app's room session.
    Entering,
    Queue,
    Room,
    MatchRoom,
    Rules,
    Person(PlayerId, String),
    Game,
    Result,
    ErrorPage(Box<ErrorPage>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Join,
    Watch,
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
    /// Of our room.
    LastRound,
}
