//! The operator's commands about moderators and new accounts, beside a running server.

use downstack_protocol::moderation::Act;
use downstack_protocol::{ErrorCode, Hello, ToClient, ToServer};
use downstack_tests::SimClient;
use downstack_tests::link::Failure;

use crate::host::Host;
use crate::{assert_fails_in_one_line, run};

fn command(host: &Host, words: &str) -> String {
    let data = ["--data", host.data.path().to_str().unwrap()];
    let (succeeded, said) = run(&words.split(' ').chain(data).collect::<Vec<_>>(), &[]);
    assert!(succeeded, "{said}");
    said
}

#[tokio::test]
async fn a_named_moderator_acts_until_removed_and_their_acts_outlast_a_restart() {
    let mut host = Host::start().await;
    let connect = async |name| SimClient::connect(host.address(), Hello::new(name)).await.unwrap();
    let (ana, bo, cy) = (connect("Ana").await, connect("Bo").await, connect("Cy").await);
    assert!(command(&host, "moderators add #1").starts_with("made Ana (#1) a moderator"));
    command(&host, "moderators add 3");
    assert_eq!(command(&host, "moderators list"), "1 Ana\n3 Cy\n");

    let mute = |client: &SimClient| ToServer::Moderate(Act::Mute { player: client.id() });
    assert_eq!(ana.refused(mute(&cy)).await.code, ErrorCode::NotAllowed);
    ana.send(mute(&bo));
    ana.message("its answer", |it| matches!(it, ToClient::Notice { .. }).then_some(())).await;
    host.restart("KILL").await;
    ana.until("a moderator's welcome", |link| link.welcome()?.moderator.then_some(())).await;
    bo.message("a welcome", |it| matches!(it, ToClient::Welcome(_)).then_some(())).await;
    assert!(bo.refused(ToServer::Chat { text: "hi".into() }).await.message.contains("muted"));

    command(&host, "moderators remove 1");
    assert_eq!(ana.refused(mute(&bo)).await.code, ErrorCode::NotAllowed);
    let log = command(&host, "moderators log");
    let acts: Vec<&str> = log.lines().map(|line| line.split_once("  ").unwrap().1).collect();
    assert_eq!(
        acts[2..],
        ["Ana (#1) muted Bo (#2)", "The operator removed Ana (#1) from the moderators"]
    );
}

#[tokio::test]
async fn the_operator_closes_a_running_server_to_new_accounts() {
    let host = Host::start().await;
    let said = command(&host, "new-accounts close --hours 3");
    assert_eq!(said, "closed the server to new accounts for 3 hours\n");
    let Err(Failure::Refused(refusal)) =
        SimClient::connect(host.address(), Hello::new("Ana")).await
    else {
        panic!("she was let in")
    };
    assert!(refusal.message.contains("no new players"));
    command(&host, "new-accounts open");
    assert!(SimClient::connect(host.address(), Hello::new("Ana")).await.is_ok());
}

#[tokio::test]
async fn a_wrong_folder_or_player_is_named() {
    let (host, empty) = (Host::start().await, tempfile::tempdir().unwrap());
    let [data, empty] = [&host.data, &empty].map(|folder| folder.path().to_str().unwrap());
    assert_fails_in_one_line(&["moderators", "add", "7", "--data", data], "there is no player 7");
    assert_fails_in_one_line(&["moderators", "list", "--data", empty], "Check --data");
    assert_eq!(std::fs::read_dir(empty).unwrap().count(), 0);
}
