//! What is going on now, and what has just been.

use axum::extract::State;
use downstack_protocol::tournament::{TournamentListing, TournamentPhase};
use downstack_protocol::{Phase, RoomListing, t, words};
use maud::{Markup, html};

use super::names::{People, isolated, markup};
use super::{Answer, Page, Server, date, pager, series};
use crate::backend::Backend;
use crate::http::api::Asked;
use crate::http::failure::Failure;

pub async fn page(State(backend): Server, asked: Asked) -> Answer {
    let page = asked?.page;
    let rooms = backend.public_rooms(page).await?;
    let mut tournaments = backend.public_tournaments(page).await?;
    let online = backend
        .hub
        .ask(|lobby| lobby.places.accounts_online())
        .await
        .ok_or_else(Failure::closing)?;
    tournaments.items.retain(|it| it.phase != TournamentPhase::Finished);
    // Games go on without the database, and so does this page.
    let finished = backend.store.finished_tournaments().await.unwrap_or_default();
    let recent = backend.store.series(None, 0, None).await.map(|it| it.items).unwrap_or_default();
    let seated = rooms.items.iter().flat_map(RoomListing::people);
    let people = People::new(seated.chain(series::people_in(&recent)), Vec::new());
    let body = html! {
        @if !tournaments.items.is_empty() {
            h2 { (t!("tournaments")) }
            table { thead { tr { th { (t!("name-of-thing")) } } } tbody { @for it in &tournaments.items { (tournament_row(it)) } } }
        }
        h2 { (t!("rooms")) }
        @if rooms.items.is_empty() { p.dim { (t!("no-public-room-is-open")) } }
        @else {
            table {
                thead { tr { th { (t!("players")) } th.number { (t!("room")) } } }
                tbody { @for room in &rooms.items { (room_row(&backend, &people, room)) } }
            }
        }
        (pager("live?", page, rooms.more || tournaments.more))
        @if !finished.is_empty() {
            h2 { (t!("finished-tournaments")) }
            table {
                thead { tr { th { (t!("name-of-thing")) } th.number { (t!("date")) } } }
                tbody {
                    @for (code, name, at) in &finished {
                        tr { td { a href={ "tournaments/" (code) } { bdi { (name) } } } td.number { (date(*at)) } }
                    }
                }
            }
        }
        h2 { (t!("latest-series")) }
        (series::table(&people, &recent))
    };
    let summary = t!("players-online", players = t!("player-count", count = online));
    Ok(Page { root: "./", refreshes: true, ..Page::new(t!("live-now"), summary, body) })
}

fn tournament_row(it: &TournamentListing) -> Markup {
    html! {
        tr { td {
            a href={ "tournaments/" (it.tournament) } { bdi { (it.settings.name) } }
            small { (super::times::start(&it.settings, it.phase)) " " (words::tournament_listing(it)) }
        } }
    }
}

fn room_row(backend: &Backend, people: &People, room: &RoomListing) -> Markup {
    let state = if room.phase == Phase::Waiting { t!("waiting") } else { t!("live") };
    html! {
        tr {
            td {
                (markup(&words::who_is_seated(room, |player, name| people.name(player, name))))
                small { (markup(&words::dotted([
                    Some(state.into()),
                    (!room.settings.name.is_empty()).then(|| isolated(&room.settings.name)),
                    Some(words::room(&room.settings)),
                ]))) }
            }
            td.number {
                @if backend.web.is_present() { a.good href={ "./?watch=" (room.room) } { (t!("watch")) " " (room.room) } }
                @else { (room.room) }
            }
        }
    }
}
