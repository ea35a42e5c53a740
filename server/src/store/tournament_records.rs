//! Writing and reading a tournament's head and records.

use std::sync::Arc;
use std::time::Duration;

use downstack_protocol::tournament::{Season, TournamentCode};

use super::formats::{StoredTournament, changed_records};
use super::sql;
use super::sql::Transaction;
use crate::machine::{age_of, off_thread, unix_time};
use crate::tournament::{Tournament, TournamentChange};

const DELETE_RECORDS: &str = "DELETE FROM tournament_records WHERE code = $1";

pub(super) async fn save(
    database: &mut Transaction,
    TournamentChange { tournament, previous, is_live }: &TournamentChange,
    head: Vec<u8>,
) -> sqlx::Result<()> {
    let code = tournament.code();
    if !is_live && !tournament.is_worth_keeping() {
        sql::query(DELETE_RECORDS).bind(code).execute(&mut *database).await?;
        let delete = sql::query("DELETE FROM tournaments WHERE code = $1");
        return delete.bind(code).execute(database).await;
    }
    save_records(database, tournament.clone(), previous.clone()).await?;
    if tournament.is_finished() || previous.as_ref().is_some_and(|it| it.is_finished()) {
        save_season_results(database, tournament).await?;
    }
    let upsert = sql::query(
        "INSERT INTO tournaments (code, name, live, finished_at, state, saved_at, revision)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (code) DO UPDATE SET name = excluded.name, live = excluded.live, state = excluded.state,
             saved_at = excluded.saved_at, revision = excluded.revision,
             finished_at = CASE WHEN excluded.finished_at IS NOT NULL
                 THEN COALESCE(tournaments.finished_at, excluded.finished_at) END",
    );
    let upsert = upsert.bind(code).bind(&tournament.settings.name).bind(*is_live);
    let upsert = upsert.bind(tournament.was_completed().then(unix_time)).bind(head);
    upsert.bind(unix_time()).bind(tournament.revision as i64).execute(database).await
}

/// Only what differs from `previous`, if that is what is stored. It is not after a write was given
/// up, or after a failover lost one.
pub(super) async fn save_records(
    database: &mut Transaction,
    tournament: Arc<Tournament>,
    mut previous: Option<Arc<Tournament>>,
) -> sqlx::Result<()> {
    let code = tournament.code();
    let claim =
        sql::query("UPDATE tournaments SET revision = $3 WHERE code = $1 AND revision = $2");
    let claim = claim.bind(code).bind(previous.as_ref().map(|it| it.revision as i64));
    if claim.bind(tournament.revision as i64).change_rows(&mut *database).await? == 0 {
        previous = None;
        sql::query(DELETE_RECORDS).bind(code).execute(&mut *database).await?;
    }
    // All of a large one takes tens of milliseconds.
    let changes = off_thread(move || changed_records(&tournament, previous.as_deref())).await;
    for (kind, number, record) in changes.map_err(|error| sqlx::Error::Encode(error.into()))? {
        let keyed = |text| sql::query(text).bind(code).bind(kind).bind(number as i64);
        let statement = match record {
            Some(record) => keyed(
                "INSERT INTO tournament_records (code, kind, number, record) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (code, kind, number) DO UPDATE SET record = excluded.record",
            )
            .bind(record),
            None => keyed("DELETE FROM tournament_records WHERE code = $1 AND kind = $2 AND number = $3"),
        };
        statement.execute(&mut *database).await?;
    }
    Ok(())
}

/// Each with its age, if it is to be restored.
pub(super) async fn tournament_codes(
    database: sql::Target<'_>,
) -> sqlx::Result<Vec<(TournamentCode, Option<Duration>)>> {
    let select = sql::query_as("SELECT code, live, saved_at FROM tournaments");
    let read = |(code, is_live, saved_at): (String, bool, i64)| {
        Some((code.parse().ok()?, is_live.then(|| age_of(saved_at))))
    };
    Ok(select.fetch_all(database).await?.into_iter().filter_map(read).collect())
}

/// In one statement, so that the head and the records are of one moment.
pub(super) async fn load_tournament<'a>(
    database: impl Into<sql::Target<'a>>,
    code: TournamentCode,
) -> sqlx::Result<Option<StoredTournament>> {
    let select = sql::query_as(
        "SELECT state, '', 0, '' FROM tournaments WHERE code = $1
         UNION ALL SELECT NULL, kind, number, record FROM tournament_records WHERE code = $1",
    );
    let rows: Vec<(Option<Vec<u8>>, String, i64, String)> =
        select.bind(code).fetch_all(database).await?;
    let mut stored = StoredTournament::default();
    for (head, kind, number, record) in rows {
        match head {
            Some(head) => stored.head = head,
            None => _ = stored.records.entry(kind).or_default().insert(number as usize, record),
        }
    }
    Ok((!stored.head.is_empty()).then_some(stored))
}

