//! What waits to be written, as a queue of batches that are each one transaction.
//!
//! A room's stored score must agree with its stored rounds whenever the server dies, and a bracket
//! with its matches. So a checkpoint is written with its room's results or after them, and otherwise
//! it goes in the next batch.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use downstack_protocol::RoomCode;

use crate::lobby::Effect;
use crate::store::{Changes, Culprit, Outcome};

/// Roughly what a result takes besides its replay.
const BYTES_PER_SEAT: usize = 1 << 10;
/// Their players stay locked until all are written, which this keeps to a fraction of a second.
const RESULTS_PER_BATCH: usize = 128;

/// Whose effects must be stored in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Room(RoomCode),
    /// With the rooms of their matches.
    Tournaments,
    /// A room that turns private gets a new code. Its old one must go first, or a crash would leave both.
    Codes,
}

#[derive(Default)]
pub struct Batch {
    pub results: Vec<Outcome>,
    pub changes: Changes,
    owners: BTreeSet<Owner>,
    /// How many results, from the first, are known to be late.
    delayed: usize,
}

pub struct Backlog {
    batches: VecDeque<Batch>,
    bytes: usize,
    most_bytes: usize,
}

fn bytes(result: &Outcome) -> usize {
    match result {
        // It holds both the log and the file.
        Outcome::Round(round) => 2 * round.file.len() + BYTES_PER_SEAT * round.over.results.len(),
        Outcome::Series(series) => BYTES_PER_SEAT * series.names.len(),
    }
}

fn room_of(effect: &Effect) -> Option<RoomCode> {
    match effect {
        Effect::Save(round) => Some(round.room),
        Effect::SaveSeries(series) => Some(series.room),
        Effect::Checkpoint(checkpoint) => Some(checkpoint.code()),
        Effect::RoomClosed(code) => Some(*code),
        _ => None,
    }
}

fn may_change_code(effect: &Effect) -> bool {
    is_closing(effect) || matches!(effect, Effect::Checkpoint(it) if it.code().is_long())
}

fn is_closing(effect: &Effect) -> bool {
    matches!(effect, Effect::RoomClosed(_))
}

fn is_of_match(effect: &Effect) -> bool {
    match effect {
        Effect::SaveSeries(series) => series.match_ref.is_some(),
        Effect::Checkpoint(checkpoint) => checkpoint.is_match(),
        _ => false,
    }
}

impl Backlog {
    pub fn new(most_bytes: usize) -> Backlog {
        Backlog { batches: VecDeque::new(), bytes: 0, most_bytes }
    }

    pub fn is_empty(&self) -> bool {
        self.batches.is_empty()
    }

    /// People have been shown something that a crash must not take back.
    pub fn is_urgent(&self) -> bool {
        self.batches.iter().any(|it| !it.results.is_empty() || !it.changes.tournaments.is_empty())
    }

    pub fn next(&self) -> Option<&Batch> {
        self.batches.front()
    }

    /// The effects of one turn of the lobby. Gives back the results that there is no room for.
    pub fn add(&mut self, effects: Vec<Effect>) -> Vec<Outcome> {
        let matches: BTreeSet<RoomCode> =
            effects.iter().filter(|it| is_of_match(it)).filter_map(room_of).collect();
        let mut by_owner = BTreeMap::<Owner, Vec<Effect>>::new();
        for effect in effects {
            let room = room_of(&effect).filter(|code| !matches.contains(code));
            by_owner.entry(room.map_or(Owner::Tournaments, Owner::Room)).or_default().push(effect);
        }
        let mut surplus = Vec::new();
        let (closing, others): (Vec<_>, Vec<_>) =
            by_owner.into_iter().partition(|(_, effects)| effects.iter().any(is_closing));
        for (owner, effects) in closing.into_iter().chain(others) {
            let mut owners: BTreeSet<Owner> =
                effects.iter().filter_map(room_of).map(Owner::Room).chain([owner]).collect();
            owners.extend(effects.iter().any(may_change_code).then_some(Owner::Codes));
            let index = self.place_for(&owners, effects.iter().any(Effect::is_result));
            self.batches[index].owners.extend(owners);
            surplus.extend(effects.into_iter().filter_map(|effect| self.add_to(index, effect)));
        }
        surplus
    }

    fn place_for(&mut self, owners: &BTreeSet<Owner>, has_results: bool) -> usize {
        let needs_another = |last: &Batch| has_results && last.results.len() >= RESULTS_PER_BATCH;
        if self.batches.back().is_none_or(needs_another) {
            self.batches.push_back(Batch::default());
        }
        let must_wait_for = |batch: &Batch| has_results || !batch.owners.is_disjoint(owners);
        self.batches.iter().rposition(must_wait_for).unwrap_or(0)
    }

