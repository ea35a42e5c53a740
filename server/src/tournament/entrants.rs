//! Who takes part: entering, seeding, dropping out and coming back.

use std::cmp::Reverse;
use std::time::Duration;

use downstack_engine::OutOfRange;
use downstack_engine::bot::Level;
use downstack_protocol::tournament::{Decision, MAX_ENTRANTS, Seeding, TournamentPhase};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, Watcher};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Tournament;
use crate::bracket::{Bracket, MatchIndex, SeedIndex};
use crate::room::FIRST_BOT_ID;
use crate::sessions::{Person, Rating};

/// Each one changes other people's matches.
const RETURNS_ALLOWED: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    pub player: PlayerId,
    pub name: String,
    pub(super) rating: Option<i32>,
    #[serde(default)]
    pub(super) is_provisional: bool,
    pub(super) is_bot: bool,
    /// For one of the server's own bots.
    pub level: Option<Level>,
    pub(super) is_disqualified: bool,
    /// Matches missed in a row.
    pub(super) misses: u32,
    /// Times that they have come back by themselves.
    #[serde(default)]
    returns: u32,
    /// By their own choice.
    #[serde(default)]
    pub(super) has_dropped_out: bool,
    #[serde(skip)]
    pub(super) rests_until: Duration,
}

impl Entry {
    pub(super) fn of(person: &Person) -> Entry {
        Entry {
            player: person.id,
            name: person.name.clone(),
            rating: person.rating.map(|rating| rating.value),
            is_provisional: person.rating.is_some_and(|rating| rating.is_provisional),
            is_bot: person.bot,
            ..Entry::default()
        }
    }

    pub(super) fn as_watcher(&self) -> Watcher {
        Watcher { player: self.player, name: self.name.clone() }
    }

    /// As before the start.
    pub(super) fn afresh(self) -> Entry {
        Entry { misses: 0, returns: 0, has_dropped_out: false, rests_until: Duration::ZERO, ..self }
    }
}

