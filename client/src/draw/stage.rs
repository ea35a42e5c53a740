//! A whole round on screen: every board, and what flies between them.

use std::collections::HashMap;

use downstack_engine::{Cell, Kind, Round};
use downstack_protocol::{BoardView, PlayerId};
use egui::{Pos2, Rect, vec2};

use super::effects::Happenings;
use super::labels::{self, draw_aim, draw_caption, draw_verdict};
use super::layout::arrange;
use super::panel::Panel;
use super::well::{Look, SPAWN_ROWS, Well};
use super::{AMBER, Canvas, RED, Scene, side_colour, surge, training};
use crate::settings::Settings;
use crate::sound::Sound;

const FLIGHT_SECONDS: f32 = 0.33;
/// Between the three attacks of a surge.
const SURGE_GAP_SECONDS: f64 = 0.11;
/// Points.
const SMALLEST_DETAILED_CELL: f32 = 9.0;
/// Points. A board this large with no panel still names its spins and surges.
const SMALLEST_WORDED_CELL: f32 = 11.0;

struct Missile {
    from: PlayerId,
    to: PlayerId,
    lines: u32,
    since: f64,
}

/// What the screen remembers of a round between frames.
#[derive(Default)]
pub struct Stage {
    /// The board that a viewer has brought to the front.
    pub chosen: Option<PlayerId>,
    happenings: HashMap<PlayerId, Happenings>,
    missiles: Vec<Missile>,
    wells: HashMap<PlayerId, Rect>,
    time: f64,
    ended_at: Option<f64>,
}

impl Stage {
    /// Our own board while it is in play; else the chosen one, or one that is still in.
    pub fn front(&self, scene: &Scene) -> Option<PlayerId> {
        let own = scene.me.and_then(|me| scene.board_of(me));
        let is_duel = scene.boards.len() <= 2;
        let pinned = own
            .filter(|own| own.ended_on.is_none() || is_duel || (own.alive && scene.over.is_some()))
            .or(scene.boards.first().filter(|_| is_duel));
        let chosen = self.chosen.and_then(|chosen| scene.board_of(chosen));
        pinned
            .or(chosen)
            .or(scene.boards.iter().find(|board| board.alive))
            .or(scene.boards.first())
            .map(|board| board.player)
    }

    /// Takes in what has changed, and returns the sounds of the board in front.
    pub fn follow(&mut self, scene: &Scene, time: f64) -> Vec<Sound> {
        let (elapsed, front) =
            ((time - std::mem::replace(&mut self.time, time)) as f32, self.front(scene));
        self.missiles.retain(|missile| time - missile.since < FLIGHT_SECONDS.into());
        self.ended_at = scene.over.map(|_| self.ended_at.unwrap_or(time));
        let mut sounds = Vec::new();
        for board in scene.boards {
            let happenings =
                self.happenings.entry(board.player).or_insert_with(|| Happenings::new(board));
            let target = happenings.last_target();
            let news = happenings.follow(board, scene, time, elapsed);
            if let Some(to) = target.filter(|_| news.lines_sent > 0) {
                let missile = |number: u8| Missile {
                    from: board.player,
                    to,
                    lines: news.lines_sent,
                    since: time + SURGE_GAP_SECONDS * f64::from(number),
                };
                self.missiles.extend((0..if news.is_surge { 3 } else { 1 }).map(missile));
            }
            if Some(board.player) == front {
                sounds.extend(
                    news.sounds.into_iter().chain(news.knocked_out.then_some(Sound::KnockOut)),
                );
            }
        }
        sounds
    }

    /// After a jump in a replay, so that it is not taken for a burst of play. `round` is as it now stands.
    pub fn jump_to(&mut self, scene: &Scene, round: &Round) {
        *self = Stage { chosen: self.chosen, time: self.time, ..Stage::default() };
        for (board, seat) in scene.boards.iter().zip(round.seats()) {
            let mut happenings = Happenings::new(board);
            happenings.recall_attacks(&seat.ledger().attacks, board.ended_on.unwrap_or(scene.tick));
            self.happenings.insert(board.player, happenings);
        }
    }

    #[cfg(test)]
    pub fn attack_graph(&self, player: PlayerId) -> &[u32] {
        &self.happenings[&player].graph
    }

    pub fn board_at(&self, point: Pos2) -> Option<PlayerId> {
        self.wells.iter().find(|(_, rect)| rect.contains(point)).map(|(&player, _)| player)
    }

