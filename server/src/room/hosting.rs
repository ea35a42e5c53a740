//! What the host can change: the room's settings, its seats' options and its bots.

use std::time::Duration;

use downstack_engine::bot::Level;
use downstack_engine::{Entrant, OutOfRange};
use downstack_protocol::{
    BotInfo, ErrorCode, PlayerId, Refusal, RoomCode, RoomOptions, RoomSettings, SeatChange, phrase,
    t,
};

use super::Room;
use super::checkpoint::Due;
use super::events::{Context, Event};
use super::members::{Member, Password, Presence};
use super::round::Stage;
use super::series::RoomKind;
use crate::sessions::Person;

impl Room {
    pub(super) fn require_host(&self, sender: PlayerId) -> Result<(), Refusal> {
        let message = match self.kind {
            RoomKind::Hosted if self.roster.host == Some(sender) => return Ok(()),
            RoomKind::Hosted => phrase!("only-rooms-host-can-do"),
            RoomKind::QuickPlay => phrase!("quick-play-room-has-no"),
            RoomKind::Match(_) => phrase!("tournaments-match-has-no-host"),
        };
        Err(Refusal::new(ErrorCode::NotHost, message))
    }

    fn require_no_round(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Round(_) => {
                Err(Refusal::new(ErrorCode::OutOfTurn, phrase!("nothing-was-changed")))
            }
            _ => Ok(()),
        }
    }

    pub fn configure(
        &mut self,
        context: &mut Context,
        options: &RoomOptions,
    ) -> Result<(), Refusal> {
        self.require_no_round()?;
        let settings = self.settings_with(options)?;
        let changes_game = !is_same_game(&settings, &self.settings);
        if changes_game && self.series_under_way().is_some() {
            return Err(Refusal::new(
                ErrorCode::OutOfTurn,
                phrase!("rules-teams-and-length-cannot-change-until"),
            ));
        }
        let seated = self.roster.seated().count() as u32;
        if settings.seats < seated {
            return Err(Refusal::new(
                ErrorCode::OutOfRange,
                phrase!("seats-cannot-be-below-seated", seated = seated),
            ));
        }
        if let Some(password) = &options.password {
            self.password =
                (!password.is_empty()).then(|| Password::new(password, &mut context.random));
        }
        let old = std::mem::replace(&mut self.settings, settings);
        let new = &self.settings;
        if new.spectator_delay_s != old.spectator_delay_s {
            self.broadcast.set_delay(Duration::from_secs(new.spectator_delay_s.into()));
        }
        if new.teams != old.teams {
            self.roster.deal_into_teams(new.teams);
        }
        if changes_game {
            // Nobody has agreed to play under the new rules yet.
            self.roster.set_everyone_ready(false);
        }
        Ok(())
    }

    pub fn change_code(&mut self, context: &mut Context, code: RoomCode) {
        self.code = code;
        self.announce(context, self.roster.host);
        self.checkpoint_due = Due::Now;
    }

    /// Anyone may choose their own team; the rest is the host's.
    pub(super) fn set_seat(
        &mut self,
        sender: PlayerId,
        change: &SeatChange,
    ) -> Result<(), Refusal> {
        if *change != (SeatChange { player: sender, team: change.team, ..SeatChange::default() }) {
            self.require_host(sender)?;
        }
        self.require_no_round()?;
        if self.is_in_series(change.player) {
            return Err(Refusal::new(
                ErrorCode::OutOfTurn,
                phrase!("players-team-handicap-and-level"),
            ));
        }
        let index = self.roster.find(change.player)?;
        let member = &mut self.roster[index];
        let not_allowed = |message| Refusal::new(ErrorCode::NotAllowed, message);
        let mut seating = member.seating.ok_or(not_allowed(phrase!("is-spectator-who-has-no")))?;
        if let Some(team) = change.team {
            let last = self
                .settings
                .teams
                .checked_sub(1)
                .ok_or(not_allowed(phrase!("room-has-no-teams")))?;
            OutOfRange::check("team", team, 0..=last)?;
            seating.team = Some(team);
        }
        if let Some(percent) = change.attack_percent {
            OutOfRange::check("attack_percent", percent, Entrant::ATTACK_PERCENT)?;
            seating.attack_percent = percent;
        }
        if change.level.is_some() || change.pieces_per_minute.is_some() {
            let old = member.built_in().ok_or(not_allowed(phrase!("only-servers-own-bots")))?;
            let bot = bot_info(change.level.unwrap_or(old.level), change.pieces_per_minute)?;
            member.presence = Presence::BuiltIn(bot);
            member.person.name = bot_name(bot);
        }
        let old = member.seating.replace(seating);
        if old.is_some_and(|old| old.attack_percent != seating.attack_percent)
            && self.series_under_way().is_none()
        {
            // Nobody has agreed to the new handicap yet.
            self.roster.set_everyone_ready(false);
        }
        Ok(())
    }

    pub(super) fn add_bot(
        &mut self,
        context: &mut Context,
        sender: PlayerId,
        level: Level,
        pace: Option<u32>,
    ) -> Result<(), Refusal> {
        self.require_host(sender)?;
        let (bot, seating) = (bot_info(level, pace)?, self.free_seat(PlayerId::default())?);
        context.events.0.push(Event::BotSeated);
        let id = self.roster.new_bot_id();
        let person = Person { id, name: bot_name(bot), bot: true, ..Person::default() };
        self.admit(Member::new(person, Presence::BuiltIn(bot), Some(seating)));
        Ok(())
    }
}

fn is_same_game(one: &RoomSettings, other: &RoomSettings) -> bool {
    (one.rules, one.mode, &one.changes, one.teams, one.first_to)
        == (other.rules, other.mode, &other.changes, other.teams, other.first_to)
}

fn bot_info(level: Level, pace: Option<u32>) -> Result<BotInfo, OutOfRange> {
    let pieces_per_minute = pace.unwrap_or(level.pieces_per_minute());
    OutOfRange::check("pieces_per_minute", pieces_per_minute, BotInfo::PIECES_PER_MINUTE)?;
    Ok(BotInfo { level, pieces_per_minute })
}

fn bot_name(bot: BotInfo) -> String {
    t!("level-number", number = bot.level.number())
}
