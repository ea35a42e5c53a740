//! The chat of a room or a tournament.

use downstack_protocol::{MAX_CHAT_CHARS, ToServer, is_visible, namesakes};
use egui::{Margin, ScrollArea, SidePanel, TopBottomPanel, Ui};

use super::buttons::with_key;
use super::field::Field;
use super::text::Text;
use crate::app::App;
use crate::controls::Action;
use crate::draw::{AMBER, PANEL, TEAL, TEXT};
use crate::frame::Frame;
use crate::online::{Chat, ChatLine, Delivery, FrameState};
use crate::words;

#[derive(Clone, Copy)]
pub enum Channel {
    Room,
    Tournament,
}

impl Channel {
    fn chat(self, app: &mut App) -> Option<&mut Chat> {
        match self {
            Channel::Room => app.room_session.as_mut().map(|session| &mut session.chat),
            Channel::Tournament => app.tournament_session.as_mut().map(|session| &mut session.chat),
        }
    }

    fn message(self, app: &App, text: String) -> ToServer {
        match (self, &app.tournament_session) {
            (Channel::Tournament, Some(open)) => {
                ToServer::TournamentChat { tournament: open.code, text }
            }
            _ => ToServer::Chat { text },
        }
    }
}

fn backing() -> egui::Frame {
    egui::Frame::new().fill(PANEL).inner_margin(Margin::symmetric(12, 8))
}

/// Beside the page, or on a narrow screen below it. It comes before the page's own panels.
pub fn panel(app: &mut App, frame: &Frame, channel: Channel) {
    let screen = frame.egui.screen_rect();
    if frame.is_narrow() {
        TopBottomPanel::bottom("chat").frame(backing()).show(frame.egui, |ui| {
            let lines = channel.chat(app).map_or(0, |chat| chat.lines.len());
            if lines > 0 {
                log(ui, app, channel, (26.0 * lines as f32).min(screen.height() / 6.0));
            }
            field(ui, app, frame, channel);
        });
    } else {
        let panel = SidePanel::right("chat beside").frame(backing()).resizable(false);
        panel.exact_width(0.3 * screen.width()).show(frame.egui, |ui| {
            ui.add(Text::note("Chat"));
            log(ui, app, channel, ui.available_height() - ui.spacing().interact_size.y - 10.0);
            field(ui, app, frame, channel);
        });
    }
}

/// For someone who was typing when the boards came up.
pub fn field_alone(app: &mut App, frame: &Frame) {
    TopBottomPanel::bottom("chat field")
        .frame(backing())
        .show(frame.egui, |ui| field(ui, app, frame, Channel::Room));
}

/// With what tells them from others.
pub fn speaker_of(state: &FrameState, line: &ChatLine) -> String {
    line.speaker
        .as_ref()
        .map_or("Server".into(), |(player, name)| state.distinct_name(*player, name))
}

fn log(ui: &mut Ui, app: &mut App, channel: Channel, height: f32) {
    let (state, info) = (app.frame_state.clone(), app.tournament());
    let (state, Some(chat)) = (&*state, channel.chat(app)) else { return };
    let host = state.room.as_ref().map(|room| room.host);
    let in_room = state.room.iter().flat_map(|room| room.people());
    let namesakes =
        namesakes(chat.speakers().chain(in_room).chain(info.iter().flat_map(|it| it.people())));
    let scroll = ScrollArea::vertical().id_salt("chat").auto_shrink(false).stick_to_bottom(true);
    scroll.max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 3.0);
        for line in &chat.lines {
            let player = line.speaker.as_ref().map(|speaker| speaker.0);
            // A name cannot take a tag's colour, so nobody can pass for the host or the server.
            let tag = match player {
                None => "announcement",
                Some(_) if line.delivery == Delivery::Refused => "not sent",
                Some(_) if line.delivery == Delivery::Unknown => "maybe not sent",
                Some(_) if line.delivery != Delivery::Delivered => "sending…",
                Some(_) if player == host => "host",
                Some(player) if info.as_ref().is_some_and(|it| it.is_organiser(player)) => {
                    "organiser"
                }
                Some(_) => "",
            };
            let colour = if player == Some(state.me) { TEAL } else { AMBER };
            ui.horizontal_wrapped(|ui| {
                if !tag.is_empty() {
                    ui.add(Text::note(tag));
                }
                if let Some((player, name)) = &line.speaker {
                    if chat.moderators.contains(player) {
                        ui.add(Text::moderators_mark());
                    }
                    let name = words::distinct_name(*player, name, &namesakes);
                    ui.add(Text::note(name).colour(colour).one_line());
                }
                ui.add(Text::note(&line.text).colour(TEXT));
            });
        }
    });
}

fn field(ui: &mut Ui, app: &mut App, frame: &Frame, channel: Channel) {
    let Some(chat) = channel.chat(app) else { return };
    let (mut draft, is_open) = (std::mem::take(&mut chat.draft), chat.is_open);
    let is_wanted = std::mem::take(&mut chat.is_wanted) || frame.pressed(Action::Room);
    let hint = if is_open && !app.is_touch() {
        "Enter sends, Esc leaves".into()
    } else {
        with_key(app, "Say something", Action::Room)
    };
    let field = Field::new("Chat", &mut draft, MAX_CHAT_CHARS).hint(hint).empties_on_enter();
    let typed = field.show(ui, app);
    if is_wanted {
        typed.response.request_focus();
    }
    let entered = typed.entered.filter(|text| is_visible(text));
    if let Some(text) = &entered {
        app.send(channel.message(app, text.clone()));
    }
    let (me, time) = ((app.frame_state.me, app.name()), app.time);
    if let Some(chat) = channel.chat(app) {
        if let Some(text) = entered {
            chat.sent(me, &text, time);
        }
        chat.draft = draft;
        chat.is_open = typed.response.has_focus();
    }
}
