//! Text in any script. Our fonts draw it where they can, with the help of `cjk`. Anything else is a
//! picture from the platform, which knows how to shape every script and has emoji.

mod cjk;

use std::collections::HashMap;
use std::sync::Arc;

pub use cjk::{BLANK_FONT, is_cjk};
use downstack_protocol::Language;
use egui::epaint::TextShape;
use egui::mutex::Mutex;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Color32, ColorImage, Context, FontId, Galley, Id, Painter, Pos2, Rect, TextureHandle,
    TextureId, TextureOptions, Vec2,
};

/// Past this many, pictures that are not on screen are dropped.
const PICTURES_KEPT: usize = 256;
/// Pixels. Wrapping widths come in steps, so that resizing a window makes few pictures.
const WRAP_STEP: u16 = 16;
/// Points. Text that is still too wide at this size is truncated.
const SMALLEST_SHRUNK: f32 = 7.0;

/// What a picture is to show. Lengths are in pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TextRun {
    pub text: String,
    /// Its tag chooses between the Chinese and the Japanese form of a character.
    pub language: &'static str,
    pub pixels: u16,
    pub colour: Color32,
    pub is_bold: bool,
    pub wrap_at: Option<u16>,
}

impl TextRun {
    /// Every graphics card takes a texture of this size.
    pub const LARGEST_SIDE: usize = 2048;

    /// From the top of each line.
    pub fn baseline(&self) -> usize {
        (0.97 * f32::from(self.pixels)).round() as usize
    }

    pub fn line_height(&self) -> usize {
        (usize::from(self.pixels) * 5).div_ceil(4)
    }
}

pub trait TextShaper: Send {
    /// `None` until it is ready. Ask again on later frames.
    fn picture(&mut self, run: &TextRun) -> Option<ColorImage>;
}

struct Pictures {
    shaper: Box<dyn TextShaper>,
    /// Each with the pass that last used it.
    made: HashMap<TextRun, (TextureHandle, u64)>,
    squares: cjk::Squares,
}

pub fn install_shaper(context: &Context, shaper: Box<dyn TextShaper>) {
    let pictures = Pictures { shaper, made: HashMap::new(), squares: Default::default() };
    context.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(Mutex::new(pictures))));
}

fn pictures_of(context: &Context) -> Option<Arc<Mutex<Pictures>>> {
    context.data(|data| data.get_temp(Id::NULL))
}

/// Once all of a frame's text is painted.
pub fn finish_text(context: &Context) {
    if let Some(pictures) = pictures_of(context) {
        let Pictures { shaper, squares, .. } = &mut *pictures.lock();
        squares.fill(context, &mut **shaper);
    }
}

/// What to do at a width, in points.
#[derive(Clone, Copy)]
pub enum Fit {
    /// Ends in an ellipsis, which never splits a number.
    Truncate(f32),
    /// Gets smaller, so that all of it is shown.
    Shrink(f32),
    Wrap(f32),
    /// Wraps, with each line in the middle.
    Centre(f32),
}

pub struct LaidOut {
    pub size: Vec2,
    pub line_height: f32,
    form: Form,
}

enum Form {
    Glyphs(Arc<Galley>, Color32),
    /// With its whole size, of which `LaidOut::size` is shown.
    Picture(TextureId, Vec2),
}

impl LaidOut {
    #[cfg(test)]
    pub fn rows(&self) -> Vec<String> {
        let Form::Glyphs(galley, _) = &self.form else { return Vec::new() };
        galley.rows.iter().map(|row| row.text()).collect()
    }

    pub fn paint(&self, painter: &Painter, corner: Pos2) {
        match &self.form {
            Form::Glyphs(galley, colour) => {
                painter.galley(corner - Vec2::X * galley.rect.left(), galley.clone(), *colour)
            }
            Form::Picture(texture, whole) => {
                let scale = painter.pixels_per_point();
                let rect = Rect::from_min_size((corner * scale).round() / scale, self.size);
                let shown = Rect::from_min_size(Pos2::ZERO, self.size / *whole);
                painter.image(*texture, rect, shown, Color32::WHITE);
            }
        }
    }
}

pub fn needs_picture(context: &Context, text: &str) -> bool {
    // egui says that it lacks "?", because that is what it draws for a character that it lacks.
    let is_missing = |character| {
        // Each takes room in the atlas, so other people may choose only among a translation's.
        if is_cjk(character) {
            !Language::current().uses(character)
        } else {
            !context.fonts(|it| it.has_glyph(&FontId::proportional(18.0), character))
        }
    };
    text.chars().filter(|character| !character.is_ascii()).any(is_missing)
}

