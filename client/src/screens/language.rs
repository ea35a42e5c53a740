//! Choosing a language. Each is shown in its own name, and takes effect at once.

use downstack_protocol::t;

use crate::app::Context;
use crate::draw::Icon;
use crate::frame::Frame;
use crate::screen::Screen;
use crate::ui::{self, Tile};
use crate::words;

const WIDTH: f32 = 560.0;

pub struct ChooseLanguage {
    /// For each that is offered. Finding out is slow.
    has_font: Vec<bool>,
}

impl ChooseLanguage {
    pub fn new(cx: &Context) -> ChooseLanguage {
        let all = cx.speaking.offered.all.iter();
        ChooseLanguage { has_font: all.map(|it| cx.platform.has_font_for(it)).collect() }
    }
}

impl Screen for ChooseLanguage {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let all = || cx.speaking.offered.all.iter().zip(&self.has_font);
        let (setting, spoken) = (&cx.settings.language, cx.speaking.language.tag());
        ui::page(cx, frame, t!("language"), WIDTH, |ui| {
            let tiles = all().filter(|it| *it.1).map(|(it, _)| {
                let tile = Tile::new(Icon::GLOBE, &it.own).small().selected(it.tag == spoken);
                (tile.mark((it.tag == spoken).then_some(Icon::TICK)), it.tag.as_str())
            });
            let mut chosen = ui::tiles(ui, 2, tiles);
            let label =
                if cx.is_browser() { t!("follow-the-browser") } else { t!("follow-the-system") };
            let mut is_automatic = setting.is_empty();
            if ui.checkbox(&mut is_automatic, label).changed() {
                chosen = Some(if is_automatic { "" } else { spoken });
            }
            if let Some(tag) = chosen {
                cx.edit_settings(|settings| settings.language = tag.into());
            }
            ui::note(ui, if cx.speaking.follows(setting) { "" } else { t!("one-moment") });
            ui::label(ui, t!("translations-are-unchecked"));
            for (language, _) in all().filter(|it| !it.1) {
                ui::note(ui, words::no_font_for(language));
            }
        });
    }
}
