use downstack_engine::replay::Replay;
use downstack_engine::{Key, Mode};
use downstack_protocol::records::{Answer, Query};
use downstack_protocol::tournament::{Format, TournamentOptions};
use downstack_protocol::{ErrorCode, RoomOptions, ToClient, ToServer};
use downstack_tests::{SimClient, TestServer, eventually};
use serde_json::json;

use crate::{admin, listed, new_server, open_admin_port, server_with};

#[tokio::test(start_paused = true)]
async fn a_duel_changes_ratings_and_shows_in_every_listing() {
    let server = new_server().await;
    let ([ana, bo], _) = server.room(RoomOptions::default()).await;
    let saved = bo.walk_over(&ana).await;
    // Glicko-2's result for a first game between two new players.
    assert_eq!(
        saved.ratings.iter().map(|new| (new.rating, new.change)).collect::<Vec<_>>(),
        [(1338, -162), (1662, 162)]
    );
    bo.room_where("the new rating", |room| room.players[1].rating == Some(1662)).await;

    let board = server.get("/api/leaderboards/rating").await.json();
    assert_eq!(
        board["items"][0],
        json!({"rank": 1, "player": bo.id(), "name": "Player 2", "value": 1662, "provisional": true})
    );
    assert_eq!(server.get(&format!("/api/players/{}", ana.id())).await.json()["rated_games"], 1);
    let matches = server.get(&format!("/api/players/{}/matches", ana.id())).await;
    assert_eq!(matches.json()["items"][0]["players"][0]["rating_change"], 162);
    assert!(!matches.text().contains(&ana.token()));
    let file = server.get(&format!("/api/replays/{}", saved.id)).await.body;
    assert_eq!(
        Replay::from_bytes(&file).unwrap(),
        ana.replay(ToServer::Query(Query::Replay { id: saved.id })).await
    );

    for (path, status) in [
        ("/api/players/99", 404),
        ("/api/players/x", 400),
        ("/api/replays/99", 404),
        ("/api/leaderboards/x", 404),
        ("/api/rooms?page=-1", 400),
    ] {
        let response = server.get(path).await;
        assert!(response.status == status && response.json()["message"].is_string(), "{path}");
    }
}