    fn add_to(&mut self, index: usize, effect: Effect) -> Option<Outcome> {
        let batch = &mut self.batches[index];
        match effect {
            Effect::Save(round) => return self.add_result(index, Outcome::Round(round)),
            Effect::SaveSeries(series) => return self.add_result(index, Outcome::Series(series)),
            Effect::Checkpoint(checkpoint) => {
                batch.changes.rooms.insert(checkpoint.code(), Some(checkpoint.into()));
            }
            Effect::RoomClosed(code) => _ = batch.changes.rooms.insert(code, None),
            Effect::SaveTournament(mut change) => {
                let code = change.tournament.code();
                if let Some(skipped) = batch.changes.tournaments.remove(&code) {
                    change.previous = skipped.previous;
                }
                batch.changes.tournaments.insert(code, change);
            }
            Effect::To(..) | Effect::Think(_) => {}
        }
        None
    }

    fn add_result(&mut self, index: usize, result: Outcome) -> Option<Outcome> {
        let results = &mut self.batches[index].results;
        let always_fits = match (results.last(), &result) {
            // Or players would hear that their round was saved, and its ratings would be dropped.
            (Some(Outcome::Round(round)), Outcome::Series(series)) => {
                series.seeds.last() == Some(&round.replay.setup().seed)
            }
            _ => self.bytes == 0,
        };
        if self.bytes + bytes(&result) > self.most_bytes && !always_fits {
            return Some(result);
        }
        self.bytes += bytes(&result);
        results.push(result);
        None
    }

    /// Each result is given once.
    pub fn newly_delayed(&mut self) -> impl Iterator<Item = &Outcome> {
        self.batches.iter_mut().flat_map(|batch| {
            &batch.results[std::mem::replace(&mut batch.delayed, batch.results.len())..]
        })
    }

    /// From the next batch. Returns it if it is a result.
    pub fn remove(&mut self, culprit: Culprit) -> Option<Outcome> {
        let batch = self.batches.front_mut()?;
        match culprit {
            Culprit::Room(code) => batch.changes.rooms.remove(&code).and(None),
            Culprit::Tournament(code) => batch.changes.tournaments.remove(&code).and(None),
            Culprit::Result(index) => {
                let result = batch.results.remove(index);
                self.bytes -= bytes(&result);
                batch.delayed -= usize::from(index < batch.delayed);
                Some(result)
            }
        }
    }

