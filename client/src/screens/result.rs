//! How the series came out, and what to do next.

use downstack_link::RoundView;
use downstack_protocol::{PlayerId, Unsaved};
use egui::{Button, Ui};

use crate::app::App;
use crate::controls::Action;
use crate::draw::{AMBER, DIM, RED, TEAL};
use crate::frame::Frame;
use crate::navigation::{Navigation, ReplaySource, Route};
use crate::online::{FrameState, Intent};
use crate::screen::Screen;
use crate::ui::boards::scene_of;
use crate::ui::outcome::Outcome;
use crate::ui::series::own_rating;
use crate::ui::{self, Text, chat, placings};
use crate::words;

const WIDTH: f32 = 760.0;

pub struct ResultScreen {
    /// When it was opened, as for a look back from the room.
    had_new_opponent: bool,
}

impl ResultScreen {
    pub fn new(app: &mut App) -> ResultScreen {
        if let Some(session) = &mut app.room_session {
            session.result_seen = Some(session.rounds);
        }
        ResultScreen { had_new_opponent: app.frame_state.new_opponent().is_some() }
    }
}

impl Screen for ResultScreen {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        // A match that was interrupted is waiting for its players again.
        let is_final = app.frame_state.tournament_match().is_none_or(|it| it.over);
        let is_current = app.room_session.is_some() && app.frame_state.has_result() && is_final;
        if let Some(new) = app.frame_state.new_opponent().filter(|_| !self.had_new_opponent) {
            app.toasts.add(format!("{} has taken the other seat.", words::name(&new.name)));
            return Navigation::Replace(Route::Room);
        }
        if is_current { Navigation::Stay } else { Navigation::Replace(Route::Room) }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let (state, lineup) = (
            app.frame_state.clone(),
            app.room_session.as_ref().map(|session| session.lineup.clone()),
        );
        let (Some(round), Some(scene)) = (&state.round, scene_of(&state)) else {
            return Navigation::Stay;
        };
        let Some(over) = scene.over else { return Navigation::Stay };
        let outcome = Outcome {
            scene: &scene,
            over,
            series: state.finished_series.as_ref(),
            lineup: lineup.as_ref(),
        };
        if !state.is_solo() && !app.is_alone() {
            chat::panel(app, frame, chat::Channel::Room);
        }
        let navigation = ui::body(frame, "result", WIDTH, |ui| {
            ui.add(Text::heading(outcome.headline()).colour(AMBER));
            ui::label(ui, outcome.reason());
            ui.scope(|ui| {
                ui.spacing_mut().interact_size.y = 0.0;
                ui.horizontal_wrapped(|ui| what_it_counted_for(ui, &state, round, &outcome));
            });
            let mut navigation = next_steps(ui, app, frame, &state, &outcome);
            if ui::link_offer::show(ui, app) {
                navigation = Navigation::Push(Route::SaveLink);
            }
            ui.separator();
            placings::show(ui, &outcome);
            navigation
        });
        if state.is_solo() && frame.pressed(Action::Restart) {
            app.toggle_ready();
        }
        if frame.escaped_twice() { Navigation::Home } else { navigation }
    }
}

fn what_it_counted_for(ui: &mut Ui, state: &FrameState, round: &RoundView, outcome: &Outcome) {
    let of_series =
        outcome.series.and_then(|series| series.saved.as_ref()).map(|saved| &saved.ratings);
    let of_round = round
        .saved
        .as_ref()
        .filter(|_| outcome.long_series().is_none())
        .map(|saved| &saved.ratings);
    if let Some(rating) = of_series.or(of_round).and_then(|all| own_rating(all, state.me)) {
        ui.add(rating);
    }
    let mut say = |text: String, colour| _ = ui.add(Text::new(text).colour(colour));
    let series = outcome.series.map(|series| &series.over.series);
    if let Some(series) = series.filter(|series| series.score.len() > 1 && !series.rated) {
        say(format!("{}.", words::rated(series)), DIM);
    }
    match round.saved.as_ref().map(|saved| (saved.new_best, saved.best)) {
        Some((true, _)) => say("A new personal best!".into(), TEAL),
        Some((false, Some(best))) => {
            say(format!("Your best is {}.", words::record(round.info.mode, best)), DIM)
        }
        _ => {}
    }
    match (&round.saved, round.unsaved) {
        // Only those who played are told.
        _ if outcome.scene.me.is_none() || outcome.over.discarded => {}
        (Some(_), _) => say("Saved.".into(), DIM),
        (None, None) => say("Saving…".into(), DIM),
        (None, Some(Unsaved::Waiting)) => {
            say("Not saved yet. The server keeps trying.".into(), AMBER)
        }
        (None, Some(_)) => say("That round was not saved.".into(), RED),
    }
}

