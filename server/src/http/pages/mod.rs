//! Plain pages, for anyone with a browser. Their links are relative, so that a proxy can put the
//! server under a prefix.

mod about;
mod leaderboards;
mod live;
mod names;
mod player;
mod season;
mod series;
mod times;
mod tournament;
mod trends;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_LENGTH, CONTENT_SECURITY_POLICY};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use downstack_protocol::{Language, t, words};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::failure::Failure;
use super::state::Server;
use crate::backend::{Backend, site_name};

type Answer = Result<Page, Problem>;

const REFRESH_SECONDS: u32 = 20;

/// Stands in a sentence for the markup that [`filled`] puts there, since word order is the catalogue's.
const GAP: char = '\u{fffc}';

fn filled(sentence: &str, markup: Markup) -> Markup {
    let (before, after) = sentence.split_once(GAP).unwrap_or((sentence, ""));
    html! { (before) (markup) (after) }
}

pub fn routes() -> Router<Arc<Backend>> {
    Router::new()
        .route("/about", get(about::page))
        .route("/privacy", get(async || Redirect::to("about#stored")))
        .route("/live", get(live::page))
        .route("/tournaments", get(async || Redirect::to("live")))
        .route("/tournaments/{code}", get(tournament::page))
        .route("/series/{id}", get(series::page))
        .route("/players/{id}", get(player::page))
        .route("/leaderboards", get(async || Redirect::to("leaderboards/rating")))
        .route("/leaderboards/{board}", get(leaderboards::page))
}

/// As a response it has no body until [`add_frame`] has seen it.
#[derive(Clone)]
pub struct Page {
    /// In this and the summary, whatever a person wrote is [`names::isolated`].
    title: String,
    /// A line under the title, which is also the text of a link's preview.
    summary: String,
    body: Markup,
    /// The way from its address to the server's.
    root: &'static str,
    refreshes: bool,
}

impl Page {
    fn new(title: impl Into<String>, summary: impl Into<String>, body: Markup) -> Page {
        Page { title: title.into(), summary: summary.into(), body, root: "../", refreshes: false }
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        ([(CONTENT_SECURITY_POLICY, times::POLICY.as_str())], Extension(self), Html(""))
            .into_response()
    }
}

/// Puts any page inside what all of this server's share.
pub async fn add_frame(State(backend): Server, mut response: Response) -> Response {
    if let Some(page) = response.extensions_mut().remove::<Page>() {
        response.headers_mut().remove(CONTENT_LENGTH);
        *response.body_mut() = page.framed(site_name(&backend.about.name)).into_string().into();
    }
    response
}

impl Page {
    fn framed(self, site: &str) -> Markup {
        let (title, summary) = (names::plain(&self.title), names::plain(&self.summary));
        html! {
            (DOCTYPE)
            html lang=(Language::current().tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    @if self.refreshes { meta http-equiv="refresh" content=(REFRESH_SECONDS); }
                    base href=(self.root);
                    title { (title) @if title != site { " – " (site) } }
                    meta name="description" content=(summary);
                    meta property="og:title" content=(title);
                    meta property="og:description" content=(summary);
                    meta property="og:site_name" content=(site);
                    meta property="og:type" content="website";
                    link rel="icon" href="data:,";
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body {
                    nav {
                        a.brand href="./" { bdi { (site) } }
                        a href="live" { (t!("live-page")) }
                        a href="leaderboards/rating" { (t!("leaderboards")) }
                        a href="about" { (t!("about-page")) }
                    }
                    main {
                        h1 { (names::markup(&self.title)) }
                        p.dim { (names::markup(&self.summary)) }
                        (self.body) }
                    @if self.body.0.contains("<time ") { script { (PreEscaped(times::SCRIPT)) } }
                }
            }
        }
    }
}

/// It is sent to the address that was asked for.
pub fn password_form(message: String) -> Page {
    let form = html! {
        form.buttons method="post" {
            input type="password" name="password" aria-label=(t!("servers-password")) autofocus required;
            button.button { (t!("go-in")) }
        }
    };
    Page::new(t!("password"), message, form)
}

/// In place of the game.
pub fn no_web_client() -> Page {
    let body = html! {
        p.buttons { a.button href="live" { (t!("see-what-is-live")) } }
        p { (t!("to-add-web-client-whoever")) }
        pre { "cargo host" }
        p { (t!("for-server-is-installed-elsewhere")) }
    };
    let summary = t!("it-has-no-web-client");
    Page { root: "./", ..Page::new(t!("downstack-server-is-running"), summary, body) }
}

/// A refusal as a page.
pub struct Problem(Failure);

impl<T: Into<Failure>> From<T> for Problem {
    fn from(cause: T) -> Problem {
        Problem(cause.into())
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let (status, message) = (self.0.status(), self.0.0.text());
        let title =
            if status == StatusCode::NOT_FOUND { t!("not-found") } else { t!("did-not-work") };
        (
            status,
            Page::new(title, message, html! { a.button href="live" { (t!("see-what-is-live")) } }),
        )
            .into_response()
    }
}

/// It opens in the game, or is the file where the server has no web client.
fn replay_address(backend: &Backend, id: u64) -> String {
    if backend.web.is_present() { format!("./?replay={id}") } else { format!("api/replays/{id}") }
}

/// `address` ends where a parameter can follow.
fn pager(address: &str, page: u32, more: bool) -> Markup {
    html! {
        p.buttons {
            @if page > 0 { a.button href={ (address) "page=" (page - 1) } { (t!("previous-page")) } }
            @if more { a.button href={ (address) "page=" (page + 1) } { (t!("next-page")) } }
        }
    }
}

/// Such as "29 Dec 2026".
fn date(unix_time: i64) -> String {
    let time = jiff::Timestamp::from_second(unix_time).unwrap_or_default();
    let day = jiff::tz::Offset::UTC.to_datetime(time);
    words::date(day.year(), day.month(), day.day())
}
