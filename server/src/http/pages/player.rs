//! A player: their rating, their progress, their bests and their series.

use axum::extract::{Path, State};
use downstack_protocol::records::{Profile, Tally};
use downstack_protocol::{PlayerId, t, words};
use maud::{Markup, html};

use super::names::People;
use super::{Answer, Page, Server, pager, series, trends};
use crate::http::api::{Asked, number};

pub async fn page(State(backend): Server, id: Path<String>, asked: Asked) -> Answer {
    let (player, page) = (PlayerId(number(id)?), asked?.page);
    let profile = backend.store.profile(player, None).await?;
    let played = backend.store.series(Some(player), page, None).await?;
    let moderators = People::moderators(&backend).await;
    let people =
        People::new(series::people_in(&played.items).chain([(player, &*profile.name)]), moderators);
    let summary = words::dotted([
        Some(t!("rating-is", rating = words::rating(profile.rating, profile.provisional))),
        Some(t!("rated-game-count", count = profile.rated_games)),
        Some(t!("player-with-number", player = player)),
    ]);
    let body = html! {
        p { (people.mark(player)) }
        @if backend.web.is_present() {
            p.buttons { a.button href={ "./?player=" (player) } { (t!("challenge-or-follow-in-game")) } }
        }
        table {
            thead { tr { th { (t!("versus")) } th.number { (t!("won")) } th.number { (t!("lost")) } th.number { (t!("undecided")) } } }
            tbody { (tally_row(t!("series"), profile.series)) (tally_row(t!("rounds"), profile.rounds)) }
        }
        @if let Some(record) = &profile.puzzles { p { (words::progress::puzzles(record)) } }
        (trends::charts(&profile.trends))
        (bests(&profile))
        h2 { (t!("latest-series")) }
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
            h2 { (t!("personal-bests")) }
            table {
                thead { tr { th { (t!("mode")) } th { (t!("rules")) } th.number { (t!("best")) } } }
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
