//! Fetching a translation.

use serde_json::json;

use super::driver::{Browser, serve};

const FETCHED: &str = "performance.getEntriesByType('resource').flatMap((it) => it.name.match(/[\\w-]+\\.ftl/) ?? [])";

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn a_translation_is_fetched_only_when_it_is_chosen_and_then_holds_for_the_pages() {
    let (server, mut browser) = (serve(|_| {}).await, Browser::chromium());
    browser.run(json!(["tab", format!("http://{}/", server.address())]));
    browser.see("Quick play");
    assert_eq!(browser.evaluate(FETCHED), json!([]));
    // The globe has no text to find it by.
    browser.run(json!(["clickAt", 770, 38]));
    browser.click("Русский");
    browser.see("Язык");
    assert_eq!(browser.evaluate(FETCHED), json!(["ru.ftl"]));

    let offline = "caches.match('offline.html', { ignoreVary: true }).then((it) => it.text())";
    browser.run(json!(["until", format!("{offline}.then((it) => it.includes('lang=\"ru\"'))")]));

    browser.run(json!(["visit", format!("http://{}/live", server.address())]));
    assert_eq!(browser.evaluate("document.documentElement.lang"), "ru");
    browser.assert_no_errors();
}
