//! What strangers can find out about rooms and servers that are closed to them.

use downstack_protocol::records::Query;
use downstack_protocol::{ErrorCode, RoomOptions, ToClient, ToServer};
use downstack_tests::{TestServer, json};

fn private() -> RoomOptions {
    RoomOptions { private: Some(true), ..RoomOptions::default() }
}

#[tokio::test]
async fn a_private_room_has_ten_letters_however_it_became_private() {
    let server = TestServer::start().await;
    assert_eq!(server.room::<2>(private()).await.1.to_string().len(), 10);

    let ([ana, bo], listed) = server.room(RoomOptions::default()).await;
    ana.send(ToServer::Configure(private()));
    let code = bo.room_where("the new code", |room| room.room != listed).await.room;
    assert_eq!(code.to_string().len(), 10);
    let cy = server.client("Cy").await;
    assert_eq!(cy.refused(ToServer::spectate(listed)).await.code, ErrorCode::NoSuchRoom);
    cy.enter(ToServer::spectate(code.to_string().to_lowercase())).await;
    ana.send(ToServer::Configure(private()));
    assert_eq!(ana.walk_over(&bo).await.ratings.len(), 2);
    assert_eq!(ana.room_where("the room", |_| true).await.room, code);
}

#[tokio::test]
async fn rounds_behind_a_password_are_private() {
    let server = TestServer::start().await;
    let ([ana, bo], _) = server.room(RoomOptions::default()).await;
    let open = ana.walk_over(&bo).await.id;
    ana.send(ToServer::Configure(RoomOptions {
        password: Some("open".into()),
        ..RoomOptions::default()
    }));
    let closed = ana.walk_over(&bo).await.id;

    let rounds = server.get(&format!("/api/players/{}/matches", ana.id())).await.json();
    assert_eq!(json!([rounds["items"][0]["id"], rounds["items"][1]]), json!([open, null]));
    assert_eq!(server.get("/api/series").await.json()["items"][1], json!(null));
    assert_eq!(server.get(&format!("/api/replays/{closed}")).await.status, 404);
    bo.send(ToServer::Query(Query::Replay { id: closed }));
    bo.message("his replay", |it| matches!(it, ToClient::Replay { .. }).then_some(())).await;
}
