//! What is stored of a sprint.

use downstack_engine::{Mode, RuleSet};
use downstack_protocol::records::{Answer, Query};
use downstack_protocol::{RoomOptions, ToServer};
use downstack_tests::{TestServer, json};
use tempfile::tempdir;

use crate::database;

#[tokio::test]
async fn a_league_sprint_has_its_own_record_and_leaderboard_and_keeps_its_splits() {
    let data = tempdir().unwrap();
    let server = TestServer::with(|config| config.data = Some(data.path().into())).await;
    let ana = server.client("Ana").await;
    let splits = async |rules| match ana.ask(Query::Splits { rules, length: None }).await {
        Answer::Splits { ticks, .. } => ticks,
        other => panic!("{other:?}"),
    };
    assert_eq!(splits(RuleSet::League).await, None);
    let sprint =
        RoomOptions { mode: Some(Mode::Sprint), ..RoomOptions::of_rule_set(RuleSet::League) };
    ana.create(sprint).await;
    ana.send(ToServer::ready());
    ana.playing().await;
    ana.play_until(|board| board.ended_on.is_some()).await;
    let best = ana.saved().await.best.unwrap();

    let ticks = splits(RuleSet::League).await.unwrap();
    assert!(ticks[0] > 0 && ticks.is_sorted() && i64::from(ticks[3]) == best, "{ticks:?}");
    assert_eq!(splits(RuleSet::Modern).await, None);
    let profile = server.get(&format!("/api/players/{}", ana.id())).await.json();
    assert_eq!(
        json!([profile["records"], profile["league_records"][0]["value"]]),
        json!([[], best])
    );
    for (rules, count) in [(RuleSet::League, 1), (RuleSet::Modern, 0)] {
        let board = server.get(&format!("/api/leaderboards/sprint?rules={}", rules.name())).await;
        assert_eq!(board.json()["items"].as_array().unwrap().len(), count);
        let asked = ana.ask(Query::leaderboard(Mode::Sprint, rules, 0)).await;
        assert!(matches!(asked, Answer::Leaderboard(page) if page.items.len() == count));
    }

    // As a record from before splits were kept.
    let mut connection = database(data.path()).await;
    for (change, left) in
        [("UPDATE records SET splits = NULL", Some(ticks)), ("DELETE FROM replays", None)]
    {
        sqlx::query(change).execute(&mut connection).await.unwrap();
        assert_eq!(splits(RuleSet::League).await, left);
    }
}

#[tokio::test]
async fn each_length_has_its_own_best() {
    let data = tempdir().unwrap();
    let server = TestServer::with(|config| config.data = Some(data.path().into())).await;
    let ana = server.client("Ana").await;
    ana.create(RoomOptions::of_mode(Mode::Sprint20, RuleSet::Modern)).await;
    ana.send(ToServer::ready());
    ana.playing().await;
    ana.play_until(|board| board.ended_on.is_some()).await;
    let best = ana.saved().await.best.unwrap();

    let profile = server.get(&format!("/api/players/{}", ana.id())).await.json();
    assert_eq!(
        json!([profile["records"], profile["race_records"]]),
        json!([[], [{"variant": "sprint_20", "rules": "modern", "value": best}]])
    );
    for (mode, count) in [(Mode::Sprint20, 1), (Mode::Sprint, 0), (Mode::Sprint100, 0)] {
        let board = server.get(&format!("/api/leaderboards/{}", mode.name())).await;
        assert_eq!(board.json()["items"].as_array().unwrap().len(), count);
        let asked = ana.ask(Query::leaderboard(mode, RuleSet::Modern, 0)).await;
        assert!(matches!(asked, Answer::Leaderboard(page) if page.items.len() == count));
        let splits = Query::Splits { rules: RuleSet::Modern, length: mode.other_length() };
        let splits = ana.ask(splits).await;
        assert!(matches!(splits, Answer::Splits { ticks, .. } if ticks.iter().count() == count));
    }
    let history = ana.ask(Query::Matches { player: ana.id(), page: 0 }).await;
    assert!(matches!(history, Answer::Matches(page) if page.items.len() == 1));
}

#[tokio::test]
async fn a_race_is_in_the_history_but_is_no_record_series_or_versus_win() {
    let data = tempdir().unwrap();
    let server = TestServer::with(|config| config.data = Some(data.path().into())).await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    let race = RoomOptions { mode: Some(Mode::Dig), seats: Some(2), ..RoomOptions::default() };
    bo.send(ToServer::join(ana.create(race).await));
    for player in [&ana, &bo] {
        player.send(ToServer::ready());
    }
    ana.playing().await;
    bo.send(ToServer::GiveUp);
    ana.play_until(|board| board.ended_on.is_some()).await;
    assert_eq!(ana.saved().await.best, None);

    let profile = server.get(&format!("/api/players/{}", ana.id())).await.json();
    let counted = [&profile["records"], &profile["rounds"]["wins"], &profile["series"]["wins"]];
    assert_eq!(json!(counted), json!([[], 0, 0]));
    let history = ana.ask(Query::Matches { player: ana.id(), page: 0 }).await;
    assert!(matches!(history, Answer::Matches(page) if page.items[0].players[0].won));
}
