//! What browsers do to a page: hide it, take its graphics, lack a function, hand it a file.

use downstack_protocol::ToServer;
use downstack_tests::{eventually, json};

use crate::driver::{Browser, Room};

const REPLAY: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/tests/data/modern-v1.dsreplay");

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn a_hidden_tab_stays_connected_and_shows_news_in_its_title() {
    let (room, mut browser) = (Room::open().await, Browser::chromium());
    browser.join("tab", &room.link);
    browser.run(json!(["tab", "about:blank"]));
    assert_eq!(browser.run(json!(["evaluate", "document.hidden", 0])), true);
    for (request, title) in [
        (ToServer::Chat { text: "<b>ready?".into() }, "● Player 1: <b>ready? – Downstack"),
        (ToServer::Start, "● Your round is starting – Downstack"),
    ] {
        room.host.send(request);
        eventually(title, async || {
            (browser.run(json!(["evaluate", "document.title", 0])) == title).then_some(())
        })
        .await;
    }
    room.guest_where("a long absence", |it| it.tick() > 10 * 60).await;
    assert!(!room.host.room_where("the room", |_| true).await.players[1].away);
    browser.run(json!(["switch", 0]));
    browser.see("VS SCORE");
    browser.press(" ");
    room.guest_where("a lock", |it| it.totals().placed == 1).await;
    assert_eq!(browser.evaluate("document.title"), "Downstack");
    browser.assert_no_errors();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn the_game_outlives_a_missing_full_screen_and_lost_graphics() {
    let (room, mut browser) = (Room::open().await, Browser::chromium());
    browser.join("tab", &room.link);
    browser.evaluate("delete Element.prototype.requestFullscreen; window.isFirstLoad = true");
    browser.press("F11");
    browser.press("Enter");
    browser.see("Not ready");
    browser.run(json!(["reloadBy", "gl.getExtension('WEBGL_lose_context').loseContext()"]));
    browser.see("2 of 3 seats");
    assert_eq!(browser.evaluate("'isFirstLoad' in window"), false);
    browser.assert_no_errors();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn a_replay_opens_from_a_file_and_a_dropped_file_that_is_none_gets_a_message() {
    let (room, mut browser) = (Room::open().await, Browser::chromium());
    browser.run(json!(["tab", format!("http://{}/", room.server.address())]));
    browser.click("Replays");
    browser.evaluate(
        "{ const dataTransfer = new DataTransfer();
           dataTransfer.items.add(new File(['hello'], 'Zoë.txt'));
           canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true })) }",
    );
    browser.see("Zoë.txt cannot be played");
    browser.run(json!(["choose", "Choose a file", REPLAY]));
    browser.see("Step back");
    browser.run(json!(["tab", format!("http://{}/?replay=404", room.server.address())]));
    browser.see("No replay to show");
    browser.assert_no_errors();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn a_swipe_that_starts_on_a_slider_scrolls_and_changes_nothing() {
    let (room, mut browser) = (Room::open().await, Browser::chromium());
    browser.run(json!(["phone", format!("http://{}/", room.server.address()), 750, 340]));
    browser.click("Settings");
    browser.see("167 ms");
    let slider =
        browser.evaluate("readScreen().then((all) => all.find((it) => it.text == '33 ms'))");
    browser.run(json!(["swipe", slider["x"].as_f64().unwrap() - 80.0, slider["y"], 20]));
    browser.see("Without it, each key");
    assert!(
        browser
            .evaluate("localStorage['downstack/settings.toml']")
            .to_string()
            .contains("arr_ms = 33")
    );
}
