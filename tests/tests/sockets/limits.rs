use downstack_protocol::{ErrorCode, Hello, RoomOptions, ToServer};
use downstack_server::Limits;
use downstack_server::machine::connect;
use downstack_tests::{Response, TestServer, Wire, eventually, http};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpSocket;

use crate::server_with;

/// With loopback as the proxy, a test can be any address that it says it is.
async fn behind_proxy(adjust: impl FnOnce(&mut Limits)) -> TestServer {
    server_with(|config| {
        config.trusted_proxy = vec!["127.0.0.1".parse().unwrap()];
        adjust(&mut config.limits);
    })
    .await
}

async fn from(server: &TestServer, address: &str) -> Wire {
    Wire::through_proxy(server.address(), Some(address)).await
}

async fn greeted(server: &TestServer, address: &str) -> Wire {
    let mut wire = from(server, address).await;
    wire.hello("Ana").await;
    wire
}

async fn get_from(server: &TestServer, address: &str, path: &str) -> Response {
    http(server.address(), &format!("GET {path}"), &[&format!("X-Forwarded-For: {address}")], "")
        .await
}

const CLUB: &str = "192.0.2.1";
const ELSEWHERE: &str = "192.0.2.2";

#[tokio::test(start_paused = true)]
async fn a_club_of_three_hundred_behind_one_address_fits_the_defaults() {
    downstack_server::raise_file_limit();
    let server = behind_proxy(|_| {}).await;
    let mut club = Vec::new();
    for _ in 0..300 {
        // More than opening the web client takes.
        for _ in 0..10 {
            assert_eq!(get_from(&server, CLUB, "/").await.status, 200);
        }
        let mut wire = greeted(&server, CLUB).await;
        wire.send(json!({"type": "create_room"})).await;
        wire.expect("room").await;
        club.push(wire);
    }
    assert_eq!(server.stats().await.rooms, 300);
}

#[tokio::test(start_paused = true)]
async fn idle_connections_take_no_players_place_and_have_a_limit_of_their_own() {
    let server = behind_proxy(|limits| limits.connections = 2).await;
    let idle = async || connect(&server.address().to_string()).await.unwrap();
    let _idle = [idle().await, idle().await];
    let _players = [greeted(&server, CLUB).await, greeted(&server, CLUB).await];
    let _more = [idle().await, idle().await];
    let page = http(server.address(), "GET /", &["Accept: text/html"], "").await;
    assert!(page.status == 503 && page.head.contains("refresh: 5"), "{}", page.head);
    assert!(page.text().contains("The server is full"));
}

#[tokio::test(start_paused = true)]
async fn connections_are_limited_in_all_and_per_address_and_places_come_back() {
    let server = behind_proxy(|limits| {
        limits.connections = 2;
        limits.connections_per_address = 1;
    })
    .await;
    let first = greeted(&server, CLUB).await;
    assert!(
        from(&server, CLUB).await.expect("error").await["message"]
            .as_str()
            .unwrap()
            .contains("your address")
    );
    let admitted = async |address| {
        let mut wire = from(&server, address).await;
        wire.send(json!({"type": "hello", "protocol": 1, "name": "Ana"})).await;
        (wire.next().await?["type"] == "welcome").then_some(wire)
    };
    let _second =
        eventually("the refused connection's place", async || admitted(ELSEWHERE).await).await;
    assert_eq!(from(&server, "192.0.2.3").await.error().await, "server_full");
    drop(first);
    eventually("the first connection's place", async || admitted(CLUB).await).await;
}

#[tokio::test(start_paused = true)]
async fn requests_are_rationed_by_address_and_those_connected_play_on() {
    let server = behind_proxy(|limits| limits.http_requests_per_minute = 1).await;
    let mut connected = greeted(&server, CLUB).await;
    for path in ["/", "/healthz", "/api/rooms", "/api/replays/1"] {
        let refused = get_from(&server, CLUB, path).await;
        assert_eq!((refused.status, &refused.json()["code"]), (429, &json!("too_fast")), "{path}");
    }
    assert_eq!(from(&server, CLUB).await.error().await, "too_fast");
    assert_eq!(get_from(&server, ELSEWHERE, "/api/rooms").await.status, 200);
    connected.send(json!({"type": "create_room"})).await;
    connected.expect("room").await;
}

#[tokio::test(start_paused = true)]
async fn a_challenge_with_a_password_counts_both_as_a_challenge_and_as_a_password() {
    let limits: [fn(&mut Limits); 2] =
        [|it| it.guesses_per_minute = 1, |it| it.social_changes_per_minute = 1];
    let next = [
        json!({"type": "create_room", "password": "sesame"}),
        json!({"type": "friends", "appear_offline": true}),
    ];
    for (limit, next) in limits.into_iter().zip(next) {
        let server = behind_proxy(limit).await;
        let (mut ana, mut bo) = (greeted(&server, CLUB).await, from(&server, ELSEWHERE).await);
        let player = bo.hello("Bo").await["player"].clone();
        ana.send(json!({"type": "challenge", "player": player, "password": "sesame"})).await;
        bo.expect("challenge").await;
        ana.send(next).await;
        assert_eq!(ana.error().await, "too_fast");
    }
}

#[tokio::test(start_paused = true)]
async fn a_hosts_guests_cannot_pause() {
    let server = server_with(|config| {
        config.embedded = true;
        config.trusted_proxy = vec!["127.0.0.1".parse().unwrap()];
    })
    .await;
    let mut guest = from(&server, CLUB).await;
    assert!(guest.hello("Ana").await["can_pause"].is_null());
    guest.send(json!({"type": "create_room", "seats": 1})).await;
    guest.send(json!({"type": "ready"})).await;
    guest.send(json!({"type": "pause"})).await;
    assert_eq!(guest.error().await, "not_allowed");
}

