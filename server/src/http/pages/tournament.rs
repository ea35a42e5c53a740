//! A tournament: its standings, and its bracket with the replays.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use downstack_protocol::tournament::{
    Entrant, MatchInfo, MatchState, Section, TournamentInfo, TournamentPhase,
};
use downstack_protocol::{t, words};
use maud::{Markup, html};

use super::names::{People, isolated};
use super::{Answer, GAP, Page, Server, filled, pager, replay_address, season, times};
use crate::backend::Backend;
use crate::http::api::Asked;
use crate::http::tournaments::{Report, WhichSeason};

/// The largest elimination fits.
const MATCHES_A_PAGE: usize = 512;

pub async fn page(
    State(backend): Server,
    Path(code): Path<String>,
    asked: Asked,
    which: Result<Query<WhichSeason>, QueryRejection>,
) -> Answer {
    let Query(which) = which?;
    let (server, page) = (backend.clone(), asked?.page);
    let moderators = People::moderators(&backend).await;
    let render = move |report: &Report| {
        let in_table = report
            .season
            .iter()
            .flat_map(|it| &it.standings)
            .map(|it| (it.player, it.name.as_str()));
        let people = People::new(report.info.people().chain(in_table), moderators);
        render(&server, &people, report, page)
    };
    Ok(Report::render(&backend, &code, Some(which), render).await?)
}

fn render(backend: &Backend, people: &People, report: &Report, page: u32) -> Page {
    let (info, code) = (&report.info, report.info.tournament);
    let mut pages = info.matches.chunks(MATCHES_A_PAGE).skip(page as usize);
    let (matches, more) = (pages.next().unwrap_or_default(), pages.next().is_some());
    let body = html! {
        @if !info.settings.description.is_empty() { p { bdi { (info.settings.description) } } }
        p { (words::tournament(&info.settings)) }
        (when(info))
        @if report.is_live && info.phase != TournamentPhase::Finished { (ways_in(backend, info)) }
        @if report.standings().is_empty() { (entrants(people, info)) }
        @else if info.phase == TournamentPhase::Finished || !info.settings.format.eliminates() {
            (standings(people, report))
        }
        @if let Some(season) = &report.season { (season::table(people, info, season)) }
        (bracket(backend, people, report, matches))
        (pager(&format!("tournaments/{code}?"), page, more))
        h2 { (t!("export")) }
        p.buttons {
            a.button href={ "api/tournaments/" (code) "/standings.csv" } { (t!("standings-as-csv")) }
            a.button href={ "api/tournaments/" (code) "/matches.csv" } { (t!("matches-as-csv")) }
            a.button href={ "api/tournaments/" (code) } { (t!("everything-as-json")) }
        }
    };
    let refreshes = info.phase != TournamentPhase::Finished;
    let state = words::tournament_state(info, |it| people.name(it.player, &it.name));
    Page { refreshes, ..Page::new(isolated(&info.settings.name), state, body) }
}

fn when(info: &TournamentInfo) -> Markup {
    html! {
        @if info.phase == TournamentPhase::Open && info.settings.starts_at.is_some() {
            p {
                (times::start(&info.settings, info.phase)) " "
                a href={ "api/tournaments/" (info.lasting_code()) "/calendar.ics" } { (t!("add-to-calendar")) }
            }
        } @else if let Some(end) = info.ends_at.filter(|_| info.phase == TournamentPhase::Running) {
            p { (filled(&t!("ends-at-time", time = GAP), times::time(&info.settings, end))) }
        } @else if let Some(event) = info.event.filter(|_| info.next_edition.is_some()) {
            p.buttons { a.button href={ "tournaments/" (event) } { (t!("next-edition")) } }
        }
    }
}

fn ways_in(backend: &Backend, info: &TournamentInfo) -> Markup {
    let (code, is_open) =
        (info.lasting_code(), info.phase == TournamentPhase::Open || info.is_arena());
    html! {
        @if backend.web.is_present() {
            p.buttons {
                a.button.primary href={ "./?tournament=" (code) } {
                    @if is_open { (t!("enter-the-tournament")) } @else { (t!("open-it-in-game")) }
                }
                a.button href={ "./?projector=" (code) } { (t!("projector")) }
            }
        } @else {
            p { (filled(&t!("to-take-part-open-downstack", code = GAP), html! { b { (code) } })) }
        }
    }
}

