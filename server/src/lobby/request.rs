//! Where each message goes, and what it costs. The match here has no default, so a new message
//! does not compile until it has both.

use downstack_engine::bot::Placement;
use downstack_protocol::moderation::Act;
use downstack_protocol::puzzles::WhichPuzzle;
use downstack_protocol::records::Query;
use downstack_protocol::social::WantedGame;
use downstack_protocol::{PlayerId, RoomCode, RoomOptions, ToServer};

use crate::room::{Role, RoomRequest};
use crate::tournament::TournamentRequest;
use downstack_protocol::moderation::Report;

pub struct Request<'a> {
    pub action: Action<'a>,
    pub cost: Cost,
    /// A projector may send it.
    pub only_watches: bool,
    /// It shows others the sender's own words, so a mute forbids it.
    pub is_speech: bool,
    /// Whom it would give a seat. They must have none on another node.
    pub seats: Option<Seated>,
    /// It tries a room's code or a password, so the limit on guesses applies. This is the password,
    /// or empty.
    pub guess: Option<&'a str>,
    /// Hashing each new one keeps results waiting for a moment.
    pub sets_password: bool,
}

#[derive(Clone, Copy)]
pub enum Action<'a> {
    Session(SessionRequest),
    Lobby(LobbyRequest<'a>),
    Room(RoomRequest<'a>),
    Tournament(TournamentRequest<'a>),
    Query(QueryRequest<'a>),
}

#[derive(Clone, Copy)]
pub enum SessionRequest {
    Hello,
    Ping { sent_us: u64 },
    About,
    Presence(Option<RoomCode>),
}

#[derive(Clone, Copy)]
pub enum LobbyRequest<'a> {
    CreateRoom(&'a RoomOptions),
    Enter { code: &'a str, role: Role, password: &'a str },
    QuickPlay,
    StandBy,
    AcceptBot(PlayerId),
    Leave,
}

/// These wait for the store. So do the lists in a cluster, where no one lobby can make them.
#[derive(Clone, Copy)]
pub enum QueryRequest<'a> {
    Records(Query),
    Learning(LearningRequest<'a>),
    Social(SocialRequest<'a>),
    ReportReplay(u64),
    FindPlayers {
        name: &'a str,
        page: u32,
    },
    CheckToken(&'a str),
    ReplaceToken,
    Export,
    Erase,
    /// It goes on to the lobby once it is stored.
    Rename(&'a str),
    Moderate(&'a Act),
    Moderation {
        name: &'a str,
    },
    ListRooms {
        page: u32,
    },
    ListTournaments {
        page: u32,
    },
}

#[derive(Clone, Copy)]
pub enum LearningRequest<'a> {
    Puzzle(WhichPuzzle),
    Solve(u64, &'a [Placement]),
    StartRun,
    AnswerRun(u64, &'a [Placement]),
    Progress(&'a [String]),
}

#[derive(Clone, Copy)]
pub enum SocialRequest<'a> {
    Challenge(PlayerId, &'a RoomOptions),
    Accept(u64),
    Decline(u64),
    Withdraw(u64),
    Follow(PlayerId, bool),
    Block(PlayerId, bool),
    Card(PlayerId),
    Friends { challenges_from_followed: Option<bool>, appear_offline: Option<bool> },
    Report(&'a Report),
    FindGame(&'a WantedGame),
}

/// The limit that a request counts against, besides that on all messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cost {
    Free,
    /// Everyone in a room or a tournament must hear of it.
    Change,
    LookUp,
    Rename,
    NewKey,
    PersonalData,
}

#[derive(Clone, Copy)]
pub enum Seated {
    Sender,
    Other(PlayerId),
}

impl<'a> Request<'a> {
    pub fn of(message: &'a ToServer) -> Request<'a> {
        use Cost::{Change, Free, LookUp};
        use LearningRequest as L;
        use QueryRequest as Q;
        use RoomRequest as R;
        use SocialRequest as S;
        use TournamentRequest as T;
        let session = |request, cost| Request::new(Action::Session(request), cost);
        let lobby = |request, cost| Request::new(Action::Lobby(request), cost);
        let room = |request, cost| Request::new(Action::Room(request), cost);
        let tournament = |request, cost| Request::new(Action::Tournament(request), cost);
        let query = |request, cost| Request::new(Action::Query(request), cost);
        let learning = |request| query(Q::Learning(request), LookUp);
        let social = |request| query(Q::Social(request), LookUp);
        let enter = |code, role, password: &'a Option<String>| {
            let password = password.as_deref().unwrap_or_default();
            let request = lobby(LobbyRequest::Enter { code, role, password }, Change);
            Request { guess: Some(password), ..request }
        };
        let join = |code, password: &'a Option<String>, may_be_late| {
            let password = password.as_deref().unwrap_or_default();
            let request = tournament(T::Join { code, password, may_be_late }, Change);
            Request { guess: Some(password).filter(|it| !it.is_empty()), ..request }
        };
        match *message {
            ToServer::Hello(_) => session(SessionRequest::Hello, Free),
            ToServer::Ping { sent_us } => {
                session(SessionRequest::Ping { sent_us }, Free).watching()
            }
            ToServer::About => session(SessionRequest::About, LookUp).watching(),
            ToServer::Presence { room } => Request {
                guess: room.map(|_| ""),
                ..session(SessionRequest::Presence(room), LookUp).watching()
            },

            ToServer::CreateRoom(ref options) => lobby(LobbyRequest::CreateRoom(options), Change)
                .setting(&options.name, &options.password)
                .seating(Seated::Sender),
            ToServer::JoinRoom { ref room, ref password } => {
                enter(room, Role::Player, password).seating(Seated::Sender)
            }
            ToServer::Spectate { ref room, ref password } => {
                enter(room, Role::Spectator, password).watching()
            }
            ToServer::QuickPlay => lobby(LobbyRequest::QuickPlay, Change).seating(Seated::Sender),
            ToServer::StandBy => lobby(LobbyRequest::StandBy, Change).seating(Seated::Sender),
            ToServer::AcceptBot { player } => lobby(LobbyRequest::AcceptBot(player), Change),
            // Never refused; the entering before it was counted.
            ToServer::Leave => lobby(LobbyRequest::Leave, Free).watching(),

            ToServer::Inputs(ref inputs) => room(R::Inputs(inputs), Free),
            ToServer::FineInputs(ref inputs) => room(R::FineInputs(inputs), Free),
            ToServer::Edit { epoch, tick, ref edit } => room(R::Edit { epoch, tick, edit }, Free),
            ToServer::Tap { ref keys } => room(R::Tap(keys), Free),
            ToServer::Key { key, down } => room(R::Key { key, down }, Free),
            ToServer::Target { mode, player } => room(R::Target(mode, player), Free),
            ToServer::GiveUp => room(R::GiveUp, Free),
            ToServer::Pause { paused } => room(R::Pause(paused), Free),
            ToServer::View { ref front, own_board } => {
                room(R::View { front, own_board }, Free).watching()
            }
            ToServer::Chat { ref text } => room(R::Chat(text), Free).speaking(),
            ToServer::Mute { player, muted, everyone } => {
                room(R::Mute { player, muted, everyone }, if everyone { Change } else { Free })
            }
            ToServer::LastReplay => room(R::LastReplay, LookUp),
            ToServer::Ready { ready, handling } => room(R::Ready(ready, handling), Change),
            ToServer::Restart => room(R::Restart, Change),
            ToServer::StartFrom { ref position } => room(R::StartFrom(position), Change),
            ToServer::Configure(ref options) => {
                room(R::Configure(options), Change).setting(&options.name, &options.password)
            }
            ToServer::SetSeat(ref change) => room(R::SetSeat(change), Change),
            ToServer::AddBot { level, pieces_per_minute } => {
                room(R::AddBot(level, pieces_per_minute), Change)
            }
            ToServer::Kick { player } => room(R::Kick(player), Change),
            ToServer::Unkick { player } => room(R::Unkick(player), Change),
            ToServer::Seat { player, seated } => Request {
                seats: seated.then_some(Seated::Other(player)),
                ..room(R::Seat { player, seated }, Change)
            },
            ToServer::PassHost { player } => room(R::PassHost(player), Change),
            ToServer::NameRoom { ref name } => room(R::Name(name), Change).speaking(),
            ToServer::Start => room(R::Start, Change),

            ToServer::CreateTournament(ref options) => tournament(T::Create(options), Change)
                .setting(&options.name, &options.password)
                .speaking(),
            ToServer::ConfigureTournament { tournament: code, ref options } => {
                let request = tournament(T::Configure(code, options), Change)
                    .setting(&options.name, &options.password);
                Request { is_speech: request.is_speech || options.description.is_some(), ..request }
            }
            ToServer::JoinTournament { tournament, ref password } => {
                join(tournament, password, false)
            }
            ToServer::AskToEnter { tournament, ref password } => join(tournament, password, true),
            ToServer::LeaveTournament { tournament: code } => tournament(T::Leave(code), LookUp),
            ToServer::StartTournament { tournament: code } => tournament(T::Start(code), Change),
            ToServer::WatchTournament { tournament: code } => {
                tournament(T::Watch(code), LookUp).watching()
            }
            ToServer::TournamentChat { tournament: code, ref text } => {
                tournament(T::Chat(code, text), Free).speaking()
            }
            ToServer::Referee { tournament: code, ruling, ref undoes } => {
                tournament(T::Referee { code, ruling, undoes }, Change)
            }

            ToServer::Challenge { player, ref options } => {
                social(S::Challenge(player, options)).setting(&options.name, &options.password)
            }
            ToServer::AnswerChallenge { challenge, accept: true } => social(S::Accept(challenge)),
            ToServer::AnswerChallenge { challenge, .. } => social(S::Decline(challenge)),
            ToServer::WithdrawChallenge { challenge } => social(S::Withdraw(challenge)),
            ToServer::Follow { player, following } => social(S::Follow(player, following)),
            ToServer::Block { player, blocked } => social(S::Block(player, blocked)),
            ToServer::PlayerCard { player } => social(S::Card(player)),
            ToServer::Friends { challenges_from_followed, appear_offline } => {
                social(S::Friends { challenges_from_followed, appear_offline })
            }
            ToServer::Report(ref report) => social(S::Report(report)),
            ToServer::FindGame(ref wanted) => social(S::FindGame(wanted)).watching(),
            ToServer::ReportReplay { report } => query(Q::ReportReplay(report), LookUp),

            ToServer::Query(asked) => query(Q::Records(asked), LookUp),
            ToServer::FindPlayers { ref name, page } => {
                query(Q::FindPlayers { name, page }, LookUp)
            }
            ToServer::CheckToken { ref token } => query(Q::CheckToken(token), LookUp),
            ToServer::ReplaceToken => query(Q::ReplaceToken, Cost::NewKey),
            ToServer::Export => query(Q::Export, Cost::PersonalData),
            ToServer::Erase => query(Q::Erase, Cost::PersonalData),
            ToServer::Rename { ref name } => query(Q::Rename(name), Cost::Rename).speaking(),
            ToServer::Moderate(ref act) => query(Q::Moderate(act), LookUp),
            ToServer::Moderation { ref name } => query(Q::Moderation { name }, LookUp),
            ToServer::ListRooms { page } => query(Q::ListRooms { page }, LookUp).watching(),
            ToServer::ListTournaments { page } => {
                query(Q::ListTournaments { page }, LookUp).watching()
            }

            ToServer::GetPuzzle { which } => learning(L::Puzzle(which)),
            ToServer::SolvePuzzle { puzzle, ref line } => learning(L::Solve(puzzle, line)),
            ToServer::StartRun => learning(L::StartRun),
            ToServer::AnswerRun { puzzle, ref line } => learning(L::AnswerRun(puzzle, line)),
            ToServer::Progress { ref lessons } => learning(L::Progress(lessons)),
        }
    }

    fn new(action: Action<'a>, cost: Cost) -> Request<'a> {
        Request {
            action,
            cost,
            only_watches: false,
            is_speech: false,
            seats: None,
            guess: None,
            sets_password: false,
        }
    }

    fn watching(self) -> Request<'a> {
        Request { only_watches: true, ..self }
    }

    fn speaking(self) -> Request<'a> {
        Request { is_speech: true, ..self }
    }

    fn seating(self, seated: Seated) -> Request<'a> {
        Request { seats: Some(seated), ..self }
    }

    fn setting(self, name: &Option<String>, password: &Option<String>) -> Request<'a> {
        let sets_password = password.as_ref().is_some_and(|it| !it.is_empty());
        Request { is_speech: name.is_some(), sets_password, ..self }
    }

    pub fn given_password(&self) -> Option<&'a str> {
        self.guess.filter(|password| !password.is_empty())
    }
}
