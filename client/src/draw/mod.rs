//! Painting. Shapes go to macroquad as one list of quads, and text to egui on top of them.

mod bracket;
mod canvas;
mod easel;
mod effects;
mod graph;
mod labels;
mod layout;
mod lettering;
mod logo;
mod palette;
mod panel;
mod scene;
mod stage;
mod study;
mod surge;
mod theme;
mod training;
mod well;

pub use bracket::{Tree, paint_card};
pub use canvas::{Canvas, Face, QUADS_PER_BATCH, Quads};
pub use easel::{Easel, outline_piece};
pub use graph::attack_graph;
#[cfg(any(test, target_arch = "wasm32"))]
pub use lettering::visible_text;
pub use lettering::{
    Fit, Lettering, Typesetter, install_typesetter, lay_out, needs_picture, premultiplied,
};
pub use logo::{icon, logo};
pub use palette::Palette;
pub use scene::{Scene, finish_of, rows_to_dig};
pub use stage::Stage;
pub use study::Study;
pub use theme::*;
pub use well::is_in_danger;
