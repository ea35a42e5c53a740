//! Getting onto PostgreSQL: addresses, TLS, and copying a data folder.

use std::path::Path;
use std::process::Command;

use downstack_protocol::tournament::{Format, TournamentOptions};
use downstack_protocol::{Hello, ToServer};
use downstack_server::{Config, Server};
use downstack_tests::http;
use futures_util::future::join_all;
use tempfile::tempdir;

use crate::rig::{Node, Postgres, SERVER, cluster, connect, hello_again, room, run, start_round};

fn copy(folder: &Path, postgres: &Postgres) -> (bool, String) {
    run(&["copy-to-postgres", "--data", folder.to_str().unwrap(), "--database", &postgres.url()])
}

async fn node_on(url: &str) -> Node {
    let mut node = Node::new(0, url, &[]);
    node.start().await;
    node
}

#[tokio::test]
async fn servers_that_start_together_migrate_once() {
    let (mut nodes, postgres) = cluster::<4>(&[]).await;
    for node in &mut nodes {
        let log = node.log();
        assert!(log.lines().all(|line| line.contains("INFO")), "{log}");
    }
    assert_eq!(postgres.count("cluster").await, 1);
}

#[tokio::test]
async fn nodes_warn_of_a_shared_name_and_of_settings_that_differ() {
    let ([mut first], postgres) = cluster(&["--password", "sesame"]).await;
    let mut second = Node::new(0, &postgres.url(), &["--limit", "rooms=5"]);
    second.start().await;
    for node in [&mut first, &mut second] {
        node.until_it_logs("another node has a different limits.rooms, password;").await;
        node.until_it_logs("another node has the same node_name").await;
    }
}

#[tokio::test]
async fn newcomers_get_accounts_at_once_whatever_the_default_isolation() {
    let postgres = Postgres::start().await;
    postgres
        .rows::<()>("ALTER DATABASE postgres SET default_transaction_isolation = 'repeatable read'")
        .await;
    let mut nodes = [0, 1].map(|index| Node::new(index, &postgres.url(), &[]));
    join_all(nodes.iter_mut().map(Node::start)).await;
    join_all(nodes.iter().cycle().take(20).map(|node| connect(node.address, Hello::new("Ana"))))
        .await;
    assert_eq!(postgres.count("players").await, 20);
}

#[tokio::test]
async fn a_database_of_version_1_is_copied_whole_and_left_as_it_was() {
    let (folder, postgres, sample) =
        (tempdir().unwrap(), Postgres::start().await, include_bytes!("../data/format-1.db"));
    std::fs::write(folder.path().join("downstack.db"), sample).unwrap();
    let (succeeded, said) = copy(folder.path(), &postgres);
    assert!(succeeded, "{said}");
    assert_eq!(std::fs::read(folder.path().join("downstack.db")).unwrap(), sample);
    let (succeeded, said) = copy(folder.path(), &postgres);
    assert!(!succeeded && said.contains("it has records already"), "{said}");

    let node = node_on(&postgres.url()).await;
    let mut config = Config::on_any_port();
    config.data = Some(folder.path().into());
    let original = Server::start(config).await.unwrap();
    for path in ["players/1", "players/2", "players/1/matches", "leaderboards/rating", "replays/1"]
    {
        let request = format!("GET /api/{path}");
        let [one, other] = [original.address(), node.address].map(|it| http(it, &request, &[], ""));
        let (one, other) = tokio::join!(one, other);
        assert_eq!((one.status, one.text()), (200, other.text()), "{path}");
    }
    let mut hello = Hello::new("Ana");
    hello.token = Some("a".repeat(32));
    assert_eq!(connect(node.address, hello).await.id().0, 1);
    assert_eq!(
        connect(node.address, Hello::new("New")).await.id().0 as i64,
        postgres.count("players").await
    );
}

