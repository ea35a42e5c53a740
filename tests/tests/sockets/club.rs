use downstack_engine::Key;
use downstack_engine::bot::Level;
use downstack_protocol::{ErrorCode, Phase, PlayerId, RoomOptions, TargetMode, ToClient, ToServer};
use downstack_tests::{Diagram, SimClient, TestServer};
use futures_util::future::join_all;

use crate::{new_server, quads, take_quad};

#[tokio::test(start_paused = true)]
async fn a_hundred_seats_play_to_the_end_and_everyone_gets_a_placing() {
    let server = new_server().await;
    let diagrams =
        std::array::from_fn(|seat| if seat == 0 { quads(1) } else { Diagram::default() });
    let (players, _) = server.round_from::<100>(RoomOptions::default(), diagrams).await;
    let (winner, rest) = players.split_first().unwrap();
    take_quad(winner).await;
    join_all(rest.iter().map(SimClient::top_out)).await;
    let results = join_all(players.iter().map(SimClient::result)).await;
    let over = &results[0];
    assert!(results.iter().all(|other| other == over), "the knocked-out keep watching");
    assert_eq!(over.winners, [winner.id()]);
    for result in &over.results {
        let outlasted_by = over
            .results
            .iter()
            .filter(|other| other.player == winner.id() || other.ticks > result.ticks)
            .count() as u32;
        assert_eq!(result.place, if result.player == winner.id() { 1 } else { 1 + outlasted_by });
    }
    assert_eq!(winner.board_where(winner.id(), "a board", |_| true).await.knockouts, 1);
    assert_eq!(winner.replay(ToServer::LastReplay).await.verify().unwrap().seats().len(), 100);
}

#[tokio::test(start_paused = true)]
async fn a_team_series_goes_on_by_itself_until_one_team_has_its_wins() {
    let server = new_server().await;
    let options = RoomOptions { teams: Some(2), first_to: Some(2), ..RoomOptions::default() };
    let ([ana, bo, cy, di], _) = server.round_from(options, [2, 0, 0, 0].map(quads)).await;
    let refusal =
        ana.refused(ToServer::Target { mode: TargetMode::Manual, player: Some(cy.id()) }).await;
    assert_eq!(refusal.code, ErrorCode::NotAllowed);
    take_quad(&ana).await;
    take_quad(&ana).await;
    for (round, losers) in [[&bo, &di], [&ana, &cy], [&bo, &di]].into_iter().enumerate() {
        join_all(losers.map(async |loser| {
            loser.playing().await;
            loser.top_out().await;
        }))
        .await;
        let over = join_all([&ana, &bo, &cy, &di].map(SimClient::result)).await.remove(0);
        assert_eq!((over.results[2].received, over.series_winners.is_empty()), (0, round < 2));
    }
    assert_eq!(di.result().await.series_winners, [ana.id(), cy.id()]);
    let room = di.room_where("the series to end", |room| !room.in_series).await;
    assert_eq!(room.players.iter().map(|player| player.wins).collect::<Vec<_>>(), [2, 1, 2, 1]);
}

/// Plays until `from` has sent one more attack, and returns who received it.
async fn victim(server: &TestServer, from: &SimClient, players: &[SimClient]) -> PlayerId {
    let room = from.room_where("a room", |_| true).await.room;
    let received = async || {
        server
            .truth(room)
            .await
            .unwrap()
            .seats()
            .iter()
            .map(|seat| seat.ledger().received)
            .collect::<Vec<_>>()
    };
    let (before, sent) =
        (received().await, from.board_where(from.id(), "a board", |_| true).await.sent);
    from.play_until(|board| board.sent > sent).await;
    players[received().await.iter().zip(before).position(|(now, before)| *now > before).unwrap()]
        .id()
}

