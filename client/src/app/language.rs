//! Keeping the game in the language that its settings ask for.

use downstack_protocol::Language;

use crate::platform::{Languages, Platform};

pub struct Speaking {
    pub language: Language,
    /// The setting that it follows. It differs from the player's while a translation is on its way.
    setting: Option<String>,
    pub offered: Languages,
}

impl Speaking {
    pub fn new(platform: &mut dyn Platform) -> Speaking {
        let offered = platform.languages();
        let at_hand =
            offered.all.iter().find(|it| it.tag == offered.at_hand && platform.has_font_for(it));
        let language =
            at_hand.and_then(|it| platform.load_language(&it.tag)).unwrap_or(Language::English);
        language.use_on_this_thread();
        Speaking { language, setting: None, offered }
    }

    pub fn follows(&self, setting: &str) -> bool {
        self.setting.as_deref() == Some(setting)
    }

    /// It is called in every frame. The error is a sentence for the player, who then has English.
    pub fn follow(&mut self, platform: &mut dyn Platform, setting: &str) -> Result<(), String> {
        let changed = if self.follows(setting) { Ok(()) } else { self.change(platform, setting) };
        self.language.use_on_this_thread();
        changed
    }

    fn change(&mut self, platform: &mut dyn Platform, setting: &str) -> Result<(), String> {
        let named = |tag: &str| self.offered.all.iter().find(|it| it.tag == tag);
        let wanted = named(setting).or(named(&self.offered.automatic));
        let unwritable = wanted.filter(|it| !platform.has_font_for(it));
        let tag =
            wanted.filter(|_| unwritable.is_none()).map_or(Language::ENGLISH_TAG, |it| &it.tag);
        let Some(language) = platform.load_language(tag) else { return Ok(()) };
        platform.set_language(tag, tag == setting);
        self.language = language;
        self.setting = Some(setting.into());
        unwritable.map_or(Ok(()), |it| Err(crate::words::no_font_for(it)))
    }
}
