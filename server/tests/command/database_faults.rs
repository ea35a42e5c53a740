//! A database that is locked, full, damaged or someone else's.

use std::fs::Permissions;
use std::net::SocketAddr;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use downstack_protocol::records::Query;
use downstack_protocol::{ErrorCode, Hello, RoomOptions, ToClient, ToServer, Unsaved};
use downstack_tests::link::Failure;
use downstack_tests::{Process, SimClient, Wire, http, json};
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use sqlx::Connection;
use tempfile::tempdir;

use crate::{SERVER, database, locked, pair, serve};

#[tokio::test]
async fn a_server_that_could_save_nothing_does_not_start_and_names_the_cause() {
    let (data, programs) = (tempdir().unwrap(), tempdir().unwrap());
    let allow = |path: &Path, mode| std::fs::set_permissions(path, Permissions::from_mode(mode));
    let (file, lock) = (data.path().join("downstack.db"), data.path().join("rooms.lock"));
    std::fs::write(&file, include_bytes!("../data/format-1.db")).unwrap();
    std::fs::write(&lock, "").unwrap();
    let mut command = Command::new(SERVER);
    // Root may write anything, and another user may not be able to reach the build folder.
    if rustix::process::geteuid().is_root() {
        let program = programs.path().join("server");
        assert!(Command::new("cp").arg(SERVER).arg(&program).status().unwrap().success());
        allow(programs.path(), 0o755).and(allow(&program, 0o755)).unwrap();
        command = Command::new(program);
        command.uid(65534);
    }
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data.path());
    let paths = [data.path(), &file, &lock];
    for denied in paths {
        for path in paths {
            allow(path, if path == denied { 0o555 } else { 0o777 }).unwrap();
        }
        let mut server = Process::start(&mut command);
        assert_eq!(server.exit().await.code(), Some(1));
        let cause = format!("no permission to write {}.", denied.display());
        assert!(server.errors().contains(&cause), "{}", server.errors());
    }
}

#[tokio::test]
async fn a_disk_that_is_full_at_the_start_stops_the_server() {
    let data = tempdir().unwrap();
    let script = ["-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh", SERVER];
    let mut command = Command::new("sh");
    command.args(script).args(["--listen", "127.0.0.1:0", "--data"]).arg(data.path());
    let mut server = Process::start(&mut command);
    assert_eq!(server.exit().await.code(), Some(1));
    assert!(server.errors().contains("disk"), "{}", server.errors());
}

#[tokio::test]
async fn a_result_shown_as_saved_survives_kill_9_and_none_is_half_written() {
    let (data, mut random, mut shown) =
        (tempdir().unwrap(), rand_chacha::ChaCha8Rng::seed_from_u64(1), Vec::new());
    for _ in 0..12 {
        let (server, address) = serve(
            data.path(),
            "",
            &["--limit", "messages_per_second=10000", "--limit", "room_requests_per_second=10000"],
        );
        let [ana, bo] = pair(address).await;
        shown.push(ana.walk_over(&bo).await.id);
        let keep_saving = async {
            loop {
                shown.push(ana.walk_over(&bo).await.id);
            }
        };
        let _: Result<(), _> = tokio::time::timeout(
            Duration::from_micros(random.random_range(0..80_000)),
            keep_saving,
        )
        .await;
        drop(server);
    }
    let (_server, address) = serve(data.path(), "", &[]);
    for id in shown {
        assert_eq!(
            http(address, &format!("GET /api/replays/{id}"), &[], "").await.status,
            200,
            "match {id}"
        );
    }
    let counts = "SELECT (SELECT COUNT(*) FROM matches), (SELECT COUNT(*) FROM replays),
        (SELECT COUNT(*) FROM match_players), (SELECT SUM(rated_games) FROM players)";
    let (matches, replays, seats, rated): (i64, i64, i64, i64) =
        sqlx::query_as(counts).fetch_one(&mut database(data.path()).await).await.unwrap();
    assert_eq!((replays, seats, rated), (matches, 2 * matches, 2 * matches));
}

#[tokio::test]
async fn games_go_on_when_the_disk_fills_and_the_log_says_what_was_lost() {
    // A limit on file size, in blocks, stands in for the disk.
    let data = tempdir().unwrap();
    let (mut server, address) = serve(data.path(), "trap '' XFSZ; ulimit -f 2000", &[]);
    let [ana, bo] = pair(address).await;
    let mut after_the_loss = 0;
    while after_the_loss < 2 {
        for client in [&ana, &bo] {
            client.send(ToServer::ready());
        }
        bo.until("the countdown", |link| link.countdown()).await;
        bo.send(ToServer::GiveUp);
        assert_eq!(bo.result().await.winners, [ana.id()]);
        after_the_loss +=
            u32::from(server.errors().contains("result, replay and ratings were not saved"));
    }
    assert!(!server.errors().contains(&ana.token()));
}

