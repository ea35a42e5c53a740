//! The leaderboards.

use axum::extract::{Path, State};
use downstack_engine::{RuleSet, Variant};
use downstack_protocol::records::Ranking;
use downstack_protocol::words;
use maud::{Markup, html};

use super::names::People;
use super::{Answer, Page, Server, pager, replay_address};
use crate::Shared;
use crate::http::api::{Asked, Options, board_named, options};

pub async fn page(State(shared): Server, Path(board): Path<String>, asked: Asked) -> Answer {
    let (variant, Options { page, rules, .. }) = (board_named(&board)?, options(asked)?);
    let rankings = shared.store.leaderboard(variant, rules, page).await?;
    let everyone = rankings.items.iter().map(|it| (it.standing.player, it.standing.name.as_str()));
    let moderators = People::moderators(&shared).await;
    let people = People::new(everyone, moderators);
    let current = |is_current: bool| is_current.then_some("page");
    let body = html! {
        p.buttons {
            @for &it in Variant::ALL.iter().filter(|&&it| it != Variant::Practice) { a.button href=(address(it, rules)) aria-current=[current(it == variant)] { (title(it)) } }
        }
        @if variant != Variant::Versus {
            p.buttons {
                @for &it in RuleSet::ALL {
                    a.button href=(address(variant, it)) aria-current=[current(it == rules)] { (words::rule_set(it)) }
                }
            }
        }
        @if rankings.items.is_empty() { p.dim { "Nobody is on this board yet." } }
        @else {
            table {
                thead { tr { th { "Rank" } th { "Name" } th.number { (value_heading(variant)) } } }
                tbody { @for ranking in &rankings.items { (row(&shared, &people, variant, ranking)) } }
            }
        }
        (pager(&format!("{}&", address(variant, rules)), page, rankings.more))
    };
    let summary = match variant {
        Variant::Versus => "Ratings from duels. One with a question mark has not settled.".into(),
        _ => format!("Each player's best under the {} rules.", words::rule_set(rules)),
    };
    Ok(Page::new(format!("Leaderboard: {}", title(variant)), summary, body))
}

fn address(variant: Variant, rules: RuleSet) -> String {
    let board = if variant == Variant::Versus { "rating" } else { variant.name() };
    format!("leaderboards/{board}?rules={}", rules.name())
}

fn title(variant: Variant) -> &'static str {
    if variant == Variant::Versus { "Rating" } else { words::variant(variant) }
}

fn value_heading(variant: Variant) -> &'static str {
    match variant {
        Variant::Versus => "Rating",
        _ if variant.mode().is_race() => "Time",
        _ => "Score",
    }
}

fn row(
    shared: &Shared,
    people: &People,
    variant: Variant,
    Ranking { standing, provisional, .. }: &Ranking,
) -> Markup {
    let value = match variant {
        Variant::Versus => words::rating(standing.value, *provisional),
        _ => words::record(variant.mode(), standing.value),
    };
    html! {
        tr {
            td { (standing.rank) }
            td { (people.link(standing.player, &standing.name)) }
            td.number {
                @if let Some(id) = standing.replay { a href=(replay_address(shared, id)) { (value) } }
                @else { (value) }
            }
        }
    }
}