#[tokio::test(start_paused = true)]
async fn history_is_paged_newest_first() {
    let server = new_server().await;
    let ([ana, bo], _) = server.room(RoomOptions::default()).await;
    for _ in 0..23 {
        ana.walk_over(&bo).await;
    }
    for (page, first, count, more) in [(0, 23, 20, true), (1, 3, 3, false)] {
        let page =
            server.get(&format!("/api/players/{}/matches?page={page}", bo.id())).await.json();
        assert_eq!(
            json!([page["items"][0]["id"], page["items"].as_array().unwrap().len(), page["more"]]),
            json!([first, count, more])
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_private_rooms_rounds_are_shown_only_to_its_players() {
    let server = new_server().await;
    let ([ana, bo], _) =
        server.room(RoomOptions { private: Some(true), ..RoomOptions::default() }).await;
    let id = ana.walk_over(&bo).await.id;
    let stranger = server.client("Cy").await;
    for (asker, count) in [(&ana, 1), (&stranger, 0)] {
        let Answer::Matches(page) = asker.ask(Query::Matches { player: ana.id(), page: 0 }).await
        else {
            panic!("another answer")
        };
        assert_eq!(page.items.len(), count);
    }
    assert_eq!(
        server.get(&format!("/api/players/{}/matches", ana.id())).await.json()["items"],
        json!([])
    );
    assert_eq!(server.get(&format!("/api/replays/{id}")).await.status, 404);
    assert_eq!(
        stranger.refused(ToServer::Query(Query::Replay { id })).await.code,
        ErrorCode::NotFound
    );
    assert_eq!(bo.replay(ToServer::Query(Query::Replay { id })).await.result().winners, [0]);
}

#[tokio::test(start_paused = true)]
async fn only_a_better_solo_result_is_a_new_best() {
    let server = new_server().await;
    let ([ana], _) =
        server.room(RoomOptions { mode: Some(Mode::Marathon), ..RoomOptions::default() }).await;
    let mut bests = Vec::new();
    for pieces in [2, 1, 3] {
        ana.send(ToServer::Restart);
        ana.playing().await;
        for _ in 0..pieces {
            ana.place(&[Key::HardDrop]).await;
        }
        ana.send(ToServer::GiveUp);
        bests.push(ana.saved().await);
    }
    assert_eq!(bests.iter().map(|saved| saved.new_best).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(bests[1].best, bests[0].best);
    let top =
        server.get("/api/leaderboards/marathon?rules=modern").await.json()["items"][0].clone();
    assert_eq!(json!([top["value"], top["replay"]]), json!([bests[2].best, bests[2].id]));
    assert_eq!(
        server.get("/api/leaderboards/marathon?rules=classic").await.json()["items"],
        json!([])
    );
}

#[tokio::test(start_paused = true)]
async fn a_restart_keeps_accounts_and_ratings_and_clients_come_back_by_themselves() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = server_with(|config| config.data = Some(folder.path().into())).await;
    let ana = server.client("Ana").await;
    let bo = server.client("Ana").await;
    assert_ne!(ana.id(), bo.id(), "one name, two players");
    bo.enter(ToServer::join(ana.create(RoomOptions::default()).await)).await;
    ana.walk_over(&bo).await;
    for client in [&ana, &bo] {
        client.send(ToServer::ready());
    }
    ana.playing().await;
    server.stop().await;
    assert!(ana.result().await.stopped.is_some());

    server.start_again().await;
    ana.message("the room to be gone", |message| (message == ToClient::Left).then_some(())).await;
    let Answer::Profile(profile) = ana.ask(Query::Profile { player: ana.id() }).await else {
        panic!("another answer")
    };
    assert_eq!(
        (ana.with(|link, _| link.me()), profile.rating, profile.rated_games),
        (Some(ana.id()), 1662, 1)
    );
    let paths = std::fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
    let stored: Vec<u8> =
        paths.filter(|it| it.is_file()).flat_map(|it| std::fs::read(it).unwrap()).collect();
    let has = |text: &str| stored.windows(text.len()).any(|window| window == text.as_bytes());
    assert!(has("Ana"));
    assert!(!has(&ana.token()), "a token is stored in the clear");
}

#[tokio::test(start_paused = true)]
async fn replays_over_the_budget_go_oldest_first_and_their_results_stay() {
    let server = server_with(|config| {
        config.limits.replay_megabytes = Some(1);
        config.limits.messages_per_second = 10_000;
        config.limits.room_requests_per_second = 10_000;
    })
    .await;
    let ([ana, bo], _) = server.room(RoomOptions::default()).await;
    let size = {
        ana.walk_over(&bo).await;
        server.get("/api/replays/1").await.body.len()
    };
    let mut last = 1;
    while server.get("/api/replays/1").await.status == 200 {
        last = ana.walk_over(&bo).await.id;
    }
    assert!(((1 << 20) / size).abs_diff(last as usize) < 15, "{last} replays of {size} bytes");
    assert_eq!(server.get("/api/replays/3").await.status, 200);
    let oldest = server
        .get(&format!("/api/players/{}/matches?page={}", ana.id(), (last - 1) / 20))
        .await
        .json();
    let oldest = oldest["items"].as_array().unwrap().last().unwrap();
    assert_eq!(json!([oldest["id"], oldest["has_replay"]]), json!([1, false]));
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_casual_rounds_pushes_out_only_its_makers_replays() {
    let server = server_with(|config| {
        config.limits.replay_megabytes = Some(1);
        config.limits.messages_per_second = 10_000;
        config.limits.room_requests_per_second = 10_000;
    })
    .await;
    let casual = RoomOptions { seats: Some(3), ..RoomOptions::default() };
    let lose = async |players: &[SimClient; 3]| {
        for player in players {
            player.send(ToServer::ready());
        }
        for player in &players[1..] {
            player.until("the countdown", |link| link.countdown()).await;
        }
        for player in &players[1..] {
            player.send(ToServer::GiveUp);
        }
        futures_util::future::join_all(players.iter().map(SimClient::saved)).await[0].id
    };
    let ([ana, bo], _) = server.room(RoomOptions::default()).await;
    let rated = ana.walk_over(&bo).await.id;
    let friendly = lose(&server.room(casual.clone()).await.0).await;
    let (flooders, _) = server.room(casual).await;
    let status = async |id| server.get(&format!("/api/replays/{id}")).await.status;
    let first_of_flood = lose(&flooders).await;
    while status(first_of_flood).await == 200 {
        lose(&flooders).await;
    }
    assert_eq!([status(rated).await, status(friendly).await], [200, 200]);
}

#[tokio::test(start_paused = true)]
async fn a_tournaments_replays_stay_when_there_is_no_budget_for_others() {
    let server = server_with(|config| config.limits.replay_megabytes = Some(0)).await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    let code = ana.organise(TournamentOptions::new("Cup", Format::SingleElimination, 1)).await;
    ana.enter_tournament(code).await;
    bo.enter_tournament(code).await;
    ana.send(ToServer::StartTournament { tournament: code });
    tokio::join!(ana.room_where("the match", |_| true), bo.room_where("the match", |_| true));
    let of_match = ana.walk_over(&bo).await.id;
    let ([cy, di], _) = server.room(RoomOptions::default()).await;
    let other = cy.walk_over(&di).await.id;
    until_deleted(&server, &format!("/api/replays/{other}")).await;
    assert_eq!(server.get(&format!("/api/replays/{of_match}")).await.status, 200);
}

/// That is done a moment after a result is saved.
async fn until_deleted(server: &TestServer, replay: &str) {
    eventually(replay, async || (server.get(replay).await.status == 404).then_some(())).await;
}

/// A marathon of so many drops, in a room of its own. Returns its player and its replay's address.
async fn marathon(server: &TestServer, pieces: usize, private: bool) -> (SimClient, String) {
    let options = RoomOptions {
        mode: Some(Mode::Marathon),
        private: Some(private),
        ..RoomOptions::default()
    };
    let ([ana], _) = server.room(options).await;
    ana.send(ToServer::Restart);
    ana.playing().await;
    for _ in 0..pieces {
        ana.place(&[Key::HardDrop]).await;
    }
    ana.send(ToServer::GiveUp);
    let path = format!("/api/replays/{}", ana.saved().await.id);
    (ana, path)
}

#[tokio::test(start_paused = true)]
async fn the_first_page_of_records_keeps_its_replays_and_a_private_one_is_marked() {
    const BOARD: &str = "/api/leaderboards/marathon";
    let server = server_with(|config| {
        open_admin_port(config);
        config.limits.replay_megabytes = Some(0);
    })
    .await;
    let (last, last_replay) = marathon(&server, 1, false).await;
    let (first, _) = marathon(&server, 6, true).await;
    let others = futures_util::future::join_all((0..18).map(|_| marathon(&server, 3, false))).await;
    assert_eq!(server.get(&last_replay).await.status, 200);
    let top = server.get(BOARD).await.json()["items"][0].clone();
    assert_eq!(
        json!([top["player"], top["replay"], top["unchecked"]]),
        json!([first.id(), null, true])
    );

    marathon(&server, 3, false).await;
    until_deleted(&server, &last_replay).await;
    assert_eq!(server.get(&others[0].1).await.status, 200);

    let strike = json!({"player": first.id(), "mode": "marathon"});
    for status in [200, 404] {
        assert_eq!(admin(&server, "POST /admin/strike", strike.clone()).await.status, status);
    }
    admin(&server, "POST /admin/ban", json!({"player": others[0].0.id()})).await;
    assert_eq!(listed(&server, BOARD, "player").await[18], json!(last.id()));
    assert_eq!(listed(&server, BOARD, "unchecked").await[18], true);
}
