//! Taking handling and keys from TETR.IO's settings file, which is JSON. People's files have
//! numbers as strings, missing fields and empty entries.

mod keys;

use downstack_engine::{Handling, SoftDrop};
use downstack_protocol::t;
use serde_json::{Map, Value};

use crate::delay::{Delay, Unit};
use crate::platform::OpenedFile;
use crate::settings::Settings;

pub const FILE_ENDING: &str = "ttc";
/// Real ones are about 2 KB.
const MOST_BYTES: usize = 256 << 10;

/// A phone may add an ending of its own to a download, and no replay starts as JSON does.
pub fn is_meant_by(file: &OpenedFile) -> bool {
    file.name.to_lowercase().ends_with(&format!(".{FILE_ENDING}")) || file.bytes.starts_with(b"{")
}

/// Settings with a file laid over them, and lines for the player.
pub struct Import {
    pub settings: Settings,
    pub taken: Vec<String>,
    /// What has no counterpart here, or could not be read.
    pub left: Vec<String>,
}

impl Import {
    /// The error is a sentence for the player.
    pub fn of(file: &OpenedFile, settings: &Settings, is_browser: bool) -> Result<Import, String> {
        let refuse =
            |cause: &str| t!("name-was-not-imported-cause", name = file.name, cause = cause);
        if file.bytes.len() > MOST_BYTES {
            return Err(refuse(t!("it-is-far-too-large")));
        }
        let text = str::from_utf8(&file.bytes)
            .map_err(|_| refuse(t!("tetr-io-settings-file-is-utf-8")))?;
        let whole: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| refuse(&t!("tetr-io-settings-file", error = error.to_string())))?;

        let mut import = Import { settings: settings.clone(), taken: Vec::new(), left: Vec::new() };
        if let Some(handling) = whole["handling"].as_object() {
            import.take_handling(handling);
        }
        if whole["controls"].is_object() {
            import.take_keys(&whole["controls"], is_browser);
        }
        if import.taken.is_empty() {
            let cause = import.left.first().map(|it| it.trim_end_matches(['.', '。']));
            return Err(refuse(cause.unwrap_or(t!("it-has-no-tetr-io"))));
        }
        if whole
            .as_object()
            .is_some_and(|it| it.keys().any(|key| key != "handling" && key != "controls"))
        {
            import.left.push(t!("sound-video-and-game-options").into());
        }
        Ok(import)
    }

    fn take_handling(&mut self, handling: &Map<String, Value>) {
        let given = |name: &str| handling.get(name).filter(|it| !it.is_null()).map(text_of);
        let ours = &mut self.settings.handling;
        let mut outcomes = Vec::new();
        for (delay, text) in Delay::ALL
            .into_iter()
            .filter_map(|it| Some((it, given(["das", "arr", "dcd"][it as usize])?)))
        {
            outcomes.push(delay.read(&text, Unit::Frames).map(|ms| {
                *delay.ms_in(ours) = ms;
                let (name, frames) = (delay.name(), Unit::Frames.show(ms));
                t!(
                    "imported-delay",
                    name = name,
                    frames = frames.parse::<f64>().unwrap_or_default(),
                    ms = ms
                )
            }));
        }
        outcomes.extend(given("sdf").map(|text| {
            ours.soft_drop = soft_drop(&text)?;
            Ok(match ours.soft_drop {
                SoftDrop::Factor(factor) => t!("soft-drop-factor", factor = factor),
                SoftDrop::Instant => t!("soft-drop-instant").into(),
            })
        }));
        outcomes.extend(given("cancel").map(|text| {
            ours.cancel_das = text.parse().map_err(|_| t!("cancel-das-must-be-true"))?;
            Ok(if ours.cancel_das { t!("cancel-das-on") } else { t!("cancel-das-off") }.into())
        }));
        outcomes.extend(given("safelock").map(|text| {
            ours.drop_guard = text.parse().map_err(|_| t!("drop-guard-must-be-true"))?;
            Ok(if ours.drop_guard { t!("drop-guard-on") } else { t!("drop-guard-off") }.into())
        }));
        for outcome in outcomes {
            match outcome {
                Ok(line) => self.taken.push(line),
                Err(line) => self.left.push(line),
            }
        }
        for (name, line) in [
            ("may20g", t!("preferring-soft-drop-over-movement")),
            ("irs", t!("buffered-turns-here-held-turn")),
            ("ihs", t!("buffered-hold-here-it-acts")),
        ] {
            self.left.extend(given(name).map(|_| line.into()));
        }
    }
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into())
}

fn soft_drop(text: &str) -> Result<SoftDrop, String> {
    let (slowest, instant) = (*Handling::SOFT_DROP.start(), Handling::SOFT_DROP.end() + 1);
    match text.parse::<f64>().map(|factor| factor.round() as u32) {
        Ok(factor) if factor == instant => Ok(SoftDrop::Instant),
        Ok(factor) if Handling::SOFT_DROP.contains(&factor) => Ok(SoftDrop::Factor(factor)),
        _ => Err(t!("soft-drop-must-be-from", slowest = slowest, instant = instant)),
    }
}