pub fn lay_out(
    context: &Context,
    text: &str,
    mut font: FontId,
    colour: Color32,
    fit: Fit,
) -> LaidOut {
    let is_foreign = needs_picture(context, text);
    if is_foreign && let Some(picture) = picture_of(context, text, &font, colour, fit) {
        return picture;
    }
    let halign = if let Fit::Centre(_) = fit { Align::Center } else { Align::LEFT };
    // It only keeps a place, with nothing that takes room in the atlas.
    let stand_in = is_foreign.then(|| text.replace(is_cjk, "W"));
    let text = stand_in.as_deref().unwrap_or(text);
    let glyphs = |font: &FontId, wrap| {
        let job = LayoutJob::simple_singleline(text.into(), font.clone(), Color32::PLACEHOLDER);
        context.fonts(|fonts| fonts.layout_job(LayoutJob { wrap, halign, ..job }))
    };
    let truncated = |font: &FontId, width| {
        let galley = glyphs(font, TextWrapping::truncate_at_width(width));
        match width_without_split_number(&galley) {
            Some(width) => glyphs(font, TextWrapping::truncate_at_width(width)),
            None => galley,
        }
    };
    let galley = match fit {
        Fit::Truncate(width) => truncated(&font, width),
        Fit::Shrink(width) => loop {
            let galley = glyphs(&font, TextWrapping::no_max_width());
            if galley.size().x <= width {
                break galley;
            } else if font.size <= SMALLEST_SHRUNK {
                break truncated(&font, width);
            }
            // In the steps of `Face::font`, to spare the font atlas.
            font.size -= if font.size > 24.0 { 4.0 } else { 1.0 };
        },
        Fit::Wrap(width) | Fit::Centre(width) if text.contains(cjk::is_unspaced) => {
            let lines = cjk::with_line_breaks(&glyphs(&font, TextWrapping::no_max_width()), width);
            let job = LayoutJob::simple(lines, font, Color32::PLACEHOLDER, width);
            context.fonts(|fonts| fonts.layout_job(LayoutJob { halign, ..job }))
        }
        Fit::Wrap(width) | Fit::Centre(width) => glyphs(&font, TextWrapping::wrap_at_width(width)),
    };
    let (size, lines) = (galley.size(), galley.rows.len().max(1));
    // While its picture is on the way, it keeps a place and shows no question marks.
    let colour = if is_foreign { Color32::TRANSPARENT } else { colour };
    LaidOut { size, line_height: size.y / lines as f32, form: Form::Glyphs(galley, colour) }
}

/// "10…" for 104.0 reads as another number. If the text was cut inside one, this is the width at
/// which it is cut before it.
fn width_without_split_number(galley: &Galley) -> Option<f32> {
    let (ellipsis, shown) = galley.rows.first().filter(|_| galley.elided)?.glyphs.split_last()?;
    let is_figure = |it: char| it.is_ascii_digit() || ".,:–".contains(it);
    let hidden = galley.text().chars().skip(shown.len());
    let start = shown.iter().rposition(|glyph| !is_figure(glyph.chr)).map_or(0, |last| last + 1);
    let is_split = hidden.take_while(|&it| is_figure(it)).any(|it| it.is_ascii_digit());
    Some(shown.get(start).filter(|_| is_split)?.pos.x + ellipsis.advance_width + 1.0)
}

fn picture_of(
    context: &Context,
    text: &str,
    font: &FontId,
    colour: Color32,
    fit: Fit,
) -> Option<LaidOut> {
    let (scale, pass) = (context.pixels_per_point(), context.cumulative_pass_nr());
    let (Fit::Truncate(width) | Fit::Shrink(width) | Fit::Wrap(width) | Fit::Centre(width)) = fit;
    let widest = (width * scale).min(TextRun::LARGEST_SIDE as f32) as u16;
    let run = TextRun {
        text: text.into(),
        language: Language::current().tag(),
        pixels: (font.size * scale).round() as u16,
        is_bold: font.family != egui::FontFamily::Proportional,
        colour,
        wrap_at: matches!(fit, Fit::Wrap(_) | Fit::Centre(_))
            .then_some((widest / WRAP_STEP).max(1) * WRAP_STEP),
    };
    let pictures = pictures_of(context)?;
    let Pictures { shaper, made, .. } = &mut *pictures.lock();
    if !made.contains_key(&run) {
        let picture = shaper.picture(&run)?;
        if made.len() >= PICTURES_KEPT {
            made.retain(|_, (_, used)| *used + 1 >= pass);
        }
        let texture = context.load_texture("text", picture, TextureOptions::LINEAR);
        made.insert(run.clone(), (texture, pass));
    }
    let (texture, used) = made.get_mut(&run)?;
    *used = pass;
    let whole = texture.size_vec2() / scale;
    let shrinking = match fit {
        Fit::Shrink(_) => (width / whole.x).max(SMALLEST_SHRUNK / font.size).min(1.0),
        _ => 1.0,
    };
    let whole = shrinking * whole;
    Some(LaidOut {
        size: whole.min(Vec2::new(width.max(0.0), f32::INFINITY)),
        line_height: shrinking * run.line_height() as f32 / scale,
        form: Form::Picture(texture.id(), whole),
    })
}

/// egui's own conversion goes through linear light, which makes the edges of letters too bright.
pub fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> Color32 {
    Color32::from_rgb(red, green, blue).gamma_multiply_u8(alpha)
}

/// This frame's text so far, apart from pictures and what is scrolled out of view. Tests read the
/// screen by it.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn visible_text(context: &Context) -> Vec<(String, Rect)> {
    let mut texts = Vec::new();
    visit_text(context, &mut |shape, clip| {
        let rect = shape.galley.rect.translate(shape.pos.to_vec2());
        if clip.intersects(rect) {
            texts.push((shape.galley.text().replace('\n', ""), rect.intersect(clip)));
        }
    });
    texts
}

/// Each of this frame's so far, with what it is clipped to.
fn visit_text(context: &Context, visit: &mut dyn FnMut(&TextShape, Rect)) {
    let mut layers: Vec<egui::LayerId> = context.memory(|memory| memory.layer_ids().collect());
    layers.retain(|&layer| layer != egui::LayerId::background());
    layers.insert(0, egui::LayerId::background());
    context.graphics(|graphics| {
        let lists = layers.iter().filter_map(|&it| graphics.get(it));
        for clipped in lists.flat_map(|it| it.all_entries()) {
            if let egui::Shape::Text(shape) = &clipped.shape {
                visit(shape, clipped.clip_rect);
            }
        }
    });
}
