//! The shapes of screens. A page has a header that stays and a body that scrolls; a dialog is one
//! card in the middle.

use downstack_protocol::t;
use egui::{
    Align, Align2, CentralPanel, Id, Layout, Rect, ScrollArea, TopBottomPanel, Ui, UiBuilder, vec2,
};

use super::text::{Text, label};
use crate::app::{Command, Context};
use crate::draw::{BUTTON, Icon, PANEL, space};
use crate::frame::Frame;

const FORM_LABEL_WIDTH: f32 = 230.0;
/// For the field and the unit of a number.
const SLIDER_VALUE_WIDTH: f32 = 170.0;

pub fn card() -> egui::Frame {
    egui::Frame::new()
        .fill(PANEL)
        .stroke((1.0, BUTTON))
        .corner_radius(space::CORNER)
        .inner_margin(space::MEDIUM)
}

type Contents<'a> = &'a mut dyn FnMut(&mut Ui);

/// Hides the type of `add` from `show`, so that the web client has each container only once.
fn erased<T>(add: impl FnOnce(&mut Ui) -> T, show: impl FnOnce(Contents)) -> T {
    let (mut add, mut result) = (Some(add), None);
    show(&mut |ui| result = add.take().map(|add| add(ui)));
    result.expect("a container shows its contents once")
}

/// Centred, and no wider than `width`.
fn column(ui: &mut Ui, width: f32, add: Contents) {
    let area = ui.available_rect_before_wrap();
    let side = space::MEDIUM.max((area.width() - width) / 2.0);
    let rect = Rect::from_x_y_ranges(area.x_range().shrink(side), area.y_range());
    ui.allocate_new_ui(UiBuilder::new().max_rect(rect), add);
}

fn bar(frame: &Frame, panel: TopBottomPanel, width: f32, add: Contents) {
    let edge = egui::Frame::new().fill(PANEL).inner_margin(vec2(0.0, space::SMALL));
    panel.frame(edge).show(frame.egui, |ui| column(ui, width, add));
}

pub fn header<T>(frame: &Frame, id: &str, width: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    erased(add, |add| bar(frame, TopBottomPanel::top(Id::new((id, "header"))), width, add))
}

/// It stays in view below the body.
pub fn footer<T>(frame: &Frame, id: &str, width: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    erased(add, |add| bar(frame, TopBottomPanel::bottom(Id::new((id, "footer"))), width, add))
}

/// It takes all the room that is left, so it comes after every other panel.
pub fn body<T>(
    egui: &egui::Context,
    id: impl std::hash::Hash,
    width: f32,
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    erased(add, |add| scrolling_column(egui, Id::new(id), width, add))
}

fn scrolling_column(egui: &egui::Context, id: Id, width: f32, add: Contents) {
    let mut contents = |ui: &mut Ui| {
        ui.add_space(space::MEDIUM);
        column(ui, width, add);
        ui.add_space(space::MEDIUM);
    };
    let scroll = ScrollArea::vertical().id_salt(id).auto_shrink(false);
    let panel = CentralPanel::default().frame(egui::Frame::new());
    panel.show(egui, |ui| following_focus(ui, scroll, &mut contents));
}

pub fn dialog<T>(frame: &Frame, id: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let room = frame.egui.available_rect();
    erased(add, |add| floating_card(frame, id, room, (Align2::CENTER_CENTER, 0.0), add))
}

/// A card that leaves the rest of the screen in use.
pub fn card_at_top<T>(frame: &Frame, id: &str, room: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    erased(add, |add| floating_card(frame, id, room, (Align2::CENTER_TOP, space::SMALL), add))
}

fn floating_card(
    frame: &Frame,
    id: &str,
    room: Rect,
    (anchor, down): (Align2, f32),
    add: Contents,
) {
    let area = egui::Area::new(Id::new(id)).fade_in(false).sense(egui::Sense::CLICK);
    let area = area.constrain_to(room).anchor(anchor, [0.0, down]);
    area.show(frame.egui, |ui| _ = card().show(ui, |ui| within(ui, id, room, add)));
}

