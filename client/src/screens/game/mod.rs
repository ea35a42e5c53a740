//! A round, played or watched.

mod bar;
mod leaving;
mod overlays;
mod pause;
mod practice_bar;
mod ticker;

use downstack_link::RoundView;
use downstack_protocol::{PlayerId, TargetMode, ToServer};
use egui::Rect;

use crate::app::{ChatCommand, Command, Context};
use crate::controls::{Action, Event};
use crate::draw::{Scene, Stage, outline_piece};
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::{Channel, FrameState};
use crate::screen::Screen;
use crate::sound::Sound;
use crate::ui::boards::{present, scene_of};
use crate::ui::stakes::Stakes;
use crate::ui::{chat, key_strip, touch};

/// Time to see how it ended, before the result takes the boards' place.
const SECONDS_BEFORE_RESULT: f64 = 1.5;
/// The result has its buttons where the thumbs are, so it also waits until they rest.
const SECONDS_OF_REST: f64 = 0.7;

#[derive(Default)]
pub struct Game {
    /// Which of the session's rounds the rest is about.
    round: u32,
    stage: Stage,
    stakes: Stakes,
    targeting: TargetMode,
    countdown: overlays::Countdown,
    leaving: leaving::Leaving,
    was_live: bool,
    /// It was not opened afterwards, for a look at the boards.
    saw_the_end: bool,
    over_since: Option<f64>,
    touched_at: f64,
}

impl Screen for Game {
    fn has_scenery(&self) -> bool {
        false
    }

    fn update(&mut self, cx: &Context) {
        let Some(session) = cx.room_session.as_ref().filter(|_| cx.frame_state.round.is_some())
        else {
            return cx.replace(Route::Room);
        };
        if self.round != session.rounds {
            // A key may be held from one round into the next.
            let leaving = std::mem::take(&mut self.leaving);
            *self = Game { round: session.rounds, leaving, ..Game::default() };
        }
        let has_lingered = self.over_since.is_some_and(|it| cx.time >= it + SECONDS_BEFORE_RESULT)
            && cx.time >= self.touched_at + SECONDS_OF_REST;
        if has_lingered && cx.frame_state.is_match_waiting() && self.saw_the_end {
            cx.replace(Route::Room);
        } else if has_lingered
            && cx.frame_state.has_result()
            && session.result_seen != Some(session.rounds)
        {
            cx.replace(Route::Result);
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let state = cx.frame_state.clone();
        let (Some(round), Some(scene)) = (&state.round, scene_of(&state)) else {
            return;
        };
        self.note_ending(cx, &scene);
        if frame.events.iter().any(|event| matches!(event, Event::Touched(_))) {
            self.touched_at = cx.time;
        }
        // A player's last presses must not reach the buttons that come up next.
        frame.are_buttons_taken.set(
            self.saw_the_end
                && self.over_since.is_some_and(|it| cx.time < it + SECONDS_BEFORE_RESULT),
        );
        // With a pad, the bar's question needs the buttons.
        if !(cx.controls.is_using_pad && self.leaving.is_asking(cx.time)) {
            share_keyboard(cx, frame, &state);
        }
        self.stakes.follow(cx, &scene);
        let facts = ticker::Facts { aim: self.targeting, stakes: &self.stakes };
        let clicked = bar::show(cx, frame, &state, &scene, &mut self.leaving, facts);
        let is_practising = cx.is_practising() && state.is_in_play();
        let area = area_for_boards(cx, frame, &state, round);
        let picked = present(&mut self.stage, cx, frame, area, &scene);
        if bar::is_played_by_touch(cx, &state) {
            let has_targets = state.boards.len() > 2 && !scene.info.rules.side_by_side;
            let targets = if has_targets { self.stage.other_wells(&scene) } else { Rect::NOTHING };
            touch::offer(cx, frame, targets);
        }
        if state.boards.len() > 2 {
            self.aim(cx, frame, &state, &scene, picked);
        }
        let well =
            self.stage.front_well(&scene).filter(|_| scene.me.is_some() || state.boards.len() != 2);
        let advised =
            cx.practice.advice.as_ref().filter(|_| is_practising).and_then(|it| it.place());
        if let Some((well, piece)) = well.zip(advised) {
            outline_piece(&mut frame.canvas, well, piece);
        }
        self.countdown.show(cx, frame, &state, round, well.unwrap_or(area));
        obey_keys(cx, frame, &state, round);
        if state.is_paused_by_us() && pause::show(cx, frame) {
            self.leaving.answer(true);
        }

        if self.leaving.is_settled(cx, frame, &state) {
            cx.send(Navigation::LeaveRoom);
        } else if clicked == Some(bar::Exit::Result) {
            cx.replace(Route::Result);
        } else if clicked == Some(bar::Exit::Room)
            || (frame.pressed(Action::Room) && !state.is_in_play())
        {
            cx.send(Command::DismissRound);
            if clicked.is_none() {
                cx.send(Command::Chat(Channel::Room, ChatCommand::Open));
            }
            cx.replace(Route::Room);
        }
    }

    fn back(&mut self, cx: &Context) {
        self.leaving.go_back(cx, &cx.frame_state);
    }

    /// A player's board must not jump, so their bar has the challenge instead.
    fn has_room_for_challenges(&self, cx: &Context) -> bool {
        cx.frame_state.own_board().is_none()
    }

    fn shows_own_news(&self) -> bool {
        true
    }
}

impl Game {
    fn note_ending(&mut self, cx: &Context, scene: &Scene) {
        let Some(over) = scene.over else {
            self.was_live = true;
            self.over_since = None;
            return;
        };
        self.over_since.get_or_insert(cx.time);
        if std::mem::take(&mut self.was_live) {
            self.saw_the_end = true;
            let has_lost = scene.me.is_some_and(|me| !over.winners.contains(&me));
            cx.send(Command::Play(if has_lost { Sound::Lose } else { Sound::Win }));
        }
    }

