//! A tournament: a head in the envelope of a checkpoint, and a record for each entrant, each call and
//! each page of matches. So what a result changes does not grow with the tournament.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use downstack_engine::bot::Level;
use downstack_protocol::tournament::{
    Decision, MatchId, Section, TournamentCode, TournamentSettings,
};
use downstack_protocol::{PlayerId, RoomCode, Watcher};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::json;

use super::envelope::{read, seal, unseal};
use super::stored_as;
use crate::limits::Address;
use crate::room::{Attendance, BadCheckpoint, MatchProgress, Password, Series};
use crate::tournament::{
    ArenaClock, Call, CallOff, Entrant, Event, Field, MatchIndex, MatchRecord, Outcome, Pairing,
    Schedule, Sequel, Source, Tournament,
};

const VERSION: u32 = 3;
/// One row for each would make the start of the largest round robin 32,640 statements.
const MATCHES_PER_PAGE: usize = 16;

/// A record's kind, its number among those, and its JSON. With none, it is to be deleted.
pub type RecordChange = (&'static str, usize, Option<String>);

/// A tournament as the database has it, and as nodes send it.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct StoredTournament {
    pub head: Vec<u8>,
    /// By kind and number.
    pub records: BTreeMap<String, BTreeMap<usize, String>>,
}

impl StoredTournament {
    pub fn of(tournament: &Tournament) -> StoredTournament {
        let mut stored = StoredTournament::default();
        stored.update(tournament, None);
        stored
    }

    /// As the database is updated.
    pub fn update(&mut self, tournament: &Tournament, previous: Option<&Tournament>) {
        self.head = head_of(tournament);
        if previous.is_none() {
            self.records.clear();
        }
        for (kind, number, record) in changed_records(tournament, previous) {
            let of_kind = self.records.entry(kind.into()).or_default();
            of_kind.remove(&number);
            of_kind.extend(record.map(|record| (number, record)));
        }
        self.records.retain(|_, of_kind| !of_kind.is_empty());
    }

    pub fn read(&self) -> Result<Tournament, BadCheckpoint> {
        let (version, json, _) = unseal(&self.head, VERSION)?;
        let mut tournament = Head::deserialize(&json).map_err(|_| BadCheckpoint::Damaged)?;
        let filled = if version < 3 {
            fill_from_version_2(&mut tournament, read(json)?)
        } else {
            self.fill(&mut tournament)
        };
        filled.and_then(|()| tournament.completed()).ok_or(BadCheckpoint::Damaged)
    }

    fn fill(&self, tournament: &mut Tournament) -> Option<()> {
        let entrants: Vec<EntrantRecord> = self.list("entrant")?;
        let withdrawn = entrants.iter().map(|it| it.has_withdrawn).collect();
        tournament.entrants = entrants.into_iter().map(|it| it.entrant).collect();
        tournament.calls = self.parse("call")?;
        tournament.set_aside = self.parse("set_aside")?;
        if let Some(late_places) = self.list("late_places")?.pop() {
            let matches = self.list::<Vec<StoredMatch>>("matches")?.concat();
            let pairings = matches.iter().map(|it| it.pairing).collect();
            let records = matches.iter().map(|it| MatchRecord {
                outcome: it.outcome,
                call: it.call,
                is_void: it.is_void,
            });
            let format = tournament.settings.format;
            tournament.schedule =
                Some(Schedule::restored(format, late_places, withdrawn, pairings, records)?);
        }
        Some(())
    }

    fn parse<T: DeserializeOwned>(&self, kind: &str) -> Option<BTreeMap<usize, T>> {
        let records = self.records.get(kind).into_iter().flatten();
        records.map(|(&number, json)| Some((number, serde_json::from_str(json).ok()?))).collect()
    }

    /// `None` if one is missing.
    fn list<T: DeserializeOwned>(&self, kind: &str) -> Option<Vec<T>> {
        let numbered = self.parse(kind)?.into_iter().enumerate();
        numbered.map(|(place, (number, record))| (place == number).then_some(record)).collect()
    }
}

/// Slow for a new password, and so not for the tick.
pub fn head_of(tournament: &Tournament) -> Vec<u8> {
    let head = Head::serialize(tournament, serde_json::value::Serializer);
    seal(VERSION, &head.expect("it is plain data"), &[])
}