fn next_steps(
    ui: &mut Ui,
    app: &mut App,
    frame: &Frame,
    state: &FrameState,
    outcome: &Outcome,
) -> Navigation {
    let Some(room) = &state.room else { return Navigation::Stay };
    let is_deserted = state.has_no_rematch();
    let mut navigation = Navigation::Stay;
    ui.horizontal_wrapped(|ui| {
        // The first button is the obvious one, and Enter presses it.
        let mut is_first = true;
        let mut button = |app: &App, label: &str| {
            if !std::mem::take(&mut is_first) {
                return ui.add(Button::new(label)).clicked();
            }
            ui.add(ui::primary(ui::with_key(app, label, Action::Ready))).clicked()
                || frame.pressed(Action::Ready)
        };
        if state.is_match() {
            if button(app, "Back to the tournament") {
                navigation = Navigation::Home;
            }
        } else if let Some(seat) = state.seat().filter(|_| !is_deserted && !room.in_series) {
            let again = if state.is_solo() { "Play again" } else { "Rematch" };
            if button(app, if seat.ready { "Cancel the rematch" } else { again }) {
                app.toggle_ready();
            }
        }
        if state.is_seated && state.is_quick_play() && button(app, "Next opponent") {
            app.start_here(Intent::Quick);
        }
        if !state.is_solo() && !state.is_match() && button(app, "Back to the room") {
            navigation = Navigation::Replace(Route::Room);
        }
        if app.practice.origin.is_some() && button(app, "Back to the review") {
            navigation = app.leave_for_review().map_or(Navigation::Stay, Navigation::Replace);
        }
        if button(app, "Review") {
            navigation = Navigation::Push(Route::Review(ReplaySource::LastRound));
        }
        if button(app, "Watch the replay") {
            navigation = Navigation::Push(Route::Replay(ReplaySource::LastRound));
        }
        if button(app, &ui::with_key(app, "Save the replay", Action::SaveReplay))
            || frame.pressed(Action::SaveReplay)
        {
            app.save_last_replay();
        }
        if button(app, "Boards") {
            navigation = Navigation::Replace(Route::Game);
        }
        if !state.is_match() && button(app, &ui::with_key(app, "Leave", Action::Leave)) {
            navigation = Navigation::Home;
        }
    });
    if let Some(info) = app.tournament().filter(|_| state.is_match()) {
        let own = info.entrant(state.me).map(|it| words::own_state(&info, it, state.server_time));
        ui::label(ui, own.unwrap_or_else(|| words::tournament_state(&info)));
    } else if state.is_seated && !state.is_solo() {
        ui::note(ui, about_a_rematch(state, outcome, is_deserted));
    }
    navigation
}

fn about_a_rematch(state: &FrameState, outcome: &Outcome, is_deserted: bool) -> String {
    let others: Vec<PlayerId> =
        state.boards.iter().map(|it| it.player).filter(|&it| it != state.me).collect();
    let seat_of = |player| state.room.as_ref()?.player(player);
    let is_ready = state.seat().is_some_and(|seat| seat.ready);
    match others[..] {
        [other] if is_deserted => {
            format!("{} has left, so there is no rematch.", outcome.name_of(other))
        }
        _ if is_deserted => "Everyone else has left, so there is no rematch.".into(),
        [other] if !is_ready && seat_of(other).is_some_and(|it| it.ready && !it.bot) => {
            format!("{} wants a rematch.", outcome.name_of(other))
        }
        _ if is_ready => state.what_is_awaited(),
        _ => String::new(),
    }
}
