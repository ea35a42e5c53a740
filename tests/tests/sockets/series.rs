use downstack_protocol::records::{Answer, Query, SeriesSaved};
use downstack_protocol::{RoomOptions, SeriesEnding, ToServer};
use downstack_tests::{SimClient, TestServer};
use serde_json::json;

async fn series_saved(client: &SimClient) -> SeriesSaved {
    client.until("the series to be saved", |link| link.finished_series()?.saved.clone()).await
}

#[tokio::test]
async fn a_series_is_listed_with_its_rounds_and_leaving_it_costs_one_more_loss() {
    let server = TestServer::start().await;
    let ([ana, bo], _) =
        server.room(RoomOptions { first_to: Some(3), ..RoomOptions::default() }).await;
    let round = ana.walk_over(&bo).await;
    ana.send(ToServer::Configure(RoomOptions { private: Some(true), ..RoomOptions::default() }));
    bo.room_where("privacy, which comes too late", |room| room.settings.private).await;
    bo.leave();
    assert_eq!(ana.series_result().await.winners, [ana.id()]);
    let rating = series_saved(&ana).await.ratings[0];
    assert_eq!((rating.rating, rating.change), (1720, 220));
    assert_eq!(server.get(&format!("/api/players/{}", bo.id())).await.json()["rated_games"], 2);

    let all = server.get("/api/series").await.json();
    assert_eq!(all, server.get(&format!("/api/players/{}/series", bo.id())).await.json());
    let Answer::Series(page) = bo.ask(Query::Series { player: None, page: 0 }).await else {
        panic!("another answer")
    };
    assert_eq!(json!(page), all);
    let [series] = &page.items[..] else { panic!("{all}") };
    assert_eq!((series.first_to, series.rated), (3, true));
    assert_eq!(series.rounds[0], round.id);
    let players: Vec<_> =
        series.players.iter().map(|it| (it.player, it.won, it.rating_change)).collect();
    assert_eq!(players, [(ana.id(), true, Some(220)), (bo.id(), false, Some(-220))]);
    assert_eq!(all["items"][0]["reason"], "forfeit");
}

#[tokio::test]
async fn a_private_series_is_listed_only_for_its_players() {
    let server = TestServer::start().await;
    let ([ana, bo], _) =
        server.room(RoomOptions { private: Some(true), ..RoomOptions::default() }).await;
    ana.walk_over(&bo).await;
    series_saved(&ana).await;
    let stranger = server.client("Cy").await;
    for (asker, player, count) in
        [(&ana, Some(ana.id()), 1), (&stranger, Some(ana.id()), 0), (&ana, None, 0)]
    {
        let Answer::Series(page) = asker.ask(Query::Series { player, page: 0 }).await else {
            panic!("another answer")
        };
        assert_eq!(page.items.len(), count);
    }
    let path = format!("/api/players/{}/series", ana.id());
    assert_eq!(server.get(&path).await.json()["items"], json!([]));
}

#[tokio::test]
async fn a_server_that_stops_ends_and_saves_its_series() {
    let server = TestServer::start().await;
    let ([ana, bo], _) =
        server.room(RoomOptions { first_to: Some(3), ..RoomOptions::default() }).await;
    ana.walk_over(&bo).await;
    server.0.stop().await;
    assert_eq!(ana.series_result().await.reason, SeriesEnding::Stopped);
    assert_eq!(series_saved(&ana).await.ratings[0].change, 162);
}