#[tokio::test(start_paused = true)]
async fn loopback_is_exempt_and_its_forwarded_addresses_are_not_believed() {
    let server = server_with(|config| {
        config.limits.connections_per_address = 1;
        config.limits.new_identities_per_hour = 1;
    })
    .await;
    let _both = (greeted(&server, CLUB).await, greeted(&server, CLUB).await);
    assert_eq!(server.stats().await.connections, 2);
}

#[tokio::test(start_paused = true)]
async fn new_identities_are_rationed_but_known_ones_come_back_freely() {
    let server = behind_proxy(|limits| limits.new_identities_per_hour = 1).await;
    let token = from(&server, CLUB).await.hello("Ana").await["token"].clone();
    for (token, answer) in [(json!(null), "error"), (token, "welcome")] {
        let mut wire = from(&server, CLUB).await;
        wire.send(json!({"type": "hello", "protocol": 1, "name": "Bo", "token": token})).await;
        assert_eq!(wire.next().await.unwrap()["type"], answer);
    }
    greeted(&server, ELSEWHERE).await;
}

#[tokio::test(start_paused = true)]
async fn guessing_codes_is_cut_short_even_when_the_guess_is_right() {
    let server = behind_proxy(|limits| limits.guesses_per_minute = 2).await;
    let ([_host], room) =
        server.room(RoomOptions { seats: Some(3), ..RoomOptions::default() }).await;
    let mut guesser = greeted(&server, CLUB).await;
    for (code, error) in [
        ("AAAAA", "no_such_room"),
        ("BBBBB", "no_such_room"),
        (&room.to_string(), "too_many_guesses"),
    ] {
        guesser.send(json!({"type": "join_room", "room": code})).await;
        assert_eq!(guesser.error().await, error);
    }
    let mut other = greeted(&server, ELSEWHERE).await;
    other.send(json!({"type": "join_room", "room": room})).await;
    other.expect("room").await;
}

#[tokio::test(start_paused = true)]
async fn rooms_are_limited_in_all_and_per_address() {
    let server = behind_proxy(|limits| {
        limits.rooms = 2;
        limits.rooms_per_address = 1;
    })
    .await;
    let mut kept = Vec::new();
    for (address, answer) in
        [(CLUB, "room"), (CLUB, "error"), (ELSEWHERE, "room"), ("192.0.2.3", "error")]
    {
        let mut wire = greeted(&server, address).await;
        wire.send(json!({"type": "create_room"})).await;
        assert_eq!(wire.next().await.unwrap()["type"], answer);
        kept.push(wire);
    }
}

#[tokio::test(start_paused = true)]
async fn a_message_too_large_or_a_flood_is_told_why_it_is_cut_off() {
    let server = server_with(|config| config.limits.messages_per_second = 2).await;
    let mut large = greeted(&server, CLUB).await;
    large.send(json!({"type": "chat", "text": "x".repeat(100_000)})).await;
    assert_eq!((large.error().await, large.next().await), ("too_large".into(), None));
    let mut flood = greeted(&server, CLUB).await;
    for _ in 0..200 {
        flood.send(json!({"type": "ping", "sent_us": 0})).await;
    }
    assert_eq!((flood.error().await, flood.next().await), ("too_fast".into(), None));
}

#[tokio::test(start_paused = true)]
async fn an_unfinished_request_and_a_missing_hello_time_out() {
    let server = server_with(|config| config.limits.handshake_seconds = 1).await;
    let mut slow = connect(&server.address().to_string()).await.unwrap();
    slow.write_all(b"GET /ws HTTP/1.1\r\nHost: x").await.unwrap();
    assert_eq!(Wire::open(server.address()).await.error().await, "timed_out");
    tokio::time::timeout(downstack_tests::TIMEOUT, slow.read_to_end(&mut Vec::new()))
        .await
        .unwrap()
        .unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_viewer_that_stops_reading_slows_nobody_and_then_gets_a_complete_snapshot() {
    let server = TestServer::start().await;
    let fast = [(downstack_engine::Setting::PaceCap, 60)].into();
    // Plain, since the server confirms such a client's pieces at once.
    let ana = server.client_with(Hello::new("Ana")).await;
    let mode = Some(downstack_engine::Mode::Practice);
    let room = ana.create(RoomOptions { mode, changes: Some(fast), ..Default::default() }).await;
    ana.send(ToServer::ready());
    ana.playing().await;
    ana.send(ToServer::GiveUp);
    ana.result().await;
    ana.send(ToServer::Restart);
    ana.playing().await;

    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(1024).unwrap();
    let mut stuck = Wire::over(socket.connect(server.address()).await.unwrap()).await;
    stuck.hello("Stuck").await;
    stuck.send(json!({"type": "spectate", "room": room})).await;
    assert_eq!(stuck.expect("snapshot").await["complete"], true);
    // Answers that it does not read fill the socket, so that its snapshots pile up behind them.
    for _ in 0..900 {
        stuck.send(json!({"type": "create_room", "changes": {"x".repeat(300): 1}})).await;
    }
    while ana.place(&[downstack_engine::Key::HardDrop]).await.placed < 40 {}
    let mut patches = 0;
    let complete = loop {
        match stuck.next().await.unwrap() {
            snapshot if snapshot["complete"] == true => break snapshot,
            message => patches += u32::from(message["type"] == "snapshot"),
        }
    };
    assert!(
        complete["boards"][0]["placed"] == 40 && patches < 20,
        "{patches} patches, then {complete}"
    );
    assert_eq!(ana.refused(ToServer::Start).await.code, ErrorCode::OutOfTurn);
}
