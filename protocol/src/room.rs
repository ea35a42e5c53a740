//! Rooms, as they are asked for and as they are described.

use std::ops::RangeInclusive;

use downstack_engine::bot::Level;
use downstack_engine::{Changes, MAX_SEATS, Mode, OutOfRange, RuleSet, Rules};
use serde::{Deserialize, Serialize};

use crate::spelling::{Qualifiers, Spelled, Spelling, encode_spelled};
use crate::tournament::RoomMatch;
use crate::{
    ErrorCode, MAX_PASSWORD_CHARS, MAX_ROOM_NAME_CHARS, PlayerId, Refusal, RoomCode, SeriesInfo,
    clean_text, is_default, is_visible, phrase,
};

/// What is left out keeps its default in `create_room`, and its present value in `configure`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(!remote))]
#[serde(default, remote = "Self")]
pub struct RoomOptions {
    /// An empty one removes it.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip))]
    pub rules: Option<RuleSet>,
    #[serde(skip_serializing_if = "is_default")]
    pub seats: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub first_to: Option<u32>,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip))]
    pub mode: Option<Mode>,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip, with = "Option<crate::schema::Changes>", skip_serializing_if = "is_default"))]
    pub changes: Option<Changes>,
    #[serde(skip)]
    pub qualifiers: Qualifiers,
    #[serde(skip_serializing_if = "is_default")]
    pub teams: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub private: Option<bool>,
    /// An empty one removes it.
    #[serde(skip_serializing_if = "is_default")]
    pub password: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub spectator_delay_s: Option<u32>,
}

impl RoomOptions {
    /// With no changes to them, and nothing else set.
    pub fn of_rule_set(rules: RuleSet) -> RoomOptions {
        RoomOptions { rules: Some(rules), changes: Some(Changes::default()), ..Default::default() }
    }

    /// As [`RoomOptions::of_rule_set`].
    pub fn of_mode(mode: Mode, rules: RuleSet) -> RoomOptions {
        RoomOptions { mode: Some(mode), ..RoomOptions::of_rule_set(rules) }
    }
}

encode_spelled!(RoomOptions, RoomSettings);

impl Spelled for RoomOptions {
    type Spelling = Spelling;

    fn spelling(&self) -> Spelling {
        Spelling::of_options(self.rules, self.mode, self.changes.clone(), self.qualifiers)
    }

    fn with_spelling(self, Spelling { rules, mode, changes }: Spelling) -> Result<Self, Refusal> {
        let qualifiers = changes.as_ref().map(|it| it.qualifiers).unwrap_or_default();
        Ok(RoomOptions { rules, mode, changes: changes.map(|it| it.single), qualifiers, ..self })
    }
}

impl Spelled for RoomSettings {
    type Spelling = Spelling;

    fn spelling(&self) -> Spelling {
        Spelling::of_settings(self.rules, Some(self.mode), &self.changes)
    }

    fn with_spelling(self, spelling: Spelling) -> Result<Self, Refusal> {
        let (rules, mode, changes) = spelling.meaning()?;
        Ok(RoomSettings { rules, mode, changes, ..self })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(!remote))]
#[serde(default, remote = "Self")]
pub struct RoomSettings {
    /// Empty for none.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip))]
    pub rules: RuleSet,
    pub seats: u32,
    pub first_to: u32,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip))]
    pub mode: Mode,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip, with = "Option<crate::schema::Changes>", skip_serializing_if = "is_default"))]
    pub changes: Changes,
    /// 0 for a free-for-all.
    #[serde(skip_serializing_if = "is_default")]
    pub teams: u32,
    /// Left out of every listing.
    #[serde(skip_serializing_if = "is_default")]
    pub private: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub has_password: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub spectator_delay_s: u32,
}

impl Default for RoomSettings {
    fn default() -> RoomSettings {
        RoomSettings {
            name: String::new(),
            rules: RuleSet::Modern,
            seats: 2,
            first_to: 1,
            mode: Mode::Versus,
            changes: Changes::default(),
            teams: 0,
            private: false,
            has_password: false,
            spectator_delay_s: 0,
        }
    }
}

impl RoomSettings {
    pub const SEATS: RangeInclusive<u32> = 1..=MAX_SEATS as u32;
    pub const FIRST_TO: RangeInclusive<u32> = 1..=99;
    pub const TEAMS: RangeInclusive<u32> = 2..=8;
    pub const SPECTATOR_DELAY_S: RangeInclusive<u32> = 0..=120;

    /// Only those who played them can find its rounds in the records.
    pub fn hides_rounds(&self) -> bool {
        self.private || self.has_password
    }

