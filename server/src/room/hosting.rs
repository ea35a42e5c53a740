//! What the host can do.

use std::time::Duration;

use downstack_engine::bot::Level;
use downstack_engine::{Entrant, OutOfRange};
use downstack_protocol::{
    BotInfo, ErrorCode, MAX_PASSWORD_CHARS, PlayerId, Refusal, RoomOptions, SeatChange, ToClient,
};

use super::member::{Member, Person, Presence};
use super::spectator_delay::SpectatorDelay;
use super::{Context, Room, Stage};

/// Far above any account's number.
const FIRST_BOT_ID: u64 = 1_000_000_001;
const KICKS_REMEMBERED: usize = 1000;

impl Room {
    pub(super) fn require_host(&self, sender: PlayerId) -> Result<(), Refusal> {
        match self.host {
            Some(host) if host == sender => Ok(()),
            Some(_) => Err(Refusal::new(ErrorCode::NotHost, "Only the room's host can do that.")),
            None => Err(Refusal::new(
                ErrorCode::NotHost,
                "A quick play room has no host. Create a room to do that.",
            )),
        }
    }

    fn require_no_round(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Round(_) => {
                Err(Refusal::new(ErrorCode::OutOfTurn, "That has to wait until the round is over."))
            }
            _ => Ok(()),
        }
    }

    pub fn configure(&mut self, options: &RoomOptions) -> Result<(), Refusal> {
        self.require_no_round()?;
        let settings = self.settings.with(options)?;
        let seated = self.seated().count() as u32;
        if settings.seats < seated {
            return Err(Refusal::new(
                ErrorCode::OutOfRange,
                format!("seats cannot be below the {seated} that are taken."),
            ));
        }
        if let Some(password) = &options.password {
            OutOfRange::check(
                "password length",
                password.chars().count() as u32,
                0..=MAX_PASSWORD_CHARS as u32,
            )?;
            self.password.clone_from(password);
        }
        let old = std::mem::replace(&mut self.settings, settings);
        let new = &self.settings;
        if new.spectator_delay_s != old.spectator_delay_s {
            self.delay = (new.spectator_delay_s > 0)
                .then(|| SpectatorDelay::new(Duration::from_secs(new.spectator_delay_s.into())));
        }
        if new.teams != old.teams {
            let seatings = self.members.iter_mut().filter_map(|member| member.seating.as_mut());
            for (place, seating) in (0u32..).zip(seatings) {
                seating.team = place.checked_rem(new.teams).map(|team| team as u8);
            }
        }
        if (new.whole_rules(), new.teams, new.first_to)
            != (old.whole_rules(), old.teams, old.first_to)
        {
            // Nobody has agreed to play under the new rules yet.
            self.end_series();
        }
        Ok(())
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
        let index = self.index_of(change.player)?;
        let member = &mut self.members[index];
        let not_allowed = |message| Refusal::new(ErrorCode::NotAllowed, message);
        let mut seating =
            member.seating.ok_or(not_allowed("That is a spectator, who has no seat to change."))?;
        if let Some(team) = change.team {
            let last =
                self.settings.teams.checked_sub(1).ok_or(not_allowed("This room has no teams."))?;
            OutOfRange::check("team", team, 0..=last)?;
            seating.team = Some(team);
        }
        if let Some(percent) = change.attack_percent {
            OutOfRange::check("attack_percent", percent, Entrant::ATTACK_PERCENT)?;
            seating.attack_percent = percent;
        }
        if change.level.is_some() || change.pieces_per_minute.is_some() {
            let old = member
                .built_in()
                .ok_or(not_allowed("Only the server's own bots have a level and a pace."))?;
            let bot = bot_info(change.level.unwrap_or(old.level), change.pieces_per_minute)?;
            (member.presence, member.person.name) = (Presence::BuiltIn(bot), bot_name(bot));
        }
        if member
            .seating
            .replace(seating)
            .is_some_and(|old| old.attack_percent != seating.attack_percent)
        {
            // Nobody has agreed to the new handicap yet.
            self.end_series();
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
        let (bot, seating) = (bot_info(level, pace)?, self.free_seat()?);
        let none_left = Refusal::new(
            ErrorCode::ServerFull,
            "The server is running all the bots it can. Try again later.",
        );
        context.bots_left = context.bots_left.checked_sub(1).ok_or(none_left)?;
        let id = PlayerId(FIRST_BOT_ID + self.bots_added);
        self.bots_added += 1;
        let person = Person { id, name: bot_name(bot), bot: true, ..Person::default() };
        self.members
            .push(Member { seating: Some(seating), ..Member::new(person, Presence::BuiltIn(bot)) });
        Ok(())
    }

    /// Also how a bot is removed.
    pub(super) fn kick(
        &mut self,
        context: &mut Context,
        sender: PlayerId,
        player: PlayerId,
    ) -> Result<(), Refusal> {
        self.require_host(sender)?;
        let member = &self.members[self.index_of(player)?];
        if player == sender {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "You cannot kick yourself. Leave instead.",
            ));
        }
        if member.part.is_some() && self.live().is_some_and(|live| live.rated) {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "An opponent in a rated round can be kicked only after it.",
            ));
        }
        if let Some(to) = member.connection() {
            context.effects.refuse(
                to,
                Refusal::new(
                    ErrorCode::Kicked,
                    format!("The host removed you from room {}.", self.code),
                ),
            );
            context.effects.send(to, &ToClient::Left);
        }
        if self.kicked.len() == KICKS_REMEMBERED {
            self.kicked.remove(0);
        }
        self.kicked.push(player);
        self.leave(context, player);
        Ok(())
    }
}

fn bot_info(level: Level, pace: Option<u32>) -> Result<BotInfo, OutOfRange> {
    let pieces_per_minute = pace.unwrap_or(level.pieces_per_minute());
    OutOfRange::check("pieces_per_minute", pieces_per_minute, BotInfo::PIECES_PER_MINUTE)?;
    Ok(BotInfo { level, pieces_per_minute })
}

fn bot_name(bot: BotInfo) -> String {
    format!("Level {}", bot.level.number())
}
