//! A series, and the table in which other pages list some.

use axum::extract::{Path, State};
use downstack_protocol::records::{Match, SeriesPlayer, StoredSeries};
use downstack_protocol::{SeriesEnding, words};
use maud::{Markup, html};

use super::{Answer, Page, Server, date, player_link, replay_address};
use crate::Shared;
use crate::http::api::number;
use crate::http::tournaments::{self, Occasion};
use crate::tournament::Overruling;

pub async fn page(State(shared): Server, id: Path<String>) -> Answer {
    let (series, occasion) = tournaments::series(&shared, number(id)?).await?;
    let rounds = shared.store.rounds_of_series(series.id).await?;
    let body = html! {
        @if let Some(Occasion { code, name, overruling }) = &occasion {
            p { "A match of " a href={ "tournaments/" (code) } { bdi { (name) } } "." }
            @if let Some(overruling) = overruling { (overruled(overruling, series.rated)) }
        }
        table {
            thead { tr { th { "Player" } th.number { "Rounds won" } th.number { "Rating" } } }
            tbody {
                @for it in &series.players {
                    tr.won[it.won && !series.overruled] {
                        td { (player_link(it.player, &it.name)) }
                        td.number { (it.wins) }
                        td.number { (it.rating_change.map_or("–".into(), words::change)) }
                    }
                }
            }
        }
        h2 { "Rounds" }
        table {
            thead { tr { th { "Round" } th { "Winner" } th.number { "Length" } th { "Replay" } } }
            tbody { @for (number, it) in (1..).zip(&rounds) { (round_row(&shared, number, &it.round)) } }
        }
    };
    Ok(Page::new(headline(&series), summary(&series), body))
}

fn overruled(overruling: &Overruling, is_rated: bool) -> Markup {
    html! {
        p.notice {
            "This result was overruled. "
            @match overruling {
                Overruling::Awarded { winner, score } => {
                    "An organiser gave the match to " (player_link(winner.player, &winner.name))
                    @if let Some([won, lost]) = score { ", " (won) "–" (lost) }
                    "."
                }
                Overruling::Undone => "An organiser undid the match, so it does not count in the tournament.",
            }
            @if is_rated { " Ratings stay as they are." }
        }
    }
}

fn round_row(shared: &Shared, number: u32, round: &Match) -> Markup {
    let winners: Vec<&str> = round.players.iter().filter(|it| it.won).map(|it| &*it.name).collect();
    html! {
        tr {
            td { (number) }
            td { @if winners.is_empty() { span.dim { "Nobody" } } @else { bdi { (winners.join(", ")) } } }
            td.number { (words::clock(round.ticks)) }
            td {
                @if round.has_replay { a href=(replay_address(shared, round.id)) { "Watch" } }
                @else { span.dim { "gone" } }
            }
        }
    }
}

fn headline(series: &StoredSeries) -> String {
    let name = |it: &SeriesPlayer| it.name.clone();
    match &series.players[..] {
        [one, other] => format!("{} vs {} ({}–{})", one.name, other.name, one.wins, other.wins),
        players => {
            let first = players.first().map(name).unwrap_or_default();
            format!("{first} and {}", words::count(series.seats.saturating_sub(1).into(), "other"))
        }
    }
}

fn summary(series: &StoredSeries) -> String {
    let ending = match series.reason {
        _ if series.overruled => Some("overruled"),
        SeriesEnding::Forfeit => Some("won by forfeit"),
        SeriesEnding::Draw => Some("drawn"),
        SeriesEnding::Abandoned | SeriesEnding::Stopped => Some("not finished"),
        _ => None,
    };
    words::dotted([
        Some(words::rule_set(series.rule_set()).into()),
        Some(format!("first to {}", series.first_to)),
        Some(if series.rated { "rated" } else { "unrated" }.into()),
        ending.map(String::from),
        Some(date(series.ended_at)),
    ])
}

pub fn table(series: &[StoredSeries]) -> Markup {
    html! {
        @if series.is_empty() { p.dim { "There are none yet." } }
        @else {
            table {
                thead { tr { th { "Series" } } }
                tbody {
                    @for it in series {
                        tr { td { a href={ "series/" (it.id) } { (headline(it)) } small { (summary(it)) } } }
                    }
                }
            }
        }
    }
}
