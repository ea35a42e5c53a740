//! DAS, ARR and DCD as players give them: in milliseconds, or in frames of a sixtieth of a second.

use std::ops::RangeInclusive;

use downstack_engine::{Handling, TICKS_PER_SECOND};
use downstack_protocol::{half_width, t};

use crate::words;

const MS_PER_FRAME: f64 = 1000.0 / TICKS_PER_SECOND as f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delay {
    Das,
    Arr,
    Dcd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Frames,
    Ms,
}

impl Unit {
    pub fn name(self) -> &'static str {
        if self == Unit::Frames { t!("frames") } else { t!("ms") }
    }

    /// Frames are to the tenth, as the game plays them.
    pub fn show(self, ms: u32) -> String {
        match self {
            Unit::Frames => {
                let frames = (f64::from(ms) / MS_PER_FRAME * 10.0).round() / 10.0;
                words::decimal(&frames.to_string())
            }
            Unit::Ms => ms.to_string(),
        }
    }
}

impl Delay {
    pub const ALL: [Delay; 3] = [Delay::Das, Delay::Arr, Delay::Dcd];

    pub fn name(self) -> &'static str {
        [t!("das"), t!("arr"), t!("dcd")][self as usize]
    }

    pub fn range_ms(self) -> RangeInclusive<u32> {
        [Handling::DAS_MS, Handling::ARR_MS, Handling::DCD_MS][self as usize].clone()
    }

    pub fn ms_in(self, handling: &mut Handling) -> &mut u32 {
        match self {
            Delay::Das => &mut handling.das_ms,
            Delay::Arr => &mut handling.arr_ms,
            Delay::Dcd => &mut handling.dcd_ms,
        }
    }

    /// Milliseconds, from a number that is in `usual` unless it names its own unit. The error is a
    /// sentence for the player.
    pub fn read(self, text: &str, usual: Unit) -> Result<u32, String> {
        let text = half_width(text.trim()).to_lowercase().replace(',', ".");
        let text = text.replace(t!("frames"), "f").replace(t!("ms"), "ms");
        let number = text.trim_end_matches(char::is_alphabetic);
        let unit = match &text[number.len()..] {
            "" => Some(usual),
            "f" | "frame" | "frames" => Some(Unit::Frames),
            "ms" => Some(Unit::Ms),
            _ => None,
        };
        let (name, range) = (self.name(), self.range_ms());
        let (Ok(number), Some(unit)) = (number.trim().parse::<f64>(), unit) else {
            return Err(t!("name-must-be-number", name = name));
        };
        let ms = (if unit == Unit::Frames { number * MS_PER_FRAME } else { number }).round();
        if number >= 0.0 && range.contains(&(ms as u32)) {
            return Ok(ms as u32);
        }
        let span = |unit: Unit| {
            t!(
                "range-with-unit",
                least = unit.show(*range.start()),
                most = unit.show(*range.end()),
                name = unit.name()
            )
        };
        let (frames, ms) = (span(Unit::Frames), span(Unit::Ms));
        Err(t!(
            "name-must-be-from-frames",
            name = name,
            frames = frames,
            ms = ms,
            number = number,
            other_name = unit.name()
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_unit_is_taken_and_nothing_is_silently_changed() {
        for (text, unit) in [
            ("5.5", Unit::Frames),
            (" 5,5 F", Unit::Ms),
            ("92ms", Unit::Frames),
            ("91.7", Unit::Ms),
        ] {
            assert_eq!(Delay::Das.read(text, unit), Ok(92), "{text}");
        }
        assert_eq!(
            Delay::Das.read("5.5", Unit::Ms).unwrap_err(),
            "DAS must be from 1 to 20 frames, or 17 to 333 ms, not 5.5 ms."
        );
        for text in ["", "fast", "NaN", "inf", "-1", "5.1", "1 s", "五"] {
            assert!(Delay::Arr.read(text, Unit::Frames).is_err(), "{text}");
        }
    }

    #[test]
    fn every_tenth_of_a_frame_comes_back_as_it_was_typed() {
        for typed in (0..=200).map(|tenths| (f64::from(tenths) / 10.0).to_string()) {
            assert_eq!(Unit::Frames.show(Delay::Dcd.read(&typed, Unit::Frames).unwrap()), typed);
        }
    }
}
