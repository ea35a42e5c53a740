//! Painting. Shapes go to macroquad as one list of quads, and text to egui on top of them.

mod art;
mod blocks;
mod bracket;
mod canvas;
mod editor_board;
mod effects;
mod figures;
mod final_boards;
mod graph;
mod happenings;
mod labels;
mod layout;
mod logo;
mod marks;
mod palette;
mod panel;
mod review_board;
mod scale;
mod scene;
mod scenery;
mod stage;
mod text;
mod theme;
mod well;

pub use art::Icon;
pub use blocks::{BlockStyle, Blocks, Tint};
pub use bracket::{Tree, paint_card};
pub use canvas::{Canvas, Face, QUADS_PER_BATCH, Quads};
pub use editor_board::EditorBoard;
pub use final_boards::final_boards;
pub use graph::attack_graph;
pub use logo::{icon, logo};
pub use marks::{notice, outline_piece, outline_place};
pub use palette::{HARBOUR, Palette, Rgb};
pub use review_board::ReviewBoard;
pub use scale::space;
pub use scene::{Scene, finish_of, rows_to_dig};
pub use scenery::{quay, sinking_pieces};
pub use stage::Stage;
#[cfg(not(target_arch = "wasm32"))]
pub use text::is_cjk;
#[cfg(any(test, target_arch = "wasm32"))]
pub use text::visible_text;
pub use text::{
    Fit, TextRun, TextShaper, finish_text, install_shaper, lay_out, needs_picture, premultiplied,
};
pub use theme::*;
pub use well::{Look, is_in_danger};
