//! Friends, challenges, reports and events, with everyone on a node of their own.

use downstack_protocol::moderation::{Report, ReportReason};
use downstack_protocol::social::{PlayerStatus, WantedGame};
use downstack_protocol::tournament::{Format, TournamentOptions};
use downstack_protocol::{Hello, RoomOptions, ToClient, ToServer};
use downstack_tests::{SimClient, eventually};

use crate::rig::{cluster, connect, notice};

async fn find(asker: &SimClient, wanted: WantedGame) -> Option<downstack_protocol::RoomCode> {
    asker.send(ToServer::FindGame(wanted));
    let pick = |it| if let ToClient::Game { room } = it { Some(room) } else { None };
    asker.message("a game", pick).await
}

#[tokio::test]
async fn friends_meet_by_challenge_and_in_an_arena_that_starts_by_itself() {
    let ([a, b, c], _postgres) = cluster(&[]).await;
    let (ana, bo) =
        (connect(a.address, Hello::new("Ana")).await, connect(b.address, Hello::new("Bo")).await);
    let cy = connect(c.address, Hello::new("Cy")).await;
    let is_seen = async |status: PlayerStatus| {
        cy.send(ToServer::Follow { player: bo.id(), following: true });
        let pick = |it| if let ToClient::PlayerCard(card) = it { Some(card.status) } else { None };
        (cy.message("a card", pick).await == status).then_some(())
    };
    eventually("Bo online", async || is_seen(PlayerStatus::Online).await).await;

    ana.send(ToServer::challenge(bo.id(), RoomOptions::default()));
    let pick = |it| if let ToClient::Challenge(it) = it { Some(it.challenge) } else { None };
    bo.send(ToServer::AnswerChallenge {
        challenge: bo.message("a challenge", pick).await,
        accept: true,
    });
    let room = ana.room_where("both", |room| room.players.len() == 2).await.room;
    eventually("Bo seated", async || is_seen(PlayerStatus::Seated).await).await;
    assert_eq!(find(&cy, WantedGame::Player { player: ana.id(), key: None }).await, Some(room));

    bo.send(ToServer::Chat { text: "rude words".into() });
    ana.message("the chat", |it| it.encode().contains("rude words").then_some(())).await;
    let (reason, note) = (ReportReason::Chat, String::new());
    ana.send(ToServer::Report(Report { player: bo.id(), reason, note, replay: None }));
    notice(&ana, "with the recent chat").await;
    assert!(c.admin("GET /admin/reports", "").await.text().contains("rude words"));

    let now = cy.with(|link, _| link.welcome().and_then(|it| it.date)).unwrap();
    let options = TournamentOptions {
        starts_at: Some(now),
        ..TournamentOptions::new("Arena", Format::Arena, 1)
    };
    let tournament = cy.organise(options).await;
    for player in [&ana, &bo] {
        player.send(ToServer::Leave);
        player.enter_tournament(tournament).await;
    }
    let room = bo.room_where("a match", |room| room.tournament_match.is_some()).await.room;
    for player in [&ana, &bo] {
        player.room_where("the match", |it| it.room == room && it.players.len() == 2).await;
        player.send(ToServer::ready());
    }
    let leaders = async || find(&cy, WantedGame::Leader { tournament }).await;
    assert_eq!(eventually("the leader's game", leaders).await, room);
}
