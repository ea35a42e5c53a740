//! Each thing that the server can be asked, with the type of its answer.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::TryRecvError;

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_engine::bot::Placement;
use downstack_engine::{Mode, RuleSet};
use downstack_protocol::moderation::Overview;
use downstack_protocol::puzzles::{Progress, Puzzle, PuzzleResult, PuzzleRun, WhichPuzzle};
use downstack_protocol::records::{
    Answer, FoundPlayer, LeaderboardRow, Page, Profile, Query, StoredRound, StoredSeries,
};
use downstack_protocol::social::{Friends, HeadToHead, PlayerCard, WantedGame};
use downstack_protocol::tournament::{Season, TournamentCode, TournamentListing};
use downstack_protocol::{About, PlayerId, RoomCode, RoomListing, ToClient, ToServer, TokenStatus};

use super::Pending;
use crate::replay_file::ReplayFile;

pub struct LookUp<T> {
    pub request: ToServer,
    /// `None` for a message of another kind.
    read: fn(&ToClient) -> Option<Result<T, String>>,
}

/// Where the answer arrives. A channel would be compiled anew for each type, and is far larger.
pub struct Reply<T>(Rc<Cell<Option<Result<T, String>>>>);

impl<T> Reply<T> {
    pub fn try_recv(&self) -> Result<Result<T, String>, TryRecvError> {
        let is_awaited = Rc::strong_count(&self.0) > 1;
        self.0.take().ok_or(if is_awaited {
            TryRecvError::Empty
        } else {
            TryRecvError::Disconnected
        })
    }
}

impl<T: 'static> LookUp<T> {
    pub fn begin(self) -> (Pending, Reply<T>) {
        let slot = Rc::new(Cell::new(None));
        let receiver = Reply(slot.clone());
        let deliver = move |message: &ToClient| {
            let reply = match message {
                ToClient::Error(refusal) => Some(Err(refusal.message.clone())),
                answer => (self.read)(answer),
            };
            // Its screen may have closed, but the answer is still its own.
            reply.map(|reply| slot.set(Some(reply))).is_some()
        };
        (
            Pending { request: self.request, is_repeated: false, deliver: Box::new(deliver) },
            receiver,
        )
    }
}

/// From a request, and the pattern of its answer.
macro_rules! answered_by {
    ($request:expr, $message:pat => $answer:ident) => {
        LookUp {
            request: $request,
            read: |message| if let $message = message { Some(Ok($answer.clone())) } else { None },
        }
    };
}

pub fn about() -> LookUp<Box<About>> {
    answered_by!(ToServer::About, ToClient::About(it) => it)
}

pub fn rooms(page: u32) -> LookUp<Page<RoomListing>> {
    answered_by!(ToServer::ListRooms { page }, ToClient::Rooms(it) => it)
}

pub fn tournaments(page: u32) -> LookUp<Page<TournamentListing>> {
    answered_by!(ToServer::ListTournaments { page }, ToClient::Tournaments(it) => it)
}

pub fn moderation(name: &str) -> LookUp<Overview> {
    answered_by!(ToServer::Moderation { name: name.into() }, ToClient::Moderation(it) => it)
}

pub fn token(token: &str) -> LookUp<TokenStatus> {
    answered_by!(ToServer::CheckToken { token: token.into() }, ToClient::TokenStatus(it) => it)
}

pub fn players(name: &str, page: u32) -> LookUp<Page<FoundPlayer>> {
    let request = ToServer::FindPlayers { name: name.into(), page };
    answered_by!(request, ToClient::Answer(Answer::Players(it)) => it)
}

pub fn profile(player: PlayerId) -> LookUp<Profile> {
    let request = ToServer::Query(Query::Profile { player });
    answered_by!(request, ToClient::Answer(Answer::Profile(it)) => it)
}

pub fn games(player: PlayerId, page: u32) -> LookUp<Page<StoredRound>> {
    let request = ToServer::Query(Query::Matches { player, page });
    answered_by!(request, ToClient::Answer(Answer::Matches(it)) => it)
}

/// A player's, or everyone's.
pub fn series(player: Option<PlayerId>, page: u32) -> LookUp<Page<StoredSeries>> {
    let request = ToServer::Query(Query::Series { player, page });
    answered_by!(request, ToClient::Answer(Answer::Series(it)) => it)
}

pub fn leaders(mode: Mode, rules: RuleSet, page: u32) -> LookUp<Page<LeaderboardRow>> {
    let request = ToServer::Query(Query::leaderboard(mode, rules, page));
    answered_by!(request, ToClient::Answer(Answer::Leaderboard(it)) => it)
}

pub fn season(event: TournamentCode, season: u32) -> LookUp<Season> {
    let request = ToServer::Query(Query::Season { event, season: Some(season) });
    answered_by!(request, ToClient::Answer(Answer::Season(it)) => it)
}

pub fn leading_friends(mode: Mode, rules: RuleSet, page: u32) -> LookUp<Page<LeaderboardRow>> {
    let request = ToServer::Query(Query::FriendsLeaderboard { mode, rules, page });
    LookUp { request, ..leaders(mode, rules, page) }
}

pub fn head_to_head(players: [PlayerId; 2]) -> LookUp<HeadToHead> {
    let request = ToServer::Query(Query::HeadToHead { players });
    answered_by!(request, ToClient::Answer(Answer::HeadToHead(it)) => it)
}

pub fn friends() -> LookUp<Box<Friends>> {
    answered_by!(ToServer::friends(), ToClient::Friends(it) => it)
}

pub fn player_card(player: PlayerId) -> LookUp<PlayerCard> {
    answered_by!(ToServer::PlayerCard { player }, ToClient::PlayerCard(it) => it)
}

pub fn game(wanted: WantedGame) -> LookUp<Option<RoomCode>> {
    answered_by!(ToServer::FindGame(wanted), ToClient::Game { room } => room)
}

pub fn puzzle(which: WhichPuzzle) -> LookUp<Box<Puzzle>> {
    answered_by!(ToServer::GetPuzzle { which }, ToClient::Puzzle(it) => it)
}

pub fn puzzle_result(puzzle: u64, line: &[Placement]) -> LookUp<PuzzleResult> {
    let request = ToServer::SolvePuzzle { puzzle, line: line.into() };
    answered_by!(request, ToClient::PuzzleResult(it) => it)
}

/// After a request that starts it or answers one of its puzzles.
pub fn run(request: ToServer) -> LookUp<Box<PuzzleRun>> {
    answered_by!(request, ToClient::Run(it) => it)
}

pub fn progress(lessons: Vec<String>) -> LookUp<Progress> {
    answered_by!(ToServer::Progress { lessons }, ToClient::Progress(it) => it)
}

pub fn export() -> LookUp<String> {
    LookUp {
        request: ToServer::Export,
        read: |message| {
            let ToClient::Export { base64 } = message else { return None };
            let file = BASE64_STANDARD.decode(base64).map_err(|error| error.to_string());
            Some(file.map(|it| String::from_utf8_lossy(&it).into()))
        },
    }
}

pub fn reported_replay(report: u64) -> LookUp<ReplayFile> {
    LookUp { request: ToServer::ReportReplay { report }, ..replay(None) }
}

/// A stored one, or else our room's last.
pub fn replay(id: Option<u64>) -> LookUp<ReplayFile> {
    LookUp {
        request: id.map_or(ToServer::LastReplay, |id| ToServer::Query(Query::Replay { id })),
        read: |message| match message {
            ToClient::Replay { base64 } => Some(ReplayFile::from_message(base64)),
            _ => None,
        },
    }
}
