//! A room from its checkpoint. Everyone in it is away, with their place held from now.

use std::time::Duration;

use downstack_engine::replay::{Recorder, Replay};
use downstack_protocol::{SEAT_HELD_FOR, phrase, ticks_in};

use super::Room;
use super::broadcast::Broadcast;
use super::checkpoint::{BadCheckpoint, SavedMember, SavedRoom};
use super::events::Context;
use super::members::{Member, Presence};
use super::resume_wait::ResumeWait;
use super::round::{Driver, LiveRound, Stage};
use super::series::Series;
use crate::sessions::SessionId;

/// After this, someone who does not come back may just have gone to bed, and loses no rating.
pub const LONG_OUTAGE: Duration = Duration::from_mins(5);
/// Far more than epochs rise between a checkpoint and a crash.
const EPOCH_LEAP: u64 = 1 << 20;

impl Room {
    pub fn restore(
        context: &mut Context,
        saved: SavedRoom,
        log: Option<Replay>,
        outage: Duration,
    ) -> Result<Room, BadCheckpoint> {
        let held_log = log.clone().map(Box::new);
        let recorder = log.map(Recorder::resume).transpose()?;
        let delay = Duration::from_secs(saved.settings.spectator_delay_s.into());
        let arrivals = saved.members.iter().map(|member| member.arrived);
        let series = saved.series.as_ref().map(|series| series.info.clone());
        let mut room = Room {
            settings: saved.settings,
            is_name_fixed: saved.is_name_fixed,
            password: saved.password,
            series: saved.series,
            broadcast: Broadcast::restored(saved.broadcast, arrivals, series, delay, context.now),
            rounds_started: saved.rounds_started,
            last_replay: Err(phrase!("server-has-restarted-since-round")),
            resume_wait: saved.is_in_series.then_some(ResumeWait::Waiting),
            held_log,
            ..Room::new(saved.code, saved.kind, saved.roster)
        };
        room.save_statuses.expect(saved.last_seed);
        if let Some(series) = room.series.as_mut().filter(|_| outage > LONG_OUTAGE) {
            series.excuse_everyone();
        }
        for member in saved.members {
            let mut member = absent_member(member, context.now);
            // As when anyone drops, so that no series starts without them.
            if let Some(seating) = &mut member.seating {
                seating.ready &= saved.is_in_series;
            }
            room.roster.add(member);
        }
        // A challenger may not have come yet.
        room.roster.replace_missing_host();
        if let Some(recorder) = recorder {
            let mut live = room.resumed_round(context, recorder)?;
            live.exits = saved.exits;
            live.is_paused_by_player = saved.is_paused_by_player;
            room.broadcast.begin_round(&live);
            room.broadcast.publish_boards(&live);
            room.stage = Stage::Round(Box::new(live));
        } else if saved.is_in_series {
            let has_result = room.broadcast.board_count().is_some();
            let until = context.now + if has_result { context.countdown } else { Duration::ZERO };
            room.stage = Stage::Interval { until };
            // Someone may have left in the round that is now lost.
            room.end_series_if_decided(context);
        }
        if room.roster.people().count() == 1 {
            room.keep_open_if_deserted(context.now);
        }
        Ok(room)
    }

    fn resumed_round(
        &self,
        context: &mut Context,
        recorder: Recorder,
    ) -> Result<LiveRound, BadCheckpoint> {
        let mut drivers: Vec<Driver> =
            recorder.round().seats().iter().map(|_| Driver::for_client(false)).collect();
        for (member, seat) in self.roster.iter().filter_map(|it| Some((it, it.round_seat?))) {
            *drivers.get_mut(seat).ok_or(BadCheckpoint::Damaged)? =
                Driver::for_member(member, &mut context.random);
        }
        let seats = 0..drivers.len();
        let mut live =
            LiveRound::resumed(self.rounds_started, recorder, drivers, ticks_in(context.now));
        // The log does not have those who left while the round was held.
        for seat in seats.filter(|&seat| self.roster.iter().all(|it| it.round_seat != Some(seat))) {
            live.abandon(seat);
        }
        Ok(live)
    }

    pub(super) fn has_excused_player(&self) -> bool {
        self.series.as_ref().is_some_and(Series::has_excused_player)
    }

    pub fn sessions(&self) -> impl Iterator<Item = SessionId> {
        self.roster.people().map(|member| member.person.session())
    }
}

fn absent_member(saved: SavedMember, now: Duration) -> Member {
    let presence =
        saved.built_in.map_or(Presence::Away { until: now + SEAT_HELD_FOR }, Presence::BuiltIn);
    let mut member = Member::new(saved.person, presence, saved.seating);
    member.round_seat = saved.round_seat;
    member.muted = saved.muted;
    member.person.epoch += EPOCH_LEAP;
    member
}
