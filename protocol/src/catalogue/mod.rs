//! Text for people, in Fluent's syntax. Each crate names its files of `locales/en` in a
//! `static CATALOGUE` at its root. A thread's [`Language`] comes before those.

mod bundle;
mod language;
mod phrase;

use std::sync::OnceLock;

use bundle::Bundle;
use fluent_bundle::FluentArgs;
pub use language::{Language, LanguageName, Translation};
pub use phrase::{Argument, Phrase, Wording, reworded};
use serde_json::Map;

/// The text with this key: a `&str`, or with `name = value` arguments a `String`.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "it means the caller's catalogue")]
macro_rules! t {
    ($key:literal) => {
        crate::CATALOGUE.text($key)
    };
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {
        crate::CATALOGUE.format($key, &[$((stringify!($name), &$value)),+])
    };
}

/// As [`t!`], but a [`Phrase`], which keeps its key for a client that wants to word it itself.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "it means the caller's catalogue")]
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        crate::CATALOGUE.phrase($key, &[$((stringify!($name), &$value)),*])
    };
}

type Arguments<'a> = &'a [(&'static str, &'a dyn Argument)];

pub struct Catalogue {
    sources: &'static [&'static str],
    /// Plain and stretched, each made when it is first needed.
    bundles: [OnceLock<Bundle>; 2],
}

impl Catalogue {
    pub const SHARED: &str = include_str!("../../../locales/en/shared.ftl");

    pub const fn new(sources: &'static [&'static str]) -> Catalogue {
        Catalogue { sources, bundles: [OnceLock::new(), OnceLock::new()] }
    }

    pub fn text(&'static self, key: &'static str) -> &'static str {
        let translated = translation().and_then(|it| it.text(key));
        translated.or_else(|| self.english().text(key)).unwrap_or(key)
    }

    pub fn format(&self, key: &str, arguments: Arguments) -> String {
        let mut args = FluentArgs::new();
        for (name, value) in arguments {
            args.set(*name, value.to_fluent());
        }
        let translated = translation().and_then(|it| it.format(key, &args));
        translated.or_else(|| self.english().format(key, &args)).unwrap_or_else(|| key.into())
    }

    pub fn phrase(&self, key: &str, arguments: Arguments) -> Phrase {
        let mut args = Map::new();
        for (name, value) in arguments {
            args.insert((*name).into(), value.to_json());
        }
        Phrase {
            text: self.format(key, arguments).trim_end().into(),
            wording: Box::new(Wording { key: key.into(), args }),
        }
    }

    fn english(&self) -> &Bundle {
        let is_stretched = matches!(Language::current(), Language::Stretched);
        let parse = || Bundle::of(Language::ENGLISH_TAG, self.sources.join("\n"), is_stretched);
        self.bundles[usize::from(is_stretched)].get_or_init(parse)
    }
}

fn translation() -> Option<&'static Bundle> {
    let Language::Translated(translation) = Language::current() else { return None };
    Some(&translation.bundle)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    static TEXTS: Catalogue = Catalogue::new(&[
        "greeting = Good evening, { $name }, and welcome.\nlong = Nothing was changed, so try again in a while.",
    ]);

    #[test]
    fn a_persons_text_stays_text_and_a_phrase_keeps_what_it_was_made_from() {
        let inner = TEXTS.phrase("greeting", &[("name", &"{ $name } 007")]);
        let outer = TEXTS.phrase("greeting", &[("name", &inner)]);
        assert_eq!(inner.text, "Good evening, { $name } 007, and welcome.");
        assert_eq!(
            json!(outer.wording.args),
            json!({"name": {"key": "greeting", "args": {"name": "{ $name } 007"}}})
        );
    }

    fn spanish(source: &str) -> Language {
        Language::Translated(Box::leak(Box::new(Translation::parse("es", source.into()))))
    }

    #[test]
    fn what_a_translation_lacks_or_has_wrong_is_said_in_english() {
        let said = || [TEXTS.format("greeting", &[("name", &"Bo")]), TEXTS.text("long").into()];
        let [greeting, long] = said();
        assert_eq!(spanish("greeting = Hola, { $name }.").during(said), ["Hola, Bo.", &long]);
        for wrong in ["greeting = Hola, { $nombre }.", "greeting = Hola, { $name", ""] {
            let language = spanish(&format!("{wrong}\nlong = Nada."));
            assert_eq!(language.during(said), [&greeting, "Nada."], "{wrong}");
        }
        assert_eq!(said(), [greeting, long]);
    }

    #[test]
    fn a_phrase_from_elsewhere_is_reworded_whole_or_not_at_all() {
        let inner = TEXTS.phrase("long", &[]);
        let Phrase { text, wording } = TEXTS.phrase("greeting", &[("name", &inner)]);
        let said = || reworded(&text, Some(&wording));
        let greeting = "greeting = Hola, { $name }";
        assert_eq!(spanish(&format!("{greeting}\nlong = Nada.")).during(said), "Hola, Nada.");
        assert_eq!([spanish(greeting).during(said), said()], [text.as_str(); 2]);
    }

    #[test]
    fn a_stretched_text_is_two_fifths_longer() {
        let plain = TEXTS.text("long");
        Language::Stretched.use_on_this_thread();
        let stretched = TEXTS.text("long");
        assert_eq!((plain.len(), stretched.chars().count()), (45, 63));
        assert_eq!(stretched.replace(Language::FILLER, ""), plain);
    }
}