impl Tournament {
    pub(crate) fn entry(&self, player: PlayerId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.player == player)
    }

    pub(super) fn seed_of(&self, player: PlayerId) -> Result<SeedIndex, Refusal> {
        self.entries.iter().position(|entry| entry.player == player).ok_or_else(|| {
            let message = format!("Player {player} has not entered this tournament.");
            Refusal::new(ErrorCode::NoSuchPlayer, message)
        })
    }

    /// Returns whether anything changed. Asking again does only for someone who has dropped out.
    pub(crate) fn enter(&mut self, person: &Person, password: &str) -> Result<bool, Refusal> {
        if let Ok(seed) = self.seed_of(person.id) {
            return self.come_back(seed);
        }
        if self.phase() == TournamentPhase::Running {
            self.require_open("only an organiser can let you in. Ask to enter, or watch it")?;
        }
        self.require_open("nobody else can enter")?;
        self.check_entry(person.id, password)?;
        self.require_places(1)?;
        self.entries.push(Entry::of(person));
        Ok(true)
    }

    fn come_back(&mut self, seed: SeedIndex) -> Result<bool, Refusal> {
        if self.entries[seed].is_disqualified {
            return Err(removed());
        } else if self.is_finished() || !self.has_withdrawn(seed) {
            return Ok(false);
        } else if self.entries[seed].returns >= RETURNS_ALLOWED {
            let message = "You have come back twice already. Ask an organiser to reinstate you.";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        self.entries[seed].returns += 1;
        self.entries[seed].misses = 0;
        self.entries[seed].has_dropped_out = false;
        // An opponent who has been called to their next match is not sent back.
        let under_way: Vec<MatchIndex> =
            self.calls.keys().chain(self.set_aside.keys()).copied().collect();
        self.change_bracket(|bracket| {
            _ = bracket.reinstate(seed, |_| false, |it| under_way.contains(&it))
        });
        Ok(true)
    }

    fn has_withdrawn(&self, seed: SeedIndex) -> bool {
        self.bracket.as_ref().is_some_and(|bracket| bracket.has_withdrawn(seed))
    }

    pub(super) fn check_entry(&self, player: PlayerId, given: &str) -> Result<(), Refusal> {
        let message = match &self.password {
            _ if self.is_organiser(player) => return Ok(()),
            _ if self.barred.contains(&player) => return Err(removed()),
            Some(_) if given.is_empty() => "This tournament needs a password. Ask its organiser.",
            Some(own) if !own.matches(given) => "That is not the tournament's password.",
            _ => return Ok(()),
        };
        Err(Refusal::new(ErrorCode::WrongPassword, message))
    }

    pub(super) fn require_places(&self, wanted: usize) -> Result<(), Refusal> {
        let taken = self.entries.iter().filter(|entry| !entry.is_disqualified).count();
        let message = match MAX_ENTRANTS - taken {
            left if left >= wanted => return Ok(()),
            0 => format!("The tournament is full, with {MAX_ENTRANTS} entrants."),
            left => format!("Only {left} of the tournament's {MAX_ENTRANTS} places are left."),
        };
        Err(Refusal::new(ErrorCode::RoomFull, message))
    }

    pub(super) fn add_bots(&mut self, level: Level, count: u32) -> Result<(), Refusal> {
        self.require_open("no bots can be added")?;
        OutOfRange::check("count", count, 1..=MAX_ENTRANTS as u32)?;
        self.require_places(count as usize)?;
        for _ in 0..count {
            // A count of 32 bits cannot reach a guest's number.
            let player = PlayerId(FIRST_BOT_ID + u64::from(self.bots_added));
            let name = format!("Bot {}, level {}", letters(self.bots_added), level.number());
            self.bots_added = self.bots_added.wrapping_add(1);
            let level = Some(level);
            self.entries.push(Entry { player, name, is_bot: true, level, ..Entry::default() });
        }
        Ok(())
    }

    /// Before the start they are simply gone, and afterwards they lose what they have left.
    /// Returns whether anything changed.
    pub(crate) fn drop_out(&mut self, now: Duration, player: PlayerId) -> Result<bool, Refusal> {
        if self.turn_away(player) {
            return Ok(true);
        }
        let seed = self.seed_of(player)?;
        match self.phase() {
            TournamentPhase::Open if !self.entries[seed].is_disqualified => {
                self.entries.remove(seed);
            }
            TournamentPhase::Running if !self.has_withdrawn(seed) && !self.is_knocked_out(seed) => {
                self.entries[seed].has_dropped_out = true;
                self.withdraw(now, seed)
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Before the start the entry stays, to keep them out, until as many later ones have.
    pub(crate) fn disqualify(&mut self, now: Duration, player: PlayerId) -> Result<(), Refusal> {
        let seed = self.seed_of(player)?;
        self.entries[seed].is_disqualified = true;
        if self.bracket.is_some() {
            self.withdraw(now, seed);
            return Ok(());
        }
        let entry = self.entries.remove(seed);
        self.entries.extend(entry.level.is_none().then_some(entry));
        let mut barred = (0..self.entries.len()).filter(|&it| self.entries[it].is_disqualified);
        if let Some(oldest) = barred.next().filter(|_| barred.count() >= MAX_ENTRANTS) {
            self.entries.remove(oldest);
        }
        Ok(())
    }

    pub(super) fn withdraw(&mut self, now: Duration, seed: SeedIndex) {
        let called = self.call_of(seed).map(|(index, _)| index);
        let forfeited: Vec<MatchIndex> =
            called.into_iter().chain(self.waiting_set_aside(seed)).collect();
        for &index in &forfeited {
            self.calls.extend(self.set_aside.remove_entry(&index));
            let winner = self.seeds(index).iter().position(|&other| other != seed);
            let reason = format!("{} is out of the tournament.", self.entries[seed].name);
            self.conclude(now, index, winner, Decision::Forfeit, Some(reason));
        }
        // There would be nothing to come back to.
        if forfeited.is_empty() || !self.is_knocked_out(seed) || self.entries[seed].is_disqualified
        {
            self.change_bracket(|bracket| bracket.withdraw(seed));
        }
    }

    /// Returns the matches that stay lost, because a later one has begun.
    pub(super) fn reinstate(&mut self, now: Duration, seed: SeedIndex) -> Vec<MatchIndex> {
        self.entries[seed].is_disqualified = false;
        let Some(mut bracket) = self.bracket.clone().filter(|it| it.has_withdrawn(seed)) else {
            return Vec::new();
        };
        self.entries[seed].misses = 0;
        self.entries[seed].has_dropped_out = false;
        let was_taken = |index| self.set_aside.contains_key(&index);
        let result = bracket.reinstate(seed, was_taken, |index| self.has_begun(index));
        for index in result.undone {
            let name = &self.entries[seed].name;
            self.undo(
                now,
                index,
                format!("{name} is back in the tournament, so this match waits."),
            );
        }
        self.change_bracket(|old| *old = bracket);
        for index in result.reopened {
            self.tickets.remove(&index);
            self.call_back(now, index);
        }
        result.kept
    }

    pub(super) fn move_to_seed(&mut self, player: PlayerId, seed: u32) -> Result<(), Refusal> {
        self.require_open("the seeds are fixed")?;
        self.seed_of(player)?;
        OutOfRange::check("seed", seed, 1..=self.entries.len() as u32)?;
        self.entries = self.by_seed().into_iter().cloned().collect();
        let entry = self.entries.remove(self.seed_of(player)?);
        self.entries.insert(seed as usize - 1, entry);
        self.settings.seeding = Seeding::Manual;
        Ok(())
    }

    /// Until the start this is as they would be seeded, except that a random draw is still to come.
    pub(super) fn by_seed(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.entries.iter().collect();
        if self.bracket.is_none() {
            let by_rating = self.settings.seeding == Seeding::Rating;
            let strength = |it: &Entry| {
                let rating = it.rating.map(|rating| (!it.is_provisional, rating));
                (rating, it.level.map_or(u8::MAX, Level::number))
            };
            entries
                .sort_by_key(|it| (it.is_disqualified, by_rating.then(|| Reverse(strength(it)))));
        }
        entries
    }

    pub(crate) fn start(&mut self, sender: PlayerId, random: &mut impl Rng) -> Result<(), Refusal> {
        self.require_organiser(sender)?;
        self.require_open("it cannot be started")?;
        let mut entries: Vec<Entry> =
            self.by_seed().into_iter().filter(|entry| !entry.is_disqualified).cloned().collect();
        let bracket = Bracket::new(self.settings.format, entries.len()).ok_or_else(|| {
            let message = "A tournament needs two entrants. Invite someone or add a bot.";
            Refusal::new(ErrorCode::NotAllowed, message)
        })?;
        self.barred.extend(self.entries.iter().filter(|it| it.is_disqualified).map(|it| it.player));
        self.barred.drain(..self.barred.len().saturating_sub(MAX_ENTRANTS));
        if self.settings.seeding == Seeding::Random {
            entries.shuffle(random);
        }
        (self.entries, self.playable, self.bracket) = (entries, bracket.playable(), Some(bracket));
        Ok(())
    }

    /// Returns whether anything changed.
    pub(crate) fn rename(&mut self, player: PlayerId, name: &str) -> bool {
        let entries =
            self.entries.iter_mut().chain(&mut self.latecomers).map(|it| (it.player, &mut it.name));
        let organisers = self.organisers.iter_mut().map(|it| (it.player, &mut it.name));
        let stale = entries.chain(organisers).filter(|it| it.0 == player && it.1 != name);
        stale.map(|(_, old)| *old = name.into()).count() > 0
    }

    /// Ratings count only for the seeding. Returns whether anything changed.
    pub(crate) fn set_rating(&mut self, player: PlayerId, rating: Rating) -> bool {
        let entry = self.entries.iter_mut().find(|it| it.player == player && it.rating.is_some());
        let Some(entry) = entry.filter(|_| self.bracket.is_none()) else { return false };
        entry.rating = Some(rating.value);
        entry.is_provisional = rating.is_provisional;
        true
    }
}

fn removed() -> Refusal {
    Refusal::new(ErrorCode::Kicked, "An organiser has removed you from this tournament.")
}

/// A to Z, then AA, and round again after ZZ.
fn letters(number: u32) -> String {
    let (letter, number) = (|index: u32| char::from(b'A' + index as u8), number % (26 * 27));
    (number / 26).checked_sub(1).into_iter().chain([number % 26]).map(letter).collect()
}
