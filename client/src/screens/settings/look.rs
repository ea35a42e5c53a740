//! Blocks, colours, the ghost and motion.

use downstack_engine::{Cell, Kind};
use downstack_protocol::t;
use egui::{Rect, Ui, Vec2, vec2};

use crate::app::{Command, Context};
use crate::draw::{BlockStyle, Canvas, Palette, Rgb, Tint, WELL};
use crate::navigation::Route;
use crate::settings::Settings;
use crate::ui::{self, Number};

const CELLS: usize = 8;
const LARGEST_SAMPLE: f32 = 44.0;

#[derive(Default)]
pub struct LookPage {
    /// The one of the player's own colours that the sliders change.
    chosen: usize,
}

fn cells() -> impl Iterator<Item = Cell> {
    Kind::ALL.map(Cell::Piece).into_iter().chain([Cell::Garbage])
}

impl LookPage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        canvas: &mut Canvas,
        settings: &mut Settings,
    ) {
        sample(ui, canvas, settings);
        ui::section(ui, t!("blocks"));
        let styles = BlockStyle::ALL
            .into_iter()
            .filter(|&it| it != BlockStyle::Skin || cx.skin.cells.is_some());
        ui::choice(ui, &mut settings.block_style, styles.map(|it| (it, it.label())));
        ui.checkbox(&mut settings.patterns, t!("pattern-on-each-piece"));
        if ui.button(t!("import-a-skin")).clicked() {
            cx.push(Route::Skin);
        }
        if settings.block_style != BlockStyle::Skin {
            self.colours(ui, cx, settings);
        }
        ui::section(ui, t!("well"));
        ui.checkbox(&mut settings.ghost, t!("ghost-piece"));
        if settings.ghost {
            Number::new(t!("ghost-opacity"), 10..=100).step(5.0).unit("%").show(
                ui,
                cx,
                &mut settings.ghost_opacity,
            );
        }
        ui.checkbox(&mut settings.grid, t!("grid"));
        ui.checkbox(&mut settings.reduced_motion, t!("reduced-motion"));
        ui.checkbox(&mut settings.hide_room_code, t!("hide-room-code"));
        ui::section(ui, t!("window"));
        if ui.checkbox(&mut cx.is_full_screen.clone(), t!("full-screen")).changed() {
            cx.send(Command::ToggleFullScreen);
        }
        if Settings::CAN_DROP_VSYNC && !cx.is_browser() {
            vsync(ui, cx, settings);
        }
    }

    fn colours(&mut self, ui: &mut Ui, cx: &Context, settings: &mut Settings) {
        let palettes = Palette::ALL.map(|it| (it, it.label()));
        ui::section(ui, t!("colours"));
        if ui::choice(ui, &mut settings.palette, palettes) {
            settings.patterns |= settings.palette == Palette::ColourBlind;
        }
        if settings.palette == Palette::Own {
            self.own_colours(ui, cx, &mut settings.own_colours);
        }
        ui::note(ui, t!("colours-under-classic-rules"));
        ui::choice(ui, &mut settings.classic_palette, palettes);
    }

    fn own_colours(&mut self, ui: &mut Ui, cx: &Context, colours: &mut [Rgb; CELLS]) {
        ui.horizontal_wrapped(|ui| {
            for (index, cell) in cells().enumerate() {
                if ui.add(ui::swatch(cell, colours[index].into(), index == self.chosen)).clicked() {
                    self.chosen = index;
                }
            }
        });
        for (label, channel) in
            [t!("red"), t!("green"), t!("blue")].into_iter().zip(&mut colours[self.chosen].0)
        {
            Number::new(label, 0..=255).show(ui, cx, channel);
        }
    }
}

/// One cell of each kind, as the game draws it.
fn sample(ui: &mut Ui, canvas: &mut Canvas, settings: &Settings) {
    let side = canvas.whole_pixels((ui.available_width() / (CELLS + 1) as f32).min(LARGEST_SAMPLE));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 1.5 * side));
    canvas.fill(rect, WELL);
    let first = canvas.snapped(rect.center() - side * vec2(CELLS as f32, 1.0) / 2.0);
    for (index, cell) in cells().enumerate() {
        let place = Rect::from_min_size(first + vec2(side * index as f32, 0.0), Vec2::splat(side));
        settings.blocks(settings.palette).draw(canvas, place, cell, Tint::NONE);
    }
}

fn vsync(ui: &mut Ui, cx: &Context, settings: &mut Settings) {
    ui.checkbox(&mut settings.vsync, t!("vsync"));
    ui::note(ui, t!("without-it-keys-are-timed"));
    if !settings.vsync {
        Number::new(t!("frame-cap"), Settings::FRAME_CAP).logarithmic(true).show(
            ui,
            cx,
            &mut settings.frame_cap,
        );
    }
}
