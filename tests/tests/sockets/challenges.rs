//! Challenges, from the offer to the two seats.

use downstack_protocol::social::ChallengeOutcome;
use downstack_protocol::{ErrorCode, Hello, RoomOptions, ToClient, ToServer};
use downstack_tests::{SimClient, TestServer, Wire, json};

use crate::{hear, new_server};

fn challenge_to(other: &SimClient) -> ToServer {
    ToServer::challenge(other.id(), RoomOptions::default())
}

async fn challenge(from: &SimClient, to: &SimClient) -> u64 {
    from.send(challenge_to(to));
    hear!(to, ToClient::Challenge(it) => it.challenge)
}

async fn outcome(client: &SimClient) -> ChallengeOutcome {
    hear!(client, ToClient::ChallengeOver { outcome, .. } => outcome)
}

fn answer(challenge: u64, accept: bool) -> ToServer {
    ToServer::AnswerChallenge { challenge, accept }
}

#[tokio::test(start_paused = true)]
async fn plain_json_clients_are_seated_with_the_challenges_options() {
    let server = new_server().await;
    let (mut ana, mut bo) =
        (Wire::open(server.address()).await, Wire::open(server.address()).await);
    let (from, to) = (ana.hello("Ana").await, bo.hello("Bo").await);
    ana.send(json!({"type": "challenge", "player": to["player"], "first_to": 3})).await;
    let offer = bo.expect("challenge").await;
    assert_eq!(json!([offer["from"], offer["first_to"]]), json!([from["player"], 3]));
    bo.send(json!({"type": "answer_challenge", "challenge": offer["challenge"], "accept": true}))
        .await;
    let (hers, his) = (ana.expect("room").await, bo.expect("room").await);
    assert_eq!(hers["room"], his["room"]);
    assert_eq!(his["first_to"], 3);
}

#[tokio::test(start_paused = true)]
async fn its_spectator_delay_holds() {
    let server = TestServer::simulated(1).await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    let options = RoomOptions { spectator_delay_s: Some(30), ..RoomOptions::default() };
    ana.send(ToServer::challenge(bo.id(), options));
    bo.send(answer(hear!(bo, ToClient::Challenge(it) => it.challenge), true));
    let watcher =
        server.spectator(bo.room_where("both", |it| it.players.len() == 2).await.room).await;
    for player in [&ana, &bo] {
        player.send(ToServer::ready());
    }
    ana.playing().await;
    assert!(watcher.with(|link, _| link.round().is_none()));
}

#[tokio::test(start_paused = true)]
async fn only_the_right_one_can_end_it_and_only_once() {
    let server = new_server().await;
    let [ana, bo, cy] =
        [server.client("Ana").await, server.client("Bo").await, server.client("Cy").await];
    let id = challenge(&ana, &bo).await;
    let withdraw = ToServer::WithdrawChallenge { challenge: id };
    for (who, request) in
        [(&cy, answer(id, true)), (&ana, answer(id, true)), (&bo, withdraw.clone())]
    {
        assert_eq!(who.refused(request).await.code, ErrorCode::NotFound);
    }
    assert!(ana.refused(challenge_to(&bo)).await.message.contains("already"));
    assert!(ana.refused(challenge_to(&ana)).await.message.contains("That is you"));
    assert!(bo.refused(challenge_to(&ana)).await.message.contains("already challenged you"));
    ana.send(withdraw);
    assert_eq!(outcome(&bo).await, ChallengeOutcome::Withdrawn);
    assert_eq!(bo.refused(answer(id, true)).await.code, ErrorCode::NotFound);

    for _ in 0..3 {
        bo.send(answer(challenge(&cy, &bo).await, false));
        assert_eq!(outcome(&cy).await, ChallengeOutcome::Declined);
    }
    assert!(cy.refused(challenge_to(&bo)).await.message.contains("declined several"));
}

#[tokio::test(start_paused = true)]
async fn withdrawing_is_no_way_to_pester_someone() {
    let server = TestServer::simulated(1).await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    for _ in 0..10 {
        ana.send(ToServer::WithdrawChallenge { challenge: challenge(&ana, &bo).await });
    }
    assert!(ana.refused(challenge_to(&bo)).await.message.contains("10 times"));
}

#[tokio::test(start_paused = true)]
async fn it_outlasts_a_restart_and_lapses_after_a_minute() {
    let mut server = TestServer::simulated(1).await;
    let (mut ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    let id = challenge(&ana, &bo).await;
    server.restart().await;
    assert_eq!(hear!(bo, ToClient::Challenge(it) => it.challenge), id);
    ana.set_patience(std::time::Duration::from_secs(70));
    assert_eq!(outcome(&ana).await, ChallengeOutcome::Lapsed);
    assert_eq!(bo.refused(answer(id, true)).await.code, ErrorCode::NotFound);
}

#[tokio::test(start_paused = true)]
async fn accepting_takes_nobody_out_of_a_game() {
    let server = new_server().await;
    let ([ana, bo], cy) = (server.duel().await, server.client("Cy").await);
    let id = challenge(&cy, &ana).await;
    assert!(ana.refused(answer(id, true)).await.message.contains("Finish your game"));
    let other = challenge(&bo, &cy).await;
    assert!(cy.refused(answer(other, true)).await.message.contains("in another game"));

    bo.send(ToServer::Leave);
    ana.result().await;
    ana.send(answer(id, true));
    let has_both = |room: &downstack_protocol::RoomInfo| {
        room.player(ana.id()).and(room.player(cy.id())).is_some()
    };
    assert_eq!(ana.room_where("Cy", has_both).await.host, cy.id());
}

#[tokio::test(start_paused = true)]
async fn a_player_chooses_who_may_challenge_them() {
    let server = new_server().await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    bo.send(ToServer::Friends { challenges_from_followed: Some(true), appear_offline: None });
    hear!(bo, ToClient::Friends(_) => ());
    assert!(ana.refused(challenge_to(&bo)).await.message.contains("only from those"));
    bo.send(ToServer::Follow { player: ana.id(), following: true });
    hear!(bo, ToClient::PlayerCard(_) => ());
    challenge(&ana, &bo).await;

    bo.send(ToServer::Block { player: ana.id(), blocked: true });
    assert_eq!(outcome(&ana).await, ChallengeOutcome::Declined);
    assert!(ana.refused(challenge_to(&bo)).await.message.contains("not online"));
    let projector = server.client_with(Hello { projector: true, ..Hello::new("Wall") }).await;
    assert_eq!(projector.refused(challenge_to(&ana)).await.code, ErrorCode::NotAllowed);
}

#[tokio::test(start_paused = true)]
async fn three_can_be_open_and_an_acceptance_withdraws_the_others() {
    let server = new_server().await;
    let (ana, others) = (server.client("Ana").await, server.clients(4).await);
    let first = challenge(&ana, &others[0]).await;
    for other in &others[1..3] {
        challenge(&ana, other).await;
    }
    assert!(ana.refused(challenge_to(&others[3])).await.message.contains("3 challenges open"));
    others[0].send(answer(first, true));
    assert_eq!(outcome(&others[2]).await, ChallengeOutcome::Withdrawn);
}
