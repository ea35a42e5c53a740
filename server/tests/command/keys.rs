//! Getting an account back, and taking it away from someone who has its key.

use downstack_protocol::{ErrorCode, Hello, RoomOptions, ToClient, ToServer};
use downstack_tests::link::{Failure, Status};
use downstack_tests::{SimClient, http};
use tempfile::tempdir;

use crate::{assert_fails_in_one_line, database, pair, run, serve};

fn signing_in(token: &str) -> Hello {
    let mut hello = Hello::new("Someone");
    hello.token = Some(token.into());
    hello.sign_in = true;
    hello.keep_name = true;
    hello
}

async fn is_known(address: std::net::SocketAddr, token: &str) -> bool {
    match SimClient::connect(address, signing_in(token)).await {
        Err(Failure::Refused(refusal)) if refusal.code == ErrorCode::NotFound => false,
        other => other.map(|_| true).unwrap(),
    }
}

async fn until_signed_out(client: &SimClient) {
    let is_out = |status: &Status| matches!(status, Status::Failed(Failure::Refused(it)) if it.message.contains("new key"));
    client.until("to be signed out", |link| is_out(link.status()).then_some(())).await;
}

async fn next_key(client: &SimClient) -> String {
    client.send(ToServer::ReplaceToken);
    let token = |it| if let ToClient::NewToken { token } = it { Some(token) } else { None };
    client.message("the new key", token).await
}

#[tokio::test]
async fn the_operators_link_works_once_and_for_a_week_whatever_a_thief_does() {
    let data = tempdir().unwrap();
    let (mut server, address) = serve(data.path(), "", &[]);
    let folder = data.path().to_str().unwrap();
    let code = || {
        let said = run(&["players", "sign-in", "1", "--data", folder], &[]).1;
        let link = said.lines().next().unwrap();
        link.strip_prefix(&format!("http://{address}/#sign-in=")).expect(link).to_owned()
    };
    let stolen = SimClient::connect(address, Hello::new("Ana")).await.unwrap();
    assert_fails_in_one_line(&["players", "sign-in", "2", "--data", folder], "no player 2");

    let old = code();
    let age = sqlx::query("UPDATE next_keys SET made_at = made_at - 7 * 86400");
    age.execute(&mut database(data.path()).await).await.unwrap();
    assert!(!is_known(address, &old).await);

    let code = code();
    let thief = SimClient::connect(address, signing_in(&next_key(&stolen).await)).await.unwrap();
    let thiefs_spare = next_key(&thief).await;
    let ana = SimClient::connect(address, signing_in(&code)).await.unwrap();
    assert_eq!((ana.id().0, ana.with(|link, _| link.name().to_owned())), (1, "Ana".into()));
    until_signed_out(&thief).await;
    for token in [&code, &stolen.token(), &thief.token(), &thiefs_spare] {
        assert!(!is_known(address, token).await && !server.errors().contains(token));
    }
    assert!(is_known(address, &ana.token()).await);
}

#[tokio::test]
async fn a_link_that_is_refused_for_a_ban_is_not_used_up() {
    let data = tempdir().unwrap();
    let folder = data.path().to_str().unwrap();
    let (server, address) = serve(data.path(), "", &[]);
    let key = SimClient::connect(address, Hello::new("Ana")).await.unwrap().token();
    let said = run(&["players", "sign-in", "1", "--data", folder], &[]).1;
    let code = said.lines().next().unwrap().rsplit('=').next().unwrap();
    drop(server);
    let mut other = database(data.path()).await;
    sqlx::query("INSERT INTO bans VALUES (1, NULL, '')").execute(&mut other).await.unwrap();
    let (server, address) = serve(data.path(), "", &[]);
    let refused = SimClient::connect(address, signing_in(code)).await;
    assert!(matches!(refused, Err(Failure::Refused(it)) if it.code == ErrorCode::Banned));
    drop(server);
    sqlx::query("DELETE FROM bans").execute(&mut other).await.unwrap();
    let (_server, address) = serve(data.path(), "", &[]);
    assert!(is_known(address, &key).await && is_known(address, code).await);
}

#[tokio::test]
async fn a_new_key_counts_from_its_first_use_and_is_no_way_out_of_a_series() {
    let data = tempdir().unwrap();
    let (_server, address) = serve(data.path(), "", &[]);
    let [ana, bo] = pair(address).await;
    ana.send(ToServer::Configure(RoomOptions { first_to: Some(2), ..RoomOptions::default() }));
    bo.room_where("the length", |room| room.settings.first_to == 2).await;
    let key = next_key(&ana).await;
    ana.walk_over(&bo).await;

    let again = SimClient::connect(address, signing_in(&key)).await.unwrap();
    until_signed_out(&ana).await;
    assert_eq!((again.id(), again.token()), (ana.id(), key));
    assert!(again.room_where("the room", |_| true).await.in_series);

    let mut old = Hello::new("Ana");
    old.token = Some(ana.token());
    let other = SimClient::connect(address, old).await.unwrap();
    assert!(other.id() != ana.id() && other.with(|link, _| link.welcome().unwrap().unknown_token));
    assert!(other.token() != ana.token() && !is_known(address, &ana.token()).await);
}

#[tokio::test]
async fn the_key_cookie_is_the_same_on_another_port_and_closed_to_other_sites() {
    let (data, key) = (tempdir().unwrap(), "a".repeat(32));
    let (server, address) = serve(data.path(), "", &[]);
    let put =
        async |headers: &[&str], body: &str| http(address, "PUT /account/key", headers, body).await;
    assert_eq!(put(&[], &key).await.status, 401);
    assert_eq!(put(&["X-Downstack: 1"], "a; Domain=org").await.status, 400);
    let head = put(&["X-Downstack: 1", "Origin: https://club.example"], &key).await.head;
    let cookie = head.lines().find_map(|line| line.strip_prefix("set-cookie: ")).unwrap();
    assert!(cookie.ends_with("; HttpOnly; SameSite=Strict; Secure"), "{cookie}");
    let sent = format!("Cookie: {}", cookie.split(';').next().unwrap());
    drop(server);

    let (_server, address) = serve(data.path(), "", &[]);
    let own = http(address, "GET /account/key", &[&sent, "X-Downstack: 1"], "").await;
    assert_eq!((own.text(), own.head.contains("access-control")), (key, false));
    assert_eq!(http(address, "GET /account/key", &[&sent], "").await.status, 401);
    let asking = ["Origin: https://other.example", "Access-Control-Request-Method: GET"];
    assert!(
        !http(address, "OPTIONS /account/key", &asking, "").await.head.contains("access-control")
    );

    let other = tempdir().unwrap();
    let (_other, address) = serve(other.path(), "", &[]);
    assert_eq!(http(address, "GET /account/key", &[&sent, "X-Downstack: 1"], "").await.text(), "");
}
