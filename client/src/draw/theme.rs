//! The game's colours, type and scale.

use std::sync::Arc;

use egui::style::ScrollStyle;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, Stroke, TextStyle, Theme, Vec2, vec2,
};

use crate::draw::{Face, space};

use super::text::BLANK_FONT;

pub const NIGHT: Color32 = Color32::from_rgb(0x0D, 0x11, 0x1C);
pub const DUSK: Color32 = Color32::from_rgb(0x16, 0x1F, 0x33);
pub const WELL: Color32 = Color32::from_rgb(0x07, 0x09, 0x10);
pub const PANEL: Color32 = Color32::from_rgb(0x1A, 0x22, 0x36);
pub const BUTTON: Color32 = Color32::from_rgb(0x28, 0x34, 0x50);
pub const LINE: Color32 = Color32::from_rgb(0x3C, 0x4B, 0x6E);
pub const CHOSEN: Color32 = Color32::from_rgb(0x1F, 0x7F, 0x76);
pub const TEXT: Color32 = Color32::from_rgb(0xEA, 0xEE, 0xF7);
pub const DIM: Color32 = Color32::from_rgb(0x97, 0xA3, 0xBE);
pub const AMBER: Color32 = Color32::from_rgb(0xFF, 0xB8, 0x4D);
pub const TEAL: Color32 = Color32::from_rgb(0x45, 0xD9, 0xC4);
pub const RED: Color32 = Color32::from_rgb(0xFF, 0x5C, 0x6C);

/// The least side of anything to tap. At the smallest scale it is 44 of a browser's pixels.
pub const FINGER: f32 = 55.0;
const MOUSE: Vec2 = vec2(44.0, 34.0);

pub static TEXT_FONT: &[u8] = include_bytes!("../../assets/text.otf");

/// For teams and for the lines of a graph.
pub fn side_colour(index: usize) -> Color32 {
    let others = [0xB08CFF, 0xFF8FB8, 0x8FDB6B, 0x6FA8FF, 0xE8E27A, 0xC9CFDD];
    [TEAL, AMBER].into_iter().chain(others.map(hex)).cycle().nth(index % 8).unwrap_or(TEXT)
}

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub fn display_family() -> FontFamily {
    FontFamily::Name("display".into())
}

/// Pixels to a point. The interface grows with the window, and never gets too small to read.
pub fn scale_for((width, height): (f32, f32), system_scale: f32) -> f32 {
    ((width / 1150.0).min(height / 740.0).max(0.82 * system_scale) * 16.0).round() / 16.0
}

pub fn install_theme(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    let display = include_bytes!("../../assets/display.otf");
    for (name, bytes) in [("text", TEXT_FONT), ("display", display), ("blank", BLANK_FONT)] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    fonts.families.insert(FontFamily::Proportional, vec!["text".into(), "blank".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["text".into(), "blank".into()]);
    fonts.families.insert(display_family(), vec!["display".into(), "text".into(), "blank".into()]);
    context.set_fonts(fonts);
    context.set_theme(Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.style_mut(|style| {
        style.text_styles.insert(TextStyle::Heading, Face::HEADING.font());
        for (text, face) in [
            (TextStyle::Body, Face::BODY),
            (TextStyle::Button, Face::BODY),
            (TextStyle::Monospace, Face::BODY),
            (TextStyle::Small, Face::NOTE),
        ] {
            style.text_styles.insert(text, face.font());
        }
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        spacing.item_spacing = Vec2::splat(space::SMALL);
        spacing.button_padding = vec2(space::MEDIUM, space::MEDIUM / 2.0);
        spacing.interact_size = MOUSE;
        spacing.slider_width = 170.0;
        spacing.icon_width = 20.0;
        spacing.icon_width_inner = 11.0;
        // Always seen, so that a page shows that it goes on, but taking no room from it.
        spacing.scroll = ScrollStyle {
            floating_width: 5.0,
            floating_allocated_width: 0.0,
            dormant_handle_opacity: 0.35,
            foreground_color: true,
            active_handle_opacity: 0.35,
            interact_handle_opacity: 0.6,
            ..ScrollStyle::thin()
        };
        let visuals = &mut style.visuals;
        visuals.extreme_bg_color = WELL;
        visuals.faint_bg_color = DUSK;
        visuals.window_fill = PANEL;
        visuals.selection.bg_fill = CHOSEN;
        visuals.selection.stroke = Stroke::new(1.5, TEXT);
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        for (state, fill, edge) in [
            (&mut widgets.noninteractive, PANEL, Stroke::new(1.0, BUTTON)),
            (&mut widgets.inactive, BUTTON, Stroke::NONE),
            (&mut widgets.hovered, LINE, Stroke::NONE),
            (&mut widgets.open, LINE, Stroke::NONE),
            // Also how the widget with the keyboard looks.
            (&mut widgets.active, LINE, Stroke::new(2.5, TEXT)),
        ] {
            state.bg_fill = fill;
            state.weak_bg_fill = fill;
            state.bg_stroke = edge;
            state.fg_stroke = Stroke::new(1.5, TEXT);
            state.corner_radius = (space::CORNER / 2.0).into();
            state.expansion = 0.0;
        }
    });
}

/// A finger needs more to aim at than a mouse, even if a label is a single character.
pub fn size_controls(context: &Context, is_for_fingers: bool) {
    let (size, padding) =
        if is_for_fingers { (Vec2::splat(FINGER), 19.0) } else { (MOUSE, space::MEDIUM) };
    if context.style().spacing.interact_size != size {
        context.style_mut(|style| {
            style.spacing.interact_size = size;
            style.spacing.button_padding.x = padding;
        });
    }
}

/// Green means good.
pub fn change_colour(change: i32) -> Color32 {
    match change {
        ..0 => RED,
        0 => DIM,
        1.. => TEAL,
    }
}