    pub fn take_next(&mut self) -> Option<Batch> {
        let batch = self.batches.pop_front()?;
        self.bytes -= batch.results.iter().map(bytes).sum::<usize>();
        Some(batch)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use downstack_protocol::{Hello, PlayerId, RoomOptions, ToServer};

    use super::*;
    use crate::limits::Limits;
    use crate::lobby::{Arrival, Lobby};
    use crate::sessions::{Account, ConnectionId};
    use crate::store::{IfUnwritable, Store};

    /// Each of its duels ends in the same turn.
    fn lobby_after_duels(count: u64) -> (Lobby, Vec<Effect>) {
        let mut lobby = Lobby::new(Limits::default(), [0; 32]).keeping_rooms(Duration::ZERO);
        let mut room = None;
        for number in 1..=2 * count {
            let account = Account::rated(PlayerId(number), "token", 1500);
            let arrival = Arrival::new(account, Hello::new("Ana"), None);
            lobby.connect(Duration::ZERO, ConnectionId(number), arrival);
            let create = ToServer::CreateRoom(RoomOptions::default());
            let enter = room.filter(|_| number % 2 == 0).map_or(create, ToServer::join);
            lobby.receive(Duration::ZERO, ConnectionId(number), enter);
            lobby.receive(Duration::ZERO, ConnectionId(number), ToServer::ready());
            room = effects_of(&mut lobby).iter().find_map(room_of).or(room);
        }
        for number in 1..=count {
            lobby.receive(Duration::ZERO, ConnectionId(2 * number), ToServer::GiveUp);
        }
        lobby.advance(Duration::from_secs(1));
        let effects = effects_of(&mut lobby);
        (lobby, effects)
    }

    fn effects_of(lobby: &mut Lobby) -> Vec<Effect> {
        std::iter::from_fn(|| lobby.next_effect()).filter(|it| room_of(it).is_some()).collect()
    }

    #[test]
    fn batches_are_small_and_a_checkpoint_waits_only_for_its_own_rooms_results() {
        let (mut lobby, effects) = lobby_after_duels(200);
        let mut backlog = Backlog::new(usize::MAX);
        assert!(backlog.add(effects).is_empty());

        let (now, newcomer) = (Duration::from_secs(1), ConnectionId(999));
        let arrival = Arrival::new(Account::guest(PlayerId(999), ""), Hello::new("Cy"), None);
        lobby.connect(now, newcomer, arrival);
        lobby.receive(now, newcomer, ToServer::CreateRoom(RoomOptions::default()));
        let opening = effects_of(&mut lobby);
        let new_room = opening.iter().find_map(room_of).unwrap();
        backlog.add(opening);
        lobby.suspend();
        backlog.add(effects_of(&mut lobby));

        let batches: Vec<Batch> = std::iter::from_fn(|| backlog.take_next()).collect();
        let sizes: Vec<usize> = batches.iter().map(|it| it.results.len()).collect();
        assert_eq!(sizes, [128, 128, 128, 16]);
        for (index, batch) in batches.iter().enumerate() {
            let room = |result: &Outcome| match result {
                Outcome::Round(round) => round.room,
                Outcome::Series(series) => series.room,
            };
            let expected: BTreeSet<RoomCode> =
                batch.results.iter().map(room).chain((index == 0).then_some(new_room)).collect();
            assert!(batch.changes.rooms.keys().eq(&expected), "batch {index}");
        }
    }

    #[test]
    fn a_room_that_turns_private_is_never_stored_under_both_of_its_codes() {
        let (mut lobby, effects) = lobby_after_duels(200);
        let mut backlog = Backlog::new(usize::MAX);
        backlog.add(effects);
        let private = RoomOptions { private: Some(true), ..RoomOptions::default() };
        for host in (1..400).step_by(2).map(ConnectionId) {
            lobby.receive(Duration::from_secs(1), host, ToServer::Configure(private.clone()));
        }
        lobby.suspend();
        backlog.add(effects_of(&mut lobby));

        let (mut closed, mut reopened) = (0, 0);
        for batch in std::iter::from_fn(|| backlog.take_next()) {
            closed += batch.changes.rooms.values().filter(|it| it.is_none()).count();
            reopened += batch.changes.rooms.keys().filter(|code| code.is_long()).count();
            assert!(reopened <= closed, "{reopened} new codes, and {closed} old ones gone");
        }
        assert_eq!([closed, reopened], [200, 200]);
    }

    async fn store_of(players: u64) -> Store {
        let store = Store::open(None, &Limits::default(), IfUnwritable::Refuse).await.unwrap();
        for player in 1..=players {
            store.insert_numbered(PlayerId(player), &player.to_string(), "Ana").await.unwrap();
        }
        store
    }

    fn results_of(effects: Vec<Effect>) -> Vec<Outcome> {
        let mut backlog = Backlog::new(usize::MAX);
        backlog.add(effects);
        std::iter::from_fn(|| backlog.take_next()).flat_map(|batch| batch.results).collect()
    }

    /// Three duels of each of 70 pairs, which is more than one statement takes.
    #[tokio::test]
    async fn results_that_are_stored_together_come_out_as_they_do_one_by_one() {
        let (mut lobby, mut effects) = lobby_after_duels(70);
        for second in 1..=2 {
            let now = Duration::from_secs(second);
            for number in 1..=140 {
                lobby.receive(now, ConnectionId(number), ToServer::ready());
            }
            for number in 1..=70 {
                lobby.receive(
                    now,
                    ConnectionId(2 * number - (number + second) % 2),
                    ToServer::GiveUp,
                );
            }
            for tick in 1..=10 {
                lobby.advance(now + Duration::from_millis(100 * tick));
            }
            lobby.advance(now + Duration::from_secs(1));
            effects.extend(effects_of(&mut lobby));
        }
        let (results, mut outcomes) = (results_of(effects), Vec::new());
        assert_eq!(results.len(), 420);
        for at_once in [2, 420] {
            let (store, mut profiles) = (store_of(140).await, Vec::new());
            // The second time, they are stored already.
            for results in results.chunks(at_once).chain([&results[..]]) {
                assert!(store.write(results, &Changes::default()).await.is_ok());
            }
            for player in (1..=140).map(PlayerId) {
                let profile = store.profile(player, Some(player)).await.unwrap();
                let rounds = store.matches(player, 0, None).await.unwrap().items;
                let changes: Vec<_> =
                    rounds.iter().map(|it| it.players[0].rating_change.unwrap()).collect();
                assert_eq!((profile.rated_games, changes.len()), (3, 3));
                profiles.push((profile.rating, profile.series, profile.rounds, changes));
            }
            outcomes.push(profiles);
        }
        assert_eq!(outcomes[0], outcomes[1]);
    }

    #[tokio::test]
    async fn a_result_that_cannot_be_stored_is_found_among_the_others() {
        let (store, results) = (store_of(5).await, results_of(lobby_after_duels(3).1));
        let fault = store.write(&results, &Changes::default()).await.err().unwrap();
        let Some(Culprit::Result(index)) = fault.culprit else { panic!("no culprit") };
        let Outcome::Series(series) = &results[index] else { panic!("not the rating") };
        assert!(series.names.iter().any(|(player, _)| *player == PlayerId(6)));
    }
}
