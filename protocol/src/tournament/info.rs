//! A tournament as it is described, and the updates that keep a description current.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use downstack_engine::sorting::sort_by_key;
use serde::{Deserialize, Serialize};

use super::{
    MatchId, MatchInfo, MatchSide, MatchState, NO_PLACE, TournamentCode, TournamentSettings,
};
use crate::features::readable_items;
use crate::tournament::Format;
use crate::{PlayerId, Watcher, is_default, t};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TournamentPhase {
    #[default]
    Open,
    Running,
    Finished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum EntrantStatus {
    #[default]
    In,
    /// Eliminated.
    Out,
    /// In an arena, they are not paired until they join again.
    Resting,
    Withdrawn,
    Disqualified,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Entrant {
    pub player: PlayerId,
    pub name: String,
    /// From 1. It can change until the start.
    pub seed: u32,
    /// Shared by those who are level. Everyone who is still in a running elimination has 1, and
    /// someone who has earned none has [`NO_PLACE`].
    pub place: u32,
    pub status: EntrantStatus,
    /// As it was at the start.
    #[serde(skip_serializing_if = "is_default")]
    pub rating: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub provisional: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub bot: bool,
    /// In matches.
    pub wins: u32,
    pub losses: u32,
    pub rounds_won: u32,
    pub rounds_lost: u32,
    /// In an arena.
    #[serde(skip_serializing_if = "is_default")]
    pub points: u32,
    /// In an arena, after two wins in a row: the next one counts double.
    #[serde(skip_serializing_if = "is_default")]
    pub on_streak: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentInfo {
    pub tournament: TournamentCode,
    pub phase: TournamentPhase,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// It finished without being played to its end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cancelled: bool,
    /// Of an arena that has started, in seconds since 1970.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends_at: Option<i64>,
    /// Of one that repeats: the code that always leads to its current edition.
    #[serde(default, skip_serializing_if = "is_default")]
    pub event: Option<TournamentCode>,
    /// Of that event, from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub season: u32,
    /// The edition after this one, once this one is finished.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next_edition: Option<TournamentCode>,
    #[serde(flatten)]
    pub settings: TournamentSettings,
    /// The first cannot be removed.
    #[serde(default)]
    pub organisers: Vec<Watcher>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub featured: Option<MatchId>,
    /// Those who have asked to enter after the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub latecomers: Vec<Watcher>,
    /// By an organiser.
    #[serde(default, skip_serializing_if = "is_default")]
    pub muted: Vec<PlayerId>,
    /// Entrants and organisers whose names look like another's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub namesakes: Vec<PlayerId>,
    /// Of those who have entered or chatted, the ones who moderate the server.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moderators: Vec<PlayerId>,
    /// By seed.
    #[serde(default, deserialize_with = "readable_items")]
    pub entrants: Vec<Entrant>,
    /// By number. Over the WebSocket, a large round robin or arena has only each entrant's nearest ones.
    #[serde(default, deserialize_with = "readable_items")]
    pub matches: Vec<MatchInfo>,
    /// Listed or not.
    #[serde(default)]
    pub match_count: u32,
    #[serde(default)]
    pub matches_over: u32,
}

impl TournamentInfo {
    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player == player)
    }

    /// The one to pass on: its event's, for as long as that leads here.
    pub fn lasting_code(&self) -> TournamentCode {
        self.event.filter(|_| self.next_edition.is_none()).unwrap_or(self.tournament)
    }

    pub fn has_code(&self, code: TournamentCode) -> bool {
        code == self.tournament || code == self.lasting_code()
    }

    pub fn is_arena(&self) -> bool {
        self.settings.format == Format::Arena
    }

    /// Entrants, then organisers.
    pub fn people(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        let entrants = self.entrants.iter().map(|it| (it.player, it.name.as_str()));
        entrants.chain(self.organisers.iter().map(|it| (it.player, it.name.as_str())))
    }

    pub fn is_organiser(&self, player: PlayerId) -> bool {
        self.organisers.iter().any(|organiser| organiser.player == player)
    }

    pub fn match_numbered(&self, id: MatchId) -> Option<&MatchInfo> {
        self.matches.binary_search_by_key(&id, |it| it.id).ok().map(|index| &self.matches[index])
    }

    /// The one that has a room, or else the first still to be played.
    pub fn next_match_of(&self, player: PlayerId) -> Option<&MatchInfo> {
        let is_ahead =
            |it: &&MatchInfo| it.state != MatchState::Over && it.side_of(player).is_some();
        self.matches.iter().filter(is_ahead).min_by_key(|it| it.room.is_none())
    }

    /// Best first.
    pub fn standings(&self) -> Vec<&Entrant> {
        let mut standings: Vec<&Entrant> = self.entrants.iter().collect();
        sort_by_key(&mut standings, |it| {
            let unplaced_wins = if it.place == NO_PLACE { it.wins } else { 0 };
            // In a bracket those with no place are still in it, and in an arena they have yet to play.
            let place = if it.place == NO_PLACE && self.is_arena() { u32::MAX } else { it.place };
            (place, it.status == EntrantStatus::Disqualified, Reverse(unplaced_wins), it.seed)
        });
        standings
    }

    /// Those who share first place. There are none until it is finished.
    pub fn winners(&self) -> Vec<&Entrant> {
        let is_decided = self.phase == TournamentPhase::Finished;
        self.entrants.iter().filter(|entrant| is_decided && entrant.place == 1).collect()
    }

    /// `None` unless it has exactly one winner.
    pub fn champion(&self) -> Option<&Entrant> {
        if let [champion] = self.winners()[..] { Some(champion) } else { None }
    }

    /// Of those being played: one with the fewest bots, then with the best seeds.
    pub fn best_live_match(&self) -> Option<&MatchInfo> {
        let appeal = |it: &&MatchInfo| {
            let entrants = || it.sides.iter().filter_map(|side| self.entrant(side.player?));
            let seeds: u32 = entrants().map(|entrant| entrant.seed).sum();
            Reverse((entrants().filter(|entrant| entrant.bot).count(), seeds))
        };
        self.matches.iter().filter(|it| it.state == MatchState::Playing).max_by_key(appeal)
    }

    /// An entrant's name, or where the side's entrant will come from.
    pub fn side_name(&self, side: &MatchSide) -> String {
        let is_over = |id| self.match_numbered(id).is_some_and(|it| it.state == MatchState::Over);
        match (side.player.and_then(|player| self.entrant(player)), side.winner_of, side.loser_of) {
            (Some(entrant), ..) => entrant.name.clone(),
            (None, Some(id), _) if !is_over(id) => t!("winner-of-id", id = id),
            (None, _, Some(id)) if !is_over(id) => t!("loser-of-id", id = id),
            _ => t!("nobody").into(),
        }
    }

    /// What a client that has `earlier` lacks.
    pub fn update_from(&self, earlier: &TournamentInfo) -> TournamentUpdate {
        let mut info = self.clone();
        let dropped_entrants = keep_changed(&mut info.entrants, &earlier.entrants, |it| it.player);
        let dropped_matches = keep_changed(&mut info.matches, &earlier.matches, |it| it.id);
        TournamentUpdate { info, complete: false, dropped_entrants, dropped_matches }
    }

    pub fn apply(&mut self, update: &TournamentUpdate) {
        let earlier = std::mem::replace(self, update.info.clone());
        if !update.complete {
            restore(&mut self.entrants, earlier.entrants, &update.dropped_entrants, |it| it.player);
            restore(&mut self.matches, earlier.matches, &update.dropped_matches, |it| it.id);
            sort_by_key(&mut self.entrants, |entrant| entrant.seed);
        }
    }
}

/// Returns the keys that are gone.
fn keep_changed<T: PartialEq, K: Ord>(
    items: &mut Vec<T>,
    earlier: &[T],
    key: fn(&T) -> K,
) -> Vec<K> {
    let mut earlier: BTreeMap<K, &T> = earlier.iter().map(|item| (key(item), item)).collect();
    items.retain(|item| earlier.remove(&key(item)) != Some(item));
    earlier.into_keys().collect()
}

/// Adds the unchanged items to the changed, in the order of their keys.
fn restore<T, K: Ord>(changed: &mut Vec<T>, earlier: Vec<T>, dropped: &[K], key: fn(&T) -> K) {
    changed.extend(earlier.into_iter().filter(|item| !dropped.contains(&key(item))));
    // The sort is stable, so of two with one key the changed one is first, and stays.
    sort_by_key(changed, key);
    changed.dedup_by_key(|item| key(item));
}

/// The `tournament` message. Unless it is complete, it has only the entrants and matches that changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentUpdate {
    #[serde(flatten)]
    pub info: TournamentInfo,
    #[serde(default, skip_serializing_if = "is_default")]
    pub complete: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dropped_entrants: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dropped_matches: Vec<MatchId>,
}

impl From<TournamentInfo> for TournamentUpdate {
    fn from(info: TournamentInfo) -> TournamentUpdate {
        let (dropped_entrants, dropped_matches) = Default::default();
        TournamentUpdate { info, complete: true, dropped_entrants, dropped_matches }
    }
}

/// A tournament in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentListing {
    pub tournament: TournamentCode,
    pub phase: TournamentPhase,
    pub entrant_count: u32,
    #[serde(flatten)]
    pub settings: TournamentSettings,
}

impl From<&TournamentInfo> for TournamentListing {
    fn from(info: &TournamentInfo) -> TournamentListing {
        TournamentListing {
            tournament: info.tournament,
            phase: info.phase,
            entrant_count: info.entrants.len() as u32,
            settings: info.settings.clone(),
        }
    }
}
