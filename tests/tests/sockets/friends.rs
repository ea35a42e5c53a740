//! Following, blocking, and finding a game to watch.

use downstack_engine::{Mode, RuleSet};
use downstack_protocol::records::{Answer, Query};
use downstack_protocol::social::{Friends, PlayerCard, PlayerStatus, WantedGame};
use downstack_protocol::tournament::{Format, TournamentOptions};
use downstack_protocol::{ErrorCode, Hello, RoomCode, RoomOptions, ToClient, ToServer};
use downstack_tests::SimClient;

use crate::{hear, new_server};

async fn card(asker: &SimClient, request: ToServer) -> PlayerCard {
    asker.send(request);
    hear!(asker, ToClient::PlayerCard(it) => it)
}

async fn follow(asker: &SimClient, other: &SimClient) -> PlayerCard {
    card(asker, ToServer::Follow { player: other.id(), following: true }).await
}

async fn block(asker: &SimClient, other: &SimClient) -> PlayerCard {
    card(asker, ToServer::Block { player: other.id(), blocked: true }).await
}

async fn friends(asker: &SimClient, appear_offline: Option<bool>) -> Friends {
    asker.send(ToServer::Friends { challenges_from_followed: None, appear_offline });
    *hear!(asker, ToClient::Friends(it) => it)
}

async fn find(asker: &SimClient, wanted: WantedGame) -> Option<RoomCode> {
    asker.send(ToServer::FindGame(wanted));
    hear!(asker, ToClient::Game { room } => room)
}

fn private() -> RoomOptions {
    RoomOptions { private: Some(true), ..RoomOptions::default() }
}

#[tokio::test(start_paused = true)]
async fn a_follower_sees_public_rooms_and_nothing_of_someone_who_hides() {
    let mut server = new_server().await;
    let (ana, bo) = (server.client("Ana").await, server.client("Bo").await);
    assert!(follow(&ana, &bo).await.following);
    let seen = async || {
        let card = friends(&ana, None).await.following.remove(0);
        (card.status, card.room.map(|it| it.room))
    };
    let code = bo.create(RoomOptions::default()).await;
    assert_eq!(seen().await, (PlayerStatus::Seated, Some(code)));
    bo.send(ToServer::Leave);
    bo.create(private()).await;
    assert_eq!(seen().await, (PlayerStatus::Online, None));

    friends(&bo, Some(true)).await;
    server.restart().await;
    for client in [&ana, &bo] {
        client.reconnected().await;
    }
    assert_eq!(seen().await, (PlayerStatus::Offline, None));
    let _wall = server.client_with(Hello { projector: true, ..Hello::new("Wall") }).await;
    for (client, counts) in [(&ana, (1, 0)), (&bo, (2, 1))] {
        client.send(ToServer::Presence { room: None });
        assert_eq!(hear!(client, ToClient::Presence(it) => (it.online, it.others.len())), counts);
    }
}

#[tokio::test(start_paused = true)]
async fn a_block_holds_in_chat_and_hosted_rooms_and_lasts() {
    let server = new_server().await;
    let ([host, bo, cy], _) = server.room(RoomOptions { seats: Some(3), ..private() }).await;
    assert!(block(&bo, &cy).await.blocked);
    cy.send(ToServer::Chat { text: "unwanted".into() });
    hear!(cy, ToClient::Chat { .. } => ());
    bo.send(ToServer::Chat { text: "own".into() });
    assert_eq!(hear!(bo, ToClient::Chat { text, .. } => text), "own");

    cy.send(ToServer::Presence { room: None });
    assert!(hear!(cy, ToClient::Presence(it) => it.others).iter().all(|it| it.player != bo.id()));
    host.send(ToServer::PassHost { player: bo.id() });
    hear!(cy, ToClient::Left => ());
    bo.send(ToServer::Leave);
    let bo = server.client_with(Hello { token: Some(bo.token()), ..Hello::new("Bo") }).await;
    let code = bo.create(RoomOptions::default()).await;
    for request in [ToServer::join(code), ToServer::spectate(code)] {
        assert!(cy.refused(request).await.message.contains("does not let you"));
    }
    card(&bo, ToServer::Block { player: cy.id(), blocked: false }).await;
    assert_eq!(cy.enter(ToServer::join(code)).await, code);
}

#[tokio::test(start_paused = true)]
async fn quick_play_keeps_the_two_apart() {
    let server = new_server().await;
    let [ana, bo, cy] =
        [server.client("Ana").await, server.client("Bo").await, server.client("Cy").await];
    block(&ana, &bo).await;
    for client in [&bo, &ana] {
        client.send(ToServer::QuickPlay);
        hear!(client, ToClient::Queue { .. } => ());
    }
    cy.enter(ToServer::QuickPlay).await;
    let room = cy.room_where("an opponent", |room| room.players.len() == 2).await;
    assert!(room.player(ana.id()).is_some() != room.player(bo.id()).is_some());
}

