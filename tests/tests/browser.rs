//! The web client in headless Chromium, with the server's own boards as the judge.

use std::process::Command;

use downstack_protocol::{RoomOptions, ToServer};
use downstack_tests::{Process, TestServer, eventually};

const HERE: &str = env!("CARGO_MANIFEST_DIR");

async fn server_with_web_client() -> TestServer {
    TestServer::with(|config| config.web = Some(format!("{HERE}/../client/web/dist").into())).await
}

struct Browser(Process);

impl Browser {
    fn start() -> Browser {
        Browser(Process::start(Command::new("node").arg(format!("{HERE}/browser/driver.js"))))
    }

    fn run(&mut self, command: &str) -> String {
        self.0.tell(command);
        tokio::task::block_in_place(|| self.0.line())
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs client/web/build.sh, Chromium, and npm install in tests/browser"]
async fn an_invitation_link_is_played_from_and_a_reload_gets_the_seat_back() {
    let server = server_with_web_client().await;
    let slow = [(downstack_engine::Setting::Gravity, 1000)].into();
    let ([ana], room) = server
        .room(RoomOptions { seats: Some(3), changes: Some(slow), ..RoomOptions::default() })
        .await;
    let link = format!("http://{}/?join={room}", server.address());
    let mut browser = Browser::start();
    let seat = async |index: usize| server.player(room, index).await;

    browser.run(&format!("tab {link}"));
    eventually("the room screen", async || {
        browser.run("stored accounts-1.toml").contains("in_room_on").then_some(())
    })
    .await;
    browser.run("press Enter");
    ana.send(ToServer::ready());
    let first =
        eventually("the start", async || seat(1).await.filter(|player| player.tick() > 0)?.piece())
            .await;
    for key in ["ArrowLeft", "ArrowLeft", "ArrowDown", "Space"] {
        browser.run(&format!("press {key}"));
    }
    let lock = eventually("a lock", async || seat(1).await?.last_lock()).await;
    assert_eq!(lock.cells, downstack_engine::Grid::default().dropped(first.shifted(-2, 0)).cells());
    assert_eq!(browser.run("scrolled"), "0");

    browser.run("reload");
    eventually("a hold after the reload", async || {
        Some(browser.run("press KeyC")).and(seat(1).await?.hold())
    })
    .await;

    browser.run("hide");
    let hidden_on = seat(1).await.unwrap().tick();
    eventually("a long absence", async || {
        seat(1).await.filter(|player| player.tick() > hidden_on + 7 * 60)
    })
    .await;
    browser.run("show");
    eventually("a drop after it", async || {
        Some(browser.run("press Space"))
            .and(seat(1).await.filter(|player| player.totals().placed > 1))
    })
    .await;

    // A second tab is a second player, and takes nothing from the first.
    browser.run(&format!("tab {link}"));
    let room_now = ana.room_where("the second tab", |room| room.players.len() == 3).await;
    assert!(room_now.players.iter().all(|player| !player.away));
    assert_eq!(browser.run("errors"), "[]");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs client/web/build.sh, Chromium, and npm install in tests/browser"]
async fn a_phone_plays_with_the_buttons_on_its_screen() {
    let server = server_with_web_client().await;
    let ([ana], room) = server.room(RoomOptions { seats: Some(2), ..RoomOptions::default() }).await;
    let mut browser = Browser::start();
    browser.run(&format!("phone http://{}/?join={room}", server.address()));
    ana.room_where("the phone", |room| room.players.len() == 2).await;
    ana.send(ToServer::Start);
    let phone = async || server.player(room, 1).await;
    let first =
        eventually("the start", async || phone().await.filter(|player| player.tick() > 0)?.piece())
            .await;
    // Left, then Drop.
    browser.run("touch 50 745");
    browser.run("touch 340 675");
    let lock = eventually("a lock", async || phone().await?.last_lock()).await;
    assert_eq!(
        (lock.cells, browser.run("errors")),
        (downstack_engine::Grid::default().dropped(first.shifted(-1, 0)).cells(), "[]".into())
    );
}
