//! An event's table and its editions, as a part of a tournament's page.

use downstack_protocol::tournament::{Season, TournamentInfo};
use downstack_protocol::{t, words};
use maud::{Markup, html};

use super::date;
use super::names::People;

pub fn table(people: &People, info: &TournamentInfo, season: &Season) -> Markup {
    html! {
        h2 #season { (t!("season-number", season = season.season)) }
        @if season.standings.is_empty() {
            p.dim { (t!("season-is-empty")) }
        } @else {
            table {
                thead { tr {
                    th { (t!("place")) } th { (t!("name")) } th.number { (t!("points")) }
                    th.number { (t!("editions-won")) } th.number.wide { (t!("editions-played")) }
                } }
                tbody { @for it in &season.standings { tr {
                    td { (words::place(it.place)) } td { (people.link(it.player, &it.name)) }
                    td.number { (it.points) } td.number { (it.wins) } td.number.wide { (it.played) }
                } } }
            }
            p.dim { (t!("season-scoring")) }
            table {
                thead { tr { th { (t!("editions")) } th.number { (t!("date")) } } }
                tbody { @for it in &season.editions { tr {
                    td { a href={ "tournaments/" (it.tournament) } { bdi { (it.name) } } }
                    td.number { (date(it.finished_at)) }
                } } }
            }
        }
        @if season.season > 1 {
            p.buttons {
                a.button href={ "tournaments/" (info.lasting_code()) "?season=" (season.season - 1) "#season" } { (t!("earlier-season")) }
            }
        }
    }
}
