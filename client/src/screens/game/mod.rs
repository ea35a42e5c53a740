//! A round: keys to the link, boards to the screen.

use std::time::Duration;

use downstack_engine::{Preset, TICKS_PER_SECOND};
use downstack_link::{Link, RoundView};
use downstack_protocol::{PlayerId, RoomInfo, TargetMode, ToServer};

use super::{Now, Online, overlays};
use crate::app::App;
use crate::controls::{Action, Event};
use crate::draw::{Scene, Stage};
use crate::egui::Rect;
use crate::frame::Frame;
use crate::sound::Sound;
use crate::ui::boards::present;

/// Leaving a live versus round forfeits it, so a slip of the finger must not be enough.
pub const HOLD_TO_LEAVE_SECONDS: f64 = 0.8;
pub const BAR_HEIGHT: f32 = 34.0;

#[derive(Default)]
pub struct Game {
    stage: Stage,
    pub targeting: TargetMode,
    pub leaving_since: Option<f64>,
    last_count: Option<u64>,
    /// When the result came.
    pub over_since: Option<f64>,
}

/// Releases always go through, so that no key sticks when a menu takes over.
pub fn send_keys(link: &mut Link, now: Duration, events: &[Event], is_steering: bool) {
    let rules = link.round().map_or(Preset::Modern.rules(), |round| round.info.ruleset);
    for event in events {
        match *event {
            Event::Down(action) if is_steering => {
                action.key(&rules).into_iter().for_each(|key| link.key(now, key, true))
            }
            Event::Up(action) => {
                action.key(&rules).into_iter().for_each(|key| link.key(now, key, false))
            }
            _ => {}
        }
    }
}

impl Online {
    /// Returns whether the player leaves the room.
    pub(super) fn show_game(
        &mut self,
        app: &mut App,
        frame: &mut Frame,
        now: &Now,
        room: &RoomInfo,
        round: &RoundView,
    ) -> bool {
        let own = now.boards.iter().find(|board| board.player == now.me).filter(|_| now.is_seated);
        let is_in_play = round.over.is_none() && own.is_some_and(|own| own.ended_on.is_none());
        let scene = Scene {
            info: &round.info,
            boards: &now.boards,
            tick: now.tick,
            me: own.map(|own| own.player),
            room: Some(room),
            over: round.over.as_ref(),
        };
        let mut area = frame.canvas.area.with_min_y(BAR_HEIGHT);
        app.controls.touch.hide();
        if is_in_play {
            frame.take_keyboard();
            if app.controls.touch.is_wanted {
                area = app.controls.touch.show(&mut frame.canvas, area);
            }
        }
        let shows_keys = app.settings.show_keys && own.is_some() && !app.controls.touch.is_wanted;
        if shows_keys {
            area = overlays::keys(frame, &app.settings.keys, &round.info.ruleset, area);
        }

        let picked = present(&mut self.game.stage, app, frame, area, &scene);
        let front = self.game.stage.front(&scene);
        let watched: Vec<PlayerId> = front
            .into_iter()
            .chain(own.and_then(|own| own.target))
            .filter(|_| now.boards.len() > 2)
            .collect();
        self.session.with(|link, _| link.set_front(&watched));
        if is_in_play && now.boards.len() > 2 {
            self.aim(frame, picked.filter(|&picked| picked != now.me));
        }
        let well = self
            .game
            .stage
            .front_well(&scene)
            .filter(|_| own.is_some() || now.boards.len() != 2)
            .unwrap_or(area);
        self.count_down(app, frame, now, round, well);
        overlays::series_standing(frame, now, well);
        self.room.chat.show_recent(frame, app.time, area);

        let is_solo = room.settings.seats == 1 && own.is_some();
        if is_solo {
            self.solo_keys(frame, now, round, is_in_play);
        }
        self.prefers_room |= !is_in_play && frame.pressed(Action::Room);
        let mut leaves = self.show_bar(app, frame, now, room, is_in_play);
        if round.over.is_some() {
            leaves |= self.show_result(app, frame, now, &scene, room, round);
        }
        self.wants_out(app, frame, leaves, is_in_play, is_solo)
    }

    fn aim(&mut self, frame: &Frame, picked: Option<PlayerId>) {
        let keyed = Action::ALL
            .iter()
            .filter(|&&action| frame.pressed(action))
            .find_map(|action| action.target_mode());
        if let Some(mode) = picked.map(|_| TargetMode::Manual).or(keyed) {
            self.game.targeting = mode;
            self.session.send(ToServer::Target { mode, player: picked });
        }
    }

    fn solo_keys(&self, frame: &Frame, now: &Now, round: &RoundView, is_in_play: bool) {
        if frame.pressed(Action::Restart) {
            self.session.send(ToServer::Restart);
        } else if frame.pressed(Action::Pause) && is_in_play && now.can_pause {
            self.session.send(ToServer::Pause { paused: !round.info.paused });
        }
    }

    fn count_down(
        &mut self,
        app: &mut App,
        frame: &Frame,
        now: &Now,
        round: &RoundView,
        well: Rect,
    ) {
        // Only a restart of the server pauses a round that its player cannot pause.
        let is_own_pause = round.info.paused && now.can_pause;
        let count = now.countdown.map(|left| left.as_secs().min(2) + 1).filter(|_| !is_own_pause);
        match (std::mem::replace(&mut self.game.last_count, count), count) {
            (before, Some(_)) if before != count => app.play(Sound::Count),
            (Some(_), None) if !round.info.paused => app.play(Sound::Go),
            _ => {}
        }
        match count {
            _ if round.over.is_some() => {}
            Some(count) => overlays::call_out(frame, well, &count.to_string(), 1.0),
            None if round.info.paused => overlays::call_out(frame, well, "PAUSED", 1.0),
            None if now.tick < TICKS_PER_SECOND / 3 => overlays::call_out(
                frame,
                well,
                "GO",
                0.7 - 2.0 * now.tick as f32 / TICKS_PER_SECOND as f32,
            ),
            None => {}
        }
    }

    /// Leaving a solo game first ends it, so that its result is seen and kept.
    fn wants_out(
        &mut self,
        app: &App,
        frame: &Frame,
        clicked: bool,
        is_in_play: bool,
        is_solo: bool,
    ) -> bool {
        let asked = clicked || frame.escaped();
        if is_in_play
            && is_solo
            && asked
            && self.session.with(|link, _| *link.status() == downstack_link::Status::Online)
        {
            self.session.send(ToServer::GiveUp);
            return false;
        }
        let is_holding = is_in_play && !is_solo && app.controls.is_down(Action::Leave);
        self.game.leaving_since = is_holding.then(|| self.game.leaving_since.unwrap_or(app.time));
        if is_in_play && !is_solo {
            clicked
                || self
                    .game
                    .leaving_since
                    .is_some_and(|since| app.time >= since + HOLD_TO_LEAVE_SECONDS)
        } else {
            asked
        }
    }
}
