//! A tournament's matches: as a tree where that fits, and else round by round.

use downstack_protocol::tournament::{MatchId, MatchInfo, TournamentInfo};
use downstack_protocol::{PlayerId, t};
use egui::{CursorIcon, Id, Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::text::note;
use crate::draw::{TEXT, Tree, paint_card};
use crate::ui::Text;
use crate::words;

const ROW_HEIGHT: f32 = 63.0;
const COLUMN_WIDTHS: egui::Rangef = egui::Rangef { min: 124.0, max: 230.0 };
const LISTED_WIDTH: f32 = 175.0;
/// A larger tree is too tall to follow.
const MOST_IN_A_TREE: usize = 64;

/// Returns the match that was clicked.
pub fn show(ui: &mut Ui, info: &TournamentInfo, me: PlayerId) -> Option<MatchId> {
    let is_tree = info.settings.format.eliminates() && info.matches.len() <= MOST_IN_A_TREE;
    let tree = is_tree.then(|| Tree::of(info.matches.iter()));
    let cards = match tree.filter(|tree| tree.size.x * COLUMN_WIDTHS.min <= ui.available_width()) {
        Some(tree) => {
            let width = ui.available_width().min(tree.size.x * COLUMN_WIDTHS.max);
            let (_, area) = ui.allocate_space(vec2(width, tree.size.y * ROW_HEIGHT));
            tree.paint_frame(ui.painter(), area)
        }
        None => round_by_round(ui, info),
    };
    let mut clicked = None;
    for (it, rect) in cards {
        let response = ui.interact(rect, Id::new(("match", it.id)), Sense::click());
        let label = || t!("match-id-pairing", id = it.id, pairing = words::pairing(info, it));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label()));
        if ui.is_rect_visible(rect) {
            paint_card(ui.painter(), rect, info, it, Some(me));
        }
        if response.has_focus() || response.hovered() {
            ui.painter().rect_stroke(rect, 5.0, (1.0, TEXT), StrokeKind::Inside);
        }
        clicked = response
            .on_hover_cursor(CursorIcon::PointingHand)
            .clicked()
            .then_some(it.id)
            .or(clicked);
    }
    clicked
}

fn round_by_round<'a>(ui: &mut Ui, info: &'a TournamentInfo) -> Vec<(&'a MatchInfo, Rect)> {
    let across = (ui.available_width() / LISTED_WIDTH).max(1.0) as usize;
    let cell = vec2(ui.available_width() / across as f32, ROW_HEIGHT);
    let mut cards = Vec::new();
    let mut matches: Vec<&MatchInfo> = info.matches.iter().collect();
    if info.is_arena() {
        matches.reverse();
    }
    for round in matches.chunk_by(|one, other| one.title == other.title) {
        note(ui, round[0].heading());
        let (_, area) =
            ui.allocate_space(cell * vec2(across as f32, round.len().div_ceil(across) as f32));
        cards.extend(round.iter().enumerate().map(|(index, &it)| {
            let corner = area.min + cell * vec2((index % across) as f32, (index / across) as f32);
            (it, Rect::from_min_size(corner, cell - vec2(6.0, 6.0)))
        }));
    }
    if info.matches.len() < info.match_count as usize {
        note(ui, t!("these-are-each-entrants-last"));
    }
    cards
}

/// Who plays whom, leading to their pages.
pub fn pairing(info: &TournamentInfo, it: &MatchInfo) -> Text {
    let entrants = it.sides.iter().filter_map(|side| info.entrant(side.player?));
    Text::new(words::pairing(info, it)).people(entrants.map(|it| (it.player, it.name.as_str())))
}
