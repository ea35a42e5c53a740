//! The translations that are built in: every `.ftl` file of `locales`, named by its language's tag.

use std::sync::{LazyLock, OnceLock};

use downstack_protocol::{Language, LanguageName, Translation, t};

pub(crate) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

/// Each is parsed only once someone reads it.
static PARSED: [OnceLock<Translation>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

/// English, and then each translation.
pub static NAMES: LazyLock<Vec<LanguageName>> = LazyLock::new(|| {
    let english = Language::English.during(|| LanguageName {
        tag: Language::ENGLISH_TAG.into(),
        own: t!("language-name").into(),
        english: t!("language-name-in-english").into(),
    });
    let named = |&(tag, source): &(&str, &str)| {
        let is_name = |line: &&str| line.starts_with("language-name");
        let lines: Vec<&str> = source.lines().filter(is_name).collect();
        let names = Translation::parse(tag, lines.join("\n"));
        let name = |key| names.text(key).unwrap_or(tag).into();
        let (own, english) = (name("language-name"), name("language-name-in-english"));
        LanguageName { tag: tag.into(), own, english }
    };
    [english].into_iter().chain(FILES.iter().map(named)).collect()
});

/// English for a tag that has no file.
pub fn by_tag(tag: &str) -> Language {
    let Some(index) = FILES.iter().position(|it| it.0 == tag) else { return Language::English };
    let parse = || Translation::parse(tag, FILES[index].1.into());
    Language::Translated(PARSED[index].get_or_init(parse))
}

/// The tag of the first that we have, of tags such as `es-MX` in the order of liking.
pub fn best_of<T: AsRef<str>>(wanted: impl IntoIterator<Item = T>) -> &'static str {
    let tags = || NAMES.iter().map(|it| it.tag.as_str());
    let base = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
    let nearest = |wanted: T| {
        let same = tags().find(|tag| tag.eq_ignore_ascii_case(wanted.as_ref()));
        same.or_else(|| tags().find(|tag| base(tag) == base(wanted.as_ref())))
    };
    wanted.into_iter().find_map(nearest).unwrap_or(Language::ENGLISH_TAG)
}
