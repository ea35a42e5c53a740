//! The simulated clients' own behaviour.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use downstack_tests::engine::{Kind, RuleSet};
use downstack_tests::{Diagram, Hello, RoomOptions, Spin, TestServer, ToServer};
use futures_util::FutureExt;

async fn failure<T>(call: impl Future<Output = T>) -> String {
    let Err(panic) = AssertUnwindSafe(call).catch_unwind().await else { panic!("it passed") };
    *panic.downcast::<String>().unwrap()
}

#[tokio::test]
async fn plain_and_stamped_clients_place_a_spin_triple_from_hold() {
    let slot = Diagram::new(
        "##........
         #.........
         #.########
         #..#######
         #.########",
    );
    let server = TestServer::start().await;
    let (plain, stamped) =
        (server.client("Ana").await, server.client_with(Hello::stamped("Bo")).await);
    let room = plain.create(RoomOptions::default()).await;
    stamped.enter(ToServer::join(room)).await;
    server.start_from(room, [slot.clone().queue("OT"), slot.queue("S").hold('T')]).await;
    for (client, held) in [(&plain, Kind::O), (&stamped, Kind::S)] {
        client.playing().await;
        let board = client.place_at([(2, 1), (1, 0), (1, 1), (1, 2)]).await;
        assert_eq!(
            (board.lines, board.attack, board.hold, board.last_lock.unwrap().spin),
            (3, 6, Some(held), Spin::Full)
        );
    }
}

#[tokio::test]
async fn the_best_spin_is_taken_unless_another_is_asked_for() {
    let corner = Diagram::new(".#########").queue("T");
    let cells = [(0, 0), (0, 1), (0, 2), (1, 1)];
    let server = TestServer::start().await;
    let [ana, bo] = server.duel_from(corner.clone(), corner).await;
    assert_eq!(ana.place_at(cells).await.last_lock.unwrap().spin, Spin::Mini);
    assert!(failure(bo.place_with_spin(cells, Spin::Full)).await.contains("with the spin Full"));
    assert_eq!(bo.place_with_spin(cells, Spin::None).await.last_lock.unwrap().spin, Spin::None);
}

#[tokio::test]
async fn a_piece_is_placed_under_rules_whose_drop_does_not_lock() {
    let classic = RoomOptions { rules: Some(RuleSet::Classic), ..RoomOptions::default() };
    let server = TestServer::start().await;
    let ([ana], _) = server.round_from(classic, [Diagram::new("#########.").queue("I")]).await;
    assert_eq!(ana.place_at([(9, 0), (9, 1), (9, 2), (9, 3)]).await.lines, 1);
}

#[tokio::test]
async fn a_placement_that_cannot_be_made_says_why() {
    let cave = Diagram::new("#########. ..#######. ..#######.").queue("OS");
    let server = TestServer::start().await;
    let [ana, _bo] = server.duel_from(cave, Diagram::default()).await;
    for (cells, cause) in [
        ([(0, 3), (1, 3), (2, 3), (4, 3)], "not a tetromino"),
        ([(127, 127), (-128, -128), (0, 0), (0, 0)], "not a tetromino"),
        ([(0, 3), (1, 3), (2, 3), (3, 3)], "the piece I, which is not in play"),
        ([(0, 2), (1, 2), (0, 3), (1, 3)], "not all empty"),
        ([(9, 3), (10, 3), (9, 4), (10, 4)], "inside the well"),
        ([(0, 4), (1, 4), (0, 5), (1, 5)], "would fall further"),
        ([(0, 0), (1, 0), (0, 1), (1, 1)], "no keys get the piece there"),
    ] {
        let said = failure(ana.place_at(cells)).await;
        assert!(said.contains(cause) && said.contains(" 2 GGGGGGGGG."), "{said}");
    }
}

#[tokio::test]
async fn a_bad_diagram_names_its_seat_and_fault() {
    let server = TestServer::start().await;
    let said = failure(server.duel_from(Diagram::default(), Diagram::new("##."))).await;
    assert_eq!(said, "the diagram of seat 1: row 0 from the bottom has 3 cells, not 10");
    let (_clients, room) = server.room::<2>(RoomOptions::default()).await;
    let said = failure(server.start_from(room, [Diagram::default()])).await;
    assert!(said.contains("seats: 2, positions: 1"), "{said}");
}

#[tokio::test]
async fn a_failed_wait_shows_the_boards_and_what_the_server_refused() {
    let server = TestServer::start().await;
    let [mut ana, _bo] = server
        .duel_from(
            Diagram::new("LL........ #########.").queue("TIOSZJ").hold('I'),
            Diagram::default().queue("OOOOOO").garbage(3, 0),
        )
        .await;
    ana.send(ToServer::Restart);
    ana.send(ToServer::Configure(RoomOptions::default()));
    ana.place_at([(3, 1), (4, 1), (5, 1), (4, 2)]).await;
    ana.set_patience(Duration::ZERO);
    let said = failure(ana.board_where(ana.id(), "a quad", |board| board.lines == 4)).await;
    for expected in [
        "gave up waiting for a quad",
        "The server had said: Only a solo game can be restarted.",
        "Player 1                  Player 2\n",
        "sent 0, incoming 0        sent 0, incoming 3\n",
        " ...iiii...",
        " 1 LL.TTT....              1 ..........\n 0 GGGGGGGGG.              0 ..........\n",
    ] {
        assert!(said.contains(expected), "no {expected:?} in {said}");
    }
}

#[tokio::test]
async fn a_quad_can_be_built_from_an_empty_board() {
    let server = TestServer::start().await;
    let [ana, _bo] = server.duel_from(Diagram::default(), Diagram::default()).await;
    assert_eq!(ana.place(&ana.prepare_quad().await).await.lines, 4);
}
