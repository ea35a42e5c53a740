//! A whole round on screen: every board, their names, and what flies between them.

use std::collections::HashMap;

use downstack_engine::{Cell, Kind, Preset, Tick};
use downstack_protocol::{BoardView, PlayerId, RoomInfo, RoundInfo, RoundOver, RoundSeat, time_of};

use super::effects::Happenings;
use super::layout::{Slot, arrange};
use super::panel::Panel;
use super::well::{Look, SPAWN_ROWS, Well};
use super::{AMBER, Canvas, DIM, Face, Palette, RED, TEAL, TEXT, side_colour};
use crate::egui::{Align2, Color32, Pos2, Rect, Stroke, pos2, vec2};
use crate::settings::Settings;
use crate::sound::Sound;
use crate::words;

const FLIGHT_SECONDS: f32 = 0.33;
/// Points. Smaller boards go without a name.
const SMALLEST_NAMED_CELL: f32 = 4.0;
const SMALLEST_DETAILED_CELL: f32 = 9.0;
/// Ticks. An honest seat trails by its one-way delay; more than this is worth showing.
const NOTABLE_TRAIL: Tick = 15;

/// One moment of a round, live or replayed.
pub struct Scene<'a> {
    pub info: &'a RoundInfo,
    pub boards: &'a [BoardView],
    pub tick: Tick,
    /// Our own seat, if we have one.
    pub me: Option<PlayerId>,
    pub room: Option<&'a RoomInfo>,
    pub over: Option<&'a RoundOver>,
}

impl Scene<'_> {
    pub fn name_of(&self, player: PlayerId) -> String {
        let everyone = self.info.seats.iter().map(|seat| seat.name.as_str());
        self.seat_of(player)
            .map(|seat| words::distinct_name(player, &seat.name, everyone))
            .unwrap_or_default()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<&RoundSeat> {
        self.info.seats.iter().find(|seat| seat.player == player)
    }

    pub fn board_of(&self, player: PlayerId) -> Option<&BoardView> {
        self.boards.iter().find(|board| board.player == player)
    }
}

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
        let pinned =
            own.filter(|own| own.alive || is_duel).or(scene.boards.first().filter(|_| is_duel));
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
            let news = happenings.follow(board, scene.tick, time, elapsed);
            if let Some(to) = target.filter(|_| news.lines_sent > 0) {
                self.missiles.push(Missile {
                    from: board.player,
                    to,
                    lines: news.lines_sent,
                    since: time,
                });
            }
            if Some(board.player) == front {
                sounds.extend(
                    news.sounds.into_iter().chain(news.knocked_out.then_some(Sound::KnockOut)),
                );
            }
        }
        sounds
    }

    /// After a jump in time, so that it is not taken for a burst of play.
    pub fn forget_effects(&mut self) {
        *self = Stage { chosen: self.chosen, time: self.time, ..Stage::default() };
    }

    pub fn board_at(&self, point: Pos2) -> Option<PlayerId> {
        self.wells.iter().find(|(_, rect)| rect.contains(point)).map(|(&player, _)| player)
    }

    /// Where the board in front has its well.
    pub fn front_well(&self, scene: &Scene) -> Option<Rect> {
        self.wells.get(&self.front(scene)?).copied()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &Scene, settings: &Settings) {
        let (rules, front) = (&scene.info.ruleset, self.front(scene));
        // Someone who needs the patterns needs them under any rules.
        let is_classic =
            scene.info.preset == Preset::Classic && settings.palette != Palette::Patterned;
        let palette = if is_classic { settings.classic_palette } else { settings.palette };
        let look = Look {
            palette,
            ghost: settings.ghost && rules.ghost,
            grid: settings.grid,
            motion: !settings.reduced_motion,
            time: self.time,
        };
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
                team.unwrap_or(palette.walls()),
                Some(view.player) != scene.me,
            );
            if slot.is_full {
                Panel {
                    well,
                    view,
                    happenings,
                    mode: scene.info.mode,
                    is_versus: scene.boards.len() > 1,
                    tick: scene.tick,
                }
                .draw(canvas);
            }
            draw_caption(canvas, &well, slot, scene, view, team);
            draw_verdict(canvas, &well, scene, view);
            front_board.into_iter().for_each(|front| draw_aim(canvas, &well, front, view));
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
            let progress = look.progress(missile.since, FLIGHT_SECONDS).unwrap_or(1.0);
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

