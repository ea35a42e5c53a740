//! A round for an audience: large names and score above the boards.

use downstack_engine::sorting::sort_by_key;
use downstack_protocol::{PlayerId, t};
use egui::{Align2, Color32, Rect, vec2};

use super::boards::present;
use super::stakes::Stakes;
use crate::app::Context;
use crate::draw::{AMBER, DIM, Face, Fit, PANEL, Scene, Stage, TEXT};
use crate::frame::Frame;
use crate::words;

/// In the heading of a round with more than two boards.
const LEADERS_NAMED: usize = 3;

#[derive(Default)]
pub struct Broadcast {
    stage: Stage,
    /// When the round on the stage starts, on the server's clock.
    staged: u64,
    stakes: Stakes,
    /// In a crowd, whose board is the large one until the viewer picks another.
    pub favourite: Option<PlayerId>,
}

/// As large as fits the place.
pub fn write(frame: &Frame, place: Rect, anchor: Align2, text: impl Into<String>, colour: Color32) {
    let (fit, face) = (Fit::Shrink(place.width()), Face::Display(0.8 * place.height()));
    frame.canvas.text_within(fit, anchor.pos_in_rect(&place), anchor, text, face, colour);
}

/// Between these fractions of its width and height.
fn part(whole: Rect, x: [f32; 2], y: [f32; 2]) -> Rect {
    let [min, max] = [0, 1].map(|end| whole.lerp_inside(vec2(x[end], y[end])));
    Rect::from_min_max(min, max)
}

impl Broadcast {
    /// `occasion` begins the line below the score.
    pub fn show(
        &mut self,
        cx: &Context,
        frame: &mut Frame,
        area: Rect,
        scene: &Scene,
        occasion: Option<String>,
    ) {
        if std::mem::replace(&mut self.staged, scene.info.starts_at_us) != scene.info.starts_at_us {
            self.stage = Stage::default();
            self.stage.chosen = self.favourite.filter(|&it| scene.board_of(it).is_some());
        }
        self.stakes.follow(cx, scene);
        let height = (0.19 * area.height()).min(0.2 * area.width()).max(72.0);
        let (head, boards) = area.split_top_bottom_at_y(area.top() + height);
        frame.canvas.fill(head, PANEL);
        self.contestants(cx, frame, head, scene);

        let state = &cx.frame_state;
        let rules = state.room.as_ref().map(|room| words::room(&room.settings));
        let line =
            words::dotted([occasion.filter(|it| !it.is_empty()), rules, self.stakes.record()]);
        write(frame, part(head, [0.02, 0.98], [0.75, 0.97]), Align2::CENTER_CENTER, line, DIM);
        present(&mut self.stage, cx, frame, boards, scene);
        if let Some(count) = state.count() {
            let size = egui::Vec2::splat(0.5 * height);
            let place = Align2::CENTER_TOP.align_size_within_rect(size, boards);
            frame.canvas.fill(place, PANEL);
            write(frame, place, Align2::CENTER_CENTER, count.to_string(), AMBER);
        }
    }

    fn contestants(&self, cx: &Context, frame: &Frame, head: Rect, scene: &Scene) {
        let state = &cx.frame_state;
        let [one, other] = scene.boards else {
            return write(
                frame,
                part(head, [0.02, 0.98], [0.1, 0.65]),
                Align2::CENTER_CENTER,
                leaders(cx, scene),
                TEXT,
            );
        };
        let ended = state.finished_series.as_ref().filter(|_| state.has_result());
        let sides =
            [(one, [0.02, 0.39], Align2::RIGHT_CENTER), (other, [0.61, 0.98], Align2::LEFT_CENTER)];
        for (side, (board, across, anchor)) in sides.into_iter().enumerate() {
            let has_won = ended.is_some_and(|it| it.over.winners.contains(&board.player));
            let colour = if has_won { AMBER } else { TEXT };
            let rating = self.stakes.rating(cx, side, board.player);
            let down = if rating.is_some() { [0.04, 0.5] } else { [0.13, 0.59] };
            write(frame, part(head, across, down), anchor, scene.name_of(board.player), colour);
            if let Some(rating) = rating {
                write(frame, part(head, across, [0.5, 0.73]), anchor, rating, DIM);
            }
        }
        let score = format!("{}–{}", state.wins(one.player), state.wins(other.player));
        write(frame, part(head, [0.41, 0.59], [0.02, 0.7]), Align2::CENTER_CENTER, score, AMBER);
    }
}

/// The sides with the most rounds, or the only player.
fn leaders(cx: &Context, scene: &Scene) -> String {
    let mut sides: Vec<_> = cx.frame_state.series().iter().flat_map(|it| &it.score).collect();
    if sides.len() < 2 {
        return words::dotted(
            scene.boards.iter().take(LEADERS_NAMED).map(|it| Some(scene.name_of(it.player))),
        );
    }
    sort_by_key(&mut sides, |side| std::cmp::Reverse(side.wins));
    let named = sides.iter().take(LEADERS_NAMED).map(|side| {
        let name =
            side.team.map(words::team).or_else(|| Some(scene.name_of(*side.players.first()?)))?;
        Some(format!("{name} {}", side.wins)).filter(|_| !name.is_empty())
    });
    let others = sides.len().saturating_sub(LEADERS_NAMED);
    words::dotted(named.chain([(others > 0).then(|| t!("and-unlisted-more", count = others))]))
}
