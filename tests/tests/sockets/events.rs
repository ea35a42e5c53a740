//! An event's table, pages and calendar file.

use downstack_protocol::ToServer;
use downstack_protocol::tournament::{Format, Repeat, Ruling, TournamentCode, TournamentOptions};
use downstack_tests::{SimClient, TestServer, Wire, eventually, json};

use crate::server_with;

/// Friday 22 March 2097, 19:00 in Berlin. The clocks go forward nine days later.
const START: i64 = 4_014_813_600;

async fn weekly(organiser: &SimClient) -> TournamentCode {
    let options = TournamentOptions {
        description: Some("<b>Tea</b>; cake,\r\nEND:VEVENT".into()),
        starts_at: Some(START),
        repeats: Some(Repeat::Weekly),
        time_zone: Some("Europe/Berlin".into()),
        ..TournamentOptions::new("Friday cup", Format::SingleElimination, 1)
    };
    let first = organiser.organise(options).await;
    organiser.until("its code", |link| link.tournament(first)?.event).await
}

async fn play_edition(event: TournamentCode, organiser: &SimClient, ranking: &[SimClient]) {
    organiser.send(ToServer::WatchTournament { tournament: Some(event) });
    let code = organiser.until("an edition", |link| Some(link.tournament(event)?.tournament)).await;
    organiser.play_tournament(code, ranking).await;
}

async fn await_table(server: &TestServer, path: &str, wanted: serde_json::Value) {
    eventually("the table", async || {
        let season = server.get(path).await.json();
        let row = |it: &serde_json::Value| json!([it["place"], it["name"], it["points"]]);
        let rows: serde_json::Value = season["standings"].as_array()?.iter().map(row).collect();
        (rows == wanted).then_some(())
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn editions_add_up_until_a_new_season() {
    let server = server_with(|config| config.limits.countdown_seconds = 1).await;
    let (host, players) =
        (server.client("Host").await, [server.client("Ana").await, server.client("Bo").await]);
    let event = weekly(&host).await;
    let path = format!("/api/tournaments/{event}/season");
    play_edition(event, &host, &players).await;
    play_edition(event, &host, &players).await;
    await_table(&server, &path, json!([[1, "Ana", 20], [2, "Bo", 14]])).await;
    let page = server.get(&format!("/tournaments/{event}")).await.text();
    assert!(page.contains("Season 1") && page.contains("<td class=\"number\">20</td>"), "{page}");

    host.send(ToServer::referee(event, Ruling::NewSeason));
    await_table(&server, &path, json!([])).await;
    players[0].send(ToServer::Erase);
    await_table(&server, &format!("{path}?season=1"), json!([[1, "Bo", 14]])).await;
}

#[tokio::test(start_paused = true)]
async fn the_calendar_file_and_the_page_have_the_times_and_keep_text_as_text() {
    let server =
        server_with(|config| config.public_url = Some("https://club.example".into())).await;
    let host = server.client("Host").await;
    let event = weekly(&host).await;
    let file = server.get(&format!("/api/tournaments/{event}/calendar.ics")).await;
    assert!(file.head.contains("text/calendar"), "{}", file.head);
    let text = file.text().replace("\r\n ", "");
    let starts: Vec<&str> = text.lines().filter_map(|it| it.strip_prefix("DTSTART:")).collect();
    assert_eq!(starts[..3], ["20970322T180000Z", "20970329T180000Z", "20970405T170000Z"]);
    assert_eq!(text.lines().filter(|it| *it == "END:VEVENT").count(), 52);
    assert!(text.contains(r"DESCRIPTION:<b>Tea</b>\; cake\, END:VEVENT\n"), "{text}");
    assert!(text.contains(&format!("URL:https://club.example/?tournament={event}\r\n")));

    let page = server.get(&format!("/tournaments/{event}")).await.text();
    assert!(
        page.contains(r#"<time datetime="2097-03-22T18:00:00Z">Fri 22 Mar 2097, 19:00 CET"#),
        "{page}"
    );
    assert!(page.contains("&lt;b&gt;Tea"));

    let unscheduled = host.organise(TournamentOptions::new("Cup", Format::Arena, 1)).await;
    assert_eq!(
        server.get(&format!("/api/tournaments/{unscheduled}/calendar.ics")).await.status,
        404
    );
}

#[tokio::test(start_paused = true)]
async fn editions_that_are_started_by_hand_count_as_new_tournaments() {
    let server = server_with(|config| {
        config.limits.new_tournaments_per_hour = 2;
        config.trusted_proxy = vec!["127.0.0.1".parse().unwrap()];
    })
    .await;
    let mut host = Wire::through_proxy(server.address(), Some("203.0.113.9")).await;
    host.hello("Host").await;
    let create = json!({"type": "create_tournament", "name": "Daily", "format": "arena", "starts_at": START, "repeats": "daily"});
    host.send(create).await;
    let start =
        json!({"type": "start_tournament", "tournament": host.expect("tournament").await["event"]});
    for _ in 0..2 {
        host.send(&start).await;
    }
    assert_eq!(host.error().await, "too_fast");
}
