//! The queue of reports, each with its evidence.

use downstack_protocol::moderation::{OpenReport, Overview};
use downstack_protocol::{PlayerId, t};
use egui::Ui;

use crate::app::Context;
use crate::draw::{AMBER, DIM, Face, TEXT};
use crate::navigation::{ReplaySource, Route};
use crate::ui::{self, Text};
use crate::words;

pub enum Click {
    Options(PlayerId),
    Close(u64),
}

pub fn show(ui: &mut Ui, cx: &Context, overview: &Overview) -> Option<Click> {
    if overview.reports.is_empty() {
        ui::note(ui, t!("no-report-is-waiting"));
        return None;
    }
    ui::section(ui, t!("reports-waiting", count = overview.report_count));
    let mut clicked = None;
    for report in &overview.reports {
        clicked = ui::card().show(ui, |ui| show_one(ui, cx, report)).inner.or(clicked);
    }
    ui.separator();
    clicked
}

fn show_one(ui: &mut Ui, cx: &Context, it: &OpenReport) -> Option<Click> {
    // Always with numbers, since anyone can take the name of the one whom they want blamed.
    let (reported, reporter) = (it.reported.player, it.reporter.player);
    ui.set_width(ui.available_width());
    ui.add(
        Text::new(words::with_number(reported, &it.reported.name))
            .face(Face::TITLE)
            .colour(AMBER)
            .person(reported),
    );
    let about = [
        words::people::reason(it.reason).into(),
        t!("reported-by-name", name = words::with_number(reporter, &it.reporter.name)),
        words::ago(cx.date - it.at),
    ];
    ui.add(Text::note(words::dotted(about.map(Some))).person(reporter));
    if !it.note.is_empty() {
        ui::label(ui, t!("reporters-words", note = it.note));
    }
    for line in &it.chat {
        let colour = if line.player == reported { TEXT } else { DIM };
        ui.add(
            Text::note(format!("{}: {}", words::with_number(line.player, &line.name), line.text))
                .colour(colour),
        );
    }
    let buttons = |ui: &mut Ui| {
        if it.has_replay && ui.button(t!("replay")).clicked() {
            cx.push(Route::Replay(ReplaySource::Report(it.report)));
        }
        let acts = ui.button(t!("act-on-them")).clicked().then_some(Click::Options(reported));
        ui.button(t!("close-the-report")).clicked().then_some(Click::Close(it.report)).or(acts)
    };
    ui.horizontal_wrapped(buttons).inner
}
