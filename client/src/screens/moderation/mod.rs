//! A moderator's screen: who is here, what can be done about them, and what has been.

mod person;
mod place;
mod reports;

use downstack_protocol::moderation::{Act, EVENING_HOURS, Overview, PersonStatus};
use downstack_protocol::{MAX_CHAT_CHARS, MAX_NAME_CHARS, PlayerId, ToServer, is_visible, t};
use egui::Ui;

use crate::app::{Context, Query};
use crate::frame::Frame;
use crate::online::look_up;
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Field, Submission, Text, server_state};
use crate::words;

const REFRESH_SECONDS: f64 = 2.0;
const WIDTH: f32 = 720.0;

pub struct Moderation {
    overview: Query<Overview>,
    search: String,
    announcement: String,
    chosen: Option<person::Form>,
    place: place::Form,
    submission: Submission,
}

impl Moderation {
    pub fn new(cx: &Context, player: Option<PlayerId>) -> Moderation {
        let search = player.map(|player| format!("#{player}")).unwrap_or_default();
        Moderation {
            overview: Query::default(),
            search,
            announcement: String::new(),
            chosen: player.map(person::Form::new),
            place: place::Form::new(cx),
            submission: Submission::default(),
        }
    }

    fn body(&mut self, ui: &mut Ui, cx: &Context, overview: &Overview) -> Option<Act> {
        match reports::show(ui, cx, overview) {
            Some(reports::Click::Close(report)) => return Some(Act::CloseReport { report }),
            Some(reports::Click::Options(player)) => {
                self.search = format!("#{player}");
                self.chosen = Some(person::Form::new(player));
            }
            None => {}
        }
        let field =
            Field::new(t!("announcement-to-everyone"), &mut self.announcement, MAX_CHAT_CHARS);
        let announces = field.with_button(ui, cx, t!("announce")) && is_visible(&self.announcement);
        let mut act =
            announces.then(|| Act::Announce { message: std::mem::take(&mut self.announcement) });
        let mut closed = overview.closed_for_s.is_some();
        if ui.checkbox(&mut closed, t!("closed-to-new-accounts")).changed() {
            act = Some(Act::CloseToNewAccounts { closed });
        }
        ui::note(
            ui,
            match overview.closed_for_s {
                Some(left) => {
                    t!(
                        "it-opens-again-within-hours",
                        hours = t!("hour-count", count = left.div_ceil(3600))
                    )
                }
                None => t!("closing-it-for-evening-hours", hours = EVENING_HOURS),
            },
        );
        ui.separator();
        self.people(ui, cx, overview);
        self.place.show(ui, cx);
        let entries = overview.log.iter().map(|entry| {
            vec![Cell::<()>::Noted(
                Text::note(entry.sentence()).colour(crate::draw::TEXT),
                words::ago(cx.date - entry.at),
                None,
            )]
        });
        if !overview.log.is_empty() {
            ui::table(ui, &[Column::main(t!("what-has-been-done"))], entries);
        }
        act
    }

    fn people(&mut self, ui: &mut Ui, cx: &Context, overview: &Overview) {
        Field::new(t!("find-by-name-or-number"), &mut self.search, MAX_NAME_CHARS).show(ui, cx);
        let row = |it: &PersonStatus| {
            let options = if it.player == cx.frame_state.me {
                Cell::Empty
            } else {
                Cell::Button(t!("options"), it.player)
            };
            vec![
                Cell::Noted(Text::new(&it.name).person(it.player), person::status(it), None),
                options,
            ]
        };
        let columns = [Column::main(t!("people")), Column::fixed("", 78.0)];
        if let Some(player) = ui::table(ui, &columns, overview.people.iter().map(row)) {
            self.chosen = Some(person::Form::new(player));
        }
        if overview.more {
            ui::note(ui, t!("there-are-more-type-name"));
        } else if overview.people.is_empty() {
            ui::note(ui, t!("nobody-has-name-or-number"));
        }
    }
}

impl Screen for Moderation {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        if self.submission.is_acknowledged(cx) {
            self.overview.ask_again();
        }
        self.overview.ask_every(REFRESH_SECONDS, cx, look_up::moderation(&self.search));
        let overview = self.overview.answer().cloned();
        let act = ui::page(cx, frame, t!("moderate"), WIDTH, |ui| {
            server_state::show(ui, cx);
            self.submission.show(ui);
            self.body(ui, cx, overview.as_ref()?)
        });
        let mut people = overview.iter().flat_map(|overview| &overview.people);
        let chosen = self
            .chosen
            .as_mut()
            .and_then(|form| Some((people.find(|it| it.player == form.player)?, form)));
        if let Some((status, form)) = chosen
            && (ui::modal(frame, "moderated", |ui| form.show(ui, cx, status))
                || frame.take_escape())
        {
            self.chosen = None;
            self.overview.ask_again();
        }
        if let Some(act) = act {
            self.submission.send(cx, ToServer::Moderate(act));
        }
    }
}
