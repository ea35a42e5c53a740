//! A text that remembers its key and arguments.

use std::fmt;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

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

#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Argument for Phrase {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.text.as_str().into()
    }

    fn to_json(&self) -> Value {
        json!(self.wording)
    }
}
