//! A player: their rating, their bests and their series.

use axum::extract::{Path, State};
use downstack_protocol::records::{Profile, Tally};
use downstack_protocol::{PlayerId, words};
use maud::{Markup, html};

use super::names::People;
use super::{Answer, Page, Server, pager, series};
use crate::http::api::{Asked, number, options};

pub async fn page(State(backend): Server, id: Path<String>, asked: Asked) -> Answer {
    let (player, page) = (PlayerId(number(id)?), options(asked)?.page);
    let profile = backend.store.profile(player, None).await?;
    let played = backend.store.series(Some(player), page, None).await?;
    let moderators = People::moderators(&backend).await;
    let people =
        People::new(series::people_in(&played.items).chain([(player, &*profile.name)]), moderators);
    let summary = words::dotted([
        Some(format!("Rating {}", words::rating(profile.rating, profile.provisional))),
        Some(words::count(profile.rated_games.into(), "rated game")),
        Some(format!("player #{player}")),
    ]);
    let body = html! {
        p { (people.mark(player)) }
        table {
            thead { tr { th { "Versus" } th.number { "Won" } th.number { "Lost" } th.number { "Undecided" } } }
            tbody { (tally_row("Series", profile.series)) (tally_row("Rounds", profile.rounds)) }
        }
        @if let Some(averages) = profile.averages {
            p { (format!(
                "In duels: {:.2} pieces a second, and {:.1} attack a minute.",
                averages.pieces_per_second, averages.attack_per_minute
            )) }
        }
        (bests(&profile))
        h2 { "Latest series" }
        (series::table(&people, &played.items))
        (pager(&format!("players/{player}?"), page, played.more))
    };
    Ok(Page::new(people.name(player, &profile.name), summary, body))
}

fn tally_row(name: &str, Tally { wins, losses, draws, .. }: Tally) -> Markup {
    html! { tr { td { (name) } td.number { (wins) } td.number { (losses) } td.number { (draws) } } }
}

fn bests(profile: &Profile) -> Markup {
    let records = profile.bests();
    html! {
        @if !records.is_empty() {
            h2 { "Personal bests" }
            table {
                thead { tr { th { "Mode" } th { "Rules" } th.number { "Best" } } }
                tbody {
                    @for record in records {
                        tr {
                            td { (words::mode(record.mode)) }
                            td { (words::rule_set(record.rules)) }
                            td.number { (words::record(record.mode, record.value)) }
                        }
                    }
                }
            }
        }
    }
}