/// With no `previous`, all of them.
pub fn changed_records(
    tournament: &Tournament,
    previous: Option<&Tournament>,
) -> Vec<RecordChange> {
    let old = previous.map(small_records).unwrap_or_default();
    let new = small_records(tournament);
    let gone =
        old.keys().filter(|key| !new.contains_key(key)).map(|&(kind, number)| (kind, number, None));
    let changed = new.iter().filter(|&(key, record)| old.get(key) != Some(record));
    let mut changes: Vec<RecordChange> = changed
        .map(|(&(kind, number), record)| (kind, number, Some(json!(record).to_string())))
        .chain(gone)
        .collect();

    let (old, new) = (previous.and_then(|it| it.schedule.as_ref()), tournament.schedule.as_ref());
    let matches = match old.zip(new) {
        Some((old, new)) => new.changed_since(old),
        None => old.or(new).into_iter().flat_map(Schedule::matches).collect(),
    };
    let pages: BTreeSet<usize> = matches.iter().map(|index| index / MATCHES_PER_PAGE).collect();
    changes.extend(
        pages.into_iter().map(|page| ("matches", page, new.and_then(|it| page_of(it, page)))),
    );
    changes
}

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
enum SmallRecord<'a> {
    Entrant(EntrantRecord),
    Call(&'a Call),
    LatePlaces(&'a [usize]),
}

fn small_records(tournament: &Tournament) -> BTreeMap<(&'static str, usize), SmallRecord<'_>> {
    let (mut records, schedule) = (BTreeMap::new(), tournament.schedule.as_ref());
    for (seed, entrant) in tournament.entrants.iter().enumerate() {
        let has_withdrawn = tournament.has_withdrawn(seed);
        let record = EntrantRecord { entrant: entrant.clone(), has_withdrawn };
        records.insert(("entrant", seed), SmallRecord::Entrant(record));
    }
    for (kind, calls) in [("call", &tournament.calls), ("set_aside", &tournament.set_aside)] {
        records.extend(calls.iter().map(|(&index, call)| ((kind, index), SmallRecord::Call(call))));
    }
    records
        .extend(schedule.map(|it| (("late_places", 0), SmallRecord::LatePlaces(it.late_places()))));
    records
}

fn page_of(schedule: &Schedule, page: usize) -> Option<String> {
    let stored = |index| {
        let MatchRecord { outcome, call, is_void } = schedule.record(index);
        StoredMatch { pairing: *schedule.pairing(index), outcome, call, is_void }
    };
    let on_page = schedule.matches().skip(page * MATCHES_PER_PAGE).take(MATCHES_PER_PAGE);
    let matches: Vec<StoredMatch> = on_page.map(stored).collect();
    (!matches.is_empty()).then(|| serde_json::to_string(&matches).expect("it is plain data"))
}

impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StoredTournament::of(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Tournament, D::Error> {
        StoredTournament::deserialize(from)?.read().map_err(serde::de::Error::custom)
    }
}

stored_as! {
    Entrant => StoredEntrant,
    Call => StoredCall,
    Event => StoredEvent,
    Sequel => StoredSequel,
    ArenaClock => StoredArenaClock,
    Pairing => StoredPairing,
    Source => StoredSource,
    Outcome => StoredOutcome,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Tournament")]
struct Head {
    code: TournamentCode,
    #[serde(default)]
    revision: u64,
    settings: TournamentSettings,
    password: Option<Password>,
    maker: Option<Address>,
    #[serde(default)]
    event: Option<Event>,
    #[serde(default)]
    is_start_taken_back: bool,
    organisers: Vec<Watcher>,
    #[serde(default)]
    barred: Vec<PlayerId>,
    #[serde(default)]
    latecomers: Vec<Entrant>,
    #[serde(default)]
    muted: Vec<PlayerId>,
    #[serde(default)]
    is_name_fixed: bool,
    bots_added: u32,
    calls_made: u32,
    featured: Option<MatchId>,
    is_paused: bool,
    paused_by: Option<PlayerId>,
    is_cancelled: bool,
    #[serde(default)]
    arena: Option<ArenaClock>,
    #[serde(skip)]
    entrants: Vec<Entrant>,
    #[serde(skip)]
    schedule: Option<Schedule>,
    #[serde(skip)]
    calls: BTreeMap<MatchIndex, Call>,
    #[serde(skip)]
    set_aside: BTreeMap<MatchIndex, Call>,
    #[serde(skip)]
    moderators: Vec<PlayerId>,
    #[serde(skip)]
    playable: Vec<MatchIndex>,
    #[serde(skip)]
    call_offs: Vec<CallOff>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct EntrantRecord {
    #[serde(flatten)]
    entrant: Entrant,
    has_withdrawn: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Entrant")]
struct StoredEntrant {
    player: PlayerId,
    name: String,
    rating: Option<i32>,
    #[serde(default)]
    is_provisional: bool,
    is_bot: bool,
    level: Option<Level>,
    is_disqualified: bool,
    misses: u32,
    #[serde(default)]
    returns: u32,
    #[serde(default)]
    has_dropped_out: bool,
    #[serde(skip)]
    rests_until: Duration,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Call")]
struct StoredCall {
    number: u32,
    room: RoomCode,
    wins: [u32; 2],
    allowed_s: u32,
    interruptions: u32,
    series: Option<Series>,
    #[serde(skip)]
    since: Duration,
    #[serde(skip)]
    progress: MatchProgress,
    #[serde(skip)]
    best_attendance: [Attendance; 2],
    #[serde(skip)]
    is_told: [bool; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Event")]
struct StoredEvent {
    code: TournamentCode,
    season: u32,
    first_start: i64,
    played_at: i64,
    sequel: Sequel,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Sequel", rename_all = "snake_case")]
enum StoredSequel {
    Due,
    Opened(TournamentCode),
    None,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ArenaClock")]
struct StoredArenaClock {
    ends_at: i64,
    is_over: bool,
    #[serde(skip)]
    next_pairing_at: Duration,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredMatch {
    #[serde(flatten)]
    pairing: Pairing,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_void: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Pairing")]
struct StoredPairing {
    section: Section,
    round: u32,
    sources: [Source; 2],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_conditional: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Source", rename_all = "snake_case")]
enum StoredSource {
    Seed(usize),
    Winner(usize),
    Loser(usize),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
struct StoredOutcome {
    winner: Option<usize>,
    score: [u32; 2],
    by: Decision,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    both_missed: bool,
}

/// Versions 1 and 2 have everything in the head, and results only by their places in the draw.
#[derive(Deserialize)]
struct Version2 {
    entries: Vec<Entrant>,
    bracket: Option<BracketOfVersion2>,
    calls: BTreeMap<MatchIndex, Call>,
    #[serde(default)]
    set_aside: BTreeMap<MatchIndex, Call>,
    tickets: BTreeMap<MatchIndex, u32>,
}

#[derive(Deserialize)]
struct BracketOfVersion2 {
    withdrawn: Vec<bool>,
    /// A double elimination's has a place for the reset, needed or not.
    outcomes: Vec<Option<Outcome>>,
    #[serde(default)]
    late_places: Vec<usize>,
}

/// It draws them again. The sample files fail if a format's draw changes, and this would then need
/// a copy of the old one.
fn fill_from_version_2(tournament: &mut Tournament, old: Version2) -> Option<()> {
    tournament.entrants = old.entries;
    tournament.calls = old.calls;
    tournament.set_aside = old.set_aside;
    let Some(BracketOfVersion2 { withdrawn, outcomes, late_places }) = old.bracket else {
        return Some(());
    };
    let format = tournament.settings.format;
    let field = Field { entrants: withdrawn.len(), late_places: late_places.clone() };
    let pairings = Schedule::new(format, field)?.pairings().to_vec();
    let spare = outcomes.len().checked_sub(pairings.len())?;
    let record = |(index, outcome)| MatchRecord {
        outcome,
        call: old.tickets.get(&index).copied(),
        is_void: false,
    };
    let records = outcomes.into_iter().enumerate().map(record);
    let mut schedule = Schedule::restored(format, late_places, withdrawn, pairings, records)?;
    schedule.add_proposed();
    tournament.schedule = Some(schedule);
    (spare <= 1).then_some(())
}
