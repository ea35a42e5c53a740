//! An account's lessons, and its figures from week to week.

use downstack_engine::{Key, Mode, RuleSet};
use downstack_protocol::puzzles::WhichPuzzle;
use downstack_protocol::records::{Answer, Measure, Profile, Query, Trend};
use downstack_protocol::{ErrorCode, Hello, RoomOptions, ToClient, ToServer};
use downstack_tests::{Diagram, SimClient, TestServer};

use crate::puzzles::{answer, get, return_after, solution};
use crate::{listed, new_server, quads, take_quad};

fn report(lessons: &[&str]) -> ToServer {
    ToServer::Progress { lessons: lessons.iter().map(|&it| it.into()).collect() }
}

async fn lessons(client: &SimClient, done: &[&str]) -> Vec<String> {
    client.send(report(done));
    client
        .message(
            "progress",
            |it| if let ToClient::Progress(it) = it { Some(it.lessons) } else { None },
        )
        .await
}

async fn trend(reader: &SimClient, of: &SimClient, measure: Measure) -> Option<Trend> {
    let Answer::Profile(Profile { trends, .. }) =
        reader.ask(Query::Profile { player: of.id() }).await
    else {
        panic!("no profile")
    };
    trends.into_iter().find(|it| it.measure == measure)
}

#[tokio::test(start_paused = true)]
async fn lessons_belong_to_the_account_within_their_limits() {
    let server = new_server().await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    assert_eq!(lessons(&ana, &["moving", "hold", "hold"]).await, ["hold", "moving"]);
    assert!(lessons(&bo, &[]).await.is_empty());
    let phone = server.client_with(Hello { token: Some(ana.token()), ..Hello::game("Ana") }).await;
    assert_eq!(lessons(&phone, &["quads"]).await, ["hold", "moving", "quads"]);

    let many: Vec<String> =
        (1..=62).map(|it| format!("{}-{}", "a".repeat(it / 8), "b".repeat(it % 8))).collect();
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    for bad in [&["<b>"][..], &[""], &["a-name-of-more-than-twenty-four"], &many] {
        assert_eq!(phone.refused(report(bad)).await.code, ErrorCode::OutOfRange);
    }
    assert_eq!(lessons(&phone, &many[1..]).await.len(), 64);
}

#[tokio::test(start_paused = true)]
async fn a_duel_adds_to_its_players_week_and_a_private_one_only_for_their_own_eyes() {
    let server = new_server().await;
    let [ana, bo] = server.duel_from(quads(1), Diagram::default()).await;
    take_quad(&ana).await;
    bo.place(&[Key::Left, Key::Right, Key::HardDrop]).await;
    bo.send(ToServer::GiveUp);
    ana.saved().await;
    let ticks = listed(&server, &format!("/api/players/{}/matches", ana.id()), "ticks").await[0]
        .as_f64()
        .unwrap();
    for (player, measure, figure) in [
        (&ana, Measure::Pace, 60.0 / ticks),
        (&ana, Measure::Attack, 4.0 * 3600.0 / ticks),
        (&bo, Measure::Finesse, 200.0),
    ] {
        let Trend { weeks, recent, lifetime, .. } = trend(&bo, player, measure).await.unwrap();
        assert!((lifetime - figure).abs() < 0.0051, "{measure:?} is {lifetime}, not {figure}");
        assert_eq!((weeks.len(), weeks[0].1, recent), (1, lifetime, Some(lifetime)));
    }
    assert_eq!(trend(&bo, &ana, Measure::Sprint).await, None);

    let ([cy, di], _) =
        server.round(RoomOptions { private: Some(true), ..RoomOptions::default() }).await;
    cy.place(&[Key::HardDrop]).await;
    di.send(ToServer::GiveUp);
    cy.saved().await;
    assert!(
        trend(&cy, &cy, Measure::Pace).await.is_some()
            && trend(&di, &cy, Measure::Pace).await.is_none()
    );
}

#[tokio::test(start_paused = true)]
async fn the_page_charts_sprints_and_puzzles_with_the_recent_figure_beside_the_lifetime_one() {
    let mut server = TestServer::simulated(1).await;
    let (mut ana, mut times, mut ratings) = (server.client("Ana").await, Vec::new(), Vec::new());
    for weeks_later in [5, 0] {
        ana.create(RoomOptions::of_mode(Mode::Sprint, RuleSet::Modern)).await;
        ana.send(ToServer::ready());
        ana.playing().await;
        ana.play_until(|_| false).await;
        ana.saved().await;
        let path = format!("/api/players/{}/matches", ana.id());
        times.push(listed(&server, &path, "ticks").await[0].as_f64().unwrap());
        let puzzle = get(&ana, WhichPuzzle::Next).await;
        ratings.push(f64::from(answer(&ana, &puzzle, &solution(&puzzle)).await.record.rating));
        ana = return_after(&mut server, &ana, weeks_later * 7 * 24).await;
    }
    let bo = server.client("Bo").await;
    for (measure, figures) in [(Measure::Sprint, &times), (Measure::PuzzleRating, &ratings)] {
        // The Mondays before 1 January and 5 February 2026.
        let weeks = vec![(1_766_966_400, figures[0]), (1_769_990_400, figures[1])];
        let (recent, lifetime) = (Some(figures[1]), (figures[0] + figures[1]) / 2.0);
        assert_eq!(
            trend(&bo, &ana, measure).await,
            Some(Trend { measure, weeks, recent, lifetime })
        );
    }
    let page = server.get(&format!("/players/{}", ana.id())).await.text();
    assert_eq!(page.matches("<svg").count(), 3, "{page}");
    for text in
        [&format!("Last 4 weeks {}", ratings[1]), "2 of 2 solved", "29 Dec 2025", "2 Feb 2026"]
    {
        assert!(page.contains(text), "no {text} in {page}");
    }
}
