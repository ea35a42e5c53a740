//! Text that one person types and others see.

use std::fmt;
use std::str::FromStr;

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, PrependedConcatenationMark};
use serde::{Deserialize, Serialize};

use crate::{ErrorCode, Refusal, phrase};

/// Of a room's password.
pub const MAX_PASSWORD_CHARS: usize = 64;
pub const MAX_NAME_CHARS: usize = 24;
pub const MAX_ROOM_NAME_CHARS: usize = 40;
pub const MAX_CHAT_CHARS: usize = 300;

/// Control characters, line breaks, and the marks that reorder the text around them.
fn is_forbidden(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{206F}')
}

/// Joiners and fillers belong inside words of several scripts, but show nothing by themselves.
pub(crate) fn is_blank(character: char) -> bool {
    /// The Braille cell with no dots, which no property tells from those with some.
    const EMPTY_BRAILLE: char = '\u{2800}';
    character.is_whitespace()
        || character == EMPTY_BRAILLE
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        // The other format characters. The table of all categories would be 9 KB of the web client.
        || CodePointSetData::new::<PrependedConcatenationMark>().contains(character)
        || matches!(character, '\u{FFF9}'..='\u{FFFB}' | '\u{13430}'..='\u{1343F}')
}

/// The text with everything that could disturb a screen or a log taken out.
pub fn clean_text(text: &str) -> String {
    let spaced = text
        .chars()
        .map(|character| if matches!(character, '\n' | '\t') { ' ' } else { character });
    spaced.filter(|&character| !is_forbidden(character)).collect::<String>().trim().into()
}

/// Whether it would draw anything.
pub fn is_visible(text: &str) -> bool {
    !text.chars().all(is_blank)
}

/// A player's name, in any script. Names need not be unique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(raw: &str) -> Result<Name, Refusal> {
        let name = raw.trim_matches(' ');
        let fault = if name.chars().any(is_forbidden) {
            phrase!("name-cannot-contain-control")
        } else if !is_visible(name) {
            phrase!("name-needs-at-least-one")
        } else if name.chars().count() > MAX_NAME_CHARS {
            phrase!("name-too-long", most = MAX_NAME_CHARS)
        } else {
            return Ok(Name(name.trim().into()));
        };
        Err(Refusal::new(ErrorCode::BadName, fault))
    }
}

/// Consonants and vowels in turn: a word that can be said across a room. A public room's has five
/// letters, followed here by zeros. A private room's has ten, which is too many to guess.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; 10]);

impl RoomCode {
    pub const COUNT: u32 = 16 * 5 * 16 * 5 * 16;
    pub const PRIVATE_COUNT: u32 = (16u32 * 5).pow(5);

    pub fn numbered(number: u32) -> RoomCode {
        RoomCode::short(spell(number))
    }

    pub fn private(number: u32) -> RoomCode {
        RoomCode(spell(number))
    }

    fn short([a, b, c, d, e]: [u8; 5]) -> RoomCode {
        RoomCode([a, b, c, d, e, 0, 0, 0, 0, 0])
    }

    pub fn is_long(self) -> bool {
        self.0[9] != 0
    }
}

impl FromStr for RoomCode {
    type Err = Refusal;

    fn from_str(raw: &str) -> Result<RoomCode, Refusal> {
        let code = typed_letters(raw).map(RoomCode::short).or(typed_letters(raw).map(RoomCode));
        code.ok_or_else(|| {
            let shown = shown_code(raw);
            let message = phrase!("there-is-no-room-shown", shown = shown);
            Refusal::new(ErrorCode::NoSuchRoom, message)
        })
    }
}

/// Consonants and vowels in turn.
pub(crate) fn spell<const LENGTH: usize>(mut number: u32) -> [u8; LENGTH] {
    /// Without the letters that sound like another: C, Q, W, X, Y.
    const CONSONANTS: &[u8] = b"BDFGHJKLMNPRSTVZ";
    const VOWELS: &[u8] = b"AEIOU";
    std::array::from_fn(|place| {
        let letters = if place % 2 == 0 { CONSONANTS } else { VOWELS };
        let letter = letters[number as usize % letters.len()];
        number /= letters.len() as u32;
        letter
    })
}

/// With ASCII for the wide digits and letters that a Japanese or Chinese keyboard types.
pub fn half_width(typed: &str) -> String {
    let narrow = |it: char| match it {
        '！'..='～' => char::from((it as u32 - '！' as u32) as u8 + b'!'),
        '。' => '.',
        _ => it,
    };
    typed.chars().map(narrow).collect()
}

/// In upper case.
pub(crate) fn typed_letters<const LENGTH: usize>(raw: &str) -> Option<[u8; LENGTH]> {
    let letters = <[u8; LENGTH]>::try_from(half_width(raw.trim()).as_bytes()).ok()?;
    letters.iter().all(u8::is_ascii_alphabetic).then(|| letters.map(|it| it.to_ascii_uppercase()))
}

/// Cleaned, and cut to `most` characters.
pub fn brief(text: &str, most: usize) -> String {
    clean_text(text).chars().take(most).collect()
}

/// A mistyped one, for a message.
pub(crate) fn shown_code(raw: &str) -> String {
    brief(raw, 12)
}

impl TryFrom<String> for RoomCode {
    type Error = Refusal;

    fn try_from(raw: String) -> Result<RoomCode, Refusal> {
        raw.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> String {
        code.0.iter().take_while(|&&letter| letter != 0).map(|&letter| char::from(letter)).collect()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        String::from(*self).fmt(formatter)
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_character_is_blank() {
        use icu_properties::props::GeneralCategory;
        let formats =
            icu_properties::CodePointMapData::new().iter_ranges_for_value(GeneralCategory::Format);
        assert!(formats.flatten().filter_map(char::from_u32).all(is_blank));
    }

    #[test]
    fn a_name_must_draw_something() {
        for blank in "\u{34F}\u{200B}\u{115F}\u{3164}\u{17B4}\u{180E}\u{2800}\u{3000}\u{FE0F}\u{FFF9}\u{1D173}\u{E0041}\u{E0100}".chars() {
            assert!(format!("{blank} {blank}").parse::<Name>().is_err(), "{blank:?}");
        }
        for name in ["می\u{200C}خواهم", "👩\u{200D}🚀", "⠁", "_", "e\u{301}"] {
            assert_eq!(name.parse::<Name>().unwrap().as_str(), name);
        }
    }
}
