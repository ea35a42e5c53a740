//! An event's table over a season, and its editions.

use downstack_protocol::tournament::{Edition, Season, SeasonRow, TournamentInfo};
use downstack_protocol::{namesakes, t};
use egui::Ui;

use crate::app::{Command, Context, Query};
use crate::online::look_up;
use crate::ui::{Cell, Column, Text, server_state};
use crate::{ui, words};

#[derive(Default)]
pub struct Table {
    season: Query<Season>,
    /// How far before the open edition's season the one on show is.
    seasons_back: u32,
}

impl Table {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
        let Some(event) = info.event else { return };
        // Its newest results are stored a moment after the edition's end.
        self.season.ask_every(
            10.0,
            cx,
            look_up::season(event, info.season.saturating_sub(self.seasons_back)),
        );
        server_state::show_problem(ui, &mut self.season);
        let Some(season) = self.season.answer() else { return };
        ui::section(ui, t!("season-number", season = season.season));
        if season.standings.is_empty() {
            ui::note(ui, t!("season-is-empty"));
        } else {
            standings(ui, season);
            editions(ui, cx, season);
        }
        ui.horizontal_wrapped(|ui| {
            if season.season > 1 && ui.button(t!("earlier-season")).clicked() {
                self.seasons_back += 1;
            }
            if self.seasons_back > 0 && ui.button(t!("later-season")).clicked() {
                self.seasons_back -= 1;
            }
        });
    }
}

fn standings(ui: &mut Ui, season: &Season) {
    let namesakes = namesakes(season.standings.iter().map(|it| (it.player, it.name.as_str())));
    let columns = [
        Column::fixed(t!("place"), 50.0),
        Column::main(t!("player")),
        Column::fixed(t!("points"), 56.0),
        Column::optional(t!("editions-won"), 48.0),
        Column::optional(t!("editions-played"), 56.0),
    ];
    let row = |it: &SeasonRow| {
        let name =
            Text::new(words::distinct_name(it.player, &it.name, &namesakes)).person(it.player);
        let counts =
            [it.points, it.wins, it.played].map(|count| Cell::<()>::plain(count.to_string()));
        [Cell::plain(words::place(it.place)), Cell::Text(name)].into_iter().chain(counts).collect()
    };
    ui::table(ui, &columns, season.standings.iter().map(row));
    ui::note(ui, t!("season-scoring"));
}

fn editions(ui: &mut Ui, cx: &Context, season: &Season) {
    let row = |it: &Edition| {
        let name = Cell::Noted(Text::new(&it.name), words::ago(cx.date - it.finished_at), None);
        vec![name, Cell::Button(t!("results-label"), it.tournament)]
    };
    let columns = [Column::main(t!("editions")), Column::fixed("", 76.0)];
    if let Some(code) = ui::table(ui, &columns, season.editions.iter().map(row)) {
        let page = cx.connection.as_ref().map(|it| it.address.page(&words::page_of(code)));
        cx.send(Command::OpenLink(page.unwrap_or_default()));
    }
}