#[tokio::test]
async fn a_copied_folder_brings_its_round_in_play_and_its_tournament() {
    let (folder, postgres) = (tempdir().unwrap(), Postgres::start().await);
    let mut config = Config::on_any_port();
    config.data = Some(folder.path().into());
    let original = Server::start(config).await.unwrap();
    let (players, _) = room(original.address(), original.address()).await;
    let name = "\"Cup\", \\N é";
    let cup = players[0].organise(TournamentOptions::new(name, Format::RoundRobin, 1)).await;
    start_round(&players).await;
    let rows = players[1].place(&[downstack_engine::Key::HardDrop]).await.rows;
    let (succeeded, said) = copy(folder.path(), &postgres);
    assert!(!succeeded && said.contains("a server is running on it"), "{said}");
    original.suspend().await;
    let hellos = players.map(|client| hello_again(&client));

    let (succeeded, said) = copy(folder.path(), &postgres);
    assert!(succeeded, "{said}");
    let node = node_on(&postgres.url()).await;
    let [ana, bo] = hellos.map(|hello| connect(node.address, hello));
    let (ana, bo) = tokio::join!(ana, bo);
    bo.playing().await;
    assert_eq!(bo.with(|link, _| link.board(bo.id())).unwrap().rows, rows);
    bo.send(ToServer::Leave);
    assert_eq!(ana.series_saved().await.ratings[0].change, 162);
    bo.enter_tournament(cup).await;
    assert_eq!(postgres.rows::<(String,)>("SELECT name FROM tournaments").await[0].0, name);
}

