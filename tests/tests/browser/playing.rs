//! Rounds, by keys and by touch.

use downstack_engine::{Facing, Grid};
use downstack_protocol::ToServer;
use downstack_tests::{eventually, json};

use crate::driver::{Browser, Room};

async fn play_and_reload(mut browser: Browser) {
    let room = Room::open().await;
    browser.join("tab", &room.link);
    browser.press("Enter");
    room.host.send(ToServer::ready());
    let first = room.guest_where("the start", |it| it.tick() > 0).await.piece().unwrap();
    for key in ["ArrowLeft", "ArrowLeft", "ArrowDown", " "] {
        browser.press(key);
    }
    let lock = room.guest_where("a lock", |it| it.last_lock().is_some()).await.last_lock();
    assert_eq!(lock.unwrap().cells, Grid::default().dropped(first.shifted(-2, 0)).cells());
    assert_eq!(browser.evaluate("[scrollX + scrollY, location.href]"), json!([0, room.link]));

    browser.run(json!(["reload"]));
    browser.see("TIME");
    eventually("a hold after the reload", async || {
        browser.press("KeyC");
        room.server.player(room.code, 1).await?.hold()
    })
    .await;
    browser.assert_no_errors();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn an_invitation_link_is_played_from_and_a_reload_gets_the_seat_back() {
    play_and_reload(Browser::chromium()).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Firefox and Xvfb"]
async fn the_same_works_in_firefox() {
    play_and_reload(Browser::firefox()).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn a_phone_plays_with_the_buttons_on_its_screen() {
    let (room, mut browser) = (Room::open().await, Browser::chromium());
    browser.join("phone", &room.link);
    room.host.send(ToServer::Start);
    let first = room.guest_where("the start", |it| it.tick() > 0).await.piece().unwrap();
    browser.click("←");
    browser.click("Drop");
    let lock = room.guest_where("a lock", |it| it.last_lock().is_some()).await.last_lock();
    assert_eq!(lock.unwrap().cells, Grid::default().dropped(first.shifted(-1, 0)).cells());
    browser.assert_no_errors();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn fast_fingers_on_a_slow_machine_still_hear_the_server() {
    let (room, mut browser) = (Room::open().await, Browser::chromium());
    browser.join("tab", &room.link);
    // Each of the game's frames takes as long as on an old laptop.
    browser.evaluate(
        "{ const game = wasm_exports;
           wasm_exports = { ...game, frame() {
             game.frame();
             for (const until = performance.now() + 30; performance.now() < until;);
           } }; null }",
    );
    browser.run(json!(["hammer", "KeyZ"]));
    room.host.send(ToServer::Start);
    let has_turned =
        |it: &downstack_engine::Player| it.piece().is_some_and(|it| it.facing != Facing::North);
    room.guest_where("a turn, which shows that the start was heard", has_turned).await;
}
