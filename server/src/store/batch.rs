//! Writing results, checkpoints and tournaments together, so that a room's score, its stored rounds
//! and its bracket agree whenever the server dies.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use downstack_protocol::records::{Saved, SeriesSaved};
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, RoomCode};

use super::formats::head_of;
use super::rooms::RoomChange;
use super::sql::row;
use super::sql::{Lock, Transaction};
use super::{Store, rooms, series, tournament_records};
use super::{may_pass, personal, sql};
use crate::machine::off_thread;
use crate::room::{Checkpoint, Finished, FinishedSeries};
use crate::tournament::TournamentChange;

pub enum Outcome {
    Round(Box<Finished>),
    Series(Box<FinishedSeries>),
}

pub enum Stored {
    Round(Saved),
    Series(SeriesSaved),
}

/// The latest state of each room and tournament that has changed.
#[derive(Clone, Default)]
pub struct Changes {
    /// `None` for one that has closed.
    pub rooms: BTreeMap<RoomCode, Option<Arc<Checkpoint>>>,
    pub tournaments: BTreeMap<TournamentCode, TournamentChange>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.rooms.is_empty() && self.tournaments.is_empty()
    }

    /// The rooms and the tournaments' heads, in their order. A new password takes tens
    /// of milliseconds, so this is for a thread that runs no tick, and for before the transaction.
    fn to_bytes(&self) -> [Vec<Vec<u8>>; 2] {
        let rooms =
            self.rooms.values().map(|it| it.as_ref().map_or(Vec::new(), |it| it.to_bytes()));
        [rooms.collect(), self.tournaments.values().map(|it| head_of(&it.tournament)).collect()]
    }
}

#[derive(Clone, Copy)]
pub enum Culprit {
    Result(usize),
    Room(RoomCode),
    Tournament(TournamentCode),
}

/// Nothing of the batch is known to be stored.
pub struct BatchFault {
    /// What was being written, unless it was the batch as a whole that failed.
    pub culprit: Option<Culprit>,
    pub error: sqlx::Error,
}

impl Outcome {
    fn players(&self) -> Vec<PlayerId> {
        match self {
            Outcome::Round(round) => round.players(),
            Outcome::Series(series) => series.names.iter().map(|(player, _)| *player).collect(),
        }
    }
}

/// One try at storing a batch.
struct Attempt<'a> {
    store: &'a Store,
    /// It writes each result and room by itself, to find the one that cannot be stored.
    is_searching: bool,
    culprit: Option<Culprit>,
}

impl Store {
    /// Answers each result in order. One that is stored already is not counted again.
    pub async fn write(
        &self,
        results: &[Outcome],
        changes: &Changes,
    ) -> Result<Vec<Stored>, BatchFault> {
        let mut attempt = Attempt { store: self, is_searching: false, culprit: None };
        let mut written = attempt.write(results, changes).await;
        if written.as_ref().is_err_and(|error| !may_pass(error)) {
            attempt.is_searching = true;
            written = attempt.write(results, changes).await;
        }
        self.note_write(written.is_ok());
        let stored = written.map_err(|error| BatchFault { culprit: attempt.culprit, error })?;
        for result in results {
            if let Outcome::Round(round) = result {
                self.note_new_replay(round.file.len());
            }
        }
        Ok(stored)
    }
}

