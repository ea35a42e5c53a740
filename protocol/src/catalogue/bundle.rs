//! One language's texts, parsed.

use std::borrow::Cow;
use std::collections::HashMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use super::Language;
use crate::words;

pub(super) struct Bundle {
    fluent: FluentBundle<FluentResource>,
    /// Those that take no argument.
    fixed: HashMap<String, String>,
}

impl Bundle {
    pub fn text(&self, key: &str) -> Option<&str> {
        self.fixed.get(key).map(String::as_str)
    }

    pub fn format(&self, key: &str, args: &FluentArgs) -> Option<String> {
        format(&self.fluent, key, args)
    }

    pub fn of(tag: &str, source: String, is_stretched: bool) -> Bundle {
        let language = unic_langid::LanguageIdentifier::from_bytes(tag.as_bytes());
        let mut fluent = FluentBundle::new_concurrent(vec![language.unwrap_or_default()]);
        // Names are isolated where they are shown, and the game's font has no glyph for the marks.
        fluent.set_use_isolating(false);
        fluent.set_transform(is_stretched.then_some(stretched));
        fluent.set_formatter(Some(|value, _| fraction(value)));
        fluent
            .add_builtins()
            .and(fluent.add_function("GROUPED", grouped))
            .expect("the names are free");
        let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
        let key = |entry: &Entry<&str>| {
            if let Entry::Message(it) = entry { Some(it.id.name.to_owned()) } else { None }
        };
        let keys: Vec<String> = resource.entries().filter_map(key).collect();
        fluent.add_resource_overriding(resource);
        let fixed = keys
            .into_iter()
            .filter_map(|key| Some((key.clone(), format(&fluent, &key, &FluentArgs::new())?)))
            .collect();
        Bundle { fluent, fixed }
    }
}

/// `None` if the key or an argument is missing.
fn format(fluent: &FluentBundle<FluentResource>, key: &str, args: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let text = fluent.format_pattern(fluent.get_message(key)?.value()?, Some(args), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

/// A number with its thousands marked.
fn grouped<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(number)] => words::number(number.value as u64).into(),
        _ => FluentValue::Error,
    }
}

fn fraction(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    (number.value.fract() != 0.0).then(|| words::decimal(&number.as_string()))
}

/// Its words get longer, which is harder to fit than more of them.
fn stretched(text: &str) -> Cow<'_, str> {
    let (mut longer, mut owed) = (String::new(), 0);
    for letter in text.chars() {
        longer.push(letter);
        owed += 2;
        if owed > 0 && letter.is_alphabetic() {
            longer.push(Language::FILLER);
            owed -= 5;
        }
    }
    longer.into()
}
