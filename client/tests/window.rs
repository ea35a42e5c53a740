//! The real window under Xvfb, pressed with real keys, with the server's own boards as the judge.

#![cfg(target_os = "linux")]

use std::process::Command;

use downstack_engine::Player;
use downstack_protocol::{RoomCode, RoomOptions, ToServer};
use downstack_tests::{Process, TestServer, eventually};

const GAME: &str = env!("CARGO_BIN_EXE_downstack");

struct Desktop {
    display: String,
    home: tempfile::TempDir,
    _xvfb: Process,
}

impl Desktop {
    fn new() -> Desktop {
        let mut xvfb = Process::start(Command::new("Xvfb").args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x800x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]));
        Desktop {
            display: format!(":{}", xvfb.line()),
            home: tempfile::tempdir().unwrap(),
            _xvfb: xvfb,
        }
    }

    /// Returns once its window has the keyboard.
    async fn launch(&self, flags: &[&str]) -> Process {
        let game = Process::start(
            Command::new(GAME)
                .args(flags)
                .env("DISPLAY", &self.display)
                .env("DOWNSTACK_HOME", self.home.path()),
        );
        eventually("the window", async || {
            self.xdotool("search --onlyvisible --name Downstack windowfocus --sync").then_some(())
        })
        .await;
        game
    }

    fn xdotool(&self, arguments: &str) -> bool {
        Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap()
            .status
            .success()
    }

    fn press(&self, keys: &str) {
        assert!(self.xdotool(&format!("key --delay 0 {keys}")));
    }

    fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.home.path().join(name)).unwrap_or_default()
    }
}

async fn second_seat(
    server: &TestServer,
    room: RoomCode,
    what: &str,
    holds: impl Fn(&Player) -> bool,
) -> Player {
    eventually(what, async || server.player(room, 1).await.filter(&holds)).await
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb and xdotool"]
async fn a_round_is_played_resumed_lost_rematched_and_left_from_the_keyboard() {
    let (server, desktop) = (TestServer::start().await, Desktop::new());
    let ([ana], room) = server.room(RoomOptions { seats: Some(2), ..RoomOptions::default() }).await;
    let game = desktop
        .launch(&[
            "--server",
            &format!("http://{}", server.address()),
            "--join",
            &room.to_string().to_lowercase(),
        ])
        .await;
    eventually("the room screen", async || {
        desktop.file("accounts/default-1.toml").contains("in_room_on").then_some(())
    })
    .await;
    desktop.press("Return");
    ana.send(ToServer::ready());
    let first =
        second_seat(&server, room, "the start", |player| player.tick() > 0).await.piece().unwrap();

    desktop.press("x Up z Left Left Right Left");
    let moved =
        downstack_engine::Piece { facing: downstack_engine::Facing::East, x: first.x - 2, ..first };
    desktop.press("space");
    let locked = second_seat(&server, room, "a lock", |player| player.totals().placed == 1).await;
    assert_eq!(
        locked.last_lock().unwrap().cells,
        downstack_engine::Grid::default().dropped(moved).cells()
    );

    assert!(desktop.xdotool("keydown Right"));
    second_seat(&server, room, "a slide to the wall", |player| {
        player.piece().unwrap().cells()[3].0 == 9
    })
    .await;
    assert!(desktop.xdotool("keyup Right"));

    // Killed and started again with no flags, it finds its own way back to the seat.
    drop(game);
    ana.room_where("the drop", |room| room.players[1].away).await;
    let _game = desktop.launch(&[]).await;
    let pressing =
        async |key: &str, what: &str, done: &dyn Fn(&mut downstack_link::Link) -> bool| {
            let attempt = async || {
                let is_done = ana.with(|link, _| done(link));
                if !is_done {
                    desktop.press(key);
                }
                is_done.then_some(())
            };
            eventually(what, attempt).await;
        };
    pressing("c", "a hold", &|link| link.round().unwrap().boards.views[1].hold.is_some()).await;
    pressing("space", "the loss", &|link| link.round().unwrap().over.is_some()).await;
    assert_eq!(ana.result().await.winners, [ana.id()]);

    // The window has the result when it stops showing a first game's keys.
    eventually("the result", async || {
        desktop.file("settings.toml").contains("show_keys = false").then_some(())
    })
    .await;
    desktop.press("s Return");
    ana.send(ToServer::ready());
    second_seat(&server, room, "the rematch", |player| player.totals().placed == 0).await;
    let saved = async || {
        std::fs::read(
            std::fs::read_dir(desktop.home.path().join("replays")).ok()?.next()?.ok()?.path(),
        )
        .ok()
    };
    let replay = eventually("the saved replay", async || {
        downstack_engine::replay::Replay::from_bytes(&saved().await?).ok()
    })
    .await;
    assert_eq!(replay.result().winners, [0]);

    second_seat(&server, room, "play", |player| player.tick() > 0).await;
    desktop.press("Escape space");
    second_seat(&server, room, "play after a mere tap of Esc", |player| {
        player.totals().placed == 1
    })
    .await;
    assert!(desktop.xdotool("keydown Escape"));
    ana.room_where("the forfeit", |room| room.players.len() == 1).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb and xdotool"]
async fn no_server_at_the_address_is_one_line() {
    let desktop = Desktop::new();
    let vacant =
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut game = desktop.launch(&["--server", &vacant, "--quick"]).await;
    let said =
        eventually("the line", async || Some(game.errors()).filter(|said| said.ends_with('\n')))
            .await;
    assert!(
        said.starts_with(&format!("downstack: No server answers at {vacant}"))
            && said.lines().count() == 1,
        "{said}"
    );
}

#[test]
fn no_display_a_bad_address_and_a_bad_replay_each_get_one_line() {
    let cases = [
        (&[][..], "no display"),
        (&["--server", "two words"], "not a server address"),
        (&["--replay", GAME], GAME),
    ];
    for (flags, cause) in cases {
        let output = Command::new(GAME).args(flags).env_remove("DISPLAY").output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && said.lines().count() == 1 && said.contains(cause),
            "{said}"
        );
    }
}