impl Attempt<'_> {
    async fn write(&mut self, results: &[Outcome], changes: &Changes) -> sqlx::Result<Vec<Stored>> {
        let (store, copy) = (self.store, changes.clone());
        self.culprit = None;
        let encoded = off_thread(move || copy.to_bytes()).await;
        let [room_bytes, tournament_bytes] =
            encoded.map_err(|error| sqlx::Error::Encode(error.into()))?;
        let mut transaction = if results.is_empty() {
            store.writer()?.begin().await?
        } else {
            store.put_back_lost_accounts().await?;
            store.writer()?.begin_sharing(Lock::Results).await?
        };
        if let Some(directory) = &store.directory {
            directory.hold_lease(&mut transaction).await?;
        }
        let stored = self.write_results(&mut transaction, results).await?;

        let rooms = changes.rooms.iter().zip(&room_bytes);
        let rooms: Vec<RoomChange> =
            rooms.map(|((&code, it), bytes)| (code, it.as_deref(), &bytes[..])).collect();
        for rooms in rooms.chunks(if self.is_searching { 1 } else { usize::MAX }) {
            self.culprit = Some(Culprit::Room(rooms[0].0));
            match &store.directory {
                Some(directory) => directory.save_rooms(&mut transaction, rooms).await?,
                None => rooms::save(&mut transaction, rooms).await?,
            }
        }
        for ((&code, change), bytes) in changes.tournaments.iter().zip(tournament_bytes) {
            self.culprit = Some(Culprit::Tournament(code));
            if let Some(directory) = &store.directory
                && !directory.keep_codes(&mut transaction, change).await?
            {
                continue;
            }
            tournament_records::save(&mut transaction, change, bytes).await?;
        }
        self.culprit = None;
        transaction.commit().await.map(|()| stored)
    }

    async fn write_results(
        &mut self,
        database: &mut Transaction,
        results: &[Outcome],
    ) -> sqlx::Result<Vec<Stored>> {
        let erased = lock_players(database, results).await?;
        personal::reopen_erasures(database, &erased).await?;
        let mut stored = Vec::new();
        while let left @ [_, ..] = &results[stored.len()..] {
            self.culprit = Some(Culprit::Result(stored.len()));
            let run = &left[..if self.is_searching { 1 } else { independent_run(left) }];
            let (mut rounds, mut all_series) = (Vec::new(), Vec::new());
            for result in run {
                match result {
                    Outcome::Round(round) => rounds.push(&**round),
                    Outcome::Series(series) => all_series.push(&**series),
                }
            }
            let mut rounds = self.store.save_rounds(database, &rounds).await?.into_iter();
            let mut all_series = series::save(database, &all_series).await?.into_iter();
            for result in run {
                let saved = match result {
                    Outcome::Round(_) => rounds.next().map(Stored::Round),
                    Outcome::Series(series) => all_series.next().map(|saved| {
                        if let Some(round) = last_round_of(series, results, &mut stored) {
                            round.ratings.clone_from(&saved.ratings);
                        }
                        Stored::Series(saved)
                    }),
                };
                stored.push(saved.ok_or(sqlx::Error::RowNotFound)?);
            }
        }
        Ok(stored)
    }
}

/// In the order of their numbers, so that two nodes never wait for each other. Returns those whose
/// erasure is done.
async fn lock_players(
    database: &mut Transaction,
    results: &[Outcome],
) -> sqlx::Result<Vec<PlayerId>> {
    let players: BTreeSet<PlayerId> = results.iter().flat_map(Outcome::players).collect();
    let select = sql::query_as(if database.is_sqlite() {
        "SELECT id, erasure FROM players WHERE id IN ({rows})"
    } else {
        "SELECT id, erasure FROM players WHERE id IN ({rows}) ORDER BY id FOR NO KEY UPDATE"
    });
    let rows = players.into_iter().map(|player| row![player]).collect();
    let found: Vec<(PlayerId, Option<String>)> = select.for_rows(database, rows).await?;
    Ok(found.into_iter().filter(|it| it.1.as_deref() == Some("done")).map(|it| it.0).collect())
}

/// How many of the first can be stored together. A series is rated from its players' last ones.
fn independent_run(results: &[Outcome]) -> usize {
    let mut in_series = BTreeSet::new();
    let is_independent = |result: &&Outcome| {
        matches!(result, Outcome::Round(_))
            || result.players().into_iter().all(|it| in_series.insert(it))
    };
    results.iter().take_while(is_independent).count().max(1)
}

/// If it is in the same batch.
fn last_round_of<'a>(
    series: &FinishedSeries,
    results: &[Outcome],
    stored: &'a mut [Stored],
) -> Option<&'a mut Saved> {
    let seed = *series.seeds.last()?;
    // A series follows its last round at once, if it ended with that.
    match (&results[stored.len().checked_sub(1)?], stored.last_mut()?) {
        (Outcome::Round(round), Stored::Round(saved)) if round.replay.setup().seed == seed => {
            Some(saved)
        }
        _ => None,
    }
}