#[tokio::test(start_paused = true)]
async fn a_block_escapes_no_loss_and_no_match() {
    let server = new_server().await;
    let [ana, bo] = server.duel().await;
    block(&ana, &bo).await;
    let over = bo.beat(&ana).await;
    assert_eq!(over.winners, [bo.id()]);
    assert!(
        bo.series_saved().await.ratings.iter().any(|it| it.player == ana.id() && it.change < 0)
    );

    for client in [&ana, &bo] {
        client.send(ToServer::Leave);
    }
    let cup = ana.organise(TournamentOptions::new("Cup", Format::SingleElimination, 1)).await;
    let ranking = [bo, ana];
    ranking[1].play_tournament(cup, &ranking).await;
    let final_match = ranking[0].until("it", |link| link.tournament(cup)?.matches.first().cloned());
    assert_eq!(final_match.await.sides.map(|it| it.wins).iter().sum::<u32>(), 1);
}

#[tokio::test(start_paused = true)]
async fn the_record_of_two_and_the_leaders_among_friends() {
    let server = new_server().await;
    let ([ana, bo], cy) = (server.duel().await, server.client("Cy").await);
    let players = [ana.id(), bo.id()];
    let Answer::HeadToHead(before) = cy.ask(Query::HeadToHead { players }).await else { panic!() };
    ana.beat(&bo).await;
    let changes: Vec<i32> = ana.series_saved().await.ratings.iter().map(|it| it.change).collect();
    assert_eq!(changes, [before.if_won[0], before.if_lost[1]]);
    let Answer::HeadToHead(after) = bo.ask(Query::HeadToHead { players }).await else { panic!() };
    assert_eq!((before.wins, after.wins), ([0, 0], [1, 0]));

    follow(&cy, &bo).await;
    let query = Query::FriendsLeaderboard { mode: Mode::Versus, rules: RuleSet::Modern, page: 0 };
    let Answer::Leaderboard(page) = cy.ask(query).await else { panic!() };
    assert_eq!(
        page.items.iter().map(|it| (it.rank, it.player)).collect::<Vec<_>>(),
        [(1, bo.id())]
    );
}

#[tokio::test(start_paused = true)]
async fn a_private_game_is_found_only_by_a_stream_view_with_the_key() {
    let mut server = new_server().await;
    let options = RoomOptions { password: Some("secret".into()), ..private() };
    let ([ana, _bo], hidden) = server.round(options).await;
    let (cy, wall) = (
        server.client("Cy").await,
        server.client_with(Hello { projector: true, ..Hello::new("Wall") }).await,
    );
    let hers =
        |key: Option<&str>| WantedGame::Player { player: ana.id(), key: key.map(String::from) };
    assert_eq!(find(&cy, WantedGame::Best).await, None);
    assert_eq!(find(&wall, hers(None)).await, None);

    let key = friends(&ana, None).await.stream_key;
    for (client, key) in [(&cy, key.as_str()), (&wall, "wrong")] {
        assert_eq!(
            client.refused(ToServer::FindGame(hers(Some(key)))).await.code,
            ErrorCode::NotAllowed
        );
    }
    assert_eq!(find(&wall, hers(Some(&key))).await, Some(hidden));
    wall.spectate(hidden).await;
    let player = wall.id();
    for order in [ToServer::Seat { player, seated: true }, ToServer::PassHost { player }] {
        assert_eq!(ana.refused(order).await.message, "A projector can only watch.");
    }
    server.restart().await;
    for client in [&ana, &wall] {
        hear!(client, ToClient::Welcome(_) => ());
        hear!(client, ToClient::Room(_) => ());
    }
    ana.send(ToServer::Chat { text: "between us".into() });
    hear!(ana, ToClient::Chat { .. } => ());
    wall.send(ToServer::join(hidden));
    let is_refusal = |it| match it {
        ToClient::Chat { .. } => Some(false),
        ToClient::Error(refusal) => Some(refusal.code == ErrorCode::NotAllowed),
        _ => None,
    };
    assert!(wall.message("a refusal, and no chat before it", is_refusal).await);

    let (_players, public) = server.round::<2>(RoomOptions::default()).await;
    assert_eq!(find(&cy, WantedGame::Best).await, Some(public));
}

#[tokio::test(start_paused = true)]
async fn an_erased_account_leaves_nobodys_list() {
    let server = new_server().await;
    let [ana, bo, cy] =
        [server.client("Ana").await, server.client("Bo").await, server.client("Cy").await];
    follow(&ana, &bo).await;
    block(&cy, &bo).await;
    bo.send(ToServer::challenge(ana.id(), RoomOptions::default()));
    hear!(ana, ToClient::Challenge(_) => ());
    assert_eq!(bo.refused(ToServer::Erase).await.code, ErrorCode::Erased);
    assert!(friends(&ana, None).await.following.is_empty());
    assert!(friends(&cy, None).await.blocked.is_empty());
}
