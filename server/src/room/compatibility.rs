//! Keeping a client out of a room whose rules it is too old to read.

use downstack_engine::RuleSet;
use downstack_protocol::{ErrorCode, Feature, Features, Refusal, RoomSettings};

use super::Room;

pub fn can_read(features: Features, settings: &RoomSettings) -> bool {
    settings.rule_set() != RuleSet::League || features.has(Feature::League)
}

/// `place` starts the message.
pub fn require_readable(
    features: Features,
    settings: &RoomSettings,
    place: impl std::fmt::Display,
) -> Result<(), Refusal> {
    if can_read(features, settings) {
        return Ok(());
    }
    let message = format!(
        "{place} has the league rules, which this version does not know. Update Downstack."
    );
    Err(Refusal::new(ErrorCode::UnsupportedProtocol, message))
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
        let Some(person) = people.find(|person| !can_read(person.features, settings)) else {
            return Ok(());
        };
        let message = format!(
            "{} has a version from before the league rules, and must update Downstack or leave first.",
            person.name
        );
        Err(Refusal::new(ErrorCode::NotAllowed, message))
    }
}
