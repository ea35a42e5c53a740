//! Real sockets through a delaying proxy.

use downstack_engine::Key;
use downstack_link::Status;
use downstack_protocol::{Feature, Hello, RoomCode, RoomOptions, ToServer};
use downstack_tests::world::lag::{Tally, network, typist};
use downstack_tests::{Proxy, SimClient, TestServer, Typist, Wire, eventually};

async fn distant_duel(server: &TestServer, seed: u64) -> ([SimClient; 2], Proxy, RoomCode) {
    let proxy = Proxy::start(server.address(), network(150), seed).await;
    let mut hello = Hello::stamped("Far");
    hello.handling = Some(Typist::HANDLING);
    hello.features = hello.features.with(Feature::Fine).with(Feature::Moves);
    let (ana, bo) = tokio::join!(
        SimClient::connect(proxy.address(), hello.clone()),
        SimClient::connect(proxy.address(), hello)
    );
    let players = [ana.unwrap(), bo.unwrap()];
    let room = players[0].create(RoomOptions::default()).await;
    players[1].enter(ToServer::join(room)).await;
    for player in &players {
        player.send(ToServer::ready());
    }
    tokio::join!(players[0].playing(), players[1].playing());
    (players, proxy, room)
}

async fn play(server: &TestServer, seed: u64, pieces_each: u32, tally: &std::cell::RefCell<Tally>) {
    let (players, _proxy, _) = distant_duel(server, seed).await;
    let mut typists = [typist(2 * seed), typist(2 * seed + 1)];
    let is_done = |link: &downstack_link::Link| {
        link.predicted().is_none_or(|player| player.totals().placed >= pieces_each)
    };
    let [first, second] = &mut typists;
    tokio::join!(players[0].type_until(first, is_done), players[1].type_until(second, is_done));
    tally.borrow_mut().corrections +=
        players.iter().map(|player| player.with(|link, _| link.corrections())).sum::<u32>();
    players[0].send(ToServer::GiveUp);
    players[1].result().await;
    let replay = players[1].replay(ToServer::LastReplay).await;
    for (seat, typist) in typists.iter().enumerate() {
        tally.borrow_mut().add_seat(&replay, seat, &typist.input_log);
    }
}

async fn play_many(duels: u64, pieces_each: u32) {
    let (server, tally) = (TestServer::start().await, std::cell::RefCell::default());
    futures_util::future::join_all((0..duels).map(|seed| play(&server, seed, pieces_each, &tally)))
        .await;
    let tally: Tally = tally.take();
    println!("{:.2} pieces a second: {tally:?}", tally.pieces_per_second());
    assert_eq!((tally.misplaced, tally.corrections, tally.keys_lost), (0, 0, 0));
    assert!(tally.garbage_risen > 0);
}

#[tokio::test]
async fn at_150_ms_every_piece_lands_where_it_was_seen_to() {
    play_many(2, 40).await;
}

#[tokio::test]
#[ignore = "a minute of real time, for the figures in docs/internals/measurements.md"]
async fn ten_thousand_pieces_at_150_ms() {
    play_many(40, 150).await;
}

#[tokio::test]
async fn a_cut_player_is_found_away_and_comes_back_to_the_round() {
    let server = TestServer::start().await;
    let ([ana, _bo], proxy, room) = distant_duel(&server, 1).await;
    let watcher = server.client("Cy").await;
    watcher.enter(ToServer::spectate(room)).await;
    proxy.cut();
    let cut_at = std::time::Instant::now();
    ana.tap(&[Key::HardDrop]);
    watcher.room_where("Ana to be away", |room| room.players[0].away).await;
    println!("found away after {:?}", cut_at.elapsed());
    assert_eq!(ana.with(|link, _| link.status().clone()), Status::Reconnecting);

    proxy.restore(server.address());
    let restored_at = std::time::Instant::now();
    ana.until("the seat", |link| link.predicted().map(drop)).await;
    ana.tap(&[Key::Hold]);
    let board = watcher.board_where(ana.id(), "the hold", |board| board.hold.is_some()).await;
    println!("a new key was seen by others {:?} after the link's return", restored_at.elapsed());
    assert_eq!(board.placed, 0, "the drop made into the cut must not act");
}

#[tokio::test]
async fn a_quiet_client_that_answers_pings_stays_and_a_dead_one_goes() {
    let server = TestServer::start().await;
    let (mut quiet, mut dead) =
        (Wire::open(server.address()).await, Wire::open(server.address()).await);
    quiet.hello("Quiet").await;
    dead.hello("Dead").await;
    tokio::select! {
        message = quiet.next() => panic!("the quiet client was disturbed by {message:?}"),
        () = eventually("the dead client to go", async || (server.stats().await.connections == 1).then_some(())) => {}
    }
    quiet.send(r#"{"type":"create_room"}"#).await;
    assert_eq!(quiet.expect("room").await["seats"], 2);
}
