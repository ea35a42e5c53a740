//! Tournaments on several nodes.

use downstack_protocol::tournament::{Format, Repeat, TournamentCode, TournamentOptions};
use downstack_protocol::{ErrorCode, Hello, ToServer};
use downstack_tests::{SimClient, eventually};

use crate::rig::{Node, cluster, connect, hello_again};

async fn counts(nodes: &[Node]) -> Vec<i64> {
    let mut counts = Vec::new();
    for node in nodes {
        counts.extend(node.metric("tournaments").await);
    }
    counts
}

async fn until_entrants(client: &SimClient, code: TournamentCode, count: usize) {
    let has_them = |link: &mut downstack_tests::link::Link| {
        (link.tournament(code)?.entrants.len() == count).then_some(())
    };
    client.until("the entrants", has_them).await;
}

#[tokio::test]
async fn they_spread_over_the_nodes_and_each_goes_on_when_its_own_stops() {
    let (mut nodes, postgres) = cluster::<3>(&["--limit", "tournaments_per_address=6"]).await;
    postgres.until_there_are(3, r#"nodes WHERE summary LIKE '%"takes_tournaments":true%'"#).await;
    // A node reads the others' summaries after each renewal of its own.
    for _ in 0..2 {
        let now: Vec<(String,)> = postgres.rows("SELECT clock_timestamp()::TEXT").await;
        postgres.until_there_are(3, &format!("nodes WHERE seen_at > '{}'", now[0].0)).await;
    }
    let ana = connect(nodes[0].address, Hello::new("Ana")).await;
    let bo = connect(nodes[1].address, Hello::new("Bo")).await;
    let (mut codes, mut events) = (Vec::new(), Vec::new());
    for count in 1..=6 {
        let mut options = TournamentOptions::new("Cup", Format::SingleElimination, 1);
        options.starts_at = Some(4_000_000_000);
        options.repeats = Some(Repeat::Weekly);
        let code = ana.organise(options).await;
        bo.enter_tournament(code).await;
        until_entrants(&ana, code, 1).await;
        codes.push(code);
        events.push(ana.with(|link, _| link.tournament(code).unwrap().event.unwrap()));
        assert_eq!(counts(&nodes).await.iter().sum::<i64>(), count);
    }
    let spread = counts(&nodes).await;
    assert!(spread.iter().all(|&count| count < 6), "{spread:?}");
    for node in &nodes {
        assert_eq!(node.get("/api/tournaments").await.json()["items"].as_array().unwrap().len(), 6);
    }
    let unknown = ToServer::StartTournament { tournament: TournamentCode::numbered(7) };
    assert_eq!(ana.refused(unknown).await.code, ErrorCode::NotFound);

    // He watches each in turn, and so the last.
    let cy = connect(nodes[0].address, Hello::new("Cy")).await;
    for &code in &codes {
        cy.send(ToServer::WatchTournament { tournament: Some(code) });
        until_entrants(&cy, code, 1).await;
    }
    let (stopped, other) = if spread[1] > spread[2] { (1, 2) } else { (2, 1) };
    nodes[stopped].stop("TERM").await;
    eventually("all to have a node", async || {
        (counts(&nodes).await.iter().sum::<i64>() == 6).then_some(())
    })
    .await;
    let bo = connect(nodes[0].address, hello_again(&bo)).await;
    let di = connect(nodes[other].address, Hello::new("Di")).await;
    for (&code, event) in codes.iter().zip(events) {
        let page = nodes[other].get(&format!("/api/tournaments/{event}")).await.json();
        assert_eq!(page["tournament"], code.to_string());
        di.enter_tournament(code).await;
        until_entrants(&ana, code, 2).await;
        until_entrants(&bo, code, 2).await;
    }
    until_entrants(&cy, codes[5], 2).await;
    let seen = |code| cy.with(|link, _| link.tournament(code).map(|it| it.entrants.len()));
    assert!(codes[..5].iter().all(|&code| seen(code) != Some(2)));
}

#[tokio::test]
async fn they_can_be_reached_while_the_database_is_away() {
    let (nodes, mut postgres) = cluster::<2>(&[]).await;
    let ana = connect(nodes[0].address, Hello::new("Ana")).await;
    let code = ana.organise(TournamentOptions::new("Cup", Format::SingleElimination, 1)).await;
    postgres.stop().await;
    ana.enter_tournament(code).await;
    for node in &nodes {
        let page = node.get(&format!("/api/tournaments/{code}")).await.json();
        assert_eq!(page["entrants"][0]["name"], "Ana", "{page}");
    }
}
