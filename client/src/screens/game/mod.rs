//! A round, played or watched.

mod bar;
mod leaving;
mod overlays;
mod practice_bar;
mod ticker;

use downstack_link::RoundView;
use downstack_protocol::{PlayerId, TargetMode, ToServer};
use egui::Rect;

use crate::app::App;
use crate::controls::Action;
use crate::draw::{Scene, Stage, outline_piece};
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::FrameState;
use crate::screen::Screen;
use crate::sound::Sound;
use crate::ui::boards::{present, scene_of};
use crate::ui::chat;

/// Time to see how it ended, before the result takes the boards' place.
const SECONDS_BEFORE_RESULT: f64 = 1.5;

#[derive(Default)]
pub struct Game {
    /// Which of the session's rounds the rest is about.
    round: u32,
    stage: Stage,
    targeting: TargetMode,
    countdown: overlays::Countdown,
    leaving: leaving::Leaving,
    was_live: bool,
    /// It was not opened afterwards, for a look at the boards.
    saw_the_end: bool,
    over_since: Option<f64>,
}

impl Screen for Game {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        let Some(session) = app.room_session.as_ref().filter(|_| app.frame_state.round.is_some())
        else {
            return Navigation::Replace(Route::Room);
        };
        if self.round != session.rounds {
            *self = Game { round: session.rounds, ..Game::default() };
        }
        let has_lingered = self.over_since.is_some_and(|it| app.time >= it + SECONDS_BEFORE_RESULT);
        if has_lingered && app.frame_state.is_match_waiting() && self.saw_the_end {
            Navigation::Replace(Route::Room)
        } else if has_lingered
            && app.frame_state.has_result()
            && session.result_seen != Some(session.rounds)
        {
            Navigation::Replace(Route::Result)
        } else {
            Navigation::Stay
        }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let state = app.frame_state.clone();
        let (Some(round), Some(scene)) = (&state.round, scene_of(&state)) else {
            return Navigation::Stay;
        };
        self.note_ending(app, &scene);
        share_keyboard(app, frame, &state);
        let clicked = bar::show(app, frame, &state, &scene, &mut self.leaving, self.targeting);
        let is_practising = app.is_practising() && state.is_in_play();
        let from_practice = is_practising.then(|| practice_bar::show(app, frame));
        let area = area_for_boards(app, frame, &state, round);
        let picked = present(&mut self.stage, app, frame, area, &scene);
        if state.boards.len() > 2 {
            self.aim(app, frame, &state, &scene, picked);
        }
        let well =
            self.stage.front_well(&scene).filter(|_| scene.me.is_some() || state.boards.len() != 2);
        let advised =
            app.practice.advice.as_ref().filter(|_| is_practising).and_then(|it| it.place());
        if let Some((well, piece)) = well.zip(advised) {
            outline_piece(&mut frame.canvas, well, piece);
        }
        self.countdown.show(app, frame, &state, round, well.unwrap_or(area));
        obey_keys(app, frame, &state, round);

        if self.leaving.is_settled(app, frame, &state) {
            Navigation::Home
        } else if clicked == Some(bar::Exit::Result) {
            Navigation::Replace(Route::Result)
        } else if clicked == Some(bar::Exit::Room)
            || (frame.pressed(Action::Room) && !state.is_in_play())
        {
            if let Some(session) = &mut app.room_session {
                session.dismissed_round = Some(session.rounds);
                session.chat.is_wanted = clicked.is_none();
            }
            Navigation::Replace(Route::Room)
        } else {
            from_practice.unwrap_or(Navigation::Stay)
        }
    }

    fn shows_own_news(&self) -> bool {
        true
    }
}

impl Game {
    fn note_ending(&mut self, app: &mut App, scene: &Scene) {
        let Some(over) = scene.over else {
            self.was_live = true;
            self.over_since = None;
            return;
        };
        self.over_since.get_or_insert(app.time);
        if std::mem::take(&mut self.was_live) {
            self.saw_the_end = true;
            let has_lost = scene.me.is_some_and(|me| !over.winners.contains(&me));
            app.play(if has_lost { Sound::Lose } else { Sound::Win });
            app.settings.show_keys &= scene.me.is_none();
        }
    }

    /// In a crowd: whom to attack, and whose boards to be sent at the full rate.
    fn aim(
        &mut self,
        app: &App,
        frame: &Frame,
        state: &FrameState,
        scene: &Scene,
        picked: Option<PlayerId>,
    ) {
        let target = state.own_board().and_then(|own| own.target);
        let watched: Vec<PlayerId> = self.stage.front(scene).into_iter().chain(target).collect();
        if let Some(connection) = &app.connection {
            connection.with(|link, _| link.set_front(&watched));
        }
        let picked = picked.filter(|&picked| picked != state.me);
        let keyed =
            Action::ALL.iter().filter(|&&it| frame.pressed(it)).find_map(|it| it.target_mode());
        if let Some(mode) = picked
            .map(|_| TargetMode::Manual)
            .or(keyed)
            .filter(|_| state.is_in_play() && !scene.info.rules.side_by_side)
        {
            self.targeting = mode;
            app.send(ToServer::Target { mode, player: picked });
        }
    }
}

/// Someone who is typing keeps the keyboard. Once their piece is falling, they keep it only until
/// that message is sent.
fn share_keyboard(app: &mut App, frame: &Frame, state: &FrameState) {
    let Some(session) = &mut app.room_session else { return };
    let is_falling = state.is_in_play() && state.countdown.is_none();
    session.chat.is_open &= !(is_falling && session.chat.draft.trim().is_empty());
    if session.chat.is_open {
        chat::field_alone(app, frame);
    } else if state.is_in_play() {
        frame.take_keyboard();
    }
}

fn area_for_boards(
    app: &mut App,
    frame: &mut Frame,
    state: &FrameState,
    round: &RoundView,
) -> Rect {
    let area = frame.egui.available_rect();
    // In a duel the buttons stay after the round, or the boards would jump.
    let is_in_duel = state.own_board().is_some() && state.boards.len() <= 2;
    if app.is_touch() && (state.is_in_play() || is_in_duel) {
        app.controls.touch.show(&mut frame.canvas, area)
    } else if !app.is_touch() && app.settings.show_keys && state.own_board().is_some() {
        overlays::keys(frame, &app.settings.keys, &round.info.rules, area)
    } else {
        area
    }
}

fn obey_keys(app: &mut App, frame: &Frame, state: &FrameState, round: &RoundView) {
    if state.is_solo() && frame.pressed(Action::Restart) {
        app.restart_solo_game();
    } else if state.is_solo()
        && state.is_in_play()
        && state.can_pause
        && frame.pressed(Action::Pause)
    {
        app.send(ToServer::Pause { paused: !round.info.paused });
    }
    if round.over.is_some() && frame.pressed(Action::SaveReplay) {
        app.save_last_replay();
    }
    let is_rematch = state.has_result() && !state.has_no_rematch();
    if (is_rematch || state.is_match_waiting()) && frame.pressed(Action::Ready) {
        app.toggle_ready();
    }
}
