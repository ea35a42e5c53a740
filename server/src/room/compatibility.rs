//! Keeping a client out of a room whose rules it is too old to read.

use downstack_engine::RuleSet;
use downstack_protocol::{ErrorCode, Feature, Features, Refusal, RoomSettings, words};

use super::Room;

/// What the settings have that a client with these features does not know, in words.
fn unknown_part(features: Features, settings: &RoomSettings) -> Option<String> {
    if settings.rule_set() == RuleSet::League && !features.has(Feature::League) {
        Some("the league rules".into())
    } else if !settings.variant().is_usual() && !features.has(Feature::Races) {
        Some(format!("the {}", words::variant(settings.variant())))
    } else if settings.is_side_by_side() && !features.has(Feature::Races) {
        Some("races side by side".into())
    } else {
        None
    }
}

pub fn can_read(features: Features, settings: &RoomSettings) -> bool {
    unknown_part(features, settings).is_none()
}

/// `place` starts the message.
pub fn require_readable(
    features: Features,
    settings: &RoomSettings,
    place: impl std::fmt::Display,
) -> Result<(), Refusal> {
    let Some(unknown) = unknown_part(features, settings) else { return Ok(()) };
    let message =
        format!("{place} has {unknown}, which this version does not know. Update Downstack.");
    Err(Refusal::new(ErrorCode::UnsupportedProtocol, message))
}

/// To a client from before races side by side, the refusal is the one that it has always had.
pub fn require_seats_known(features: Features, settings: &RoomSettings) -> Result<(), Refusal> {
    if settings.is_side_by_side() && !features.has(Feature::Races) {
        let mode = settings.mode.name();
        let message = format!("seats must be 1 for {mode}, without the feature \"races\".");
        return Err(Refusal::new(ErrorCode::OutOfRange, message));
    }
    Ok(())
}

impl Room {
    pub fn is_readable_with(&self, features: Features) -> bool {
        can_read(features, &self.settings)
    }

    pub fn require_readable(&self, features: Features) -> Result<(), Refusal> {
        require_readable(features, &self.settings, format_args!("Room {}", self.code))
    }

    pub(super) fn require_everyone_can_read(&self, settings: &RoomSettings) -> Result<(), Refusal> {
        let mut people = self.roster.people().map(|member| &member.person);
        let too_old = people.find_map(|it| Some((it, unknown_part(it.features, settings)?)));
        let Some((person, unknown)) = too_old else { return Ok(()) };
        let message = format!(
            "{} has a version from before {unknown}, and must update Downstack or leave first.",
            person.name
        );
        Err(Refusal::new(ErrorCode::NotAllowed, message))
    }
}
