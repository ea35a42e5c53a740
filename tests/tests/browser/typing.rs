//! Text, and keys that browsers keep for themselves.

use downstack_protocol::{ToClient, ToServer};
use downstack_tests::{eventually, json};

use crate::driver::{Browser, Room};

async fn next_chat(room: &Room) -> String {
    eventually("chat", async || {
        let mut messages = std::iter::from_fn(|| room.host.with(|link, _| link.next_message()));
        messages.find_map(|it| if let ToClient::Chat { text, .. } = it { Some(text) } else { None })
    })
    .await
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn a_phone_types_through_a_rounds_start_for_longer_than_a_silent_link_lasts() {
    let (room, mut browser) = (Room::open().await, Browser::chromium());
    browser.join("phone", &room.link);
    browser.run(json!(["focus", "Chat"]));
    browser.enter("first");
    browser.enter("second 🎉");
    browser.run(json!(["type", "third, "]));
    room.host.send(ToServer::Start);
    room.guest_where("seven seconds", |it| it.tick() > 7 * 60).await;
    assert!(!room.host.room_where("the room", |_| true).await.players[1].away);
    browser.enter("slowly");
    for sent in ["first", "second 🎉", "third, slowly"] {
        assert_eq!(next_chat(&room).await, sent);
    }
    browser.click("Drop");
    room.guest_where("a lock", |it| it.totals().placed == 1).await;
    browser.assert_no_errors();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Firefox and Xvfb"]
async fn firefox_leaves_slash_and_quote_to_the_game_and_draws_any_script() {
    let (room, mut browser) = (Room::open().await, Browser::firefox());
    browser.join("tab", &room.link);
    browser.evaluate(
        "{ window.drawn = [];
           const pen = CanvasRenderingContext2D.prototype, fillText = pen.fillText;
           pen.fillText = function (...all) { drawn.push(all[0]); fillText.apply(this, all); };
           addEventListener('keydown', (event) => window.isKept = event.defaultPrevented); null }",
    );
    room.host.send(ToServer::Chat { text: "你好 🎉".into() });
    eventually("the picture", async || {
        (browser.evaluate("drawn") == json!(["你好 🎉"])).then_some(())
    })
    .await;

    browser.click("Settings");
    browser.click("Keys");
    for (key, stored) in [("/", "Slash"), ("'", "Apostrophe"), ("`", "Character `")] {
        browser.click("+");
        browser.see("Press a key");
        browser.press(key);
        let script =
            format!("isKept && localStorage['downstack/settings.toml'].includes('\"{stored}\"')");
        eventually(stored, async || (browser.evaluate(&script) == true).then_some(())).await;
    }
    browser.assert_no_errors();
}
