//! The room's chat.

use std::collections::{HashSet, VecDeque};

use downstack_protocol::{MAX_CHAT_CHARS, PlayerId, RoomInfo, ToServer, clean_text};

use crate::app::App;
use crate::controls::Action;
use crate::draw::{AMBER, DIM, Face};
use crate::egui::{Align2, Rect, RichText, ScrollArea, Ui, vec2};
use crate::frame::Frame;
use crate::session::Session;
use crate::ui::widgets::{text_field, with_key};
use crate::words;

const LINES_KEPT: usize = 100;
const SECONDS_OVER_GAME: f64 = 6.0;
const LOG_HEIGHT: f32 = 170.0;

struct Line {
    player: PlayerId,
    name: String,
    text: String,
    time: f64,
}

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<Line>,
    draft: String,
    /// Each with whether it is for the whole room.
    muted: HashSet<(PlayerId, bool)>,
}

impl Chat {
    pub fn hear(
        &mut self,
        app: &mut App,
        frame: &Frame,
        player: PlayerId,
        name: String,
        text: String,
    ) {
        if self.muted.contains(&(player, false)) {
            return;
        }
        app.platform.cover(frame.egui, &text);
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(Line { player, name, text: clean_text(&text), time: app.time });
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        frame: &Frame,
        session: &Session,
        room: &RoomInfo,
    ) {
        let everyone = || {
            room.players
                .iter()
                .map(|it| it.name.as_str())
                .chain(room.audience.iter().map(|it| it.name.as_str()))
        };
        let log = ScrollArea::vertical()
            .id_salt("chat")
            .max_height(LOG_HEIGHT)
            .min_scrolled_height(LOG_HEIGHT);
        log.auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.spacing_mut().item_spacing.y = 3.0;
            for line in &self.lines {
                ui.horizontal_wrapped(|ui| {
                    ui.label(
                        RichText::new(words::distinct_name(line.player, &line.name, everyone()))
                            .small()
                            .color(AMBER),
                    );
                    ui.label(RichText::new(&line.text).small());
                });
            }
        });
        let hint = with_key(app, "Say something", Action::Room);
        let (field, entered) = text_field(ui, app, &mut self.draft, &hint, |field| {
            field.char_limit(MAX_CHAT_CHARS).desired_width(f32::INFINITY)
        });
        if frame.pressed(Action::Room) {
            field.request_focus();
        }
        if entered && !self.draft.trim().is_empty() {
            session.send(ToServer::Chat { text: std::mem::take(&mut self.draft) });
        }
    }

    /// The last line, for a few seconds, where it covers no board.
    pub fn show_recent(&self, frame: &Frame, time: f64, area: Rect) {
        if let Some(line) = self.lines.back().filter(|line| time < line.time + SECONDS_OVER_GAME) {
            let text = format!("{}: {}", line.name, line.text);
            frame.canvas.text_within(
                area.width() / 2.0,
                area.left_top() + vec2(12.0, -4.0),
                Align2::LEFT_TOP,
                text,
                Face::Text(15.0),
                DIM,
            );
        }
    }

    pub fn mute_boxes(&mut self, ui: &mut Ui, session: &Session, player: PlayerId, is_host: bool) {
        for (everyone, label) in [(false, "Mute for me"), (true, "Mute for everyone")]
            .into_iter()
            .take(1 + usize::from(is_host))
        {
            let mut muted = self.muted.contains(&(player, everyone));
            if ui.checkbox(&mut muted, label).changed() {
                session.send(ToServer::Mute { player, muted, everyone });
                _ = if muted {
                    self.muted.insert((player, everyone))
                } else {
                    self.muted.remove(&(player, everyone))
                };
                self.lines.retain(|line| !muted || line.player != player);
            }
        }
    }
}
