//! The web client in headless Chromium, with the server's own boards as the judge.

use std::process::Command;

use downstack_engine::{Facing, Grid, Setting};
use downstack_protocol::{RoomCode, RoomOptions, ToServer};
use downstack_tests::{Process, SimClient, TestServer, eventually};

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// A room whose pieces barely fall, its host, and the link that invites to it.
async fn open_room() -> (TestServer, SimClient, RoomCode, String) {
    let web = format!("{HERE}/../client/web/dist");
    let server = TestServer::with(|config| config.web = Some(web.into())).await;
    let changes = Some([(Setting::Gravity, 1000)].into());
    let ([ana], room) =
        server.room(RoomOptions { seats: Some(3), changes, ..RoomOptions::default() }).await;
    let link = format!("http://{}/?join={room}", server.address());
    (server, ana, room, link)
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

    /// With a tab that has followed the link as far as the room screen.
    async fn in_room(link: &str) -> Browser {
        let mut browser = Browser::start();
        browser.run(&format!("tab {link}"));
        eventually("the room screen", async || {
            browser.run("stored accounts-1.toml").contains("in_room_on").then_some(())
        })
        .await;
        browser
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs cargo web, Chromium, and npm install in tests/browser"]
async fn an_invitation_link_is_played_from_and_a_reload_gets_the_seat_back() {
    let (server, ana, room, link) = open_room().await;
    let mut browser = Browser::in_room(&link).await;
    let seat = async |index: usize| server.player(room, index).await;

    browser.run("press Enter");
    ana.send(ToServer::ready());
    let first =
        eventually("the start", async || seat(1).await.filter(|player| player.tick() > 0)?.piece())
            .await;
    for key in ["ArrowLeft", "ArrowLeft", "ArrowDown", "Space"] {
        browser.run(&format!("press {key}"));
    }
    let lock = eventually("a lock", async || seat(1).await?.last_lock()).await;
    assert_eq!(lock.cells, Grid::default().dropped(first.shifted(-2, 0)).cells());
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
#[ignore = "needs cargo web, Chromium, and npm install in tests/browser"]
async fn a_phone_plays_with_the_buttons_on_its_screen() {
    let (server, ana, room, link) = open_room().await;
    let mut browser = Browser::start();
    browser.run(&format!("phone {link}"));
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
        (Grid::default().dropped(first.shifted(-1, 0)).cells(), "[]".into())
    );
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs cargo web, Chromium, and npm install in tests/browser"]
async fn fast_fingers_on_a_slow_machine_still_hear_the_server() {
    let (server, ana, room, link) = open_room().await;
    let mut browser = Browser::in_room(&link).await;
    browser.run("slow");
    browser.run("hammer KeyZ");
    ana.send(ToServer::Start);
    eventually("a turn, which shows that the start was heard", async || {
        server.player(room, 1).await?.piece().filter(|piece| piece.facing != Facing::North)
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs cargo web, Chromium, and npm install in tests/browser"]
async fn a_tab_that_crashed_is_reloaded_as_the_same_player() {
    let (_server, _ana, _, link) = open_room().await;
    let mut browser = Browser::in_room(&link).await;
    browser.run("crash");
    browser.run("reload");
    assert_eq!(browser.run("stored claim-2"), "null");
}
