//! Rooms, as they are asked for and as they are described.

use std::ops::RangeInclusive;

use downstack_engine::bot::Level;
use downstack_engine::{
    Changes, MAX_SEATS, Mode, OutOfRange, Preset, RuleSet, Rules, Setting, Variant,
};
use serde::{Deserialize, Serialize};

use crate::{
    ErrorCode, MAX_ROOM_NAME_CHARS, PlayerId, Refusal, RoomCode, clean_text, is_default, is_visible,
};

/// What is left out keeps its default in `create_room`, and its present value in `configure`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomOptions {
    /// An empty one removes it.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub rules: Option<Preset>,
    #[serde(skip_serializing_if = "is_default")]
    pub seats: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub first_to: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Option<Mode>,
    #[serde(skip_serializing_if = "is_default")]
    pub changes: Option<Changes>,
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
    /// With nothing else set.
    pub fn of_rule_set(rule_set: RuleSet) -> RoomOptions {
        let (rules, changes) = (Some(rule_set.preset()), Some(rule_set.changes()));
        RoomOptions { rules, changes, ..RoomOptions::default() }
    }

    /// As [`RoomOptions::of_rule_set`].
    pub fn of_variant(variant: Variant, rule_set: RuleSet) -> RoomOptions {
        let mut options = RoomOptions::of_rule_set(rule_set);
        options.changes.get_or_insert_default().0.extend(variant.changes().0);
        RoomOptions { mode: Some(variant.mode()), ..options }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RoomSettings {
    /// Empty for none.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    pub rules: Preset,
    pub seats: u32,
    pub first_to: u32,
    pub mode: Mode,
    #[serde(skip_serializing_if = "Changes::is_empty")]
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
            rules: Preset::Modern,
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
        let mode = options.mode.unwrap_or(self.mode);
        let keeps_seats = mode == Mode::Versus || (mode.is_race() && self.mode.is_race());
        let mut settings = RoomSettings {
            name: options.name.as_deref().map_or(Ok(self.name.clone()), checked_name)?,
            rules: options.rules.unwrap_or(self.rules),
            seats: options.seats.unwrap_or(if keeps_seats { self.seats } else { 1 }),
            first_to: options.first_to.unwrap_or(self.first_to),
            mode,
            changes: options.changes.as_ref().unwrap_or(&self.changes).clone(),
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
        if settings.teams != 0 {
            OutOfRange::check("teams", settings.teams, Self::TEAMS)?;
        }
        if mode != Mode::Versus && !mode.is_race() && settings.seats != 1 {
            return Err(Refusal::new(
                ErrorCode::OutOfRange,
                format!("seats must be 1 for {}.", mode.name()),
            ));
        }
        if options.changes.is_none() && mode != self.mode {
            settings.changes.0.remove(&Setting::Length);
        }
        settings.check_length()?;
        settings.set_variant(settings.variant());
        settings.whole_rules()?;
        // An older client cannot read even a league that is switched off.
        settings.changes.0.retain(|&setting, &mut value| (setting, value) != (Setting::League, 0));
        if settings.changes.0.contains_key(&Setting::League) && settings.rules != Preset::Modern {
            let message =
                format!("league is a change to the modern rules, not {}.", settings.rules.name());
            return Err(Refusal::new(ErrorCode::OutOfRange, message));
        }
        Ok(settings)
    }

    pub fn rule_set(&self) -> RuleSet {
        RuleSet::of(self.rules, self.changes.0.get(&Setting::League) == Some(&1))
    }

    /// Keeps any other changes.
    pub fn set_rule_set(&mut self, rule_set: RuleSet) {
        self.rules = rule_set.preset();
        self.changes.0.remove(&Setting::League);
        self.changes.0.extend(rule_set.changes().0);
    }

    pub fn variant(&self) -> Variant {
        let length = self.changes.0.get(&Setting::Length);
        Variant::of(self.mode, length.and_then(|&it| it.try_into().ok()))
    }

    /// Keeps any other changes.
    pub fn set_variant(&mut self, variant: Variant) {
        self.mode = variant.mode();
        self.changes.0.remove(&Setting::Length);
        self.changes.0.extend(variant.changes().0);
    }

    /// A race for more than one.
    pub fn is_side_by_side(&self) -> bool {
        self.mode.is_race() && self.seats > 1
    }

    fn check_length(&self) -> Result<(), Refusal> {
        let Some(&length) = self.changes.0.get(&Setting::Length) else { return Ok(()) };
        let lengths: Vec<u32> = Variant::all_of(self.mode).filter_map(Variant::length).collect();
        let message = match self.mode.name() {
            _ if lengths.iter().any(|&it| i64::from(it) == length) => return Ok(()),
            mode if lengths.is_empty() => format!("length is for sprint and dig, not {mode}."),
            mode => format!("length must be one of {lengths:?} for {mode}, not {length}."),
        };
        Err(Refusal::new(ErrorCode::OutOfRange, message))
    }

    /// Those that its rule set and variant are made of.
    pub fn standard_changes(&self) -> Changes {
        Changes(self.rule_set().changes().0.into_iter().chain(self.variant().changes().0).collect())
    }

    /// Such a game is not rated and sets no record.
    pub fn has_changed_rules(&self) -> bool {
        self.changes != self.standard_changes()
    }

    /// The preset with the room's mode and changes applied.
    pub fn whole_rules(&self) -> Result<Rules, OutOfRange> {
        let mut rules = self.mode.applied_to(self.rules.rules());
        rules.side_by_side = self.is_side_by_side();
        self.changes.applied_to(rules)
    }
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    let name = clean_text(name);
    let fault = if name.chars().count() > MAX_ROOM_NAME_CHARS {
        format!("A room's name can have at most {MAX_ROOM_NAME_CHARS} characters.")
    } else if !name.is_empty() && !is_visible(&name) {
        "A room's name needs at least one visible character.".into()
    } else {
        return Ok(name);
    };
    Err(Refusal::new(ErrorCode::BadName, fault))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Waiting,
    Countdown,
    Playing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
pub struct BotInfo {
    pub level: Level,
    pub pieces_per_minute: u32,
}

impl BotInfo {
    pub const PIECES_PER_MINUTE: RangeInclusive<u32> = 6..=900;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watcher {
    pub player: PlayerId,
    pub name: String,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
