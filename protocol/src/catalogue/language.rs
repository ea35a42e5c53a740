//! Which language a thread speaks. A game's own server shares its process, and stays in English.

use std::cell::Cell;
use std::collections::HashSet;
use std::future::poll_fn;
use std::pin::pin;

use serde::{Deserialize, Serialize};

use super::bundle::Bundle;

#[derive(Clone, Copy)]
pub enum Language {
    English,
    /// English with [`Language::FILLER`] added until it is 40% longer, as a translation may be.
    Stretched,
    Translated(&'static Translation),
}

/// One file of `locales`. It has the texts of every crate.
pub struct Translation {
    tag: String,
    characters: HashSet<char>,
    pub(super) bundle: Bundle,
}

/// For a menu, which needs no more of a language than this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LanguageName {
    pub tag: String,
    pub own: String,
    pub english: String,
}

thread_local!(static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) });

impl Language {
    pub const ENGLISH_TAG: &str = "en";
    pub const FILLER: char = 'þ';

    pub fn current() -> Language {
        LANGUAGE.get()
    }

    /// As BCP 47 has it, such as `zh-Hans`.
    pub fn tag(self) -> &'static str {
        match self {
            Language::English | Language::Stretched => Language::ENGLISH_TAG,
            Language::Translated(translation) => &translation.tag,
        }
    }

    /// Whether its translation has this character, which is not one of ASCII.
    pub fn uses(self, character: char) -> bool {
        matches!(self, Language::Translated(it) if it.characters.contains(&character))
    }

    pub fn use_on_this_thread(self) {
        LANGUAGE.set(self);
    }

    pub fn during<T>(self, call: impl FnOnce() -> T) -> T {
        /// Also after a panic, since a runtime goes on using the thread.
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                LANGUAGE.set(self.0);
            }
        }
        let _restore = Restore(LANGUAGE.replace(self));
        call()
    }

    /// As [`Language::during`], on whichever threads run the future.
    pub async fn during_future<T>(self, future: impl Future<Output = T>) -> T {
        let mut future = pin!(future);
        poll_fn(|context| self.during(|| future.as_mut().poll(context))).await
    }
}

impl Translation {
    /// An entry that cannot be parsed is left out, and so is said in English.
    pub fn parse(tag: &str, source: String) -> Translation {
        let characters = source.chars().filter(|it| !it.is_ascii()).collect();
        Translation { tag: tag.into(), characters, bundle: Bundle::of(tag, source, false) }
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.bundle.text(key)
    }
}
