//! The pages and the server's messages, for someone who reads another language.

use downstack_protocol::tournament::{Format, TournamentOptions};
use downstack_protocol::{Hello, Language, ToServer};
use downstack_server::languages;
use downstack_tests::{Response, TestServer, http};

async fn get(server: &TestServer, path: &str, headers: &[&str]) -> Response {
    http(server.address(), &format!("GET {path}"), headers, "").await
}

fn text_of(tag: &str, key: &str) -> &'static str {
    let Language::Translated(translation) = languages::by_tag(tag) else { panic!("no {tag}") };
    translation.text(key).unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_page_is_in_the_language_that_its_reader_likes_best() {
    let server = TestServer::simulated(1).await;
    for (accepted, tag) in [
        ("ja", "ja"),
        ("es-419,es;q=0.9,en;q=0.8", "es"),
        ("zh-CN,zh;q=0.9", "zh-Hans"),
        ("KO-kr", "ko"),
        ("de, en;q=0.5, ru;q=0.7", "ru"),
        ("en-GB,ja;q=0.9", "en"),
        ("ja;q=0, fi", "en"),
        ("*", "en"),
        (";;q=,,ja;q=NaN;é", "en"),
    ] {
        let page = get(&server, "/live", &[&format!("Accept-Language: {accepted}")]).await;
        let title = if tag == "en" { "Live now" } else { text_of(tag, "live-now") };
        let text = page.text();
        assert!(
            text.contains(&format!("<html lang=\"{tag}\">")) && text.contains(title),
            "{accepted}"
        );
        assert!(page.head.contains(&format!("content-language: {tag}")), "{}", page.head);
        assert!(page.head.contains("vary: accept-language, cookie"), "{}", page.head);
    }
    for (chosen, tag) in [("ko", "ko"), ("en", "en"), ("\"><b>", "ru")] {
        let headers = ["Accept-Language: ru", &format!("Cookie: a=b; downstack-language={chosen}")];
        assert!(get(&server, "/live", &headers).await.text().contains(&format!("lang=\"{tag}\">")));
    }
}

/// On a real server, since only that renders a bracket on another thread.
#[tokio::test]
async fn a_bracket_and_a_refusal_are_translated_on_a_page_but_not_for_programs() {
    let server = TestServer::start().await;
    let people =
        [server.client_with(Hello::new("Ana")).await, server.client_with(Hello::new("Bo")).await];
    let code =
        people[0].organise(TournamentOptions::new("Cup", Format::SingleElimination, 1)).await;
    for person in &people {
        person.enter_tournament(code).await;
    }
    people[0].send(ToServer::StartTournament { tournament: code });
    people[0].room_where("the match", |_| true).await;

    let russian = ["Accept-Language: ru"];
    let page = get(&server, &format!("/tournaments/{code}"), &russian).await.text();
    assert!(page.contains(&format!("<h3>{}</h3>", text_of("ru", "final"))), "{page}");
    let json = get(&server, &format!("/api/tournaments/{code}"), &russian).await.json();
    assert_eq!(json["matches"][0]["title"], "Final");
    let csv = format!("/api/tournaments/{code}/matches.csv");
    assert_eq!(get(&server, &csv, &russian).await.body, server.get(&csv).await.body);

    let missing = get(&server, "/players/99", &russian).await.text();
    assert!(missing.contains("99") && !missing.contains("has no record"), "{missing}");
    let refusal = get(&server, "/api/players/99", &russian).await.json();
    assert_eq!(refusal["message"], "This server has no record of player 99.");
}

#[tokio::test(start_paused = true)]
async fn a_translation_is_served_small_and_only_once() {
    let server = TestServer::simulated(1).await;
    let plain = server.get("/locales/ja.ftl").await;
    assert_eq!(plain.text(), include_str!("../../../locales/ja.ftl"));
    let zipped = get(&server, "/locales/ja.ftl", &["Accept-Encoding: gzip"]).await;
    assert!(zipped.head.contains("content-encoding: gzip") && zipped.body.len() < 50_000);
    let tag = plain.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_eq!(
        get(&server, "/locales/ja.ftl", &[&format!("If-None-Match: {tag}")]).await.status,
        304
    );
    for missing in ["/locales/fi.ftl", "/locales/ja", "/locales/..%2FCargo.toml"] {
        assert_eq!(server.get(missing).await.status, 404, "{missing}");
    }
}
