//! What a server can say.

use downstack_engine::RuleSet;
use serde::{Deserialize, Serialize};

use crate::moderation::Overview;
use crate::puzzles::{Progress, Puzzle, PuzzleResult, PuzzleRun};
use crate::records::{Answer, Page, Saved, SeriesSaved};
use crate::social::{Challenge, ChallengeOutcome, Friends, PlayerCard};
use crate::tournament::{RulingWarning, TournamentCode, TournamentListing, TournamentUpdate};
use crate::{
    Features, Phrase, PlayerId, Presence, Refusal, RoomCode, RoomInfo, RoomListing, RoundInfo,
    RoundOver, SeriesOver, Snapshot, UnsavedRound, Watcher, Wording, is_default,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToClient {
    Welcome(Welcome),
    Pong {
        sent_us: u64,
        clock_us: u64,
    },
    About(Box<crate::About>),
    TokenStatus(TokenStatus),
    /// The answer to `replace_token`.
    NewToken {
        token: String,
    },
    /// A JSON file with all that is stored about the account.
    Export {
        base64: String,
    },
    /// The account has a new name, from this connection or another.
    Renamed {
        name: String,
    },
    /// Someone whom the client may have been shown has a new name.
    PlayerRenamed {
        player: PlayerId,
        name: String,
    },
    Error(Refusal),
    /// From the server or its operator, for a person to read.
    Notice {
        message: String,
        #[serde(flatten)]
        unsaved: Option<UnsavedRound>,
        #[serde(flatten)]
        wording: Option<Box<Wording>>,
    },
    /// The server stops within this time, and starts no more rounds.
    Closing {
        in_ms: u64,
        /// Rounds still in play then go on when it is back.
        #[serde(default, skip_serializing_if = "is_default")]
        keeps_rooms: bool,
    },
    /// One of several servers is relaying this connection to another, which `?node=` would reach
    /// directly. With none, there is no longer a shorter way.
    Route {
        #[serde(default, skip_serializing_if = "is_default")]
        node: Option<String>,
    },

    Presence(Presence),
    Rooms(Page<RoomListing>),
    /// How many wait for quick play, this client included.
    Queue {
        waiting: u32,
        /// Of quick play, in the answer to `stand_by`.
        #[serde(default, skip_serializing_if = "is_default")]
        rules: Option<RuleSet>,
    },
    /// Quick play has found nobody for a while. The search goes on.
    BotOffer {
        /// One that someone runs, and that stands by. The offer comes again when this changes.
        #[serde(default, skip_serializing_if = "is_default")]
        bot: Option<Watcher>,
    },
    /// To each window of whoever is challenged, also one that connects while it stands.
    Challenge(Box<Challenge>),
    /// The same, to the challenger's.
    ChallengeSent(Box<Challenge>),
    ChallengeOver {
        challenge: u64,
        outcome: ChallengeOutcome,
        /// Of one that was accepted. A window of each player is taken there next.
        #[serde(default, skip_serializing_if = "is_default")]
        room: Option<RoomCode>,
    },
    Friends(Box<Friends>),
    PlayerCard(PlayerCard),
    /// The answer to `find_game`.
    Game {
        #[serde(default, skip_serializing_if = "is_default")]
        room: Option<RoomCode>,
    },
    Room(Box<RoomInfo>),
    /// The client is no longer in a room or in the quick play queue.
    Left,
    Chat {
        player: PlayerId,
        name: String,
        text: String,
    },

    /// All whom the client's account has muted for itself in its room.
    Muted {
        players: Vec<PlayerId>,
    },
    Tournament(Box<TournamentUpdate>),
    Tournaments(Page<TournamentListing>),
    TournamentChat {
        tournament: TournamentCode,
        player: PlayerId,
        name: String,
        text: String,
    },
    RulingWarning(RulingWarning),
    Moderation(Overview),

    RoundStart(RoundInfo),
    /// For a round already under way, and again whenever its clock is paused or moved.
    RoundInfo(RoundInfo),
    /// A round that a restart of the server paused is about to go on.
    Resuming {
        in_ms: u64,
    },
    Snapshot(Snapshot),
    RoundOver(RoundOver),
    Saved(Saved),
    SeriesOver(SeriesOver),
    SeriesSaved(SeriesSaved),

    Replay {
        base64: String,
    },
    Answer(Answer),

    Puzzle(Box<Puzzle>),
    PuzzleResult(PuzzleResult),
    Run(Box<PuzzleRun>),
    Progress(Progress),

    /// A type from a later version.
    #[serde(other)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    Unknown,
}

impl ToClient {
    pub fn notice(Phrase { text, wording }: Phrase) -> ToClient {
        ToClient::Notice { message: text, unsaved: None, wording: Some(wording) }
    }

    /// A notice in a person's own words.
    pub fn announcement(message: String) -> ToClient {
        ToClient::Notice { message, unsaved: None, wording: None }
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("messages have only strings as keys")
    }

    pub fn decode(text: &str) -> Result<ToClient, serde_json::Error> {
        // Reading a snapshot directly spares serde's buffering. The web client's are packed.
        if cfg!(not(target_arch = "wasm32")) && text.starts_with(Snapshot::OPENING) {
            return serde_json::from_str(text).map(ToClient::Snapshot);
        }
        serde_json::from_str(text)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Welcome {
    pub protocol: u32,
    pub player: PlayerId,
    pub token: String,
    pub name: String,
    /// The server's clock, which jumps when the server restarts.
    pub clock_us: u64,
    /// Seconds since 1970, by the clock that dates the server's records.
    #[serde(skip_serializing_if = "is_default")]
    pub date: Option<i64>,
    /// The room that the token was still in.
    #[serde(skip_serializing_if = "is_default")]
    pub room: Option<RoomCode>,
    /// The identity lasts only as long as this run of the server, so the token is not worth keeping.
    #[serde(skip_serializing_if = "is_default")]
    pub guest: bool,
    /// The hello had a token that the server did not know, so this is a new account.
    #[serde(skip_serializing_if = "is_default")]
    pub unknown_token: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub can_pause: bool,
    /// Where friends' browsers reach this server, if it knows better than the client.
    #[serde(skip_serializing_if = "is_default")]
    pub public_url: Option<String>,
    /// What its host calls the server.
    #[serde(skip_serializing_if = "is_default")]
    pub server_name: String,
    /// Whether the server's page is the game.
    pub web_client: bool,
    /// Those of the hello's that are in force.
    #[serde(skip_serializing_if = "is_default")]
    pub features: Features,
    /// Which of the account's connections this is, with the feature `windows`.
    #[serde(skip_serializing_if = "is_default")]
    pub window: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub moderator: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct TokenStatus {
    /// It is a stored account's. A guest's is not.
    pub known: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub player: Option<PlayerId>,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
}
