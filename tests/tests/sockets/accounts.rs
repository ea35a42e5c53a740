use downstack_protocol::RoomOptions;
use downstack_tests::{TestServer, Wire};
use serde_json::{Value, json};

/// A hello with these fields as well, and its welcome.
async fn connect(server: &TestServer, fields: Value) -> (Wire, Value) {
    let mut hello = json!({"type": "hello", "protocol": 1, "name": "Other"});
    hello.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let mut wire = Wire::open(server.address()).await;
    wire.send(hello).await;
    let welcome = wire.expect("welcome").await;
    (wire, welcome)
}

#[tokio::test]
async fn the_welcome_lists_the_features_that_both_know() {
    let server = TestServer::start().await;
    let (_, welcome) = connect(&server, json!({"features": ["teleport", "windows"]})).await;
    assert_eq!(json!([welcome["features"], welcome["window"]]), json!([["windows"], 0]));
    let (_, welcome) = connect(&server, json!({})).await;
    assert_eq!([welcome.get("features"), welcome.get("window")], [None, None]);
}

#[tokio::test]
async fn a_second_connection_reads_the_accounts_own_records() {
    let server = TestServer::start().await;
    let ([ana, bo], _) =
        server.room(RoomOptions { private: Some(true), ..RoomOptions::default() }).await;
    ana.walk_over(&bo).await;
    let (mut wire, welcome) = connect(&server, json!({"token": ana.token(), "watch": true})).await;
    assert_eq!((&welcome["player"], welcome.get("guest")), (&json!(ana.id()), None));
    wire.send(json!({"type": "query", "for": "matches", "player": ana.id()})).await;
    assert_eq!(wire.expect("answer").await["items"][0]["id"], 1);
    assert_eq!(ana.walk_over(&bo).await.id, 2);
}

#[tokio::test]
async fn a_game_too_old_to_share_an_account_watches_as_a_guest() {
    let server = TestServer::start().await;
    let ana = server.client("Ana").await;
    let hello = json!({"token": ana.token(), "watch": true, "stamped": true});
    assert_eq!(connect(&server, hello).await.1["guest"], true);
}
