//! The HTTP routes: the public ones beside `/ws`, and the operator's on a port of their own.

mod admin;
mod api;
mod calendar;
mod closed_records;
mod cookies;
mod failure;
mod key_cookie;
mod language;
mod pages;
mod spreadsheet;
mod state;
mod tournaments;
mod web;

use std::sync::Arc;

pub use admin::admin_routes;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header::{ACCEPT, REFRESH};
use axum::http::{HeaderMap, Method};
use axum::middleware::{Next, from_fn, from_fn_with_state, map_response_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
pub use failure::Failure;
use state::Server;
use tower_http::cors::{AllowHeaders, Any, CorsLayer};

use crate::backend::Backend;
use crate::limits::ClientAddress;
use crate::net;
use crate::net::Peer;

/// A key, or a password in a form.
const LARGEST_BODY: usize = 4 << 10;

pub fn public_routes(backend: Arc<Backend>) -> Router {
    let limited = || from_fn_with_state(backend.clone(), turn_away);
    let closed = || from_fn_with_state(backend.clone(), closed_records::require_password);
    // Any page may read these, such as a stream's overlay. They show nothing private and change nothing.
    let any_origin = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET])
        .allow_headers(AllowHeaders::mirror_request());
    let api = Router::new()
        .route("/api/about", get(async |State(backend): Server| Json(backend.about.clone())))
        .route("/api/rooms", get(api::rooms))
        .route("/api/leaderboards/{board}", get(api::leaderboard))
        .route("/api/players", get(api::players))
        .route("/api/players/{id}", get(api::profile))
        .route("/api/players/{id}/matches", get(api::matches))
        .route("/api/players/{id}/series", get(api::series))
        .route("/api/series", get(api::series))
        .route("/api/series/{id}", get(api::one_series))
        .route("/api/replays/{id}", get(api::replay))
        .route("/api/puzzles/{id}", get(api::puzzle))
        .route("/api/tournaments", get(api::tournaments))
        .route("/api/tournaments/{code}", get(tournaments::json))
        .route("/api/tournaments/{code}/calendar.ics", get(tournaments::calendar))
        .route("/api/tournaments/{code}/season", get(tournaments::season))
        .route("/api/tournaments/{code}/{file}", get(tournaments::csv))
        .route_layer(closed())
        .route("/api/schema", get(api::schema))
        .route_layer(limited())
        .route_layer(from_fn(language::speak_english))
        .route_layer(any_origin);
    pages::routes()
        .route_layer(closed())
        .route("/account/key", get(key_cookie::get).put(key_cookie::put))
        .route("/locales/{file}", get(language::file))
        .route("/healthz", get(api::health))
        .route("/healthz/store", get(api::store_health))
        .fallback(get(web::file))
        .layer(limited())
        .merge(api)
        .layer(map_response_with_state(backend.clone(), pages::add_frame))
        .layer(from_fn(language::speak_readers))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        // After the layer: a WebSocket client is turned away with a message that it can read.
        .route("/ws", get(net::upgrade))
        .with_state(backend)
}

async fn turn_away(
    State(backend): Server,
    Extension(peer): Extension<Arc<Peer>>,
    mut request: Request,
    next: Next,
) -> Response {
    match peer.allow_request(&backend.gate, request.headers()) {
        Ok(address) => {
            request.extensions_mut().insert(ClientAddress(address));
            next.run(request).await
        }
        // Someone who has just followed an invitation has no script yet that could try again.
        Err(refusal) if wants_page(request.headers()) => {
            ([(REFRESH, "5")], pages::Problem::from(refusal)).into_response()
        }
        Err(refusal) => Failure(refusal).into_response(),
    }
}

fn wants_page(headers: &HeaderMap) -> bool {
    headers.get(ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"))
}