fn draw_caption(
    canvas: &Canvas,
    well: &Well,
    slot: Slot,
    scene: &Scene,
    view: &BoardView,
    team: Option<Color32>,
) {
    if well.cell < SMALLEST_NAMED_CELL {
        return;
    }
    let member = scene.room.and_then(|room| room.player(view.player));
    let series = scene.room.map(|room| room.settings.first_to).filter(|&first_to| first_to > 1);
    let notes = [
        member.filter(|member| member.away).map(|_| "away".into()),
        (view.trail >= NOTABLE_TRAIL && view.ended_on.is_none())
            .then(|| format!("{} ms behind", time_of(view.trail.into()).as_millis())),
        scene.seat_of(view.player).filter(|seat| seat.bot).map(|_| "bot".into()),
        member.zip(series).map(|(member, first_to)| format!("{} of {first_to} wins", member.wins)),
        (view.knockouts > 0 && scene.boards.len() > 2).then(|| format!("{} KO", view.knockouts)),
    ];
    let (size, at) =
        (well.cell.max(11.0), well.rect().center_bottom() + vec2(0.0, 0.3 * well.cell));
    let colour = if view.alive { team.unwrap_or(TEXT) } else { DIM };
    let name = canvas.text_within(
        slot.rect.width(),
        at,
        Align2::CENTER_TOP,
        scene.name_of(view.player),
        Face::Display(1.05 * size),
        colour,
    );
    let colour = if notes[..2].iter().any(Option::is_some) { AMBER } else { DIM };
    let notes = notes.into_iter().flatten().collect::<Vec<String>>().join(" · ");
    // A small board has room for one line below it, and uses its spawn rows for the other.
    let (at, anchor) = if slot.is_full {
        (name.center_bottom(), Align2::CENTER_TOP)
    } else {
        (well.rect().center_top(), Align2::CENTER_TOP)
    };
    canvas.text_within(
        slot.rect.width(),
        at,
        anchor,
        notes,
        Face::Text((0.72 * size).max(10.0)),
        colour,
    );
}

fn draw_verdict(canvas: &Canvas, well: &Well, scene: &Scene, view: &BoardView) {
    let has_won = scene.over.is_some_and(|over| over.winners.contains(&view.player));
    let (text, colour) = match view.ended_on {
        _ if scene.boards.len() == 1
            || (scene.boards.len() == 2 && scene.over.is_some() && !has_won) =>
        {
            return;
        }
        _ if has_won => ("WINNER".into(), AMBER),
        Some(_)
            if scene.boards.len() == 2
                || scene.info.seats.iter().any(|seat| seat.team.is_some()) =>
        {
            ("OUT".into(), RED)
        }
        Some(tick) => (
            words::ordinal(
                1 + scene
                    .boards
                    .iter()
                    .filter(|other| other.ended_on.is_none_or(|other| other > tick))
                    .count() as u32,
            ),
            RED,
        ),
        None => return,
    };
    let at = well.rect().center_top() + vec2(0.0, if has_won { -1.4 } else { 3.0 } * well.cell);
    canvas.text(
        at,
        Align2::CENTER_CENTER,
        text,
        Face::Display((2.2 * well.cell).max(10.0)),
        colour,
    );
}

/// Corner brackets on whom the board in front attacks, and a red arrow on each that attacks it.
fn draw_aim(canvas: &mut Canvas, well: &Well, front: &BoardView, view: &BoardView) {
    let rect = well.rect().expand(0.3 * well.cell + 1.0);
    if front.target == Some(view.player) {
        let arm = rect.width() / 4.0;
        for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
            let inward = arm
                * vec2(
                    (rect.center().x - corner.x).signum(),
                    (rect.center().y - corner.y).signum(),
                );
            canvas.painter.line(
                vec![corner + vec2(inward.x, 0.0), corner, corner + vec2(0.0, inward.y)],
                Stroke::new(3.0, TEAL),
            );
        }
    }
    if view.target == Some(front.player) {
        let (tip, size) =
            (pos2(rect.center().x, rect.top() + 4.0 * well.cell), (0.9 * well.cell).max(5.0));
        let arrow = vec![tip - vec2(size, 0.0), tip + vec2(size, -size), tip + vec2(size, size)];
        canvas.painter.add(crate::egui::Shape::convex_polygon(arrow, RED, Stroke::NONE));
    }
}