/// Anew at each change, since a finished edition can be corrected or opened again.
async fn save_season_results(
    database: &mut Transaction,
    tournament: &Tournament,
) -> sqlx::Result<()> {
    let (code, Some(event)) = (tournament.code(), tournament.event) else { return Ok(()) };
    sql::query("DELETE FROM season_results WHERE code = $1")
        .bind(code)
        .execute(&mut *database)
        .await?;
    if !tournament.was_completed() {
        return Ok(());
    }
    for (player, place) in tournament.places() {
        let insert = sql::query(
            "INSERT INTO season_results (code, player_id, event, season, place, points)
             SELECT $1, id, $3, $4, $5, $6 FROM players WHERE id = $2 AND erasure IS NULL",
        );
        let insert = insert.bind(code).bind(player).bind(event.code).bind(event.season).bind(place);
        insert
            .bind(*Season::POINTS.get(place as usize - 1).unwrap_or(&1))
            .execute(&mut *database)
            .await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use downstack_engine::bot::Level;
    use downstack_protocol::tournament::{Format, MatchId, Ruling, TournamentOptions};
    use downstack_protocol::{PlayerId, Watcher};
    use rand::SeedableRng;

    use super::*;
    use crate::limits::Limits;
    use crate::store::formats::head_of;
    use crate::store::{Changes, IfUnwritable, Store};

    const ORGANISER: PlayerId = PlayerId(1);

    fn round_robin(count: u32) -> Arc<Tournament> {
        let random = &mut rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let organiser = Watcher { player: ORGANISER, name: "Ana".into() };
        let options = TournamentOptions::new("Cup", Format::RoundRobin, 1);
        let code = "ABCDEFGH".parse().unwrap();
        let mut cup = Tournament::new(code, vec![organiser], None);
        cup.settings = cup.settings.with(&options).unwrap();
        let bots = Ruling::AddBots { level: Level::LOWEST, count };
        cup.rule(Duration::ZERO, ORGANISER, bots, None).unwrap();
        cup.start(0, random).unwrap();
        Arc::new(Tournament { revision: 1, ..cup })
    }

    fn with_result(cup: &Tournament, id: MatchId) -> Arc<Tournament> {
        let [seed, _] = cup.schedule.as_ref().unwrap().entrants(id as usize - 1).unwrap();
        let award = Ruling::Award { id, winner: cup.entrants[seed].player, score: None };
        let mut next = Tournament { revision: cup.revision + 1, ..cup.clone() };
        next.rule(Duration::ZERO, ORGANISER, award, None).unwrap();
        Arc::new(next)
    }

    async fn write(store: &Store, cup: &Arc<Tournament>, previous: Option<&Arc<Tournament>>) {
        let change = TournamentChange {
            tournament: cup.clone(),
            previous: previous.cloned(),
            is_live: true,
        };
        let changes = Changes { tournaments: [(cup.code(), change)].into(), ..Changes::default() };
        store.write(&[], &changes).await.map_err(|fault| fault.error).unwrap();
        let stored = load_tournament(&store.reader, cup.code()).await.unwrap();
        assert!(stored == Some(StoredTournament::of(cup)));
    }

    #[test]
    fn a_result_writes_one_page_at_any_size() {
        for count in [16, 256] {
            let before = round_robin(count);
            let after = with_result(&before, 1);
            let [("matches", 0, Some(page))] = &changed_records(&after, Some(&before))[..] else {
                panic!("more than one page changed");
            };
            let bytes = head_of(&after).len() + page.len();
            assert!(bytes < 2000, "{bytes} bytes for {count} entrants");
        }
    }

    #[tokio::test]
    async fn a_change_that_was_never_stored_is_made_up_for_by_the_next() {
        let store = Store::open(None, &Limits::default(), IfUnwritable::Refuse).await.unwrap();
        let first = round_robin(64);
        write(&store, &first, None).await;
        let second = with_result(&first, 1);
        write(&store, &second, Some(&first)).await;
        let lost = with_result(&second, 20);
        write(&store, &with_result(&lost, 2), Some(&lost)).await;
    }
}