    /// These settings with `options` laid over them.
    pub fn with(&self, options: &RoomOptions) -> Result<RoomSettings, Refusal> {
        let (rules, mode, changes) = options.spelling().over(self.spelling()).meaning()?;
        let keeps_seats = mode == Mode::Versus || (mode.is_race() && self.mode.is_race());
        let settings = RoomSettings {
            name: options.name.as_deref().map_or(Ok(self.name.clone()), checked_name)?,
            rules,
            seats: options.seats.unwrap_or(if keeps_seats { self.seats } else { 1 }),
            first_to: options.first_to.unwrap_or(self.first_to),
            mode,
            changes,
            teams: options.teams.unwrap_or(self.teams),
            private: options.private.unwrap_or(self.private),
            has_password: options
                .password
                .as_ref()
                .map_or(self.has_password, |password| !password.is_empty()),
            spectator_delay_s: options.spectator_delay_s.unwrap_or(self.spectator_delay_s),
        };
        OutOfRange::check("seats", settings.seats, Self::SEATS)?;
        OutOfRange::check("first_to", settings.first_to, Self::FIRST_TO)?;
        OutOfRange::check(
            "spectator_delay_s",
            settings.spectator_delay_s,
            Self::SPECTATOR_DELAY_S,
        )?;
        let password = options.password.as_ref().map_or(0, |it| it.chars().count() as u32);
        OutOfRange::check("password length", password, 0..=MAX_PASSWORD_CHARS as u32)?;
        if settings.teams != 0 {
            OutOfRange::check("teams", settings.teams, Self::TEAMS)?;
        }
        if mode != Mode::Versus && !mode.is_race() && settings.seats != 1 {
            return Err(Refusal::new(
                ErrorCode::OutOfRange,
                phrase!("mode-has-one-seat", name = mode.name()),
            ));
        }
        settings.whole_rules()?;
        Ok(settings)
    }

    /// A race for more than one.
    pub fn is_side_by_side(&self) -> bool {
        self.mode.is_race() && self.seats > 1
    }

    /// Such a game is not rated and sets no record.
    pub fn has_changed_rules(&self) -> bool {
        !self.changes.is_empty()
    }

    /// The rule set with the room's mode and changes applied.
    pub fn whole_rules(&self) -> Result<Rules, OutOfRange> {
        let mut rules = self.mode.applied_to(self.rules.rules());
        rules.side_by_side = self.is_side_by_side();
        self.changes.applied_to(rules)
    }
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    let name = clean_text(name);
    let fault = if name.chars().count() > MAX_ROOM_NAME_CHARS {
        phrase!("room-name-too-long", most = MAX_ROOM_NAME_CHARS)
    } else if !name.is_empty() && !is_visible(&name) {
        phrase!("rooms-name-needs-at-least")
    } else {
        return Ok(name);
    };
    Err(Refusal::new(ErrorCode::BadName, fault))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Waiting,
    Countdown,
    Playing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoomInfo {
    pub room: RoomCode,
    /// Those with a seat.
    pub players: Vec<PlayerInfo>,
    pub spectators: u32,
    pub phase: Phase,
    #[serde(flatten)]
    pub settings: RoomSettings,
    #[serde(default)]
    pub host: PlayerId,
    /// The first of the spectators; a large audience is not listed whole.
    #[serde(default, skip_serializing_if = "is_default")]
    pub audience: Vec<Watcher>,
    /// A series is under way, so the next round starts by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_series: bool,
    /// The one under way, or else the last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub series: Option<SeriesInfo>,
    /// The seated players whose ratings have not settled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub provisional: Vec<PlayerId>,
    /// Those here who moderate the server.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moderators: Vec<PlayerId>,
    /// Those whom the host has muted for everyone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub muted: Vec<PlayerId>,
    /// The last few who were kicked, and have not been let back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kicked: Vec<Watcher>,
    /// The windows that only watch, of players who have a seat in another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub watching_windows: Vec<(PlayerId, u32)>,
    /// Everyone here has the feature `moves`, so nobody needs frequent reports to see a piece move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub all_have_moves: bool,
    /// The tournament's match that the room is for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tournament_match: Option<RoomMatch>,
}

impl RoomInfo {
    pub fn player(&self, id: PlayerId) -> Option<&PlayerInfo> {
        self.players.iter().find(|player| player.player == id)
    }

    /// The seated, and the audience as far as it is listed.
    pub fn people(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        let seated = self.players.iter().map(|it| (it.player, it.name.as_str()));
        seated.chain(self.audience.iter().map(|it| (it.player, it.name.as_str())))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerInfo {
    pub player: PlayerId,
    pub name: String,
    pub ready: bool,
    /// Rounds won in this series, or in the last one until another starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub away: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: Option<u8>,
    /// The handicap, where there is one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack_percent: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: bool,
    /// For one of the server's own bots.
    #[serde(default, skip_serializing_if = "is_default")]
    pub built_in: Option<BotInfo>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rating: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BotInfo {
    pub level: Level,
    pub pieces_per_minute: u32,
}

impl BotInfo {
    pub const PIECES_PER_MINUTE: RangeInclusive<u32> = 6..=900;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Watcher {
    pub player: PlayerId,
    pub name: String,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SeatChange {
    pub player: PlayerId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack_percent: Option<u32>,
    /// Without a pace, this also sets the level's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pieces_per_minute: Option<u32>,
}

/// A public room, as the room browser shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoomListing {
    pub room: RoomCode,
    pub phase: Phase,
    pub seated: u32,
    pub spectators: u32,
    /// The first few seated.
    pub names: Vec<String>,
    /// Their numbers.
    #[serde(default)]
    pub players: Vec<PlayerId>,
    /// Their wins in the series.
    pub wins: Vec<u32>,
    #[serde(flatten)]
    pub settings: RoomSettings,
}

impl RoomListing {
    pub fn people(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        self.players.iter().copied().zip(self.names.iter().map(String::as_str))
    }
}
