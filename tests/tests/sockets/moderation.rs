//! Moderators, on a server inside a game.

use downstack_link::Failure;
use downstack_protocol::moderation::{Act, Overview};
use downstack_protocol::records::{Answer, Query};
use downstack_protocol::tournament::{EntrantStatus, Format, Ruling, TournamentOptions};
use downstack_protocol::{ErrorCode, Hello, RoomOptions, ToClient, ToServer};
use downstack_tests::{SimClient, TestServer};

async fn hosted() -> (TestServer, SimClient) {
    let server = TestServer::with(|config| config.embedded = true).await;
    let mut hello = Hello::new("Host");
    hello.host_key = server.0.host_key().map(String::from);
    let host = server.client_with(hello).await;
    (server, host)
}

async fn notice(client: &SimClient) -> String {
    let pick = |it| if let ToClient::Notice { message } = it { Some(message) } else { None };
    client.message("a notice", pick).await
}

async fn act(moderator: &SimClient, act: Act) -> String {
    moderator.send(ToServer::Moderate(act));
    notice(moderator).await
}

async fn overview(moderator: &SimClient, name: &str) -> Overview {
    moderator.send(ToServer::Moderation { name: name.into() });
    let pick = |it| if let ToClient::Moderation(it) = it { Some(it) } else { None };
    moderator.message("an overview", pick).await
}

async fn refusal(server: &TestServer, hello: Hello) -> Option<ErrorCode> {
    match SimClient::connect(server.address(), hello).await {
        Err(Failure::Refused(refusal)) => Some(refusal.code),
        other => other.map(|_| None).unwrap(),
    }
}

fn hello_again(client: &SimClient, name: &str) -> Hello {
    let mut hello = Hello::new(name);
    hello.token = Some(client.token());
    hello
}

#[tokio::test]
async fn only_the_hosts_own_game_moderates_even_from_loopback() {
    let (server, host) = hosted().await;
    let mut hello = Hello::new("Ana");
    hello.host_key = Some("0".repeat(32));
    let ana = server.client_with(hello).await;
    let moderates = |client: &SimClient| client.with(|link, _| link.welcome().unwrap().moderator);
    assert_eq!((moderates(&host), moderates(&ana)), (true, false));
    for request in [
        ToServer::Moderate(Act::Mute { player: host.id() }),
        ToServer::Moderation { name: "".into() },
    ] {
        assert_eq!(ana.refused(request).await.code, ErrorCode::NotAllowed);
    }
    let own_goal = Act::Ban { player: host.id(), reason: "".into() };
    assert_eq!(host.refused(ToServer::Moderate(own_goal)).await.code, ErrorCode::NotAllowed);
}

#[tokio::test]
async fn a_mute_holds_everywhere_and_over_a_reconnect() {
    let (server, host) = hosted().await;
    let ana = server.client("Ana").await;
    assert_eq!(act(&host, Act::Mute { player: ana.id() }).await, "You muted Ana (#2).");
    assert!(notice(&ana).await.contains("muted"));

    let ana = server.client_with(hello_again(&ana, "Rude words")).await;
    ana.create(RoomOptions::default()).await;
    let (text, tournament) = (String::from("rude words"), "BADAKOLI".parse().unwrap());
    for speech in [
        ToServer::Chat { text: text.clone() },
        ToServer::TournamentChat { tournament, text: text.clone() },
        ToServer::NameRoom { name: text.clone() },
        ToServer::Rename { name: text.clone() },
        ToServer::CreateTournament(Box::new(TournamentOptions::new(&text, Format::RoundRobin, 1))),
    ] {
        assert!(ana.refused(speech).await.message.contains("muted you"));
    }
    let status = &overview(&host, "an").await.people[0];
    assert_eq!((&*status.name, status.muted, status.online), ("Ana", true, true));

    act(&host, Act::Unmute { player: ana.id() }).await;
    ana.send(ToServer::Chat { text });
    ana.message("her own line", |it| matches!(it, ToClient::Chat { .. }).then_some(())).await;
}

