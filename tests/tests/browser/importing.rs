//! A settings file, chosen or dropped.

use downstack_tests::json;

use crate::driver::{Browser, serve};

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn a_settings_file_is_chosen_or_dropped_and_lasts_over_a_reload() {
    let (server, mut browser) = (serve(|_| {}).await, Browser::chromium());
    let path = browser.profile.path().join("config.ttc");
    std::fs::write(&path, r#"{"handling": {"das": "5.5"}}"#).unwrap();
    browser.run(json!(["tab", format!("http://{}/", server.address())]));
    browser.click("Settings");
    browser.click("Import from TETR.IO");
    browser.run(json!(["choose", "Choose a file", path]));
    browser.see("DAS: 5.5 frames (92 ms)");

    browser.run(json!(["reload"]));
    browser.evaluate(
        r#"{ const dataTransfer = new DataTransfer();
             dataTransfer.items.add(new File(['{"handling": {"arr": 0.5}}'], "config.ttc"));
             canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true })); }"#,
    );
    browser.see("ARR: 0.5 frames (8 ms)");
    browser.click("Keep them");
    browser.click("Settings");
    browser.run(json!(["focus", "DCD in ms"]));
    let shown = browser.evaluate(
        "[...document.querySelectorAll('input[aria-label*=\" in \"]')].map((it) => it.value)",
    );
    assert_eq!(shown, json!(["5.5", "92", "0.5", "8", "0", "0"]));
    browser.assert_no_errors();
}
