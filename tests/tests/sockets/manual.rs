use downstack_tests::{Diagram, TestServer};

#[tokio::test]
async fn a_t_spin_double_sends_four_lines() {
    let slot = Diagram::new(
        "####......
         ###...####
         ####.#####",
    );
    let server = TestServer::start().await;
    let [ana, bo] = server.duel_from(slot.queue("T"), Diagram::default()).await;
    assert_eq!(ana.place_at([(3, 1), (4, 1), (5, 1), (4, 0)]).await.sent, 4);
    bo.board_where(bo.id(), "four lines", |board| board.incoming == 4).await;
}