#[tokio::test]
async fn a_moderators_choice_of_name_sticks_and_reaches_the_records() {
    let (server, host) = hosted().await;
    let ([ana, bo], _) = server.room(RoomOptions::default()).await;
    ana.walk_over(&bo).await;
    act(&host, Act::Rename { player: bo.id(), name: "Guest 7".into() }).await;
    ana.room_where("the new name", |room| room.players[1].name == "Guest 7").await;
    assert!(
        bo.refused(ToServer::Rename { name: "Rude".into() })
            .await
            .message
            .contains("chosen your name")
    );
    let bo = server.client_with(hello_again(&bo, "Rude")).await;
    assert_eq!(bo.with(|link, _| link.name().to_owned()), "Guest 7");
    let Answer::Matches(rounds) = ana.ask(Query::Matches { player: bo.id(), page: 0 }).await else {
        panic!("no rounds")
    };
    assert_eq!(rounds.items[0].players[1].name, "Guest 7");
}

#[tokio::test]
async fn every_act_is_logged_and_a_ban_ends_a_tournament_entry() {
    let (server, host) = hosted().await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    let code = host.organise(TournamentOptions::new("Cup", Format::RoundRobin, 1)).await;
    bo.send(ToServer::join_tournament(code));
    host.until("an entry", |link| link.tournament(code)?.entrants.first().map(drop)).await;

    act(&host, Act::Kick { player: ana.id(), reason: "Calm down".into() }).await;
    assert_eq!(ana.error().await.message, "A moderator disconnected you. Calm down");
    act(&host, Act::Ban { player: bo.id(), reason: "".into() }).await;
    assert_eq!(refusal(&server, hello_again(&bo, "Bo")).await, Some(ErrorCode::Banned));
    host.until("the disqualification", |link| {
        (link.tournament(code)?.entrants[0].status == EntrantStatus::Disqualified).then_some(())
    })
    .await;
    assert!(overview(&host, "").await.people.iter().any(|it| it.banned && it.name == "Bo"));
    act(&host, Act::Unban { player: bo.id() }).await;
    let first = act(&host, Act::Announce { message: "Pizza\nis here".into() }).await;
    let mut notices = [first, notice(&host).await];
    notices.sort();
    assert_eq!(notices, ["Pizza is here", "You announced “Pizza is here”."]);

    let log: Vec<String> = overview(&host, "").await.log.iter().map(|it| it.sentence()).collect();
    assert_eq!(
        log,
        [
            "Host (#1) announced “Pizza is here”",
            "Host (#1) unbanned Bo (#3)",
            "Host (#1) banned Bo (#3)",
            "Host (#1) kicked Ana (#2), for “Calm down”",
        ]
    );
}

#[tokio::test]
async fn a_closed_server_lets_in_its_accounts_and_projectors_only() {
    let (server, host) = hosted().await;
    let ana = server.client("Ana").await;
    act(&host, Act::CloseToNewAccounts { closed: true }).await;
    assert_eq!(refusal(&server, Hello::new("New")).await, Some(ErrorCode::NotAllowed));
    assert_eq!(refusal(&server, hello_again(&ana, "Ana")).await, None);

    let mut hello = Hello::new("Projector");
    hello.projector = true;
    let screen = server.client_with(hello).await;
    assert_eq!(refusal(&server, hello_again(&screen, "New")).await, Some(ErrorCode::NotAllowed));
    act(&host, Act::CloseToNewAccounts { closed: false }).await;
    assert_eq!(refusal(&server, Hello::new("New")).await, None);
}

#[tokio::test]
async fn a_moderator_can_take_charge_of_a_tournament_and_cancel_it() {
    let (server, host) = hosted().await;
    let ana = server.client("Ana").await;
    let tournament = ana.organise(TournamentOptions::new("Rude", Format::RoundRobin, 1)).await;
    assert!(act(&host, Act::TakeCharge { tournament }).await.contains("took charge"));
    let coup = Ruling::CoOrganiser { player: host.id(), organises: false };
    assert_eq!(ana.refused(ToServer::referee(tournament, coup)).await.code, ErrorCode::NotAllowed);
    host.send(ToServer::referee(tournament, Ruling::Cancel));
    ana.until("the end", |link| link.tournament(tournament)?.cancelled.then_some(())).await;
    assert!(!server.get("/live").await.text().contains("Rude"));
}
