//! What an organiser chooses.

use std::ops::RangeInclusive;

use downstack_engine::{Changes, OutOfRange, RuleSet};
use serde::{Deserialize, Serialize};

use crate::spelling::{Qualifiers, Spelled, Spelling, encode_spelled};
use crate::{
    ErrorCode, MAX_ROOM_NAME_CHARS, Refusal, RoomOptions, RoomSettings, clean_text, is_default,
    is_visible, phrase, t,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    SingleElimination,
    DoubleElimination,
    RoundRobin,
    /// For a set time, whoever is free is paired again.
    Arena,
}

impl Format {
    pub const ALL: &[Format] =
        &[Format::SingleElimination, Format::DoubleElimination, Format::RoundRobin, Format::Arena];

    pub fn title(self) -> &'static str {
        match self {
            Format::SingleElimination => t!("single-elimination"),
            Format::DoubleElimination => t!("double-elimination"),
            Format::RoundRobin => t!("round-robin"),
            Format::Arena => t!("arena"),
        }
    }

    /// Losses put entrants out, so it has a tree and a final. Otherwise it has a table.
    pub fn eliminates(self) -> bool {
        match self {
            Format::SingleElimination | Format::DoubleElimination => true,
            Format::RoundRobin | Format::Arena => false,
        }
    }

    /// The break between matches and the time to show up, unless an organiser chooses others.
    pub fn usual_waits(self) -> [u32; 2] {
        if self == Format::Arena { [5, 30] } else { [20, 120] }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Seeding {
    #[default]
    Rating,
    Random,
    /// In the order of entry, until an organiser moves someone.
    Manual,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Repeat {
    #[default]
    Never,
    Daily,
    Weekly,
}

/// What is left out keeps its default in `create_tournament`, and its present value in
/// `configure_tournament`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(!remote))]
#[serde(default, remote = "Self")]
pub struct TournamentOptions {
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// An empty one removes it.
    #[serde(skip_serializing_if = "is_default")]
    pub description: Option<String>,
    /// Seconds since 1970. With 0, an organiser starts it.
    #[serde(skip_serializing_if = "is_default")]
    pub starts_at: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub repeats: Option<Repeat>,
    #[serde(skip_serializing_if = "is_default")]
    pub time_zone: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub format: Option<Format>,
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub first_to: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub finals_first_to: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub break_s: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub show_up_s: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub seeding: Option<Seeding>,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip))]
    pub rules: Option<RuleSet>,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip, with = "Option<crate::schema::Changes>", skip_serializing_if = "is_default"))]
    pub changes: Option<Changes>,
    #[serde(skip)]
    pub qualifiers: Qualifiers,
    /// An empty one removes it.
    #[serde(skip_serializing_if = "is_default")]
    pub password: Option<String>,
    /// Setting it also removes the bots that have entered by themselves.
    #[serde(skip_serializing_if = "is_default")]
    pub bars_bots: Option<bool>,
}

impl TournamentOptions {
    /// With nothing else set.
    pub fn new(name: impl Into<String>, format: Format, first_to: u32) -> TournamentOptions {
        let (name, format, first_to) = (Some(name.into()), Some(format), Some(first_to));
        TournamentOptions { name, format, first_to, ..TournamentOptions::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(!remote))]
#[serde(default, remote = "Self")]
pub struct TournamentSettings {
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    /// When it starts by itself, in seconds since 1970.
    #[serde(skip_serializing_if = "is_default")]
    pub starts_at: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub repeats: Repeat,
    /// Whose local time it repeats at, such as `Europe/Berlin`. Empty for UTC.
    #[serde(skip_serializing_if = "is_default")]
    pub time_zone: String,
    pub format: Format,
    /// How long an arena lasts. The other formats have 0.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: u32,
    pub first_to: u32,
    /// For the final, or the grand final and its reset. Never below `first_to`.
    pub finals_first_to: u32,
    /// The pause before an entrant's next match.
    pub break_s: u32,
    /// How long entrants have to get ready before they forfeit.
    pub show_up_s: u32,
    pub seeding: Seeding,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip))]
    pub rules: RuleSet,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip, with = "Option<crate::schema::Changes>", skip_serializing_if = "is_default"))]
    pub changes: Changes,
    /// For entering and for the chat. Anyone may watch.
    #[serde(skip_serializing_if = "is_default")]
    pub has_password: bool,
    /// No bot may enter by itself. An organiser can still add the server's own.
    #[serde(skip_serializing_if = "is_default")]
    pub bars_bots: bool,
}

impl Default for TournamentSettings {
    fn default() -> TournamentSettings {
        let [break_s, show_up_s] = Format::default().usual_waits();
        TournamentSettings {
            name: String::new(),
            description: String::new(),
            starts_at: None,
            repeats: Repeat::Never,
            time_zone: String::new(),
            format: Format::default(),
            minutes: 0,
            first_to: 1,
            finals_first_to: 1,
            break_s,
            show_up_s,
            seeding: Seeding::default(),
            rules: RuleSet::Modern,
            changes: Changes::default(),
            has_password: false,
            bars_bots: false,
        }
    }
}

