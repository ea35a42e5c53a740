//! An elimination as a tree, and one match as a card.

use std::collections::HashMap;

use downstack_engine::sorting::sort_by_key;
use downstack_protocol::PlayerId;
use downstack_protocol::tournament::{MatchId, MatchInfo, MatchState, Section, TournamentInfo};
use egui::{Align2, Painter, Pos2, Rect, StrokeKind, Vec2, pos2, vec2};

use super::canvas::text_within;
use super::{AMBER, BUTTON, DIM, Face, Fit, LINE, PANEL, TEAL, TEXT};
use crate::words;

/// In rows: the line with the rounds' names.
const HEADING: f32 = 0.42;
/// Of a cell: what is left between the cards.
const GAPS: Vec2 = vec2(0.1, 0.12);

/// Where each match goes, in columns and rows.
#[derive(Default)]
pub struct Tree<'a> {
    cards: Vec<(&'a MatchInfo, Pos2)>,
    headings: Vec<(String, Pos2)>,
    pub size: Vec2,
}

impl<'a> Tree<'a> {
    /// The losers' bracket goes below the rest. Whole rounds may be left out of `matches`.
    pub fn of(matches: impl Iterator<Item = &'a MatchInfo>) -> Tree<'a> {
        let (lower, upper) = matches.partition(|it| it.section == Section::Losers);
        let mut tree = Tree::default();
        for band in [upper, lower] {
            tree.add_band(band);
        }
        tree
    }

    fn add_band(&mut self, mut band: Vec<&'a MatchInfo>) {
        sort_by_key(&mut band, |it| (it.section, it.round));
        let mut columns = HashMap::new();
        for (column, round) in
            (0u8..).zip(band.chunk_by(|a, b| (a.section, a.round) == (b.section, b.round)))
        {
            columns.extend(round.iter().map(|&it| (it.id, (it, f32::from(column)))));
            self.headings.push((round[0].heading(), pos2(column.into(), self.size.y)));
            self.size.x = self.size.x.max(f32::from(column) + 1.0);
        }
        self.size.y += if band.is_empty() { 0.0 } else { HEADING };
        let feeds_another =
            |id| band.iter().any(|it| it.sides.iter().any(|it| it.winner_of == Some(id)));
        for root in band.iter().filter(|it| !feeds_another(it.id)) {
            self.place(root.id, &columns);
        }
    }

    /// A match sits between those that feed it, or else takes the next row. Returns its row.
    fn place(&mut self, id: MatchId, band: &HashMap<MatchId, (&'a MatchInfo, f32)>) -> Option<f32> {
        let &(it, column) = band.get(&id)?;
        let feeders = it.sides.map(|side| self.place(side.winner_of?, band));
        let row = match feeders {
            [Some(one), Some(other)] => (one + other) / 2.0,
            [Some(only), None] | [None, Some(only)] => only,
            [None, None] => {
                self.size.y += 1.0;
                self.size.y - 1.0
            }
        };
        self.cards.push((it, pos2(column, row)));
        Some(row)
    }

    /// Paints the headings and the lines, and returns where the cards go.
    pub fn paint_frame(&self, painter: &Painter, area: Rect) -> Vec<(&'a MatchInfo, Rect)> {
        let cell = area.size() / self.size;
        let card_at =
            |at: Pos2| Rect::from_min_size(area.min + at.to_vec2() * cell, cell - cell * GAPS);
        for &(ref title, at) in &self.headings {
            let line = card_at(at);
            let middle = pos2(line.left(), line.top() + 0.45 * HEADING * cell.y);
            let face = Face::Text((0.22 * cell.y).min(0.105 * cell.x));
            let fit = Fit::Shrink(line.width());
            text_within(painter, fit, middle, Align2::LEFT_CENTER, title, face, DIM);
        }
        let cards: Vec<_> = self.cards.iter().map(|&(it, at)| (it, card_at(at))).collect();
        for &(it, rect) in &cards {
            let is_in_band = |other: &MatchInfo| {
                (other.section == Section::Losers) == (it.section == Section::Losers)
            };
            let feeds =
                |other: &MatchInfo| it.sides.iter().any(|side| side.winner_of == Some(other.id));
            for (_, feeder) in cards.iter().filter(|(other, _)| feeds(other) && is_in_band(other)) {
                let (from, to) = (feeder.right_center(), rect.left_center());
                let bend = to.x - 0.5 * GAPS.x * cell.x;
                painter.line(
                    vec![from, pos2(bend, from.y), pos2(bend, to.y), to],
                    (cell.y / 40.0, LINE),
                );
            }
        }
        cards
    }
}

/// Its text is sized by its height.
pub fn paint_card(
    painter: &Painter,
    rect: Rect,
    info: &TournamentInfo,
    it: &MatchInfo,
    me: Option<PlayerId>,
) {
    let size = (0.34 * rect.height()).min(0.112 * rect.width());
    let edge = match it.state {
        MatchState::Playing => TEAL,
        MatchState::Called => AMBER,
        MatchState::Waiting | MatchState::Over => BUTTON,
    };
    painter.rect(rect, size / 3.0, PANEL, (size / 10.0, edge), StrokeKind::Inside);
    let gutter = size * if info.match_count < 100 { 1.55 } else { 2.1 };
    let at = pos2(rect.left() + gutter / 2.0 + size / 10.0, rect.center().y);
    let face = Face::Text(0.72 * size);
    let number = it.id.to_string();
    text_within(painter, Fit::Shrink(gutter), at, Align2::CENTER_CENTER, &number, face, DIM);

    let has_score = it.state == MatchState::Playing || it.sides.iter().any(|side| side.wins > 0);
    for (side, offset) in it.sides.iter().zip([-0.22, 0.22]) {
        let y = rect.center().y + offset * rect.height();
        let has_won = it.winner.is_some() && it.winner == side.player;
        let colour = match side.player {
            Some(_) if has_won => AMBER,
            Some(_) if side.player == me && it.state != MatchState::Over => TEAL,
            Some(_) if it.state != MatchState::Over => TEXT,
            _ => DIM,
        };
        let mark = if has_score {
            side.wins.to_string()
        } else if has_won {
            "✓".into()
        } else {
            String::new()
        };
        let right = pos2(rect.right() - size / 2.5, y);
        let fit = Fit::Shrink(rect.width());
        let face = Face::Display(size);
        let mark = text_within(painter, fit, right, Align2::RIGHT_CENTER, &mark, face, colour);
        let left = pos2(rect.left() + gutter, y);
        let width = mark.left() - left.x - size / 5.0;
        // With nobody in it yet, a side names a match by its number.
        let fit = if side.player.is_some() { Fit::Truncate(width) } else { Fit::Shrink(width) };
        let name = words::side(info, side);
        text_within(painter, fit, left, Align2::LEFT_CENTER, &name, Face::Text(size), colour);
    }
}