fn entrants(people: &People, info: &TournamentInfo) -> Markup {
    html! {
        h2 { (t!("entrants")) }
        @if info.entrants.is_empty() { p.dim { (t!("nobody-has-entered")) } }
        @else {
            table {
                thead { tr { th { (t!("name")) } th.number { (t!("rating")) } } }
                tbody {
                    @for entrant in &info.entrants {
                        tr { (name_cell(people, entrant)) td.number { @if let Some(it) = entrant.rating { (words::rating(it, entrant.provisional)) } } }
                    }
                }
            }
        }
    }
}

fn name_cell(people: &People, entrant: &Entrant) -> Markup {
    html! {
        td {
            (people.link(entrant.player, &entrant.name))
            @if let Some(status) = words::absence(entrant.status) { small { (status) } }
        }
    }
}

fn standings(people: &People, report: &Report) -> Markup {
    let (is_finished, is_arena) =
        (report.info.phase == TournamentPhase::Finished, report.info.is_arena());
    html! {
        h2 { (t!("standings")) }
        table {
            thead {
                tr {
                    th { (t!("place")) } th { (t!("name")) } @if is_arena { th.number { (t!("points")) } } @else { th.number.wide { (t!("seed")) } }
                    th.number { (t!("matches")) } th.number { (t!("rounds")) }
                }
            }
            tbody {
                @for it in report.standings() {
                    tr.won[is_finished && it.place == 1] {
                        td { (words::place(it.place)) }
                        (name_cell(people, it))
                        @if is_arena { td.number { (it.points) } } @else { td.number.wide { (it.seed) } }
                        td.number { (it.wins) "–" (it.losses) }
                        td.number { (it.rounds_won) "–" (it.rounds_lost) }
                    }
                }
            }
        }
        @if let Some(text) = words::how_it_is_ranked(report.info.settings.format) { p.dim { (text) } }
    }
}

fn bracket(backend: &Backend, people: &People, report: &Report, matches: &[MatchInfo]) -> Markup {
    let mut matches: Vec<&MatchInfo> = matches.iter().collect();
    matches.sort_by_key(|it| (it.section, it.round));
    let is_flat = !report.info.settings.format.eliminates();
    html! {
        @for section in matches.chunk_by(|one, other| one.section == other.section) {
            h2 {
                @match section[0].section {
                    Section::Winners => (t!("winners-bracket")),
                    Section::Losers => (t!("losers-bracket")),
                    Section::GrandFinal => (t!("grand-final")),
                    _ => (t!("matches")),
                }
            }
            div.rounds.flat[is_flat] {
                @for round in section.chunk_by(|one, other| one.round == other.round) {
                    section.round {
                        h3 { (round[0].heading()) }
                        div { @for it in round { (card(backend, people, report, it)) } }
                    }
                }
            }
        }
    }
}

fn card(backend: &Backend, people: &People, report: &Report, it: &MatchInfo) -> Markup {
    let has_score = it.state == MatchState::Playing || it.sides.iter().any(|side| side.wins > 0);
    html! {
        div.match.live[it.state == MatchState::Playing] {
            @for side in &it.sides {
                @let name = report.info.side_name(side);
                div.side.won[it.winner.is_some() && it.winner == side.player] {
                    @if let Some(player) = side.player { (people.link(player, &name)) }
                    @else { span.dim { (name) } }
                    @if has_score { span.number { (side.wins) } }
                }
            }
            small {
                @if let Some(id) = it.series.last() { a href={ "series/" (id) } { (t!("match-id", id = it.id)) } }
                @else { span { (t!("match-id", id = it.id)) } }
                @if let Some(remark) = it.remark() { span { (remark) } }
                @if let Some(room) = it.room.filter(|_| backend.web.is_present()) {
                    a.good href={ "./?watch=" (room) } { (t!("watch")) }
                }
                @for (number, replay) in (1..).zip(report.replays(it)) {
                    @if let Some(id) = replay {
                        a href=(replay_address(backend, id)) aria-label=(t!("replay-of-round-number", number = number)) {
                            @if number == 1 { (t!("replay")) " " } (number)
                        }
                    }
                }
            }
        }
    }
}