/// A dialog over a screen, which cannot be used meanwhile.
pub fn modal<T>(frame: &Frame, id: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let (modal, room) = (egui::Modal::new(Id::new(id)).frame(card()), frame.egui.screen_rect());
    erased(add, |add| _ = modal.show(frame.egui, |ui| within(ui, id, room, add)))
}

fn within(ui: &mut Ui, id: &str, room: Rect, add: Contents) {
    let most = room.size() - vec2(52.0, 52.0);
    ui.set_width(most.x.min(500.0));
    ui.set_max_height(most.y);
    let scroll = ScrollArea::vertical().id_salt(id).max_height(most.y).min_scrolled_height(most.y);
    following_focus(ui, scroll, add);
}

/// So that everything in it can be reached without a mouse.
fn following_focus(ui: &mut Ui, scroll: ScrollArea, add: Contents) {
    let contents = |ui: &mut Ui| {
        add(ui);
        let focused = ui.memory(|it| it.focused()).and_then(|id| ui.ctx().read_response(id));
        let focus = focused.as_ref().map(|it| it.id);
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focus));
        // A pad moves the focus with no key down.
        let has_moved = before.is_some() && before != focus;
        let is_navigating =
            ui.input(|input| !input.keys_down.is_empty() || has_moved && !input.pointer.any_down());
        let is_here = |it: &egui::Response| ui.min_rect().contains_rect(it.rect);
        if let Some(focused) = focused.filter(|it| is_navigating && is_here(it)) {
            ui.scroll_to_rect(focused.rect.expand(12.0), None);
        }
    };
    scroll.show(ui, contents);
}

/// A header with a title and a way back, and a body.
pub fn page<T>(
    cx: &Context,
    frame: &Frame,
    title: &str,
    width: f32,
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    header(frame, title, width, |ui| title_row(ui, cx, title));
    body(frame.egui, title, width, add)
}

/// A heading with a way back.
pub fn title_row(ui: &mut Ui, cx: &Context, title: &str) {
    title_row_with(ui, cx, t!("back-label"), Text::heading(title), |_| ());
}

/// `back` names the way back, and `buttons` are at the right.
pub fn title_row_with<T>(
    ui: &mut Ui,
    cx: &Context,
    back: &str,
    title: Text,
    buttons: impl FnOnce(&mut Ui) -> T,
) -> T {
    let contents = |ui: &mut Ui| {
        if super::icon_button(ui, Icon::BACK, 18.0, back).clicked() {
            cx.send(Command::Back);
        }
        row(ui, title, buttons)
    };
    ui.horizontal(contents).inner
}

/// A line of text, with buttons at the right. They are added from right to left.
pub fn row<T>(ui: &mut Ui, text: Text, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    erased(buttons, |buttons| text_and_buttons(ui, text, buttons))
}

fn text_and_buttons(ui: &mut Ui, text: Text, buttons: Contents) {
    let row = |ui: &mut Ui| {
        buttons(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| _ = ui.add(text.one_line()));
    };
    ui.horizontal(|ui| _ = ui.with_layout(Layout::right_to_left(Align::Center), row));
}

/// A label beside its control, or above it where the two would not fit.
pub fn form_row<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let is_stacked = ui.available_width() < 520.0;
    if is_stacked {
        label(ui, name);
    }
    let row = |ui: &mut Ui| {
        if !is_stacked {
            let width = ui.add(Text::new(name)).rect.width();
            ui.add_space((FORM_LABEL_WIDTH - width).max(0.0));
        }
        ui.spacing_mut().slider_width = (ui.available_width() - SLIDER_VALUE_WIDTH).max(60.0);
        add(ui)
    };
    ui.horizontal(row).inner
}
