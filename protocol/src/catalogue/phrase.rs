//! A text that remembers its key and arguments.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::bundle::Bundle;
use crate::tournament::TournamentCode;
use crate::{PlayerId, RoomCode};

/// What a text was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Wording {
    pub key: String,
    /// Each is a string, a number, or another wording.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub args: Map<String, Value>,
}

impl Wording {
    /// `None` if the translation lacks any part of it.
    fn translate(&self, translation: &Bundle) -> Option<String> {
        let mut args = FluentArgs::new();
        for (name, value) in &self.args {
            let value: FluentValue = match value {
                Value::String(text) => text.as_str().into(),
                Value::Number(number) => number.as_f64()?.into(),
                inner => Wording::deserialize(inner).ok()?.translate(translation)?.into(),
            };
            args.set(name.as_str(), value);
        }
        translation.format(&self.key, &args)
    }
}

/// A text that the server made in English, in this thread's language if that has its wording.
pub fn reworded(english: &str, wording: Option<&Wording>) -> String {
    let translated = wording.zip(super::translation()).and_then(|(it, ours)| it.translate(ours));
    translated.as_deref().map_or(english, str::trim_end).into()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    pub text: String,
    pub wording: Box<Wording>,
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

pub trait Argument: Sync {
    fn to_fluent(&self) -> FluentValue<'_>;

    fn to_json(&self) -> Value {
        match self.to_fluent() {
            FluentValue::Number(number) => (number.value as i64).into(),
            FluentValue::String(text) => text.into(),
            _ => Value::Null,
        }
    }
}

macro_rules! arguments {
    ($($kind:ty),+ => |$it:ident| $value:expr) => {
        $(impl Argument for $kind {
            fn to_fluent(&self) -> FluentValue<'_> {
                let $it = self;
                $value.into()
            }
        })+
    };
}

arguments!(u8, u16, u32, u64, u128, usize, i32, i64, f64 => |it| *it);
arguments!(str, String => |it| AsRef::<str>::as_ref(it));
arguments!(char, PlayerId, RoomCode, TournamentCode => |it| it.to_string());

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        (**self).to_fluent()
    }

    fn to_json(&self) -> Value {
        (**self).to_json()
    }
}

/// With none, nothing is said in its place.
impl Argument for Option<Phrase> {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.as_ref().map_or("".into(), Phrase::to_fluent)
    }

    fn to_json(&self) -> Value {
        self.as_ref().map_or("".into(), Phrase::to_json)
    }
}

impl Argument for Phrase {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.text.as_str().into()
    }

    fn to_json(&self) -> Value {
        json!(self.wording)
    }
}
