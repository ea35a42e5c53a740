//! A surface measured in points, whose edges land on whole pixels.

use egui::{Align2, Color32, Context, FontId, LayerId, Painter, Pos2, Rect, vec2};
use macroquad::models::{Mesh, Vertex, draw_mesh};

use super::{DUSK, Fit, NIGHT, display_family, lay_out};

pub const QUADS_PER_BATCH: usize = 4000;

/// A frame's shapes, in pixels.
#[derive(Default)]
pub struct Quads(Vec<Vertex>);

impl Quads {
    pub fn draw(&mut self) {
        let units_per_pixel = 1.0 / macroquad::miniquad::window::dpi_scale();
        for vertex in &mut self.0 {
            vertex.position *= units_per_pixel;
        }
        for batch in self.0.chunks(4 * QUADS_PER_BATCH) {
            let indices = (0..batch.len() as u16)
                .step_by(4)
                .flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
            draw_mesh(&Mesh {
                vertices: batch.to_vec(),
                indices: indices.collect(),
                texture: None,
            });
        }
    }
}

/// A typeface at a size in points.
#[derive(Clone, Copy)]
pub enum Face {
    Text(f32),
    Display(f32),
}

impl Face {
    pub fn font(self) -> FontId {
        // Each size takes room in the font atlas, so sizes come in steps.
        let stepped = |size: f32| {
            if size < 24.0 { size.round().max(1.0) } else { (size / 4.0).round() * 4.0 }
        };
        match self {
            Face::Text(size) => FontId::proportional(stepped(size)),
            Face::Display(size) => FontId::new(stepped(size), display_family()),
        }
    }
}

pub struct Canvas<'a> {
    quads: &'a mut Quads,
    pub painter: Painter,
    pixels_per_point: f32,
    pub area: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(context: &Context, quads: &'a mut Quads) -> Canvas<'a> {
        quads.0.clear();
        Canvas {
            quads,
            painter: context.layer_painter(LayerId::background()),
            pixels_per_point: context.pixels_per_point(),
            area: context.screen_rect(),
        }
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.pixels_per_point
    }

    /// Rounded down to whole pixels, but at least one.
    pub fn whole_pixels(&self, length: f32) -> f32 {
        (length * self.pixels_per_point).floor().max(1.0) / self.pixels_per_point
    }

    pub fn backdrop(&mut self) {
        self.gradient(self.area.expand(2.0), NIGHT, DUSK);
    }

    pub fn fill(&mut self, rect: Rect, colour: Color32) {
        self.gradient(rect, colour, colour);
    }

    pub fn gradient(&mut self, rect: Rect, top: Color32, bottom: Color32) {
        let snap = |points: f32| (points * self.pixels_per_point).round();
        let [left, right, upper, lower] =
            [rect.left(), rect.right(), rect.top(), rect.bottom()].map(snap);
        let corners = [
            (left, upper, top),
            (right, upper, top),
            (right, lower, bottom),
            (left, lower, bottom),
        ];
        self.quads.0.extend(
            corners.map(|(x, y, colour)| {
                Vertex::new(x, y, 0.0, 0.0, 0.0, unmultiplied(colour).into())
            }),
        );
    }

    /// Inside the rectangle's edge.
    pub fn outline(&mut self, rect: Rect, width: f32, colour: Color32) {
        let inner = rect.shrink(self.whole_pixels(width));
        let middle = rect.with_min_y(inner.top()).with_max_y(inner.bottom());
        for side in [
            rect.with_max_y(inner.top()),
            rect.with_min_y(inner.bottom()),
            middle.with_max_x(inner.left()),
            middle.with_min_x(inner.right()),
        ] {
            self.fill(side, colour);
        }
    }

    pub fn square(&mut self, centre: Pos2, side: f32, colour: Color32) {
        self.fill(Rect::from_center_size(centre, vec2(side, side)), colour);
    }

    pub fn text(
        &self,
        at: Pos2,
        anchor: Align2,
        text: impl Into<String>,
        face: Face,
        colour: Color32,
    ) -> Rect {
        self.text_within(Fit::Truncate(f32::INFINITY), at, anchor, text, face, colour)
    }

    pub fn text_within(
        &self,
        fit: Fit,
        at: Pos2,
        anchor: Align2,
        text: impl Into<String>,
        face: Face,
        colour: Color32,
    ) -> Rect {
        text_within(&self.painter, fit, at, anchor, &text.into(), face, colour)
    }
}

pub(super) fn text_within(
    painter: &Painter,
    fit: Fit,
    at: Pos2,
    anchor: Align2,
    text: &str,
    face: Face,
    colour: Color32,
) -> Rect {
    let laid_out = lay_out(painter.ctx(), text, face.font(), colour, fit);
    let rect = anchor.anchor_size(at, laid_out.size);
    laid_out.paint(painter, rect.min);
    rect
}

/// egui's colours carry their alpha multiplied in, and macroquad's do not.
fn unmultiplied(colour: Color32) -> [u8; 4] {
    let [red, green, blue, alpha] = colour.to_array();
    let restore = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha.max(1))).min(255) as u8;
    if alpha == 255 {
        [red, green, blue, alpha]
    } else {
        [restore(red), restore(green), restore(blue), alpha]
    }
}
