//! The chat of a room or a tournament.

use downstack_protocol::{MAX_CHAT_CHARS, Watcher, is_visible, namesakes, t};
use egui::{ScrollArea, Sense, SidePanel, TopBottomPanel, Ui, vec2};

use super::buttons::with_key;
use super::field::Field;
use super::text::Text;
use crate::app::{ChatCommand, Command, Context};
use crate::controls::Action;
use crate::draw::{AMBER, PANEL, TEAL, TEXT, space};
use crate::frame::Frame;
use crate::online::{Channel, ChatLine, Delivery, FrameState};
use crate::words;

fn backing() -> egui::Frame {
    egui::Frame::new().fill(PANEL).inner_margin(vec2(space::MEDIUM, space::SMALL))
}

/// Beside the page, or on a narrow screen below it. It comes before the page's own panels.
pub fn panel(cx: &Context, frame: &Frame, channel: Channel) {
    let screen = frame.egui.screen_rect();
    if frame.is_narrow() {
        TopBottomPanel::bottom("chat").frame(backing()).show(frame.egui, |ui| {
            let lines = cx.chat(channel).map_or(0, |chat| chat.lines.len());
            if lines > 0 {
                log(ui, cx, channel, (26.0 * lines as f32).min(screen.height() / 6.0));
            }
            field(ui, cx, frame, channel);
        });
    } else {
        let panel = SidePanel::right("chat beside").frame(backing()).resizable(false);
        panel.exact_width(0.3 * screen.width()).show(frame.egui, |ui| {
            ui.add(Text::note(t!("chat")));
            log(ui, cx, channel, ui.available_height() - ui.spacing().interact_size.y - 10.0);
            field(ui, cx, frame, channel);
        });
    }
}

/// For someone who was typing when the boards came up.
pub fn field_alone(cx: &Context, frame: &Frame) {
    TopBottomPanel::bottom("chat field")
        .frame(backing())
        .show(frame.egui, |ui| field(ui, cx, frame, Channel::Room));
}

/// With what tells them from others.
pub fn speaker_of(state: &FrameState, line: &ChatLine) -> String {
    line.speaker
        .as_ref()
        .map_or(t!("server").into(), |(player, name)| state.distinct_name(*player, name))
}

fn log(ui: &mut Ui, cx: &Context, channel: Channel, height: f32) {
    let (state, info) = (cx.frame_state.clone(), cx.tournament());
    let (state, Some(chat)) = (&*state, cx.chat(channel)) else { return };
    let host = state.room.as_ref().map(|room| room.host);
    let in_room = state.room.iter().flat_map(|room| room.people());
    let namesakes =
        namesakes(chat.speakers().chain(in_room).chain(info.iter().flat_map(|it| it.people())));
    let scroll = ScrollArea::vertical().id_salt("chat").auto_shrink(false).stick_to_bottom(true);
    let log = scroll.max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 3.0);
        for line in &chat.lines {
            let player = line.speaker.as_ref().map(|speaker| speaker.0);
            // A name cannot take a tag's colour, so nobody can pass for the host or the server.
            let tag = match player {
                None => t!("announcement"),
                Some(_) if line.delivery == Delivery::Refused => t!("not-sent"),
                Some(_) if line.delivery == Delivery::Unknown => t!("maybe-not-sent"),
                Some(_) if line.delivery != Delivery::Delivered => t!("sending"),
                Some(_) if player == host => t!("host-lower"),
                Some(player) if info.as_ref().is_some_and(|it| it.is_organiser(player)) => {
                    t!("organiser")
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
                    let name = Text::note(name).colour(colour).one_line();
                    ui.add(if cx.is_touch() { name } else { name.person(*player) });
                }
                ui.add(Text::note(&line.text).colour(TEXT));
            });
        }
    });
    // A line is too low for a finger, so all of the log leads to its speakers.
    if cx.is_touch()
        && ui.interact(log.inner_rect, log.id.with("speakers"), Sense::click()).clicked()
    {
        let mut others: Vec<Watcher> = Vec::new();
        for (player, name) in chat.speakers().filter(|it| it.0 != state.me && it.0.has_account()) {
            others.retain(|it| it.player != player);
            others.insert(0, Watcher { player, name: name.into() });
        }
        cx.open_people(others);
    }
}

fn field(ui: &mut Ui, cx: &Context, frame: &Frame, channel: Channel) {
    let Some(chat) = cx.chat(channel) else { return };
    let (mut draft, is_open) = (chat.draft.clone(), chat.is_open);
    let is_wanted = chat.is_wanted || frame.pressed(Action::Room);
    let hint = if is_open && !cx.is_touch() {
        t!("enter-sends-esc-leaves").into()
    } else {
        with_key(cx, t!("say-something"), Action::Room)
    };
    let field = Field::new(t!("chat"), &mut draft, MAX_CHAT_CHARS).hint(hint).empties_on_enter();
    let typed = field.show(ui, cx);
    if is_wanted {
        typed.response.request_focus();
    }
    // egui has given up the focus for it.
    if is_open {
        frame.take_escape();
    }
    if let Some(text) = typed.entered.filter(|text| is_visible(text)) {
        cx.send(Command::Chat(channel, ChatCommand::Say(text)));
    }
    let is_open = typed.response.has_focus();
    cx.send(Command::Chat(channel, ChatCommand::Field { draft, is_open }));
}
