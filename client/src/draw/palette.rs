//! The colours of pieces, and how one cell is drawn.

use downstack_engine::Cell;
use egui::{Color32, Rect, vec2};
use serde::{Deserialize, Serialize};

use super::{Canvas, LINE, WELL, hex};

/// Below this many pixels a cell is a plain square.
const SMALLEST_DETAILED: f32 = 9.0;
/// Three rows of three for each piece, and for garbage.
const PATTERNS: [u16; 8] = [
    0b000_111_000,
    0b010_010_010,
    0b100_010_001,
    0b111_101_111,
    0b000_010_000,
    0b010_111_010,
    0b101_000_101,
    0,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    Harbour,
    /// Colours that stay apart for colour-blind eyes, and a pattern on each piece.
    Patterned,
    Bright,
    Retro,
}

impl Palette {
    pub const ALL: [(Palette, &str); 4] = [
        (Palette::Harbour, "Harbour"),
        (Palette::Patterned, "Colour-blind"),
        (Palette::Bright, "Bright"),
        (Palette::Retro, "Retro"),
    ];

    pub fn colour(self, cell: Cell) -> Color32 {
        hex(match self {
            Palette::Harbour => {
                [0x45D4E0, 0x5584F5, 0xF7954A, 0xF6D155, 0x6BD675, 0xBB74EE, 0xF55F72, 0x6A7590]
            }
            // After Okabe and Ito's set.
            Palette::Patterned => {
                [0x56B4E9, 0x1F7FC4, 0xE69F00, 0xF0E442, 0x009E73, 0xCC79A7, 0xD55E00, 0x777C88]
            }
            Palette::Bright => {
                [0x00FFFF, 0x0000FF, 0xFFAA00, 0xFFFF00, 0x00FF00, 0x9900FF, 0xFF0000, 0x808080]
            }
            Palette::Retro => {
                [0x8080FF, 0x0000FF, 0xFF9D2E, 0xFFFF00, 0x008000, 0xFF00FF, 0xFF0000, 0x808080]
            }
        }[index_of(cell)])
    }

    pub fn walls(self) -> Color32 {
        match self {
            Palette::Harbour | Palette::Patterned => LINE,
            Palette::Bright => hex(0xC0C0C0),
            Palette::Retro => Color32::WHITE,
        }
    }

    pub fn draw_cell(self, canvas: &mut Canvas, rect: Rect, cell: Cell, faded: bool) {
        let colour = self.colour(cell).lerp_to_gamma(WELL, if faded { 0.62 } else { 0.0 });
        let side = rect.width();
        if side * canvas.pixels_per_point() < SMALLEST_DETAILED {
            return canvas.fill(rect, colour);
        }
        let gap = canvas.whole_pixels(side / 20.0);
        let face = Rect::from_min_size(rect.min + vec2(0.0, gap), vec2(side - gap, side - gap));
        let shade = |amount: f32| colour.lerp_to_gamma(WELL, amount);
        canvas.fill(face, colour);
        match self {
            // A crate seen from the front: a lit lid, and a shadow at its foot.
            Palette::Harbour => {
                let edge = canvas.whole_pixels(side / 7.0);
                canvas.gradient(face.shrink(edge), shade(0.2), shade(0.04));
                canvas.fill(
                    face.with_max_y(face.top() + edge),
                    colour.lerp_to_gamma(Color32::WHITE, if faded { 0.06 } else { 0.35 }),
                );
                canvas.fill(face.with_min_y(face.bottom() - gap), shade(0.35));
            }
            Palette::Patterned => {
                let dot = canvas.whole_pixels(side / 5.0);
                for place in (0..9).filter(|place| PATTERNS[index_of(cell)] >> place & 1 == 1) {
                    canvas.square(
                        face.center() + dot * vec2((place % 3 - 1) as f32, (place / 3 - 1) as f32),
                        dot,
                        shade(0.7),
                    );
                }
            }
            Palette::Bright | Palette::Retro => {}
        }
    }
}

fn index_of(cell: Cell) -> usize {
    match cell {
        Cell::Piece(kind) => kind as usize,
        Cell::Garbage => 7,
    }
}
