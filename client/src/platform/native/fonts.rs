//! The system's fonts, for names and chat in scripts that our own font lacks.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, Sender, channel};

use ab_glyph::{Font, FontRef};

use crate::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use crate::egui::{Context, FontData, FontFamily, FontId};

/// Other people choose these characters, so what they can make us load is bounded.
const MAX_FONTS: usize = 12;

#[derive(Default)]
pub struct Fallbacks {
    asked: HashSet<char>,
    /// Searching reads every font file, so it has a thread, started when first needed.
    search: Option<(Sender<char>, Receiver<NamedFont>)>,
}

type NamedFont = (String, FontData);

impl Fallbacks {
    pub fn cover(&mut self, context: &Context, text: &str) {
        for character in
            text.chars().filter(|&character| !character.is_ascii() && self.asked.insert(character))
        {
            if !context.fonts(|fonts| fonts.has_glyph(&FontId::proportional(16.0), character)) {
                let (wanted, _) = self.search.get_or_insert_with(|| {
                    let ((wanted, characters), (fonts, found)) = (channel(), channel());
                    std::thread::spawn(move || search(&characters, &fonts));
                    (wanted, found)
                });
                _ = wanted.send(character);
            }
        }
    }

    pub fn add_found(&mut self, context: &Context) {
        for (name, data) in self.search.iter().flat_map(|search| search.1.try_iter()) {
            let families = [FontFamily::Proportional, crate::draw::display_family()];
            let last_resort = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
            context.add_font(FontInsert::new(&name, data, families.map(last_resort).into()));
        }
    }
}

fn search(characters: &Receiver<char>, found: &Sender<NamedFont>) {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mut sent: Vec<fontdb::ID> = Vec::new();
    for character in characters {
        let draws_it = |bytes: &[u8], index| {
            FontRef::try_from_slice_and_index(bytes, index).is_ok_and(|font| {
                font.glyph_id(character).0 != 0 && font.outline(font.glyph_id(character)).is_some()
            })
        };
        let has_it = |&id: &fontdb::ID| system.with_face_data(id, draws_it) == Some(true);
        if sent.len() == MAX_FONTS || sent.iter().any(has_it) {
            continue;
        }
        let plain = system.faces().filter(|face| {
            face.style == fontdb::Style::Normal && face.weight == fontdb::Weight::NORMAL
        });
        if let Some(id) = plain.map(|face| face.id).find(has_it) {
            sent.push(id);
            system.with_face_data(id, |bytes, index| {
                found.send((
                    id.to_string(),
                    FontData { index, ..FontData::from_owned(bytes.into()) },
                ))
            });
        }
    }
}
