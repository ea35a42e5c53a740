//! What a client can say.

use downstack_engine::bot::{Level, Placement};
use downstack_engine::practice::Edit;
use downstack_engine::{Handling, Key, Position, Tick};
use serde::{Deserialize, Serialize};

use crate::moderation::{Act, Report};
use crate::puzzles::WhichPuzzle;
use crate::records::Query;
use crate::social::WantedGame;
use crate::tournament::{MatchId, Ruling, TournamentCode, TournamentOptions};
use crate::{
    Feature, Features, PROTOCOL, PlayerId, RoomCode, RoomOptions, SeatChange, is_default, yes,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToServer {
    Hello(Hello),
    Ping {
        sent_us: u64,
    },
    /// Also before `hello`. It creates and changes nothing.
    CheckToken {
        token: String,
    },
    /// Asks for a token that replaces the account's as soon as a hello brings it.
    ReplaceToken,
    Rename {
        name: String,
    },
    /// Asks for all that is stored about the account.
    Export,
    /// Deletes the account for good. The answer is the error `erased`.
    Erase,

    /// The server's name, its rules and what it stores.
    About,
    /// Who is online, and whether the sender may enter `room`.
    Presence {
        #[serde(default, skip_serializing_if = "is_default")]
        room: Option<RoomCode>,
    },
    ListRooms {
        #[serde(default)]
        page: u32,
    },
    CreateRoom(RoomOptions),
    JoinRoom {
        room: String,
        #[serde(default, skip_serializing_if = "is_default")]
        password: Option<String>,
    },
    Spectate {
        room: String,
        #[serde(default, skip_serializing_if = "is_default")]
        password: Option<String>,
    },
    QuickPlay,
    /// For a bot: waits to be offered to those for whom quick play finds nobody.
    StandBy,
    /// Plays the bot that `bot_offer` named.
    AcceptBot {
        player: PlayerId,
    },
    /// Offers them a game in a new room with these options.
    Challenge {
        player: PlayerId,
        #[serde(flatten)]
        options: Box<RoomOptions>,
    },
    AnswerChallenge {
        challenge: u64,
        accept: bool,
    },
    WithdrawChallenge {
        challenge: u64,
    },
    Follow {
        player: PlayerId,
        #[serde(default = "yes")]
        following: bool,
    },
    Block {
        player: PlayerId,
        #[serde(default = "yes")]
        blocked: bool,
    },
    PlayerCard {
        player: PlayerId,
    },
    /// Changes the settings that are given, and asks for those whom the sender follows or blocks.
    Friends {
        #[serde(default, skip_serializing_if = "is_default")]
        challenges_from_followed: Option<bool>,
        #[serde(default, skip_serializing_if = "is_default")]
        appear_offline: Option<bool>,
    },
    Report(Report),
    /// For a moderator.
    ReportReplay {
        report: u64,
    },
    FindGame(WantedGame),
    Leave,

    Ready {
        #[serde(default = "yes")]
        ready: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        handling: Option<Handling>,
    },
    Chat {
        text: String,
    },
    Mute {
        player: PlayerId,
        #[serde(default = "yes")]
        muted: bool,
        /// For the host: silence them for the whole room.
        #[serde(default, skip_serializing_if = "is_default")]
        everyone: bool,
    },
    /// Which boards to send at the full rate.
    View {
        #[serde(default)]
        front: Vec<PlayerId>,
        /// For a stamped client that does not predict.
        #[serde(default, skip_serializing_if = "is_default")]
        own_board: bool,
    },

    Configure(RoomOptions),
    SetSeat(SeatChange),
    AddBot {
        level: Level,
        #[serde(default, skip_serializing_if = "is_default")]
        pieces_per_minute: Option<u32>,
    },
    Kick {
        player: PlayerId,
    },
    /// Lets a kicked player come back.
    Unkick {
        player: PlayerId,
    },
    /// Moves someone from the audience to a seat, or back.
    Seat {
        player: PlayerId,
        #[serde(default = "yes")]
        seated: bool,
    },
    PassHost {
        player: PlayerId,
    },
    /// An empty name removes it.
    NameRoom {
        name: String,
    },
    Start,

    ListTournaments {
        #[serde(default)]
        page: u32,
    },
    /// The sender organises it, and need not play.
    CreateTournament(Box<TournamentOptions>),
    ConfigureTournament {
        tournament: TournamentCode,
        #[serde(flatten)]
        options: Box<TournamentOptions>,
    },
    /// Also brings back an entrant who dropped out.
    JoinTournament {
        tournament: TournamentCode,
        #[serde(default, skip_serializing_if = "is_default")]
        password: Option<String>,
    },
    /// As `JoinTournament`, and after the start a request that an organiser answers.
    AskToEnter {
        tournament: TournamentCode,
        #[serde(default, skip_serializing_if = "is_default")]
        password: Option<String>,
    },
    LeaveTournament {
        tournament: TournamentCode,
    },
    StartTournament {
        tournament: TournamentCode,
    },
    /// In place of any other that this connection watches. With none, it stops watching.
    WatchTournament {
        #[serde(default, skip_serializing_if = "is_default")]
        tournament: Option<TournamentCode>,
    },
    TournamentChat {
        tournament: TournamentCode,
        text: String,
    },
    Referee {
        tournament: TournamentCode,
        #[serde(flatten)]
        ruling: Ruling,
        /// The other matches that the ruling may undo.
        #[serde(default, skip_serializing_if = "is_default")]
        undoes: Vec<MatchId>,
    },

    Moderate(Act),
    /// For a moderator: who is here, and what has been done.
    Moderation {
        /// Only people with this in their names, or with this number.
        #[serde(default, skip_serializing_if = "is_default")]
        name: String,
    },

    Tap {
        keys: Vec<Key>,
    },
    Key {
        key: Key,
        down: bool,
    },
    Inputs(Inputs),
    /// Each key has its time in tenths of a tick since tick 0, in place of its tick.
    FineInputs(Inputs),
    Target {
        mode: TargetMode,
        #[serde(default, skip_serializing_if = "is_default")]
        player: Option<PlayerId>,
    },
    GiveUp,
    Restart,
    /// In a solo practice room: a new game from this position, at once.
    StartFrom {
        position: Box<Position>,
    },
    /// In a solo practice room, from a stamped client. It acts at the start of `tick`, before
    /// that tick's keys, and is sent before they are.
    Edit {
        epoch: u64,
        tick: Tick,
        edit: Edit,
    },
    Pause {
        #[serde(default = "yes")]
        paused: bool,
    },

    /// The replay of the room's last round.
    LastReplay,
    Query(Query),
    /// Accounts with this in their names, in either case.
    FindPlayers {
        name: String,
        #[serde(default)]
        page: u32,
    },

    GetPuzzle {
        #[serde(default)]
        which: WhichPuzzle,
    },
    /// An empty line gives it up.
    SolvePuzzle {
        puzzle: u64,
        line: Vec<Placement>,
    },
    /// In place of any run that the account has.
    StartRun,
    /// For any other puzzle than the run's own, it only asks how the run stands.
    AnswerRun {
        puzzle: u64,
        line: Vec<Placement>,
    },
    /// Adds these lessons to those that the account has done, and asks for its progress.
    Progress {
        #[serde(default)]
        lessons: Vec<String>,
    },
}

impl ToServer {
    pub fn ready() -> ToServer {
        ToServer::Ready { ready: true, handling: None }
    }

    pub fn join(room: impl ToString) -> ToServer {
        ToServer::JoinRoom { room: room.to_string(), password: None }
    }

    pub fn spectate(room: impl ToString) -> ToServer {
        ToServer::Spectate { room: room.to_string(), password: None }
    }

    pub fn challenge(player: PlayerId, options: RoomOptions) -> ToServer {
        ToServer::Challenge { player, options: Box::new(options) }
    }

    /// One that changes no setting.
    pub fn friends() -> ToServer {
        ToServer::Friends { challenges_from_followed: None, appear_offline: None }
    }

    pub fn join_tournament(tournament: TournamentCode) -> ToServer {
        ToServer::JoinTournament { tournament, password: None }
    }

    /// One that undoes no other match.
    pub fn referee(tournament: TournamentCode, ruling: Ruling) -> ToServer {
        ToServer::Referee { tournament, ruling, undoes: Vec::new() }
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("messages have only strings as keys")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hello {
    pub protocol: u32,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub token: Option<String>,
    /// An unknown token is refused, instead of becoming a new account.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sign_in: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stamped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub handling: Option<Handling>,
    /// The server's password.
    #[serde(default, skip_serializing_if = "is_default")]
    pub password: Option<String>,
    /// Come in beside the account's other connections, and leave its seat alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub watch: bool,
    /// Marks the player as a bot, which makes their games unrated.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: bool,
    /// A known account keeps the name that it has, and `name` is only for a new one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keep_name: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub features: Features,
    /// From an earlier `welcome`, to go on as that connection.
    #[serde(default, skip_serializing_if = "is_default")]
    pub window: Option<u32>,
    /// A screen for an audience. It has no account, and can only watch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub projector: bool,
    /// Shows a server that runs inside a game that this is that game, whose player moderates it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub host_key: Option<String>,
}

impl Hello {
    /// A plain client's.
    pub fn new(name: impl Into<String>) -> Hello {
        Hello { protocol: PROTOCOL, name: name.into(), ..Hello::default() }
    }

    pub fn stamped(name: impl Into<String>) -> Hello {
        Hello { stamped: true, ..Hello::new(name) }
    }

    /// The game's own: stamped, and with every feature.
    pub fn game(name: impl Into<String>) -> Hello {
        let features = Feature::ALL.iter().copied().fold(Features::default(), Features::with);
        Hello { features, ..Hello::stamped(name) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Inputs {
    pub epoch: u64,
    /// The last tick reported, inclusive.
    pub through: Tick,
    #[serde(default)]
    pub keys: Vec<(Tick, Key, bool)>,
    /// In a round's first report: the keys down at tick 0, and for how many ticks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: Vec<(Key, Tick)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TargetMode {
    #[default]
    Even,
    Random,
    Payback,
    Weakest,
    Manual,
}
