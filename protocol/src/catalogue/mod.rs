//! Text for people, in Fluent's syntax. Each crate names its files of `locales/en` in a
//! `static CATALOGUE` at its root.

mod bundle;
mod language;
mod phrase;

use std::sync::OnceLock;

use bundle::Bundle;
use fluent_bundle::FluentArgs;
pub use language::Language;
pub use phrase::{Argument, Phrase, Wording};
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
    /// By language, each made when it is first needed.
    bundles: [OnceLock<Bundle>; 2],
}

impl Catalogue {
    pub const SHARED: &str = include_str!("../../../locales/en/shared.ftl");

    pub const fn new(sources: &'static [&'static str]) -> Catalogue {
        Catalogue { sources, bundles: [OnceLock::new(), OnceLock::new()] }
    }

    pub fn text(&'static self, key: &'static str) -> &'static str {
        self.bundle().text(key).unwrap_or(key)
    }

    pub fn format(&self, key: &str, arguments: Arguments) -> String {
        let mut args = FluentArgs::new();
        for (name, value) in arguments {
            args.set(*name, value.to_fluent());
        }
        self.bundle().format(key, &args).unwrap_or_else(|| key.into())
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

    fn bundle(&self) -> &Bundle {
        let language = Language::current();
        self.bundles[language as usize].get_or_init(|| Bundle::of(self.sources, language))
    }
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

    #[test]
    fn a_stretched_text_is_two_fifths_longer() {
        let plain = TEXTS.text("long");
        Language::Stretched.use_on_this_thread();
        let stretched = TEXTS.text("long");
        assert_eq!((plain.len(), stretched.chars().count()), (45, 63));
        assert_eq!(stretched.replace(Language::FILLER, ""), plain);
    }
}