    /// Where the board in front has its well.
    pub fn front_well(&self, scene: &Scene) -> Option<Rect> {
        self.wells.get(&self.front(scene)?).copied()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &Scene, settings: &Settings) {
        let (rules, front) = (&scene.info.rules, self.front(scene));
        let look = Look::of(scene.info, settings, self.time);
        let is_front = |board: &&BoardView| Some(board.player) == front;
        let in_order = scene
            .boards
            .iter()
            .filter(is_front)
            .chain(scene.boards.iter().filter(|board| !is_front(board)));
        let front_board = scene.boards.iter().find(is_front).filter(|_| scene.boards.len() > 2);

        for (view, slot) in in_order.zip(arrange(area, scene.boards.len(), scene.me.is_none())) {
            let Some(happenings) = self.happenings.get(&view.player) else { continue };
            let cell = canvas.whole_pixels(slot.cell());
            let origin = slot.rect.center()
                + cell
                    * vec2(
                        if slot.is_full { -4.8 } else { -4.7 },
                        (20.0 + SPAWN_ROWS) / 2.0 - if slot.is_full { 1.5 } else { 1.1 },
                    );
            let origin = (origin * canvas.pixels_per_point()).round() / canvas.pixels_per_point();
            let well =
                Well { origin, cell, rules, look, is_detailed: cell >= SMALLEST_DETAILED_CELL };
            let team = scene
                .seat_of(view.player)
                .and_then(|seat| seat.team)
                .map(|team| side_colour(team.into()));
            well.draw(
                canvas,
                view,
                happenings,
                if scene.has_won(view.player) {
                    AMBER
                } else {
                    team.unwrap_or(look.palette.walls())
                },
                scene.coarse.contains(&view.player),
            );
            let (charge, mut news) = (scene.charge(view.player, view.back_to_back), None);
            if slot.is_full {
                Panel {
                    well,
                    view,
                    happenings,
                    mode: scene.info.mode,
                    is_versus: scene.boards.len() > 1 && !rules.side_by_side,
                    tick: scene.tick,
                    charge,
                }
                .draw(canvas);
                training::draw(canvas, &well, scene, view);
            } else if cell >= SMALLEST_WORDED_CELL {
                happenings.surge.and_then(|it| surge::draw_word(canvas, &well, it));
                news = labels::news(&well, happenings, charge);
            }
            draw_caption(canvas, &well, slot, scene, view, team, news);
            draw_verdict(canvas, &well, scene, view);
            if let Some(front) = front_board {
                draw_aim(canvas, &well, front, view);
            }
            self.wells.insert(view.player, well.rect());
        }
        if look.motion {
            self.draw_missiles(canvas, look, front, scene.boards.len());
            self.draw_confetti(canvas, look, scene);
        }
    }

    fn draw_missiles(
        &self,
        canvas: &mut Canvas,
        look: Look,
        front: Option<PlayerId>,
        boards: usize,
    ) {
        // In a crowd, everyone else's attacks would only be noise.
        for missile in self
            .missiles
            .iter()
            .filter(|missile| boards <= 8 || [missile.from, missile.to].map(Some).contains(&front))
        {
            let (Some(from), Some(to)) =
                (self.wells.get(&missile.from), self.wells.get(&missile.to))
            else {
                continue;
            };
            let (start, end) = (from.center_top().lerp(from.center(), 0.5), to.left_bottom());
            let colour = if Some(missile.to) == front { RED } else { AMBER };
            let Some(progress) = look.progress(missile.since, FLIGHT_SECONDS) else { continue };
            for tail in 0..8 {
                let (along, fade) =
                    ((progress - 0.03 * tail as f32).max(0.0), 1.0 - tail as f32 / 8.0);
                let at = start.lerp(end, along) - vec2(0.0, along * (1.0 - along) * from.height());
                canvas.square(
                    at,
                    fade * (9.0 + 1.6 * missile.lines.min(10) as f32),
                    colour.gamma_multiply(0.9 * fade),
                );
            }
        }
    }

    fn draw_confetti(&self, canvas: &mut Canvas, look: Look, scene: &Scene) -> Option<()> {
        let progress = look.progress(self.ended_at?, 2.2)?;
        for well in scene.over?.winners.iter().filter_map(|winner| self.wells.get(winner)) {
            for (piece, kind) in Kind::ALL.into_iter().cycle().take(70).enumerate() {
                let (across, power) = (
                    (piece as f32 * 0.618).fract() - 0.5,
                    1.6 + 1.6 * (piece as f32 * 0.755).fract(),
                );
                let at = well.center_bottom()
                    + vec2(
                        across * 2.2 * well.width() * progress,
                        well.height() * progress * (2.4 * progress - power),
                    );
                canvas.square(
                    at,
                    well.width() / 28.0,
                    look.palette
                        .colour(Cell::Piece(kind))
                        .gamma_multiply(1.0 - progress * progress),
                );
            }
        }
        Some(())
    }
}
