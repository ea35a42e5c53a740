//! `downstack-bot` as people run it.

use std::path::Path;
use std::process::Command;

use downstack_bot::arena::confidence_interval;
use downstack_protocol::{PlayerId, RoomOptions, ToServer};
use downstack_tests::{Process, SimClient, TestServer};

const BOT: &str = env!("CARGO_BIN_EXE_downstack-bot");

/// `cargo test` builds the examples too.
fn peer(fault: &str) -> String {
    format!("'{}' {fault}", Path::new(BOT).with_file_name("examples").join("peer").display())
}

/// A round between a simulated client and whatever `command` seats, given the address and code.
async fn against(
    command: impl FnOnce(&str, &str) -> Command,
) -> (TestServer, SimClient, Process, PlayerId) {
    let server = TestServer::start().await;
    let ([ana], room) = server.room(RoomOptions { seats: Some(2), ..RoomOptions::default() }).await;
    let process =
        Process::start(&mut command(&format!("ws://{}/ws", server.address()), &room.to_string()));
    ana.send(ToServer::ready());
    let bot = ana.room_where("the bot", |room| room.players.len() == 2).await.players[1].clone();
    assert!(bot.bot);
    (server, ana, process, bot.player)
}

fn bot(flags: &[&str]) -> impl FnOnce(&str, &str) -> Command {
    move |server, room| {
        let mut command = Command::new(BOT);
        command.args(["--server", server, "--join", room]).args(flags);
        command
    }
}

fn arena(arguments: &[&str]) -> String {
    let output = Command::new(BOT).arg("arena").args(arguments).output().unwrap();
    assert!(
        output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("panicked"),
        "{output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn a_built_in_bot_plays_and_readies_itself_again() {
    let (_server, ana, mut process, id) = against(bot(&["--level", "7", "--pps", "8"])).await;
    ana.board_where(id, "an attack", |board| board.sent > 0).await;
    ana.top_out().await;
    ana.room_where("the bot to be ready again", |room| !room.in_series && room.players[1].ready)
        .await;
    assert_eq!((process.line(), ana.saved().await.ratings), ("round over: won".into(), vec![]));
}

#[tokio::test]
async fn an_outside_program_plays_on_through_garbage() {
    let (_server, ana, _process, id) =
        against(bot(&["--tbp", &peer(""), "--pps", "6", "--think-ms", "0"])).await;
    ana.playing().await;
    while ana.board_where(id, "a board", |_| true).await.rows.0.garbage_rows() == 0 {
        ana.play_until(|_| true).await;
    }
    let lines = ana.board_where(id, "a board", |_| true).await.lines;
    ana.board_where(id, "more lines", |board| board.lines >= lines + 4).await;
}

#[tokio::test]
async fn a_program_that_fails_gets_a_clear_message_and_forfeits() {
    let faults = [
        ("crash", "exit status: 3"),
        ("hang", "did not send `suggestion`"),
        ("nonsense", "Segmentation fault"),
        ("illegal", "no move"),
    ];
    futures_util::future::join_all(faults.map(async |(fault, said)| {
        let (_server, ana, mut process, _) =
            against(bot(&["--tbp", &peer(fault), "--pps", "10", "--patience-ms", "3000"])).await;
        assert_eq!(ana.result().await.winners, [ana.id()]);
        assert!(
            !process.exit().await.success() && process.errors().contains(said),
            "{}",
            process.errors()
        );
    }))
    .await;
}

#[tokio::test]
async fn a_missing_room_or_program_gets_one_line() {
    let server = TestServer::start().await;
    for (flags, said) in
        [(&[][..], "no room AAAAA"), (&["--tbp", "no-such-program"], "cannot start")]
    {
        let mut process = Process::start(&mut bot(flags)(&server.address().to_string(), "AAAAA"));
        assert!(
            !process.exit().await.success()
                && process.errors().contains(said)
                && process.errors().lines().count() == 1
        );
    }
}

#[test]
fn the_arena_reports_wins_and_an_outside_program_is_as_strong_through_the_protocol() {
    let report = arena(&[&peer(""), "3", "--rounds", "4", "--think-ms", "0", "--pps", "2"]);
    assert!(
        report.starts_with("Peer: won 4 of 4 rounds, 0 drawn (95% interval 51% to 100%)"),
        "{report}"
    );
    let report = arena(&["1", &peer("crash"), "--rounds", "2", "--think-ms", "0"]);
    assert!(
        report.contains("Level 1: won 2 of 2") && report.contains("forfeited 2 rounds"),
        "{report}"
    );
}

#[test]
fn the_interval_is_wilsons() {
    let (low, high) = confidence_interval(40, 100);
    assert_eq!([low, high].map(|share| (share * 1000.0).round()), [309.0, 498.0]);
}

#[tokio::test]
#[ignore = "needs Python with the websockets package"]
async fn the_python_example_clears_lines() {
    let (_server, ana, _process, id) = against(|server, room| {
        let mut command = Command::new("python3");
        command.args([concat!(env!("CARGO_MANIFEST_DIR"), "/examples/player.py"), server, room]);
        command
    })
    .await;
    assert!(
        ana.board_where(id, "ten lines", |board| board.lines >= 10 || !board.alive).await.alive
    );
}
