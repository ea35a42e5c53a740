//! The start and the end of a round.

use downstack_engine::replay::Setup;
use downstack_engine::{Mode, Round, RuleSet, Rules, Tick};
use serde::{Deserialize, Serialize};

use crate::spelling::{Spelled, encode_spelled};
use crate::{PlayerId, Refusal, is_default};

/// The attack graph has at most this many points, however long the round.
const GRAPH_POINTS: Tick = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(!remote))]
#[serde(remote = "Self")]
pub struct RoundInfo {
    /// The time until tick 0; 0 once it has passed.
    pub starts_in_ms: u64,
    /// Tick 0 on the server's clock.
    pub starts_at_us: u64,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip, rename = "preset"))]
    pub rule_set: RuleSet,
    #[serde(skip)]
    #[cfg_attr(feature = "schema", schemars(!skip))]
    pub mode: Mode,
    #[serde(rename = "ruleset")]
    pub rules: Rules,
    pub seats: Vec<RoundSeat>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoundSeat {
    pub player: PlayerId,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RoundSpelling {
    preset: RuleSet,
    mode: Mode,
}

encode_spelled!(RoundInfo);

impl Spelled for RoundInfo {
    type Spelling = RoundSpelling;

    fn spelling(&self) -> RoundSpelling {
        RoundSpelling { preset: self.rule_set.base(), mode: self.mode.base() }
    }

    fn with_spelling(self, RoundSpelling { preset, mode }: RoundSpelling) -> Result<Self, Refusal> {
        let (rule_set, mode) = (preset.played_as(&self.rules), mode.played_as(&self.rules));
        Ok(RoundInfo { rule_set, mode, ..self })
    }
}

impl RoundInfo {
    pub fn rename(&mut self, player: PlayerId, name: &str) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.player == player) {
            name.clone_into(&mut seat.name);
        }
    }

    /// All of a setup that is not secret, with the clock left at zero.
    pub fn of(setup: &Setup) -> RoundInfo {
        let seats = setup.seats.iter().map(|seat| RoundSeat {
            player: PlayerId(seat.player),
            name: crate::clean_text(&seat.name),
            team: seat.entrant.team,
            bot: seat.bot,
        });
        let Setup { rule_set, mode, rules, .. } = *setup;
        RoundInfo {
            starts_in_ms: 0,
            starts_at_us: 0,
            rule_set,
            mode,
            rules,
            seats: seats.collect(),
            paused: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct RoundOver {
    /// Counts the room's rounds, from 1. 0 in a replay.
    #[serde(skip_serializing_if = "is_default")]
    pub round: u64,
    /// Empty for a draw.
    pub winners: Vec<PlayerId>,
    /// In the order of the round's seats.
    pub results: Vec<SeatResult>,
    /// The ticks that each point of the attack graphs covers.
    pub graph_step: Tick,
    /// Set when this round decides the series.
    #[serde(skip_serializing_if = "is_default")]
    pub series_winners: Vec<PlayerId>,
    /// Why the round was stopped before anyone won it.
    #[serde(skip_serializing_if = "is_default")]
    pub stopped: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub stopped_wording: Option<Box<crate::Wording>>,
    /// Nothing happened in it that is worth saving, so no `saved` follows.
    #[serde(skip_serializing_if = "is_default")]
    pub discarded: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct SeatResult {
    pub player: PlayerId,
    pub place: u32,
    /// How long the seat played.
    pub ticks: Tick,
    pub received: u32,
    pub cancelled: u32,
    pub risen: u32,
    /// Lines made in each `graph_step`.
    pub attack_graph: Vec<u32>,
    /// The player gave up or left, rather than topping out.
    #[serde(skip_serializing_if = "is_default")]
    pub forfeited: bool,
    /// The handicap, where there was one.
    #[serde(skip_serializing_if = "is_default")]
    pub attack_percent: Option<u32>,
}

impl RoundOver {
    pub fn of(setup: &Setup, round: &Round) -> RoundOver {
        let id = |seat: usize| PlayerId(setup.seats[seat].player);
        let graph_step = round.tick().div_ceil(GRAPH_POINTS).max(1);
        let result = |(index, place): (usize, u32)| {
            let (player, ledger) = (round.seats()[index].player(), round.seats()[index].ledger());
            let mut attack_graph = vec![0; round.tick().div_ceil(graph_step) as usize];
            for &(tick, lines) in &ledger.attacks {
                attack_graph[((tick - 1) / graph_step) as usize] += lines;
            }
            let (cancelled, risen) = (player.totals().cancelled, player.totals().risen);
            SeatResult {
                player: id(index),
                place,
                ticks: player.tick(),
                received: ledger.received,
                cancelled,
                risen,
                attack_graph,
                forfeited: ledger.forfeited,
                attack_percent: Some(setup.seats[index].entrant.attack_percent)
                    .filter(|&percent| percent != 100),
            }
        };
        RoundOver {
            winners: round.outcome().unwrap_or_default().iter().map(|&seat| id(seat)).collect(),
            results: round.places().into_iter().enumerate().map(result).collect(),
            graph_step,
            ..RoundOver::default()
        }
    }
}