#[tokio::test(start_paused = true)]
async fn every_targeting_mode_picks_its_victim() {
    // Never on the real clock, where a late snapshot changes how many pieces are played.
    let server = TestServer::simulated(1).await;
    let (players, _) = server.round::<4>(RoomOptions::default()).await;
    let [ana, bo, cy, di] = &players;
    let aim = |from: &SimClient, mode, player| from.send(ToServer::Target { mode, player });

    aim(cy, TargetMode::Manual, Some(ana.id()));
    ana.board_where(cy.id(), "to be shown as Cy's target", |board| board.target == Some(ana.id()))
        .await;
    assert_eq!(victim(&server, cy, &players).await, ana.id());
    aim(ana, TargetMode::Payback, None);
    assert_eq!(victim(&server, ana, &players).await, cy.id());

    aim(ana, TargetMode::Even, None);
    let mut in_turn = Vec::new();
    for _ in 0..3 {
        in_turn.push(victim(&server, ana, &players).await);
    }
    assert_eq!(in_turn, [cy.id(), di.id(), bo.id()]);

    while di.place(&[Key::HardDrop]).await.rows.0.grid().height() < 18 {}
    aim(bo, TargetMode::Weakest, None);
    assert_eq!(victim(&server, bo, &players).await, di.id());

    aim(ana, TargetMode::Random, None);
    let first = victim(&server, ana, &players).await;
    while victim(&server, ana, &players).await == first {}
    assert_ne!(first, ana.id());
}

#[tokio::test(start_paused = true)]
async fn the_host_role_passes_on_and_others_are_refused_it() {
    let server = new_server().await;
    let ([ana, bo, cy], room) = server.room(RoomOptions::default()).await;
    let hosts_only = [
        ToServer::Start,
        ToServer::Kick { player: cy.id() },
        ToServer::Configure(RoomOptions::default()),
        ToServer::AddBot { level: Level::LOWEST, pieces_per_minute: None },
    ];
    for message in hosts_only {
        assert_eq!(bo.refused(message).await.code, ErrorCode::NotHost);
    }
    ana.leave();
    bo.room_where("to be the host", |room| room.host == bo.id()).await;
    bo.send(ToServer::Kick { player: cy.id() });
    assert_eq!(cy.error().await.code, ErrorCode::Kicked);
    cy.until("to be out", |link| link.room().is_none().then_some(())).await;
    assert_eq!(cy.refused(ToServer::spectate(room)).await.code, ErrorCode::Kicked);
}

#[tokio::test(start_paused = true)]
async fn passwords_keep_people_out_and_private_rooms_are_not_listed() {
    let server = new_server().await;
    let (ana, bo, cy) =
        (server.client("Ana").await, server.client("Bo").await, server.client("Cy").await);
    let locked =
        ana.create(RoomOptions { password: Some("sesame".into()), ..RoomOptions::default() }).await;
    cy.create(RoomOptions { private: Some(true), ..RoomOptions::default() }).await;
    let join = |password: &str| ToServer::JoinRoom {
        room: locked.to_string(),
        password: Some(password.into()),
    };
    for wrong in [join("sesam"), ToServer::join(locked), ToServer::spectate(locked)] {
        assert_eq!(bo.refused(wrong).await.code, ErrorCode::WrongPassword);
    }
    bo.enter(join("sesame")).await;
    // On PostgreSQL the list is a moment behind.
    let is_listed = async || server.get("/api/rooms").await.text().contains("Bo").then_some(());
    downstack_tests::eventually("the listing", is_listed).await;
    bo.send(ToServer::ListRooms { page: 0 });
    let listed = bo
        .message("the list", |message| {
            if let ToClient::Rooms(page) = message { Some(page.items) } else { None }
        })
        .await;
    let [only] = &listed[..] else { panic!("{listed:?}") };
    assert_eq!(
        (only.room, only.settings.has_password, only.phase, &only.names[..]),
        (locked, true, Phase::Waiting, &["Ana".into(), "Bo".into()][..])
    );
    let over_http = server.get("/api/rooms").await;
    assert_eq!(over_http.json()["items"], serde_json::to_value(&listed).unwrap());
    assert!(!over_http.text().contains("sesame"));
}

#[tokio::test(start_paused = true)]
async fn twenty_bots_all_get_their_turn_to_think() {
    let server = new_server().await;
    let ([ana], _) = server.room(RoomOptions { seats: Some(21), ..RoomOptions::default() }).await;
    for _ in 0..20 {
        ana.send(ToServer::AddBot { level: Level::HIGHEST, pieces_per_minute: None });
    }
    ana.send(ToServer::ready());
    let all_cleared = |link: &mut downstack_link::Link| {
        let views = &link.round()?.boards.views;
        (views.iter().filter(|board| board.lines > 0).count() == 20)
            .then(|| views.iter().skip(1).all(|board| board.alive))
    };
    assert!(ana.until("every bot to clear a line", all_cleared).await);
}
