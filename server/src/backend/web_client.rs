//! The browser client's files, held in memory so that no request names a path on the disk.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use bytes::Bytes;
use sha2::{Digest, Sha256};

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web_files.rs"));

pub const INDEX: &str = "index.html";

/// Each file's bytes and entity tag, by name.
pub struct WebClient(pub HashMap<String, (Bytes, String)>);

impl WebClient {
    pub fn load(folder: Option<&Path>) -> io::Result<WebClient> {
        let mut files: Vec<(String, Bytes)> =
            BUILT_IN.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect();
        if let Some(folder) = folder {
            files.clear();
            for entry in std::fs::read_dir(folder)? {
                let entry = entry?;
                if entry.path().is_file() {
                    files.push((
                        entry.file_name().to_string_lossy().into(),
                        std::fs::read(entry.path())?.into(),
                    ));
                }
            }
        }
        // `client/web` is easily given for `client/web/dist`, and its page has no game to load.
        let has = |wanted: &str| files.iter().any(|(name, _)| name == wanted);
        if has("page.js") && !has("downstack.wasm") && !has("downstack.wasm.gz") {
            tracing::warn!("the web client's folder has no downstack.wasm, so it is not served");
            files.clear();
        }
        let tag = |bytes: &Bytes| format!("\"{}\"", hex::encode(&Sha256::digest(bytes)[..12]));
        Ok(WebClient(
            files.into_iter().map(|(name, bytes)| (name, (bytes.clone(), tag(&bytes)))).collect(),
        ))
    }

    pub fn is_present(&self) -> bool {
        self.0.contains_key(INDEX)
    }
}
