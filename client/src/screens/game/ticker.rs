//! The bar's second line. It has the facts of the round, or any news, so that none covers a board.

use downstack_protocol::TargetMode;
use egui::{Color32, Sense, Ui, vec2};

use crate::app::App;
use crate::controls::Action;
use crate::draw::{AMBER, DIM, Face, Fit, Scene, TEXT, lay_out};
use crate::online::{ChatLine, Delivery, FrameState};
use crate::toasts::reading_seconds;
use crate::ui::outcome::Outcome;
use crate::ui::{chat, news};
use crate::words;

pub const HEIGHT: f32 = 20.0;
/// Text too long for the line is shown a line at a time.
const SECONDS_A_LINE: f64 = 3.0;

struct Item {
    text: String,
    colour: Color32,
    since: f64,
}

pub fn show(ui: &mut Ui, app: &mut App, state: &FrameState, scene: &Scene, aim: TargetMode) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let item = latest_news(app, state, scene).unwrap_or_else(|| Item {
        text: facts(app, state, scene, aim, rect.width() < 680.0),
        colour: DIM,
        since: 0.0,
    });
    let text = lay_out(
        ui.ctx(),
        &item.text,
        Face::Text(15.0).font(),
        item.colour,
        Fit::Wrap(rect.width()),
    );
    let lines = (text.size.y / text.line_height).round().max(1.0) as usize;
    let line = ((app.time - item.since) / SECONDS_A_LINE) as usize % lines;
    let painter = ui.painter_at(rect.with_max_y(rect.top() + text.line_height));
    text.paint(&painter, rect.min - vec2(0.0, line as f32 * text.line_height));
}

fn latest_news(app: &mut App, state: &FrameState, scene: &Scene) -> Option<Item> {
    let lasting = |text, colour| Some(Item { text, colour, since: 0.0 });
    let warning = news::warning(app);
    if let Some(toast) = app.toasts.due(app.time, 1).first().filter(|_| state.is_online()) {
        return Some(Item { text: toast.text.clone(), colour: AMBER, since: toast.shown_at? });
    } else if let Some((text, colour)) = warning {
        return lasting(text, colour);
    } else if state.is_stalled {
        return lasting("The connection is stalling…".into(), AMBER);
    }
    let session = app.room_session.as_ref()?;
    if let Some(left) =
        state.match_due_elsewhere().and_then(|it| words::time_left(it, state.server_time))
    {
        return lasting(format!("Your tournament match is due within {left}."), AMBER);
    }
    if state.tournament_match().is_some_and(|it| it.paused && !it.over) && !state.is_round_live() {
        return lasting(
            "The tournament is paused. The next round starts after that.".into(),
            AMBER,
        );
    }
    if session.chat.is_open && state.is_in_play() && state.countdown.is_none() {
        return lasting("You are typing. Enter or Esc gives the keys back.".into(), AMBER);
    }
    if let Some(line) = session.chat.lines.back().filter(|line| is_fresh(line, app.time)) {
        let text = format!("{}: {}", chat::speaker_of(state, line), line.text);
        return Some(Item { text, colour: TEXT, since: line.time });
    }
    let in_play = state.own_board().and_then(|own| own.piece);
    let in_play = in_play.filter(|_| app.is_practising() && state.is_in_play());
    if let Some((advice, piece)) = app.practice.advice.as_ref().zip(in_play) {
        return lasting(advice.text(piece.kind), TEXT);
    }
    let outcome = Outcome { scene, over: scene.over?, series: None, lineup: None };
    lasting(outcome.reason(), TEXT)
}

fn is_fresh(line: &ChatLine, time: f64) -> bool {
    line.speaker.is_some()
        && line.delivery == Delivery::Delivered
        && time < line.time + SECONDS_A_LINE + reading_seconds(&line.text)
}

fn facts(app: &App, state: &FrameState, scene: &Scene, aim: TargetMode, is_narrow: bool) -> String {
    let Some(room) = &state.room else { return String::new() };
    let series = state.series().filter(|series| series.score.len() > 1);
    let first_to = room.settings.first_to;
    words::dotted([
        (state.is_match() && !is_narrow).then(|| words::name(&room.settings.name)),
        series.map(|series| if series.rated { "Rated" } else { "Unrated" }.into()),
        (!is_narrow).then(|| words::room(&room.settings)),
        (is_narrow && first_to > 1).then(|| format!("first to {first_to}")),
        (app.is_practising() && !app.practice.options.gravity).then(|| "gravity off".into()),
        words::spectator_delay(&room.settings),
        (!is_narrow).then(|| format!("room {}", room.room)),
        (room.spectators > 0 && !is_narrow).then(|| format!("{} watching", room.spectators)),
        Some(format!("{} ms", state.ping.as_millis())),
        hint(app, state, scene, aim),
    ])
}

fn hint(app: &App, state: &FrameState, scene: &Scene, aim: TargetMode) -> Option<String> {
    let key = |action| app.settings.keys.hint(action, 1);
    Some(match scene.boards.len() {
        _ if state.waits_for_series() => "you play from the next series".into(),
        1 if state.is_in_play() && state.can_pause && !app.is_touch() => {
            format!("{} pauses", key(Action::Pause))
        }
        3.. if state.is_in_play() && scene.info.rules.side_by_side => return None,
        3.. if state.is_in_play() => {
            let aim = match aim {
                TargetMode::Even => "each in turn",
                TargetMode::Random => "at random",
                TargetMode::Payback => "back",
                TargetMode::Weakest => "the highest stack",
                TargetMode::Manual => "your pick",
            };
            let keys = format!("{}–{}, or click", key(Action::TargetEven), key(Action::NextBoard));
            let how = if app.is_touch() { "tap a board" } else { &keys };
            let attackers =
                scene.boards.iter().filter(|board| board.target == Some(state.me)).count();
            format!("attacking {aim} ({how}) · {attackers} aiming at you")
        }
        3.. if app.is_touch() => "tap a board to follow it".into(),
        3.. => format!("click a board, or press {}", key(Action::NextBoard)),
        _ => return None,
    })
}
