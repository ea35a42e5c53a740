//! The browser client's files, held in memory so that no request names a path on the disk.

use std::collections::BTreeMap;
use std::io;

use bytes::Bytes;
use downstack_protocol::{About, Language, t};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::config::Config;
use crate::languages;

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web_files.rs"));

pub const INDEX: &str = "index.html";

/// Those that have places for text.
const TEMPLATES: [&str; 3] = [INDEX, "offline.html", "service-worker.js"];

#[derive(Clone)]
pub struct WebFile {
    pub bytes: Bytes,
    pub entity_tag: String,
}

impl WebFile {
    pub fn new(bytes: Bytes) -> WebFile {
        WebFile { entity_tag: format!("\"{}\"", hash_of(&bytes)), bytes }
    }
}

pub struct WebClient {
    pub files: BTreeMap<String, WebFile>,
    about: About,
    /// It changes with any of the files. A page that is open compares it with its own.
    pub version: String,
}

impl WebClient {
    pub fn load(config: &Config) -> io::Result<WebClient> {
        let mut about = config.about();
        // Anyone can load the page, and a welcome may be for those with the password alone.
        if config.password.as_ref().is_some_and(|it| !it.is_empty()) && !config.public_records {
            about.welcome.clear();
        }
        let mut files = BTreeMap::<String, WebFile>::new();
        if let Some(folder) = &config.web {
            for entry in std::fs::read_dir(folder)? {
                let entry = entry?;
                if entry.path().is_file() {
                    let file = WebFile::new(std::fs::read(entry.path())?.into());
                    files.insert(entry.file_name().to_string_lossy().into(), file);
                }
            }
        } else {
            files.extend(BUILT_IN.iter().map(|&(name, it)| (name.into(), WebFile::new(it.into()))));
        }
        // `client/web` is easily given for `client/web/dist`, and its page has no game to load.
        let has = |name| files.contains_key(name);
        if has("page.js") && !has("downstack.wasm") && !has("downstack.wasm.gz") {
            tracing::warn!("the web client's folder has no downstack.wasm, so it is not served");
            files.clear();
        }
        let tags: String = files.values().map(|it| it.entity_tag.as_str()).collect();
        Ok(WebClient { files, about, version: hash_of(tags.as_bytes()) })
    }

    /// A page is in this thread's language. `browsers_language` is a tag.
    pub fn file(&self, name: &str, browsers_language: &str) -> Option<WebFile> {
        let file = self.files.get(name)?;
        if !TEMPLATES.contains(&name) {
            return Some(file.clone());
        }
        let page = self.with_text(&String::from_utf8_lossy(&file.bytes), browsers_language);
        Some(WebFile::new(page.into()))
    }

    pub fn is_present(&self) -> bool {
        self.files.contains_key(INDEX)
    }

    /// The page has things to say before the game and its own catalogue have loaded.
    fn with_text(&self, page: &str, browsers_language: &str) -> String {
        let WebClient { about, version, .. } = self;
        let (language, all) = (Language::current().tag(), &*languages::NAMES);
        let languages = json!({ "automatic": browsers_language, "at_hand": language, "all": all });
        // Its script puts the cause there.
        let cause = "%s";
        let texts = [
            ("needs", t!("loading-needs-javascript")),
            ("copy", t!("copy-this")),
            ("done", t!("done-copying")),
            ("loading", t!("loading-game")),
            ("silent", t!("server-does-not-answer")),
            ("answered", &t!("server-answered-status", status = cause)),
            ("retrying", &t!("game-did-not-load-retrying", cause = cause)),
            ("failed", &t!("game-did-not-load", cause = cause)),
            ("stopped", &t!("game-stopped", cause = cause)),
            ("old", t!("browser-is-too-old")),
            ("offline", t!("no-connection-to-server")),
            ("version", version),
            ("language", language),
            ("languages", &languages.to_string()),
            (
                "summary",
                if about.welcome.is_empty() { t!("what-downstack-is") } else { &about.welcome },
            ),
            ("name", site_name(&about.name)),
        ];
        texts.iter().fold(page.into(), |page, (name, text)| {
            page.replace(&["{{", name, "}}"].concat(), &maud::html!((text)).into_string())
        })
    }
}

pub fn site_name(given: &str) -> &str {
    if given.is_empty() { "Downstack" } else { given }
}

fn hash_of(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..12])
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_place_in_the_page_gets_its_text() {
        let pages = [
            include_str!("../../../client/web/index.html"),
            include_str!("../../../client/web/offline.html"),
            include_str!("../../../client/web/service-worker.js"),
        ];
        let client = super::WebClient::load(&Default::default()).unwrap();
        let page = client.with_text(&pages.concat(), "en");
        assert!(page.contains(r#"data-answered="The server answered %s.""#), "{page}");
        assert!(!page.contains("{{"), "{page}");
    }
}
