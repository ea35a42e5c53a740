//! What an earlier release stored.

use std::collections::BTreeMap;

use downstack_protocol::{Hello, RoomOptions, ToServer};
use downstack_tests::{SimClient, http};
use serde_json::Value;
use tempfile::tempdir;

use crate::serve;

/// `format-8.json` is what the server that wrote `format-8.db` answered. It rated every round.
#[tokio::test]
async fn a_database_of_version_8_gives_the_same_answers_and_takes_new_results() {
    let data = tempdir().unwrap();
    std::fs::write(data.path().join("downstack.db"), include_bytes!("../data/format-8.db"))
        .unwrap();
    let (_server, address) = serve(data.path(), "", &[]);
    let get = async |path: &str| http(address, &format!("GET {path}"), &[], "").await.json();
    let answers: BTreeMap<String, Value> =
        serde_json::from_str(include_str!("../data/format-8.json")).unwrap();
    for (path, then) in answers {
        let mut both = [get(&path).await, then];
        // It grows with time away.
        for both in &mut both {
            both.as_object_mut().unwrap().remove("deviation");
        }
        // An answer may gain fields.
        for it in both[0].get_mut("matches").and_then(Value::as_array_mut).into_iter().flatten() {
            it.as_object_mut().unwrap().remove("title_wording");
        }
        assert_eq!(both[0], both[1], "{path}");
    }

    let mut hello = Hello::new("Ana");
    hello.token = Some("db23317e4a59e6b4f8481c15f2ea021b".into());
    let ana = SimClient::connect(address, hello).await.unwrap();
    let cy = SimClient::connect(address, Hello::new("Cy")).await.unwrap();
    cy.enter(ToServer::join(ana.create(RoomOptions::default()).await)).await;
    let new = ana.walk_over(&cy).await.ratings[0];
    assert_eq!(i64::from(new.rating) - i64::from(new.change), 1449);
    assert_eq!(get("/api/players/1").await["rated_games"], 5);
}
