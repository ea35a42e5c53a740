//! A series, and the table in which other pages list some.

use axum::extract::{Path, State};
use downstack_protocol::records::{SeriesPlayer, StoredRound, StoredSeries};
use downstack_protocol::{PlayerId, SeriesEnding, t, words};
use maud::{Markup, html};

use super::names::{People, markup};
use super::{Answer, GAP, Page, Server, date, filled, replay_address};
use crate::backend::Backend;
use crate::http::api::number;
use crate::http::tournaments;
use crate::http::tournaments::Occasion;
use crate::tournament::Overruling;

pub async fn page(State(backend): Server, id: Path<String>) -> Answer {
    let (series, occasion) = tournaments::series(&backend, number(id)?).await?;
    let rounds = backend.store.rounds_of_series(series.id).await?;
    let moderators = People::moderators(&backend).await;
    // So that they have the same numbers as in the bracket.
    let entrants =
        occasion.iter().flat_map(|it| &it.entrants).map(|it| (it.player, it.name.as_str()));
    let people = People::new(people_in(std::slice::from_ref(&series)).chain(entrants), moderators);
    let body = html! {
        @if let Some(Occasion { code, name, overruling, .. }) = &occasion {
            p { (filled(&t!("match-of-tournament", tournament = GAP), html! { a href={ "tournaments/" (code) } { bdi { (name) } } })) }
            @if let Some(overruling) = overruling { (overruled(&people, overruling, series.rated)) }
        }
        table {
            thead { tr { th { (t!("player")) } th.number { (t!("rounds-won")) } th.number { (t!("rating")) } } }
            tbody {
                @for it in &series.players {
                    tr.won[it.won && !series.overruled] {
                        td { (people.link(it.player, &it.name)) }
                        td.number { (it.wins) }
                        td.number { (it.rating_change.map_or("–".into(), words::change)) }
                    }
                }
            }
        }
        h2 { (t!("rounds")) }
        table {
            thead { tr { th { (t!("round")) } th { (t!("winner")) } th.number { (t!("length")) } th { (t!("replay")) } } }
            tbody { @for (number, it) in (1..).zip(&rounds) { (round_row(&backend, &people, number, it)) } }
        }
    };
    Ok(Page::new(headline(&people, &series), summary(&series), body))
}

pub fn people_in(series: &[StoredSeries]) -> impl Iterator<Item = (PlayerId, &str)> {
    series.iter().flat_map(|series| &series.players).map(|it| (it.player, it.name.as_str()))
}

fn overruled(people: &People, overruling: &Overruling, is_rated: bool) -> Markup {
    html! {
        p.notice {
            (t!("result-was-overruled")) " "
            @match overruling {
                Overruling::Awarded { winner, score } => {
                    (filled(&t!("organiser-gave-match-to", winner = GAP), html! {
                        (people.link(winner.player, &winner.name))
                        @if let Some([won, lost]) = score { ", " (won) "–" (lost) }
                    }))
                }
                Overruling::Undone => (t!("organiser-undid-match")),
            }
            @if is_rated { " " (t!("ratings-stay-as-they-are")) }
        }
    }
}

fn round_row(backend: &Backend, people: &People, number: u32, round: &StoredRound) -> Markup {
    let winners = round.players.iter().filter(|it| it.won);
    let winners: Vec<String> = winners.map(|it| people.name(it.player, &it.name)).collect();
    html! {
        tr {
            td { (number) }
            td { @if winners.is_empty() { span.dim { (t!("nobody")) } } @else { (markup(&words::list(&winners))) } }
            td.number { (words::clock(round.ticks)) }
            td {
                @if round.has_replay { a href=(replay_address(backend, round.id)) { (t!("watch")) } }
                @else { span.dim { (t!("gone")) } }
            }
        }
    }
}

fn headline(people: &People, series: &StoredSeries) -> String {
    let name = |it: &SeriesPlayer| people.name(it.player, &it.name);
    match &series.players[..] {
        [one, other] => t!(
            "name-vs-other-name-wins",
            name = name(one),
            other_name = name(other),
            wins = one.wins,
            other_wins = other.wins
        ),
        players => {
            let first = players.first().map(name).unwrap_or_default();
            t!(
                "first-and-others",
                first = first,
                others = t!("other-count", count = series.seats.saturating_sub(1))
            )
        }
    }
}

fn summary(series: &StoredSeries) -> String {
    let ending = match series.reason {
        _ if series.overruled => Some(t!("overruled")),
        SeriesEnding::Forfeit => Some(t!("won-by-forfeit")),
        SeriesEnding::Draw => Some(t!("drawn")),
        SeriesEnding::Abandoned | SeriesEnding::Stopped => Some(t!("not-finished-lower")),
        _ => None,
    };
    words::dotted([
        Some(words::rule_set(series.rules).into()),
        Some(t!("first-to", first_to = series.first_to)),
        Some(if series.rated { t!("rated-lower") } else { t!("unrated") }.into()),
        ending.map(String::from),
        Some(date(series.ended_at)),
    ])
}

pub fn table(people: &People, series: &[StoredSeries]) -> Markup {
    html! {
        @if series.is_empty() { p.dim { (t!("there-are-none-yet")) } }
        @else {
            table {
                thead { tr { th { (t!("series")) } } }
                tbody {
                    @for it in series {
                        tr { td { a href={ "series/" (it.id) } { (markup(&headline(people, it))) } small { (summary(it)) } } }
                    }
                }
            }
        }
    }
}
