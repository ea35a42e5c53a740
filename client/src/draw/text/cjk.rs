//! Chinese, Japanese and Korean in the game's own texts, with no font to download.
//!
//! egui lays them out with `blank.ttf`, where each character is an empty square. The platform then
//! draws the real one into that square of egui's atlas. So they work in every widget, and a
//! screen's layout is the same on every device.

use std::collections::HashSet;
use std::sync::Arc;

use downstack_protocol::Language;
use egui::epaint::text::Glyph;
use egui::epaint::{FontImage, ImageDelta, TextureAtlas};
use egui::mutex::Mutex;
use egui::{Color32, Context, FontFamily, FontId, Galley, TextureId, TextureOptions};

use super::{TextRun, TextShaper};

pub static BLANK_FONT: &[u8] = include_bytes!("../../../assets/blank.ttf");

const NEVER_FIRST: &str =
    "、。，．：；！？）」』】》”’…・ー〜々ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;!?)%";
const NEVER_LAST: &str = "（「『【《“‘(#";

/// Our other fonts have nothing from here on.
pub fn is_cjk(character: char) -> bool {
    character >= '\u{3000}'
}

/// Korean has spaces between its words, and the other two have none.
pub fn is_unspaced(character: char) -> bool {
    is_cjk(character) && !('가'..='힣').contains(&character)
}

/// The text of a galley of one row, with a newline wherever it is to wrap. egui would let a line
/// start with a comma or end with an opening bracket.
pub fn with_line_breaks(one_row: &Galley, width: f32) -> String {
    let glyphs = &one_row.rows[0].glyphs;
    let (mut starts, mut line_start, mut candidate) = (Vec::new(), 0, 0);
    for (index, glyph) in glyphs.iter().enumerate().skip(1) {
        if may_break(glyphs[index - 1].chr, glyph.chr) {
            candidate = index;
        }
        // A point is spare, since each line is rounded to pixels anew.
        if glyph.max_x() - glyphs[line_start].pos.x > width - 1.0 && candidate > line_start {
            line_start = candidate;
            starts.push(candidate);
        }
    }
    let mut text = String::new();
    for (index, glyph) in glyphs.iter().enumerate() {
        text.extend(starts.contains(&index).then_some('\n'));
        text.push(glyph.chr);
    }
    text
}

fn may_break(before: char, after: char) -> bool {
    let is_gap = before == ' ' || is_unspaced(before) || is_unspaced(after);
    is_gap && after != ' ' && !NEVER_FIRST.contains(after) && !NEVER_LAST.contains(before)
}

/// The squares that have their character.
#[derive(Default)]
pub struct Squares {
    /// egui starts another when one is full, or when the scale changes.
    atlas: Option<Arc<Mutex<TextureAtlas>>>,
    language: &'static str,
    filled: HashSet<[u16; 2]>,
}

impl Squares {
    /// Those of this frame's text. A shaper that is not ready is asked again in the next.
    pub fn fill(&mut self, context: &Context, shaper: &mut dyn TextShaper) {
        let atlas = context.fonts(|fonts| fonts.texture_atlas());
        let language = Language::current().tag();
        // Languages draw some of the same characters in their own ways.
        if self.language != language
            || !self.atlas.as_ref().is_some_and(|it| Arc::ptr_eq(it, &atlas))
        {
            *self = Squares { atlas: Some(atlas.clone()), language, filled: HashSet::new() };
        }
        for (glyph, font) in self.still_empty(context) {
            let place = glyph.uv_rect.min;
            if !self.filled.contains(&place)
                && let Some(square) = square_of(context, shaper, &glyph, &font)
            {
                write(context, &atlas, place.map(usize::from), square);
                self.filled.insert(place);
            }
        }
    }

    fn still_empty(&self, context: &Context) -> Vec<(Glyph, FontId)> {
        let mut empty = Vec::new();
        super::visit_text(context, &mut |shape, _| {
            let galley = &shape.galley;
            for glyph in galley.rows.iter().flat_map(|row| &row.glyphs) {
                let place = glyph.uv_rect;
                if is_cjk(glyph.chr) && is_square(glyph) && !self.filled.contains(&place.min) {
                    let font = &galley.job.sections[glyph.section_index as usize].format.font_id;
                    empty.push((*glyph, font.clone()));
                }
            }
        });
        empty
    }
}

/// A character that `blank.ttf` lacks is egui's one question mark, which must not be drawn over.
fn is_square(glyph: &Glyph) -> bool {
    glyph.uv_rect.size.x >= glyph.advance_width
}

fn square_of(
    context: &Context,
    shaper: &mut dyn TextShaper,
    glyph: &Glyph,
    font: &FontId,
) -> Option<FontImage> {
    let [width, height] = [0, 1].map(|axis| glyph.uv_rect.max[axis] - glyph.uv_rect.min[axis]);
    let run = TextRun {
        text: glyph.chr.into(),
        language: Language::current().tag(),
        pixels: (font.size * context.pixels_per_point()).round() as u16,
        colour: Color32::WHITE,
        is_bold: font.family != FontFamily::Proportional,
        wrap_at: None,
    };
    let picture = shaper.picture(&run)?;
    let baseline = (-glyph.uv_rect.offset.y * context.pixels_per_point()).round() as usize;
    let mut square = FontImage::new([width.into(), height.into()]);
    for y in 0..square.height() {
        let from = (y + run.baseline()).wrapping_sub(baseline);
        for x in (0..square.width().min(picture.width())).filter(|_| from < picture.height()) {
            square[(x, y)] = f32::from(picture[(x, from)].a()) / 255.0;
        }
    }
    Some(square)
}

fn write(
    context: &Context,
    atlas: &Mutex<TextureAtlas>,
    [left, top]: [usize; 2],
    square: FontImage,
) {
    let mut atlas = atlas.lock();
    // The atlas lends its picture only with a new place, and sends the whole of it when it grows.
    let (_, whole) = atlas.allocate((0, 0));
    for (y, row) in square.pixels.chunks(square.width()).enumerate() {
        let start = (top + y) * whole.width() + left;
        whole.pixels[start..start + row.len()].copy_from_slice(row);
    }
    // egui's own changes go first, since they may have made the texture larger.
    let own = ImageDelta::partial([left, top], square, TextureOptions::LINEAR);
    let changes = atlas.take_delta().into_iter().chain([own]);
    drop(atlas);
    for change in changes {
        context.tex_manager().write().set(TextureId::default(), change);
    }
}
