//! Taking handling and keys from TETR.IO's settings file, which is JSON. People's files have
//! numbers as strings, missing fields and empty entries.

mod keys;

use downstack_engine::{Handling, SoftDrop};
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
            |cause: &str| format!("{} was not imported: {cause}. Nothing was changed.", file.name);
        if file.bytes.len() > MOST_BYTES {
            return Err(refuse("it is far too large for a TETR.IO settings file"));
        }
        let text = str::from_utf8(&file.bytes)
            .map_err(|_| refuse("a TETR.IO settings file is UTF-8 text, and this is not"))?;
        let whole: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
                refuse(&format!("a TETR.IO settings file is JSON, and this is not ({error})"))
            })?;

        let mut import = Import { settings: settings.clone(), taken: Vec::new(), left: Vec::new() };
        if let Some(handling) = whole["handling"].as_object() {
            import.take_handling(handling);
        }
        if whole["controls"].is_object() {
            import.take_keys(&whole["controls"], is_browser);
        }
        if import.taken.is_empty() {
            let cause = import.left.first().map(|it| it.trim_end_matches('.'));
            return Err(refuse(cause.unwrap_or("it has no TETR.IO handling or keys in it")));
        }
        if whole
            .as_object()
            .is_some_and(|it| it.keys().any(|key| key != "handling" && key != "controls"))
        {
            import
                .left
                .push("Sound, video and game options. Ours are under Settings, Look.".into());
        }
        Ok(import)
    }

    fn take_handling(&mut self, handling: &Map<String, Value>) {
        let given = |name: &str| handling.get(name).filter(|it| !it.is_null()).map(text_of);
        let ours = &mut self.settings.handling;
        let mut outcomes = Vec::new();
        for (delay, text) in
            Delay::ALL.into_iter().filter_map(|it| Some((it, given(&it.name().to_lowercase())?)))
        {
            outcomes.push(delay.read(&text, Unit::Frames).map(|ms| {
                *delay.ms_in(ours) = ms;
                let frames = Unit::Frames.show(ms);
                let unit = if frames == "1" { "frame" } else { "frames" };
                format!("{}: {frames} {unit} ({ms} ms)", delay.name())
            }));
        }
        outcomes.extend(given("sdf").map(|text| {
            ours.soft_drop = soft_drop(&text)?;
            Ok(match ours.soft_drop {
                SoftDrop::Factor(factor) => format!("Soft drop: {factor}×"),
                SoftDrop::Instant => "Soft drop: instant".into(),
            })
        }));
        outcomes.extend(given("cancel").map(|text| {
            ours.cancel_das = text.parse().map_err(|_| "Cancel DAS must be true or false.")?;
            Ok(format!("Cancel DAS: {}", if ours.cancel_das { "on" } else { "off" }))
        }));
        for outcome in outcomes {
            match outcome {
                Ok(line) => self.taken.push(line),
                Err(line) => self.left.push(line),
            }
        }
        for (name, line) in [
            ("safelock", "Preventing accidental hard drops. Here that is always on."),
            (
                "may20g",
                "Preferring soft drop over movement. Here an instant soft drop always acts after each shift.",
            ),
            ("irs", "Buffered turns. Here a held turn acts only on a round's first piece."),
            ("ihs", "Buffered hold. Here it acts only on a round's first piece."),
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
        _ => Err(format!("Soft drop must be from {slowest} to {instant}.")),
    }
}
