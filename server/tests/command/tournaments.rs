//! A tournament on the real program, which is killed again and again.

use downstack_protocol::tournament::{
    Decision, Format, TournamentCode, TournamentInfo, TournamentOptions, TournamentPhase,
};
use downstack_protocol::{Hello, Phase, ToServer};
use downstack_server::StoredTournament;
use downstack_server::lobby::Lobby;
use downstack_tests::link::{Link, Status};
use downstack_tests::{Limits, SimClient, eventually, http};

use crate::database;
use crate::host::Host;

/// Everyone gets ready, and the lower number gives up.
fn play(link: &mut Link) {
    let Some((room, me)) = link.room().zip(link.me()) else { return };
    let is_over = link.tournament_match().is_some_and(|it| it.over);
    if *link.status() != Status::Online || is_over {
        return;
    }
    if !room.in_series && room.player(me).is_some_and(|seat| !seat.ready) {
        link.send(ToServer::ready());
    } else if room.phase == Phase::Playing && room.players.iter().all(|it| it.player >= me) {
        link.send(ToServer::GiveUp);
    }
}

fn described(stored: &StoredTournament) -> TournamentInfo {
    let tournament = stored.read().unwrap();
    let (code, mut lobby) = (tournament.code(), Lobby::new(Limits::default(), [0; 32]));
    lobby.restore_tournament(tournament, Default::default());
    lobby.describe_tournament(code).unwrap()
}

async fn on_disk(host: &Host) -> StoredTournament {
    let mut database = database(host.data.path()).await;
    let head = sqlx::query_scalar("SELECT state FROM tournaments").fetch_one(&mut database).await;
    let mut stored = StoredTournament { head: head.unwrap(), ..Default::default() };
    let select = sqlx::query_as("SELECT kind, number, record FROM tournament_records");
    let rows: Vec<(String, u32, String)> = select.fetch_all(&mut database).await.unwrap();
    for (kind, number, record) in rows {
        stored.records.entry(kind).or_default().insert(number as usize, record);
    }
    stored
}

async fn started_cup(host: &Host, size: usize) -> (TournamentCode, Vec<SimClient>) {
    let mut people = Vec::new();
    for _ in 0..size {
        people.push(SimClient::connect(host.address(), Hello::new("Ana")).await.unwrap());
    }
    let mut options = TournamentOptions::new("Cup", Format::SingleElimination, 1);
    options.break_s = Some(0);
    let code = people[0].organise(options).await;
    for person in &people {
        person.enter_tournament(code).await;
    }
    people[0].send(ToServer::StartTournament { tournament: code });
    let is_stored = async || (host.count("SELECT COUNT(*) FROM rooms").await > 0).then_some(());
    eventually("the start on the disk", is_stored).await;
    (code, people)
}

#[tokio::test]
async fn killing_the_server_as_matches_end_neither_loses_nor_repeats_one() {
    let mut host = Host::start().await;
    let (code, people) = started_cup(&host, 8).await;
    let (mut stored, mut waits_for_disk) = (0, false);
    while stored < 7 {
        eventually("another result", async || {
            for person in &people {
                person.with(|link, _| play(link));
            }
            let shown = people[0].with(|link, _| link.tournament(code).map(|it| it.matches_over));
            let on_disk = host.count("SELECT COUNT(*) FROM series").await as u32;
            (if waits_for_disk { on_disk } else { shown? } > stored).then_some(())
        })
        .await;
        // In turn, just as a result is shown and just as it is stored.
        host.stop("KILL").await;
        waits_for_disk ^= true;

        stored = described(&on_disk(&host).await).matches_over;
        assert_eq!(host.count("SELECT COUNT(*) FROM series").await, i64::from(stored));
        host.start_again();
    }
    assert_eq!(host.count("SELECT COUNT(*) FROM matches").await, 7);
    let whole = http(host.address(), &format!("GET /api/tournaments/{code}"), &[], "").await;
    let info: TournamentInfo = serde_json::from_slice(&whole.body).unwrap();
    assert!(
        info.matches.iter().all(|it| it.decided_by == Some(Decision::Play) && it.series.len() == 1)
    );
    assert_eq!(info.champion().unwrap().player, people[7].id());
}

#[test]
fn a_tournament_of_version_1_is_read_as_it_was_written() {
    let info = described(&StoredTournament {
        head: include_bytes!("../data/double-elimination-v1.tournament").into(),
        ..Default::default()
    });
    assert_eq!(
        (info.phase, info.entrants.len(), info.match_count),
        (TournamentPhase::Running, 12, 22)
    );
    let line = |it: &downstack_protocol::tournament::MatchInfo| {
        let [one, other] = it.sides.map(|side| info.side_name(&side));
        format!("{} {}: {one} {}-{} {other}\n", it.id, it.title, it.sides[0].wins, it.sides[1].wins)
    };
    let bracket: String = info.matches.iter().map(line).collect();
    assert_eq!(bracket, include_str!("../data/double-elimination-v1.txt"));
}