/// Bo gives up a round, and hears that it was not saved.
async fn unsaved_round([ana, bo]: &[SimClient; 2]) -> Unsaved {
    for client in [ana, bo] {
        client.send(ToServer::ready());
    }
    bo.until("the countdown", |link| link.countdown()).await;
    bo.send(ToServer::GiveUp);
    bo.until("word of the result", |link| link.round()?.unsaved).await
}

async fn status(address: SocketAddr, path: &str) -> u16 {
    http(address, &format!("GET {path}"), &[], "").await.status
}

async fn waiting(address: SocketAddr) -> u64 {
    http(address, "GET /healthz/store", &[], "").await.json()["results_waiting"].as_u64().unwrap()
}

#[tokio::test]
async fn results_wait_out_a_lock_and_each_is_saved_for_its_own_round() {
    let data = tempdir().unwrap();
    let (_server, address) = serve(data.path(), "", &[]);
    let pairs = join_all((0..10).map(|_| pair(address))).await;
    let lock = locked(data.path()).await;
    for _ in 0..2 {
        assert_eq!(join_all(pairs.iter().map(unsaved_round)).await, [Unsaved::Waiting; 10]);
    }
    assert_eq!(
        [status(address, "/healthz").await, status(address, "/healthz/store").await],
        [200, 503]
    );

    assert_eq!(waiting(address).await, 40, "twenty rounds, each a series");
    lock.close().await.unwrap();
    for [ana, _] in &pairs {
        assert_eq!(ana.saved().await.ratings[0].change, 58, "the second win's, not the first's");
    }
    assert_eq!((status(address, "/healthz/store").await, waiting(address).await), (200, 0));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn results_are_saved_once_a_full_disk_has_room() {
    let data = tempdir().unwrap();
    let (server, address) = serve(data.path(), "trap '' XFSZ", &[]);
    let clients = pair(address).await;
    let limit_files = |bytes| {
        let limit = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(server.id() as i32, rlimit::Resource::FSIZE, limit, None).unwrap();
    };
    limit_files(4096);
    for _ in 0..3 {
        assert_eq!(unsaved_round(&clients).await, Unsaved::Waiting);
    }
    limit_files(rlimit::INFINITY);
    assert_eq!(clients[0].saved().await.id, 3);
}

#[tokio::test]
async fn a_result_that_does_not_fit_the_queue_is_given_up_aloud() {
    let data = tempdir().unwrap();
    let limits =
        ["waiting_megabytes=1", "room_requests_per_second=9999", "messages_per_second=9999"];
    let (mut server, address) = serve(data.path(), "", &limits.map(|it| ["--limit", it]).concat());
    let [ana, bo] = pair(address).await;
    let _lock = locked(data.path()).await;
    for _ in 0..200 {
        for client in [&ana, &bo] {
            client.send(ToServer::ready());
        }
        bo.until("the countdown", |link| link.countdown()).await;
        bo.send(ToServer::GiveUp);
        bo.result().await;
    }
    assert_eq!(
        bo.until("word of the result", |link| link.round()?.unsaved).await,
        Unsaved::GivenUp
    );
    assert!(server.errors().contains("waiting_megabytes is used up"));
}

#[tokio::test]
async fn a_guest_of_a_fault_gets_an_account_and_keeps_their_room() {
    let data = tempdir().unwrap();
    let (_server, address) = serve(data.path(), "", &[]);
    let lock = locked(data.path()).await;
    let guest = SimClient::connect(address, Hello::new("Ana")).await.unwrap();
    assert!(guest.with(|link, _| link.welcome().unwrap().guest));
    let room = guest.create(RoomOptions::default()).await;
    lock.close().await.unwrap();

    let mut hello = Hello::new("Ana");
    hello.token = Some(guest.token());
    drop(guest);
    let ana = SimClient::connect(address, hello).await.unwrap();
    let info = ana.room_where("the room", |_| true).await;
    assert_eq!(
        (ana.id().0, info.room, info.host, info.players[0].rating),
        (1, room, ana.id(), Some(1500))
    );
}

#[tokio::test]
async fn a_kick_follows_a_guest_to_their_account() {
    let data = tempdir().unwrap();
    let (_server, address) = serve(data.path(), "", &[]);
    let lock = locked(data.path()).await;
    let [host, guest] = pair(address).await;
    lock.close().await.unwrap();
    host.send(ToServer::Kick { player: guest.id() });
    let room = host.room_where("the kick", |room| room.players.len() == 1).await.room;
    let mut hello = Hello::new("Bo");
    hello.token = Some(guest.token());
    drop(guest);
    let bo = SimClient::connect(address, hello).await.unwrap();
    assert_eq!((bo.id().0, bo.refused(ToServer::join(room)).await.code), (1, ErrorCode::Kicked));
}

#[tokio::test]
async fn newcomers_who_wait_together_share_a_write() {
    let data = tempdir().unwrap();
    let (_server, address) = serve(data.path(), "", &[]);
    let written = || std::fs::metadata(data.path().join("downstack.db-wal")).unwrap().len();
    let mut wires = join_all((0..100).map(|_| Wire::open(address))).await;
    let (before, lock) = (written(), locked(data.path()).await);
    for wire in &mut wires {
        wire.send(json!({"type": "hello", "protocol": 1, "name": "Ana"})).await;
    }
    // The server has had every hello by the time that it has answered as many later requests.
    for _ in 0..100 {
        status(address, "/healthz").await;
    }
    lock.close().await.unwrap();
    for wire in &mut wires {
        assert_eq!(wire.expect("welcome").await.get("guest"), None);
    }
    // A write adds at least four pages to the log.
    assert!(written() - before < 100 * 4096, "{} bytes", written() - before);
}

#[tokio::test]
async fn a_damaged_index_is_a_refusal_and_never_a_new_player() {
    let data = tempdir().unwrap();
    let file = data.path().join("downstack.db");
    std::fs::write(&file, include_bytes!("../data/format-1.db")).unwrap();
    let (mut server, _) = serve(data.path(), "", &[]);
    server.signal("TERM");
    server.exit().await;
    let mut connection = database(data.path()).await;
    let roots = "SELECT rootpage FROM sqlite_schema WHERE name IN ('sqlite_autoindex_players_2', 'records_by_cost')";
    let pages: Vec<u64> = sqlx::query_scalar(roots).fetch_all(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    let damaged = std::fs::File::options().write(true).open(file).unwrap();
    for page in &pages {
        damaged.write_all_at(&[0xA5; 4096], (page - 1) * 4096).unwrap();
    }

    let (_server, address) = serve(data.path(), "", &[]);
    let mut hello = Hello::new("Bo");
    hello.token = Some("b".repeat(32));
    let Err(Failure::Refused(refusal)) = SimClient::connect(address, hello).await else {
        panic!("let in")
    };
    assert!(refusal.message.contains("cannot read its accounts"), "{refusal}");
    assert_eq!(
        [status(address, "/healthz").await, status(address, "/healthz/store").await],
        [200, 503]
    );

    let [guest, _] = pair(address).await;
    let board = Query::Leaderboard {
        mode: downstack_engine::Mode::Sprint,
        rules: Default::default(),
        page: 0,
    };
    assert_eq!(guest.refused(ToServer::Query(board)).await.code, ErrorCode::LookUpFailed);
}

#[tokio::test]
async fn keys_do_not_wait_for_a_request_that_waits_for_the_database() {
    let data = tempdir().unwrap();
    let (_server, address) = serve(data.path(), "", &[]);
    let [ana, _] = pair(address).await;
    let _lock = locked(data.path()).await;
    ana.send(ToServer::Rename { name: "Zoë".into() });
    ana.send(ToServer::Chat { text: "first".into() });
    let either = |it| matches!(it, ToClient::Chat { .. } | ToClient::Renamed { .. }).then_some(it);
    assert!(matches!(ana.message("an answer", either).await, ToClient::Chat { .. }));
}

#[test]
fn a_new_data_folder_is_closed_to_other_users() {
    let parent = tempdir().unwrap();
    let data = parent.path().join("games/downstack");
    let _server = serve(&data, "umask 022", &[]);
    assert_eq!(data.metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn an_empty_file_is_warned_of_and_a_new_folder_is_not() {
    for is_cut in [true, false] {
        let data = tempdir().unwrap();
        if is_cut {
            std::fs::write(data.path().join("downstack.db"), "").unwrap();
        }
        let (mut server, _) = serve(data.path(), "", &[]);
        assert_eq!(server.errors().contains("the database file is empty"), is_cut);
    }
}

#[tokio::test]
async fn the_budget_for_replays_changes_only_when_it_is_given_and_then_shrinks_the_file() {
    let data = tempdir().unwrap();
    let file = data.path().join("downstack.db");
    std::fs::write(&file, include_bytes!("../data/format-1.db")).unwrap();
    let mut connection = database(data.path()).await;
    sqlx::query("UPDATE replays SET ends_at = 1500000000, file = zeroblob(5000000)")
        .execute(&mut connection)
        .await
        .unwrap();
    connection.close().await.unwrap();
    // It counts as 1.5 GB, which is over the default.
    for (megabytes, is_kept) in
        [(None, true), (Some(2000), true), (None, true), (Some(1024), false)]
    {
        let limit = megabytes.map(|it| format!("--limit=replay_megabytes={it}"));
        let (mut server, address) = serve(data.path(), "", limit.as_deref().as_slice());
        let found = "SELECT COUNT(*) FROM replays";
        let found: i64 =
            sqlx::query_scalar(found).fetch_one(&mut database(data.path()).await).await.unwrap();
        assert_eq!((found == 1, file.metadata().unwrap().len() > 1 << 20), (is_kept, is_kept));
        assert_eq!(server.errors().contains("replays are deleted"), !is_kept);
        assert_eq!(status(address, "/api/players/1").await, 200);
    }
}
