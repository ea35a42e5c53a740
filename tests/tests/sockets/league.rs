//! The league's rules in quick play and in the history.

use downstack_engine::RuleSet;
use downstack_protocol::records::Query;
use downstack_protocol::{ErrorCode, Feature, Hello, ToServer};
use downstack_tests::{Config, SimClient, TestServer};
use serde::Deserialize;
use serde_json::json;

async fn current(server: &TestServer) -> SimClient {
    let mut hello = Hello::stamped("Ana");
    hello.features = hello.features.with(Feature::Fine).with(Feature::League);
    server.client_with(hello).await
}

#[tokio::test]
async fn quick_play_can_be_league_which_is_rated_and_marked_in_the_records() {
    let server = TestServer::with(|config| config.set_quick_play_rule_set(RuleSet::League)).await;
    let refusal = server.client("Old").await.refused(ToServer::QuickPlay).await;
    assert!(refusal.code == ErrorCode::UnsupportedProtocol && refusal.message.contains("Update"));

    let (ana, bo) = (current(&server).await, current(&server).await);
    tokio::join!(ana.enter(ToServer::QuickPlay), bo.enter(ToServer::QuickPlay));
    for (path, count) in [("/api/rooms?features=fine,league,later", 1), ("/api/rooms", 0)] {
        let listed = async || server.get(path).await.json()["items"].as_array().unwrap().len();
        downstack_tests::eventually(path, async || (listed().await == count).then_some(())).await;
    }
    ana.playing().await;
    ana.send(ToServer::GiveUp);
    assert_eq!(bo.saved().await.ratings.len(), 2);
    bo.series_saved().await;
    for list in ["matches", "series"] {
        let page =
            server.get(&format!("/api/players/{}/{list}?features=league", ana.id())).await.json();
        let item = &page["items"][0];
        assert_eq!(
            json!([item["rules"], item["league"], item["rated"]]),
            json!(["modern", true, true])
        );
    }
    let unaware = server.get(&format!("/api/players/{}/matches", ana.id())).await.json();
    assert_eq!(unaware["items"], json!([]));
    let old = server.client("Old").await;
    for (client, count) in [(&bo, 1), (&old, 0)] {
        client.send(ToServer::Query(Query::Matches { player: ana.id(), page: 0 }));
        let listed = client.until("the rounds", |link| Some(link.stored_rounds()?.items.len()));
        assert_eq!(listed.await, count);
    }
}

#[test]
fn the_config_keeps_quick_plays_rules_however_they_were_set() {
    for &rules in RuleSet::ALL {
        let config = Config::deserialize(json!({"quick_play_rules": rules})).unwrap();
        assert_eq!(
            (config.quick_play_rules, &json!(config)["quick_play_rules"]),
            (rules.preset(), &json!(rules))
        );
    }
    let mut config = Config::default();
    config.set_quick_play_rule_set(RuleSet::League);
    config.quick_play_rules = RuleSet::Classic.preset();
    assert_eq!(json!(config)["quick_play_rules"], "classic");
}
