//! Text in any script, shaped and drawn with the system's fonts.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, Sender, channel};

use cosmic_text::fontdb::Database;
use cosmic_text::{Align, Attrs, Buffer, Color, Family, FontSystem, Metrics, Shaping, SwashCache};
use downstack_protocol::LanguageName;
use egui::{Color32, ColorImage, FontDefinitions};

use crate::draw::{TEXT_FONT, TextRun, TextShaper};

/// Pictures that were ordered and are no longer wanted are dropped past this many.
const MAX_UNCLAIMED: usize = 256;

/// Finding them reads every font file.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| FontSystem::new().into_locale_and_db().1);

/// The work has a thread, started when first needed.
#[derive(Default)]
pub struct SystemFonts {
    worker: Option<Worker>,
    ordered: HashSet<TextRun>,
    finished: HashMap<TextRun, ColorImage>,
}

struct Worker {
    orders: Sender<TextRun>,
    pictures: Receiver<(TextRun, ColorImage)>,
}

impl TextShaper for SystemFonts {
    fn picture(&mut self, run: &TextRun) -> Option<ColorImage> {
        let worker = self.worker.get_or_insert_with(Worker::start);
        if self.finished.len() > MAX_UNCLAIMED {
            self.finished.clear();
        }
        for (done, picture) in worker.pictures.try_iter() {
            self.ordered.remove(&done);
            self.finished.insert(done, picture);
        }
        let picture = self.finished.remove(run);
        if picture.is_none()
            && self.ordered.len() < MAX_UNCLAIMED
            && self.ordered.insert(run.clone())
        {
            _ = worker.orders.send(run.clone());
        }
        picture
    }
}

impl Worker {
    fn start() -> Worker {
        let ((orders, wanted), (finished, pictures)) = (channel::<TextRun>(), channel());
        std::thread::spawn(move || {
            let mut by_language = HashMap::new();
            for run in wanted {
                let load = || load_fonts(run.language, INSTALLED.clone());
                let picture = draw(by_language.entry(run.language).or_insert_with(load), &run);
                _ = finished.send((run, picture));
            }
        });
        Worker { orders, pictures }
    }
}

/// Ours matches the rest of the screen, and egui's has emoji for a system that has none.
fn load_fonts(language: &str, mut fonts: Database) -> FontSystem {
    fonts.load_font_data(TEXT_FONT.into());
    if let Some(emoji) = FontDefinitions::default().font_data.get("NotoEmoji-Regular") {
        fonts.load_font_data(emoji.font.to_vec());
    }
    FontSystem::new_with_locale_and_db(language.into(), fonts)
}

/// Whether this computer can write the language's own name.
pub fn has_font_for(language: &LanguageName) -> bool {
    can_write(&mut load_fonts(&language.tag, INSTALLED.clone()), &language.own)
}

fn can_write(fonts: &mut FontSystem, text: &str) -> bool {
    let mut buffer = Buffer::new(fonts, Metrics::new(16.0, 20.0));
    let mut buffer = buffer.borrow_with(fonts);
    buffer.set_text(text, &Attrs::new(), Shaping::Advanced, None);
    buffer.layout_runs().flat_map(|line| line.glyphs).all(|glyph| glyph.glyph_id != 0)
}

fn draw(fonts: &mut FontSystem, run: &TextRun) -> ColorImage {
    let metrics = Metrics::new(run.pixels.into(), run.line_height() as f32);
    let mut buffer = Buffer::new(fonts, metrics);
    let mut buffer = buffer.borrow_with(fonts);
    buffer.set_size(run.wrap_at.map(f32::from), None);
    // Never bold, since most fonts for other scripts, and all for emoji, have only one weight.
    let font = Attrs::new().family(Family::Name("Inter"));
    // Left to right, or a sentence that starts with an Arabic name would be laid out backwards.
    buffer.set_text(&format!("\u{200E}{}", run.text), &font, Shaping::Advanced, Some(Align::Left));
    let widths: Vec<f32> = buffer.layout_runs().map(|line| line.line_w).collect();
    let width = widths.iter().fold(1.0, |widest, &width| width.max(widest)).ceil() as usize;
    // A space at the end of a line may hang over.
    let width = run.wrap_at.map_or(width, |most| width.min(most.into()));
    let size = [width, widths.len().max(1) * run.line_height()];
    let [width, height] = size.map(|side| side.min(TextRun::LARGEST_SIDE));

    let mut picture = ColorImage::new([width, height], Color32::TRANSPARENT);
    let [red, green, blue, _] = run.colour.to_array();
    // Each font would have the baseline elsewhere.
    let first_baseline = buffer.layout_runs().next().map_or(0, |line| line.line_y as i32);
    // Other people choose the characters, so no glyph is kept.
    buffer.draw(&mut SwashCache::new(), Color::rgb(red, green, blue), |x, y, _, _, colour| {
        let y = y - first_baseline + run.baseline() as i32;
        if (0..width as i32).contains(&x) && (0..height as i32).contains(&y) {
            let pixel = &mut picture[(x as usize, y as usize)];
            if colour.a() > pixel.a() {
                *pixel = crate::draw::premultiplied(colour.as_rgba());
            }
        }
    });
    picture
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_with_no_fonts_can_write_russian_but_not_japanese() {
        let mut fonts = load_fonts("ja", Database::new());
        assert_eq!(["Русский", "日本語"].map(|it| can_write(&mut fonts, it)), [true, false]);
    }

    #[test]
    fn emoji_draw_on_a_system_with_no_fonts_and_long_text_wraps() {
        let mut fonts = load_fonts("en", Database::new());
        let mut picture = |text: &str, wrap_at| {
            let run = TextRun {
                text: text.into(),
                language: "en",
                pixels: 20,
                colour: Color32::WHITE,
                is_bold: false,
                wrap_at,
            };
            draw(&mut fonts, &run)
        };
        // A missing glyph would be the same box for both.
        assert!(picture("😀", None).pixels != picture("🚀", None).pixels);
        let wrapped = picture(&"🚀 go ".repeat(10), Some(150));
        assert!(wrapped.width() <= 150 && wrapped.height() >= 75, "{:?}", wrapped.size);
    }
}
