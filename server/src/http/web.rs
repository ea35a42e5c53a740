//! Serving the browser client's files.

use std::collections::HashMap;

use axum::extract::{Query, State};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use downstack_protocol::tournament::TournamentCode;

use super::failure::Failure;
use super::state::Server;
use crate::backend::{Backend, INDEX, WebFile};

const CLIENT_VERSION: HeaderName = HeaderName::from_static("x-downstack-client");

/// One that a link asks for and the game cannot show, so that its link leads to its page instead.
async fn closed_tournament(backend: &Backend, uri: &Uri) -> Option<TournamentCode> {
    let Query(query) = Query::<HashMap<String, String>>::try_from_uri(uri).ok()?;
    let code = query.get("tournament").or(query.get("projector"))?.parse().ok()?;
    let is_closed = backend.is_tournament_closed(code).await;
    (is_closed || !backend.web.is_present()).then_some(code)
}

pub async fn file(State(backend): Server, uri: Uri, headers: HeaderMap) -> Response {
    let name =
        Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or(INDEX);
    if let Some(code) = closed_tournament(&backend, &uri).await.filter(|_| name == INDEX) {
        return Redirect::to(&format!("tournaments/{code}")).into_response();
    }
    let Some(plain) = backend.web.file(name, super::language::of_browser(&headers)) else {
        return match name {
            INDEX => super::pages::no_web_client().into_response(),
            _ => Failure::nothing_there().into_response(),
        };
    };
    let zipped = backend.web.files.get(&format!("{name}.gz"));
    ([(CLIENT_VERSION, &backend.web.version)], send(name, &plain, zipped, &headers)).into_response()
}

pub fn send(
    name: &str,
    plain: &WebFile,
    zipped: Option<&WebFile>,
    request: &HeaderMap,
) -> Response {
    let header = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let zipped = zipped.filter(|_| header(ACCEPT_ENCODING).contains("gzip"));
    let WebFile { bytes, entity_tag: tag } = zipped.unwrap_or(plain);
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("png") => "image/png",
        Some("txt" | "ftl") => "text/plain; charset=utf-8",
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
