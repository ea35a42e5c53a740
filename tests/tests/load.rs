//! `downstack-load` as a program. Only that it plays and reports is tested, never how fast.

use std::process::Command;

use downstack_tests::{Process, TestServer, eventually};

fn load(flags: &str) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_downstack-load")).args(flags.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_reports_on_a_server_of_its_own_and_on_the_baseline() {
    let report = load("--players 4 --spectators 2 --seconds 2 --no-pin");
    for line in [
        "4 players and 2 spectators",
        "tick lateness: p50",
        "bytes up",
        "floor: 4 bare WebSockets",
        "baseline: 4 bare WebSockets",
    ] {
        assert!(report.contains(line), "no {line:?} in {report}");
    }
    assert!(!report.contains("a player costs"), "spectators would flatter that figure");
    assert_eq!(
        report.matches("server memory").count(),
        if cfg!(target_os = "linux") { 3 } else { 0 }
    );
}

#[test]
fn it_reports_on_an_upgrade() {
    let report = load("--players 4 --seconds 1 --no-pin --no-baseline --upgrade");
    assert!(report.contains("4 of the 4 who were in play went on"), "{report}");
}

#[test]
#[ignore = "needs Debian's postgresql"]
fn it_compares_nodes_and_leaves_nothing_in_the_database() {
    let script =
        r#""$0" --players 4 --seconds 1 --no-pin --database postgres://localhost && psql -c '\dn'"#;
    let mut command = Command::new("pg_virtualenv");
    let output = command
        .args(["-t", "sh", "-c", script, env!("CARGO_BIN_EXE_downstack-load")])
        .output()
        .unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success() && !report.contains("downstack_load"), "{report}");
    let count = |part| report.matches(part).count();
    assert_eq!(
        [" 0 of them relayed", " 2 of them relayed", "transactions"].map(count),
        [3, 1, 3],
        "{report}"
    );
}

#[tokio::test]
async fn its_players_place_pieces_in_real_rounds() {
    let server = TestServer::start().await;
    let flags = [
        "--players",
        "2",
        "--seconds",
        "600",
        "--no-pin",
        "--server",
        &server.address().to_string(),
    ];
    let _load = Process::start(Command::new(env!("CARGO_BIN_EXE_downstack-load")).args(flags));
    eventually("both to clear a line", async || {
        let room =
            server.get("/api/rooms").await.json()["items"][0]["room"].as_str()?.parse().ok()?;
        let round = server.truth(room).await?;
        round.seats().iter().all(|seat| seat.player().totals().lines > 0).then_some(())
    })
    .await;
}
