//! The operator's routes.

use std::sync::Arc;

use axum::extract::{FromRequest, Request, State};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use downstack_engine::{Mode, RuleSet};
use downstack_protocol::{ErrorCode, PlayerId, RoomInfo, phrase};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::failure::Failure;
use super::state::Server;
use crate::backend::Backend;
use crate::gate::is_same_secret;
use crate::hub::{LobbyCommand, Reply};
use crate::moderation::Authority;
use crate::saver::show_ratings;
use crate::store::{no_record_of, not_done};

type Done = Result<Json<Value>, Failure>;

pub fn admin_routes(backend: Arc<Backend>) -> Router {
    Router::new()
        .route("/admin/rooms", get(rooms))
        .route("/admin/reports", get(reports))
        .route("/admin/close_report", post(close_report))
        .route("/admin/announce", post(announce))
        .route("/admin/kick", post(kick))
        .route("/admin/ban", post(ban))
        .route("/admin/unban", post(unban))
        .route("/admin/strike", post(strike))
        .route("/admin/reset_rating", post(reset_rating))
        .route(
            "/admin/bans",
            get(async |State(backend): Server| Json(backend.store.bans().clone())),
        )
        .layer(from_fn_with_state(backend.clone(), require_token))
        .route("/metrics", get(metrics))
        .with_state(backend)
}

async fn require_token(
    State(backend): Server,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let given = request
        .headers()
        .get(AUTHORIZATION)
        .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    match (&backend.config.admin_token, given) {
        (Some(token), Some(given)) if is_same_secret(token, given) => Ok(next.run(request).await),
        (Some(_), _) => {
            Err(Failure::new(ErrorCode::NotAllowed, phrase!("send-admin-token-as-authorization")))
        }
        (None, _) => {
            Err(Failure::new(ErrorCode::NotAllowed, phrase!("these-routes-are-closed-until")))
        }
    }
}

/// A JSON body whatever its content type says, since `curl -d` calls it a form.
struct Body<T>(T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, Failure> {
        let bad = |cause: String| {
            Failure::new(ErrorCode::BadMessage, phrase!("body-is-wrong-cause", cause = cause))
        };
        let text = String::from_request(request, state)
            .await
            .map_err(|rejection| bad(rejection.body_text()))?;
        serde_json::from_str(&text).map(Body).map_err(|error| bad(error.to_string()))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Announcement {
    message: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Target {
    player: PlayerId,
    #[serde(default)]
    reason: String,
    /// For a ban: also the address that the player is connected from.
    #[serde(default)]
    address: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Strike {
    player: PlayerId,
    mode: Mode,
    #[serde(default)]
    rules: RuleSet,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WhichReport {
    report: u64,
}

async fn reports(State(backend): Server) -> Done {
    let (reports, count) = backend.store.reports(100, None).await?;
    Ok(Json(json!({ "reports": reports, "report_count": count })))
}

async fn close_report(
    State(backend): Server,
    Body(WhichReport { report }): Body<WhichReport>,
) -> Done {
    Authority::operator(&backend).close_report(report).await?;
    Ok(Json(json!({ "closed": report })))
}

async fn metrics(State(backend): Server) -> Result<impl IntoResponse, Failure> {
    let stats = backend.hub.ask(|lobby| lobby.stats()).await.ok_or_else(Failure::closing)?;
    Ok((
        [(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        backend.metrics.render(stats, backend.store.health()),
    ))
}

async fn rooms(State(backend): Server) -> Result<Json<Vec<RoomInfo>>, Failure> {
    let replies = backend.order_all(LobbyCommand::Rooms).await;
    backend.require_complete(&replies).await?;
    let mut rooms: Vec<RoomInfo> = replies
        .into_iter()
        .flat_map(|reply| if let Reply::Rooms(rooms) = reply { rooms } else { Vec::new() })
        .collect();
    rooms.sort_by_key(|room| room.room);
    Ok(Json(rooms))
}

async fn announce(
    State(backend): Server,
    Body(Announcement { message }): Body<Announcement>,
) -> Done {
    Authority::operator(&backend).announce(&message).await?;
    Ok(Json(json!({ "announced": true })))
}

async fn kick(State(backend): Server, Body(Target { player, reason, .. }): Body<Target>) -> Done {
    Authority::operator(&backend).kick(player, &reason).await?;
    Ok(Json(json!({ "kicked": player })))
}

async fn ban(
    State(backend): Server,
    Body(Target { player, reason, address }): Body<Target>,
) -> Result<(StatusCode, Json<Value>), Failure> {
    let (ban, _) = Authority::operator(&backend).ban(player, &reason, address).await?;
    if address && ban.address.is_none() {
        let message = phrase!("player-is-banned-but", player = player);
        return Ok((StatusCode::CONFLICT, Json(json!({ "banned": ban, "message": message.text }))));
    }
    Ok((StatusCode::OK, Json(json!({ "banned": ban }))))
}

async fn unban(State(backend): Server, Body(Target { player, .. }): Body<Target>) -> Done {
    Authority::operator(&backend).unban(player).await?;
    Ok(Json(json!({ "unbanned": player })))
}

async fn strike(
    State(backend): Server,
    Body(Strike { player, mode, rules }): Body<Strike>,
) -> Done {
    if !backend.store.strike_record(player, mode, rules).await.map_err(not_done)? {
        let (mode, rules) = (mode.name(), rules.name());
        let message = phrase!("player-has-no-mode", player = player, mode = mode, rules = rules);
        return Err(Failure::new(ErrorCode::NotFound, message));
    }
    let operator = Authority::operator(&backend);
    let (name, mode, rules) = (operator.named(player).await, mode.name(), rules.name());
    operator
        .logged(
            Some(player),
            phrase!("struck-rules-mode-record", rules = rules, mode = mode, name = name),
            Ok(()),
        )
        .await?;
    Ok(Json(json!({ "struck": player })))
}

async fn reset_rating(State(backend): Server, Body(Target { player, .. }): Body<Target>) -> Done {
    if !backend.store.reset_rating(player).await.map_err(not_done)? {
        return Err(no_record_of(player).into());
    }
    show_ratings(&backend, &[player]).await;
    let operator = Authority::operator(&backend);
    operator
        .logged(
            Some(player),
            phrase!("reset-rating-of", name = operator.named(player).await),
            Ok(()),
        )
        .await?;
    Ok(Json(json!({ "reset": player })))
}
