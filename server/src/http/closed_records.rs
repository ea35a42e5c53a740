//! Asking for the server's password before the pages and the JSON routes. A browser gives it once,
//! in a form, and a program with each request.

use axum::extract::{FromRequest, Request, State};
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use super::cookies::Cookie;
use super::failure::Failure;
use super::state::Server;
use super::{pages, wants_page};
use crate::gate::is_same_secret;
use crate::limits::ClientAddress;

#[derive(Default, Deserialize)]
struct Answer {
    password: String,
}

pub async fn require_password(
    State(backend): Server,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    request: Request,
    next: Next,
) -> Response {
    let Some(password) = backend.password().filter(|_| !backend.config.public_records) else {
        return next.run(request).await;
    };
    let (cookie, headers) = (Cookie::new(&backend, "password"), request.headers().clone());
    let pass = backend.store.keyed_hash(&format!("password {password}"));
    let refusal = if request.method() == Method::POST {
        let same_page = same_page(&request);
        let given = Form::<Answer>::from_request(request, &()).await.unwrap_or_default();
        match backend.check_password(address, &given.password).await {
            // Lax, so that a link from a chat leads straight in.
            Ok(()) => {
                return (cookie.set(&headers, &pass, "Path=/; SameSite=Lax"), same_page)
                    .into_response();
            }
            Err(refusal) => refusal,
        }
    } else {
        // Nobody can make up a pass, so one from before a change of password is no guess.
        if cookie.read(&headers).is_some_and(|given| is_same_secret(given, &pass)) {
            return next.run(request).await;
        }
        match backend.check_password(address, &basic_password(&headers).unwrap_or_default()).await {
            Ok(()) => return next.run(request).await,
            Err(refusal) => refusal,
        }
    };
    if wants_page(&headers) {
        (StatusCode::UNAUTHORIZED, pages::password_form(refusal.text())).into_response()
    } else {
        ([(WWW_AUTHENTICATE, "Basic realm=\"Downstack\"")], Failure(refusal)).into_response()
    }
}

/// Relative, since a proxy may have put the server under a prefix.
fn same_page(request: &Request) -> Redirect {
    let name = request.uri().path().rsplit('/').next().unwrap_or_default();
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::to(&format!("./{name}{query}"))
}

/// Any user name will do.
fn basic_password(headers: &HeaderMap) -> Option<String> {
    let encoded = headers.get(AUTHORIZATION)?.to_str().ok()?.strip_prefix("Basic ")?;
    let pair = String::from_utf8(BASE64_STANDARD.decode(encoded).ok()?).ok()?;
    Some(pair.split_once(':')?.1.into())
}
