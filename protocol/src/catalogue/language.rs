//! Which language a thread speaks.

use std::cell::Cell;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    English,
    /// English with [`Language::FILLER`] added until it is 40% longer, as a translation may be.
    Stretched,
}

thread_local!(static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) });

impl Language {
    pub const FILLER: char = 'þ';

    pub fn current() -> Language {
        LANGUAGE.get()
    }

    pub fn use_on_this_thread(self) {
        LANGUAGE.set(self);
    }
}
