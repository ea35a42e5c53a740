//! The bar's last lines. They have the facts of the round, or any news, so that none covers a board.

use downstack_protocol::{TargetMode, t};
use egui::{Color32, Sense, Ui, vec2};

use crate::app::Context;
use crate::controls::Action;
use crate::draw::{AMBER, DIM, Face, Fit, Scene, TEXT, lay_out};
use crate::figure::Figure;
use crate::online::{ChatLine, Delivery, FrameState};
use crate::toasts::reading_seconds;
use crate::ui::outcome::Outcome;
use crate::ui::stakes::Stakes;
use crate::ui::{chat, news};
use crate::words;

pub const LINE: f32 = 19.0;
/// Text that wraps to more lines than there are is shown a page at a time.
const SECONDS_A_LINE: f64 = 3.0;

/// What only the screen knows.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub aim: TargetMode,
    pub stakes: &'a Stakes,
}

struct Item {
    text: String,
    colour: Color32,
    since: f64,
}

pub fn show(
    ui: &mut Ui,
    cx: &Context,
    state: &FrameState,
    scene: &Scene,
    known: Facts,
    lines: usize,
) {
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), LINE * lines as f32), Sense::hover());
    let item = latest_news(cx, state, scene).unwrap_or_else(|| Item {
        text: facts(cx, state, scene, known, rect.width() < 680.0),
        colour: DIM,
        since: 0.0,
    });
    let text =
        lay_out(ui.ctx(), &item.text, Face::NOTE.font(), item.colour, Fit::Wrap(rect.width()));
    let page_height = text.line_height * lines as f32;
    let pages = ((text.size.y / text.line_height).round().max(1.0) as usize).div_ceil(lines);
    let page = ((cx.time - item.since) / (SECONDS_A_LINE * lines.min(2) as f64)) as usize % pages;
    let painter = ui.painter_at(rect.with_max_y(rect.top() + page_height));
    text.paint(&painter, rect.min - vec2(0.0, page as f32 * page_height));
}

fn latest_news(cx: &Context, state: &FrameState, scene: &Scene) -> Option<Item> {
    let lasting = |text, colour| Some(Item { text, colour, since: 0.0 });
    let warning = news::warning(cx);
    if let Some(toast) = cx.toasts.due(cx.time, 1).first().filter(|_| state.is_online()) {
        return Some(Item {
            text: toast.text.clone(),
            colour: AMBER,
            since: toast.shown_at.get()?,
        });
    } else if let Some((text, colour)) = warning {
        return lasting(text, colour);
    } else if state.is_stalled {
        return lasting(t!("connection-is-stalling").into(), AMBER);
    }
    let session = cx.room_session.as_ref()?;
    if let Some(left) =
        state.match_due_elsewhere().and_then(|it| words::time_left(it, state.server_time))
    {
        return lasting(t!("your-tournament-match-is-due", left = left), AMBER);
    }
    if state.tournament_match().is_some_and(|it| it.paused && !it.over) && !state.is_round_live() {
        return lasting(t!("tournament-is-paused-next-round").into(), AMBER);
    }
    if session.chat.is_open && state.is_in_play() && state.countdown.is_none() {
        return lasting(t!("you-are-typing-enter").into(), AMBER);
    }
    if let Some(line) = session.chat.lines.back().filter(|line| is_fresh(line, cx.time)) {
        let text = format!("{}: {}", chat::speaker_of(state, line), line.text);
        return Some(Item { text, colour: TEXT, since: line.time });
    }
    let in_play = state.own_board().and_then(|own| own.piece);
    let in_play = in_play.filter(|_| cx.is_practising() && state.is_in_play());
    if let Some((advice, piece)) = cx.practice.advice.as_ref().zip(in_play) {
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

fn facts(
    cx: &Context,
    state: &FrameState,
    scene: &Scene,
    Facts { aim, stakes }: Facts,
    is_narrow: bool,
) -> String {
    let Some(room) = &state.room else { return String::new() };
    let series = state.series().filter(|series| series.score.len() > 1);
    let first_to = room.settings.first_to;
    let challenger =
        cx.challenge_to_us().filter(|_| scene.me.is_some()).map(|it| words::name(&it.from_name));
    let rating = |side: usize| {
        let player =
            scene.boards.get(side).filter(|_| scene.boards.len() == 2 && !state.is_seated)?.player;
        Some(format!("{} {}", scene.name_of(player), stakes.rating(cx, side, player)?))
    };
    words::dotted([
        challenger.map(|name| t!("name-challenges-you", name = name)),
        rating(0),
        rating(1),
        stakes.record(),
        (state.is_match() && !is_narrow).then(|| words::name(&room.settings.name)),
        series.filter(|series| series.rated).map(|_| t!("rated").into()),
        (!is_narrow).then(|| words::room(&room.settings)),
        (is_narrow && first_to > 1).then(|| t!("first-to", first_to = first_to)),
        (cx.is_practising() && !cx.practice.options.gravity).then(|| t!("gravity-off").into()),
        words::spectator_delay(&room.settings),
        (room.spectators > 0 && !is_narrow)
            .then(|| t!("spectators-watching", spectators = room.spectators)),
        cx.settings.shows(Figure::Ping).then(|| t!("ping-ms", ping = state.ping.as_millis())),
        hint(cx, state, scene, aim),
        (state.is_in_play() && scene.boards.len() <= 2 && !cx.is_practising())
            .then(|| words::goal(scene.info.mode, &scene.info.rules)),
    ])
}

fn hint(cx: &Context, state: &FrameState, scene: &Scene, aim: TargetMode) -> Option<String> {
    let key = |action| cx.settings.keys.hint(action, 1);
    Some(match scene.boards.len() {
        _ if state.waits_for_series() => t!("you-play-from-next-series").into(),
        3.. if state.is_in_play() && scene.info.rules.side_by_side => return None,
        3.. if state.is_in_play() => {
            let aim = match aim {
                TargetMode::Even => t!("each-in-turn"),
                TargetMode::Random => t!("at-random"),
                TargetMode::Payback => t!("back"),
                TargetMode::Weakest => t!("highest-stack"),
                TargetMode::Manual => t!("your-pick"),
            };
            let keys = t!(
                "key-other-key-or-click",
                key = key(Action::TargetEven),
                other_key = key(Action::NextBoard)
            );
            let how = if cx.is_touch() { t!("tap-a-board") } else { &keys };
            let attackers =
                scene.boards.iter().filter(|board| board.target == Some(state.me)).count();
            t!("attacking-aim-how-attackers-aiming", aim = aim, how = how, attackers = attackers)
        }
        3.. if cx.is_touch() => t!("tap-board-to-follow-it").into(),
        3.. => t!("click-board-or-press-key", key = key(Action::NextBoard)),
        _ => return None,
    })
}
