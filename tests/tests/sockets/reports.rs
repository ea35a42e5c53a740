//! Reports, their evidence, and the moderators' queue.

use downstack_protocol::moderation::{Act, OpenReport, Report, ReportReason};
use downstack_protocol::{ErrorCode, Hello, RoomOptions, ToClient, ToServer};
use downstack_tests::{SimClient, TestServer, json};

use crate::{admin, hear, managed, server_with};

fn report(other: &SimClient, reason: ReportReason) -> ToServer {
    ToServer::Report(Report { player: other.id(), reason, note: "Look".into(), replay: None })
}

async fn send(reporter: &SimClient, report: ToServer) {
    reporter.send(report);
    let is_receipt = |it: ToClient| it.encode().contains("with the moderators").then_some(());
    reporter.message("a receipt", is_receipt).await;
}

async fn say(speaker: &SimClient, words: &str) {
    speaker.send(ToServer::Chat { text: words.into() });
    speaker.message("its echo", |it| it.encode().contains(words).then_some(())).await;
}

async fn hosted() -> (TestServer, SimClient) {
    let server = server_with(|config| config.embedded = true).await;
    let host_key = server.inner().host_key().map(String::from);
    let host = server.client_with(Hello { host_key, ..Hello::new("Host") }).await;
    (server, host)
}

async fn queue(moderator: &SimClient) -> Vec<OpenReport> {
    moderator.send(ToServer::Moderation { name: String::new() });
    hear!(moderator, ToClient::Moderation(it) => it.reports)
}

#[tokio::test(start_paused = true)]
async fn the_evidence_is_what_the_reporter_heard_even_after_both_have_left() {
    let (mut server, host) = hosted().await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    let code = bo.create(RoomOptions::default()).await;
    say(&bo, "before she came").await;
    ana.enter(ToServer::join(code)).await;
    say(&ana, "good luck").await;
    say(&bo, "rude words").await;
    say(&ana, "please stop").await;
    for client in [&ana, &bo] {
        client.send(ToServer::Leave);
    }
    send(&ana, report(&bo, ReportReason::Chat)).await;
    send(&ana, report(&host, ReportReason::Other)).await;
    hear!(host, ToClient::Notice { .. } => ());

    let [open] = &queue(&host).await[..] else { panic!("one is about the moderator") };
    let lines: Vec<_> = open.chat.iter().map(|it| (it.player, it.text.as_str())).collect();
    assert_eq!(lines, [(ana.id(), "good luck"), (bo.id(), "rude words")]);
    let close = ToServer::Moderate(Act::CloseReport { report: open.report });
    assert_eq!(bo.refused(close.clone()).await.code, ErrorCode::NotAllowed);
    host.send(close);
    hear!(host, ToClient::Notice { .. } => ());
    assert!(queue(&host).await.is_empty());
    server.stop().await;
}

#[tokio::test(start_paused = true)]
async fn a_report_of_cheating_has_the_replay_for_moderators_only() {
    let (server, host) = hosted().await;
    let [ana, bo] = server.duel().await;
    bo.beat(&ana).await;
    ana.saved().await;
    send(&ana, report(&bo, ReportReason::Cheating)).await;
    let request = ToServer::ReportReplay { report: queue(&host).await[0].report };
    assert_eq!(bo.refused(request.clone()).await.code, ErrorCode::NotAllowed);
    assert_eq!(
        host.replay(request).await.to_bytes(),
        ana.replay(ToServer::LastReplay).await.to_bytes()
    );
}

#[tokio::test(start_paused = true)]
async fn a_report_offers_its_replay_only_while_there_is_one() {
    let data = tempfile::tempdir().unwrap();
    let with_budget = |megabytes| {
        let data = data.path().to_owned();
        TestServer::simulated_with(1, move |config| {
            crate::open_admin_port(config);
            config.data = Some(data);
            config.limits.replay_megabytes = Some(megabytes);
        })
    };
    let is_offered = async |server: &TestServer| {
        let listed = admin(server, "GET /admin/reports", json!(null)).await.json();
        listed["reports"][0]["has_replay"].as_bool()
    };
    let mut server = with_budget(1).await;
    let ([ana, bo, cy], _) = server.round(RoomOptions::default()).await;
    cy.top_out().await;
    bo.beat(&ana).await;
    ana.saved().await;
    send(&ana, report(&bo, ReportReason::Cheating)).await;
    // That deletes the report's own copy, which has her name.
    assert_eq!(cy.refused(ToServer::Erase).await.code, ErrorCode::Erased);
    assert_eq!(is_offered(&server).await, Some(true));
    server.stop().await;
    assert_eq!(is_offered(&with_budget(0).await).await, Some(false));
}

#[tokio::test(start_paused = true)]
async fn reports_are_limited_and_wait_over_a_restart_for_the_operator() {
    let mut server = managed().await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    for _ in 0..3 {
        send(&ana, report(&bo, ReportReason::Name)).await;
    }
    assert!(ana.refused(report(&bo, ReportReason::Name)).await.message.contains("still waiting"));
    server.restart().await;
    let listed = admin(&server, "GET /admin/reports", json!(null)).await.json();
    let reports = listed["reports"].as_array().unwrap_or_else(|| panic!("{listed}"));
    assert_eq!((reports.len(), &reports[0]["reported"]["name"]), (3, &json!("Bo")));
    let close = json!({"report": reports[0]["report"]});
    for status in [200, 404] {
        assert_eq!(admin(&server, "POST /admin/close_report", close.clone()).await.status, status);
    }
}

#[tokio::test(start_paused = true)]
async fn harmless_lines_do_not_push_the_evidence_out() {
    let server = TestServer::simulated_with(1, crate::open_admin_port).await;
    let ([ana, bo], _) = server.room(RoomOptions::default()).await;
    for line in 0..40 {
        say(&bo, &format!("line {line}.")).await;
        tokio::time::sleep(std::time::Duration::from_secs(3)).await;
    }
    send(&ana, report(&bo, ReportReason::Chat)).await;
    let listed = admin(&server, "GET /admin/reports", json!(null)).await.json();
    assert_eq!(listed["reports"][0]["chat"][0]["text"], "line 0.");
}
