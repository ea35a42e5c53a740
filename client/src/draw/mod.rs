//! Painting. Shapes go to macroquad as one list of quads, and text to egui on top of them.

mod bracket;
mod canvas;
mod editor_board;
mod effects;
mod graph;
mod labels;
mod layout;
mod logo;
mod palette;
mod panel;
mod review_board;
mod scene;
mod stage;
mod surge;
mod text;
mod theme;
mod training;
mod well;

pub use bracket::{Tree, paint_card};
pub use canvas::{Canvas, Face, QUADS_PER_BATCH, Quads};
pub use editor_board::{EditorBoard, outline_piece};
pub use graph::attack_graph;
pub use logo::{icon, logo};
pub use palette::Palette;
pub use review_board::ReviewBoard;
pub use scene::{Scene, finish_of, rows_to_dig};
pub use stage::Stage;
#[cfg(any(test, target_arch = "wasm32"))]
pub use text::visible_text;
pub use text::{Fit, TextRun, TextShaper, install_shaper, lay_out, needs_picture, premultiplied};
pub use theme::*;
pub use well::is_in_danger;
