//! Where a screen can ask to go, without knowing any other.

use downstack_protocol::PlayerId;

use crate::online::Trouble;
use crate::platform::OpenedFile;
use crate::replay_file::ReplayFile;

pub enum Navigation {
    Stay,
    /// This screen waits underneath, for `Back`.
    Push(Route),
    Replace(Route),
    Back,
    /// To the title from any depth, and out of any room.
    Home,
}

pub enum Route {
    Browse(Purpose),
    Server(AfterServer),
    Name,
    Solo,
    Records,
    Settings,
    /// Of settings. With no file, the player chooses one.
    Import(Option<OpenedFile>),
    ReplayFiles,
    Replay(ReplaySource),
    /// This and the next six follow the app's visit.
    Entering,
    Queue,
    Room,
    Rules,
    Person(PlayerId, String),
    Game,
    Result,
    Trouble(Trouble),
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