    /// In a crowd: whom to attack, and whose boards to be sent at the full rate.
    fn aim(
        &mut self,
        cx: &Context,
        frame: &Frame,
        state: &FrameState,
        scene: &Scene,
        picked: Option<PlayerId>,
    ) {
        let target = state.own_board().and_then(|own| own.target);
        let watched: Vec<PlayerId> = self.stage.front(scene).into_iter().chain(target).collect();
        cx.send(Command::WatchClosely(watched));
        let picked = picked.filter(|&picked| picked != state.me);
        let keyed =
            Action::ALL.iter().filter(|&&it| frame.pressed(it)).find_map(|it| it.target_mode());
        if let Some(mode) = picked
            .map(|_| TargetMode::Manual)
            .or(keyed)
            .filter(|_| state.is_in_play() && !scene.info.rules.side_by_side)
        {
            self.targeting = mode;
            cx.send(ToServer::Target { mode, player: picked });
        }
    }
}

/// Someone who is typing keeps the keyboard. Once their piece is falling, they keep it only until
/// that message is sent.
fn share_keyboard(cx: &Context, frame: &Frame, state: &FrameState) {
    let Some(chat) = cx.chat(Channel::Room) else { return };
    let is_falling = state.is_in_play() && state.countdown.is_none();
    if chat.is_open && !(is_falling && chat.draft.trim().is_empty()) {
        return chat::field_alone(cx, frame);
    } else if chat.is_open {
        cx.send(Command::Chat(
            Channel::Room,
            ChatCommand::Field { draft: String::new(), is_open: false },
        ));
    }
    if state.is_in_play() && !state.is_paused_by_us() {
        frame.take_keyboard();
    }
}

fn area_for_boards(cx: &Context, frame: &mut Frame, state: &FrameState, round: &RoundView) -> Rect {
    let area = frame.egui.available_rect();
    if bar::is_played_by_touch(cx, state) {
        touch::area_for_boards(cx, frame, touch::scheme(cx))
    } else if !cx.is_touch() && cx.settings.show_keys && state.own_board().is_some() {
        key_strip::show(frame, &cx.settings.keys, &round.info.rules, area)
    } else {
        area
    }
}

fn obey_keys(cx: &Context, frame: &Frame, state: &FrameState, round: &RoundView) {
    if state.is_solo() && frame.pressed(Action::Restart) {
        cx.send(Command::RestartSoloGame);
    } else if state.can_pause() && frame.pressed(Action::Pause) {
        cx.send(ToServer::Pause { paused: !round.info.paused });
    }
    if frame.pressed(Action::Keys) {
        cx.edit_settings(|settings| settings.show_keys ^= true);
    }
    if state.is_in_play() && frame.pressed_button("Pad Start") {
        cx.send(Command::Back);
    }
    if round.over.is_some() && frame.pressed(Action::SaveReplay) {
        cx.send(Command::SaveLastReplay);
    }
    let is_rematch = state.has_result() && !state.has_no_rematch();
    if (is_rematch || state.is_match_waiting()) && frame.pressed(Action::Ready) {
        cx.send(Command::ToggleReady);
    }
}