#[tokio::test]
async fn a_node_on_a_restored_dump_cannot_act_on_the_original_cluster() {
    let ([live], postgres) = cluster(&[]).await;
    let (players, _) = room(live.address, live.address).await;
    start_round(&players).await;
    let rehearsal = node_on(&postgres.copy_as("rehearsal").await).await;
    let kick = format!(r#"{{"player":{}}}"#, players[1].id());
    let answer = rehearsal.admin("POST /admin/kick", &kick).await;
    assert_eq!(answer.status, 503, "{}", answer.text());
    players[0].send(ToServer::GiveUp);
    assert_eq!(players[0].result().await.winners, [players[1].id()]);
}

#[tokio::test]
async fn tls_is_used_and_checked_if_the_url_asks() {
    let mut postgres = Postgres::start().await;
    let refusal = |url: &str| {
        let (succeeded, said) = run(&["--listen", "127.0.0.1:0", "--database", url]);
        assert!(!succeeded && said.lines().count() == 1, "{said}");
        said
    };
    assert!(refusal(&format!("{}?sslmode=require", postgres.url())).contains("TLS"));

    let own = rcgen::generate_simple_self_signed([postgres.address.ip().to_string()]).unwrap();
    let root = postgres.write("server.crt", &own.cert.pem());
    postgres.write("server.key", &own.signing_key.serialize_pem());
    postgres.write("postgresql.auto.conf", "ssl = on");
    postgres.stop().await;
    postgres.start_again().await;
    let verified = format!("{}?sslmode=verify-full", postgres.url());
    assert!(refusal(&verified).contains("certificate"));

    // The system trusts it, and the URL names another authority.
    let other = rcgen::generate_simple_self_signed(["other".into()]).unwrap();
    let other = postgres.write("other.crt", &other.cert.pem());
    let with_system_root = |url: &str| {
        let mut command = Command::new(SERVER);
        command.args(["moderators", "list", "--database", url]).env("SSL_CERT_FILE", &root);
        String::from_utf8(command.output().unwrap().stderr).unwrap()
    };
    assert!(with_system_root(&verified).contains("Start a server on it first"));
    for mode in ["require", "verify-ca", "verify-full"] {
        let url = format!("{}?sslmode={mode}&sslrootcert={}", postgres.url(), other.display());
        assert!(with_system_root(&url).contains("invalid peer certificate"), "{mode}");
    }

    let node = node_on(&format!("{verified}&sslrootcert={}", root.display())).await;
    connect(node.address, Hello::new("Ana")).await;
    let ours =
        "pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name LIKE 'downstack %'";
    assert!(postgres.count(ours).await > 0);
    assert_eq!(postgres.count(&format!("{ours} AND NOT ssl")).await, 0);
}

#[tokio::test]
async fn a_bad_database_is_named_and_its_password_is_not() {
    let postgres = Postgres::start().await;
    let at = postgres.address;
    postgres.rows::<()>("CREATE USER tenant").await;
    for (url, cause) in [
        (format!("postgres://downstack:sesame@{at}/missing"), "does not exist\n"),
        (format!("postgres://tenant:sesame@{at}/postgres"), "Make this user the database's owner"),
        (format!("postgres://downstack:sesame/x@{at}/postgres"), "%2F"),
        (
            format!("postgres://downstack:sesame@{at}/postgres?sslmode=requir"),
            "given: unknown value \"requir\"",
        ),
        (format!("postgres://downstack:sesame@{}:1/postgres", at.ip()), "refused"),
        (format!("mysql://downstack:sesame@{at}/postgres"), "not a PostgreSQL URL"),
        ("postgres://downstack:sesame@127.0.0.1:port/postgres".into(), "Write it as"),
    ] {
        let (succeeded, said) = run(&["--listen", "127.0.0.1:0", "--database", &url]);
        assert!(!succeeded && said.contains(cause) && !said.contains("sesame"), "{said}");
    }
}

#[test]
fn check_refuses_a_url_that_the_server_would() {
    for url in ["", "'postgres://localhost/games'", "host=localhost dbname=games"] {
        let (succeeded, said) = run(&["check", "--database", url]);
        assert!(!succeeded && said.contains("not a PostgreSQL URL"), "{said}");
    }
}

#[tokio::test]
async fn a_node_says_that_it_ignores_a_data_folder_and_is_in_the_way_of_the_copy() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("downstack.db"), include_bytes!("../data/format-1.db"))
        .unwrap();
    let ([mut node], postgres) = cluster(&["--data", folder.path().to_str().unwrap()]).await;
    node.until_it_logs("is not used, because a database is set").await;
    let (succeeded, said) = copy(folder.path(), &postgres);
    assert!(!succeeded && said.contains("a node is running on it"), "{said}");
    node.stop("TERM").await;
    let (succeeded, said) = copy(folder.path(), &postgres);
    assert!(succeeded, "{said}");
}

#[tokio::test]
async fn a_result_waits_only_for_its_own_players() {
    use sqlx::{Connection, PgConnection};

    let (nodes, postgres) = cluster::<2>(&[]).await;
    let mut duels = Vec::new();
    for node in &nodes {
        let (ana, bo) = (
            connect(node.address, Hello::new("Ana")).await,
            connect(node.address, Hello::new("Bo")).await,
        );
        bo.enter(ToServer::join(ana.create(Default::default()).await)).await;
        duels.push([ana, bo]);
    }
    let mut database = PgConnection::connect(&postgres.url()).await.unwrap();
    let mut holding = database.begin().await.unwrap();
    let hold = sqlx::query("SELECT 1 FROM players WHERE id = $1 FOR UPDATE")
        .bind(duels[0][1].id().0 as i64);
    hold.execute(&mut *holding).await.unwrap();

    let meanwhile = async {
        postgres.until_there_are(1, "pg_stat_activity WHERE wait_event_type = 'Lock'").await;
        let saved = duels[1][0].walk_over(&duels[1][1]).await;
        assert_eq!(postgres.count("matches").await, 1);
        holding.commit().await.unwrap();
        saved
    };
    let (held_up, free) = tokio::join!(duels[0][0].walk_over(&duels[0][1]), meanwhile);
    assert_eq!([free.id, held_up.id], [1, 2]);
    assert_eq!(postgres.count("rating_history").await, 4);
}