impl TournamentSettings {
    pub const MINUTES: RangeInclusive<u32> = 1..=360;
    pub const MOST_DESCRIPTION_CHARS: usize = 500;
    pub const USUAL_MINUTES: u32 = 30;
    pub const BREAK_S: RangeInclusive<u32> = 0..=600;
    pub const SHOW_UP_S: RangeInclusive<u32> = 10..=1800;

    /// These settings with `options` laid over them.
    pub fn with(&self, options: &TournamentOptions) -> Result<TournamentSettings, Refusal> {
        let (rules, changes, first_to) = (options.rules, options.changes.clone(), options.first_to);
        let room = RoomOptions {
            rules,
            changes,
            qualifiers: options.qualifiers,
            first_to,
            password: options.password.clone(),
            ..RoomOptions::default()
        };
        let room = self.room_settings().with(&room)?;
        let has_longer_finals = self.finals_first_to > self.first_to.max(room.first_to);
        let kept_finals = if has_longer_finals { self.finals_first_to } else { room.first_to };
        let format = options.format.unwrap_or(self.format);
        let waits = [self.break_s, self.show_up_s];
        let has_chosen_waits = waits != self.format.usual_waits();
        let [break_s, show_up_s] = if has_chosen_waits { waits } else { format.usual_waits() };
        let minutes = options.minutes.or((self.minutes > 0).then_some(self.minutes));
        let settings = TournamentSettings {
            name: checked_name(options.name.as_ref().unwrap_or(&self.name))?,
            description: clean_text(options.description.as_ref().unwrap_or(&self.description)),
            starts_at: options.starts_at.or(self.starts_at).filter(|&time| time != 0),
            repeats: options.repeats.unwrap_or(self.repeats),
            time_zone: options.time_zone.as_ref().unwrap_or(&self.time_zone).trim().into(),
            format,
            minutes: if format == Format::Arena {
                minutes.unwrap_or(Self::USUAL_MINUTES)
            } else {
                0
            },
            first_to: room.first_to,
            finals_first_to: options.finals_first_to.unwrap_or(kept_finals),
            break_s: options.break_s.unwrap_or(break_s),
            show_up_s: options.show_up_s.unwrap_or(show_up_s),
            seeding: options.seeding.unwrap_or(self.seeding),
            rules: room.rules,
            changes: room.changes,
            has_password: options.password.as_ref().map_or(self.has_password, |it| !it.is_empty()),
            bars_bots: options.bars_bots.unwrap_or(self.bars_bots),
        };
        let finals = settings.first_to..=*RoomSettings::FIRST_TO.end();
        OutOfRange::check("finals_first_to", settings.finals_first_to, finals)?;
        if format == Format::Arena {
            OutOfRange::check("minutes", settings.minutes, Self::MINUTES)?;
        }
        OutOfRange::check("break_s", settings.break_s, Self::BREAK_S)?;
        OutOfRange::check("show_up_s", settings.show_up_s, Self::SHOW_UP_S)?;
        let description = settings.description.chars().count() as u32;
        OutOfRange::check(
            "description length",
            description,
            0..=Self::MOST_DESCRIPTION_CHARS as u32,
        )?;
        if settings.repeats != Repeat::Never && settings.starts_at.is_none() {
            return Err(Refusal::new(ErrorCode::OutOfRange, phrase!("repeating-needs-start-time")));
        }
        Ok(settings)
    }

    /// Those of an ordinary match's room.
    pub fn room_settings(&self) -> RoomSettings {
        let (rules, changes, first_to) = (self.rules, self.changes.clone(), self.first_to);
        RoomSettings { rules, changes, first_to, ..RoomSettings::default() }
    }
}

encode_spelled!(TournamentOptions, TournamentSettings);

impl Spelled for TournamentOptions {
    type Spelling = Spelling;

    fn spelling(&self) -> Spelling {
        Spelling::of_options(self.rules, None, self.changes.clone(), self.qualifiers)
    }

    fn with_spelling(self, spelling: Spelling) -> Result<Self, Refusal> {
        let RoomOptions { rules, changes, qualifiers, .. } =
            RoomOptions::default().with_spelling(spelling)?;
        Ok(TournamentOptions { rules, changes, qualifiers, ..self })
    }
}

impl Spelled for TournamentSettings {
    type Spelling = Spelling;

    fn spelling(&self) -> Spelling {
        Spelling::of_settings(self.rules, None, &self.changes)
    }

    fn with_spelling(self, spelling: Spelling) -> Result<Self, Refusal> {
        let (rules, _, changes) = spelling.meaning()?;
        Ok(TournamentSettings { rules, changes, ..self })
    }
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    let name = clean_text(name);
    let fault = if name.chars().count() > MAX_ROOM_NAME_CHARS {
        phrase!("tournament-name-too-long", most = MAX_ROOM_NAME_CHARS)
    } else if !is_visible(&name) {
        phrase!("tournament-needs-name")
    } else {
        return Ok(name);
    };
    Err(Refusal::new(ErrorCode::BadName, fault))
}
