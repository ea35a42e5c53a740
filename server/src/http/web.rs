//! The browser client's files, held in memory so that no request names a path on the disk.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{AppendHeaders, Html, IntoResponse, Redirect, Response};
use bytes::Bytes;
use downstack_protocol::ErrorCode;
use downstack_protocol::tournament::TournamentCode;
use sha2::{Digest, Sha256};

use super::Failure;
use crate::Shared;

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web_files.rs"));
const INDEX: &str = "index.html";

/// Each file's bytes and entity tag, by name.
pub struct WebClient(HashMap<String, (Bytes, String)>);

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

/// One that a link asks for and the game cannot show, so that its link leads to its page instead.
async fn closed_tournament(shared: &Shared, uri: &Uri) -> Option<TournamentCode> {
    let Query(query) = Query::<HashMap<String, String>>::try_from_uri(uri).ok()?;
    let code = query.get("tournament").or(query.get("projector"))?.parse().ok()?;
    let is_closed = shared.hub.ask(move |lobby| lobby.has_closed_tournament(code)).await?;
    (is_closed || !shared.web.is_present()).then_some(code)
}

pub async fn file(State(shared): State<Arc<Shared>>, uri: Uri, headers: HeaderMap) -> Response {
    let name =
        Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or(INDEX);
    if let Some(code) = closed_tournament(&shared, &uri).await.filter(|_| name == INDEX) {
        return Redirect::to(&format!("tournaments/{code}")).into_response();
    }
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let zipped = shared
        .web
        .0
        .get(&format!("{name}.gz"))
        .filter(|_| header(ACCEPT_ENCODING).contains("gzip"));
    let Some((bytes, tag)) = zipped.or(shared.web.0.get(name)) else {
        return match name {
            INDEX => Html(include_str!("no_web_client.html")).into_response(),
            _ => Failure::new(ErrorCode::NotFound, "There is nothing at that address.")
                .into_response(),
        };
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    };
    // Checked on every visit, so that an updated server is never played with a stale client.
    let caching = [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding")];
    if header(IF_NONE_MATCH).contains(tag.as_str()) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (
        caching,
        [(CONTENT_TYPE, kind)],
        AppendHeaders(zipped.map(|_| (CONTENT_ENCODING, "gzip"))),
        bytes.clone(),
    )
        .into_response()
}
