//! A tournament for a room full of people. It needs no keys, and shows no chat.
//!
//! - `director` chooses the match to watch.
//! - `slides` is what is shown when none is.

mod director;
mod slides;

use downstack_protocol::t;
use downstack_protocol::tournament::{TournamentInfo, TournamentPhase};
use egui::{Rect, vec2};

use crate::address::Address;
use crate::app::{Command, Context};
use crate::draw::Scene;
use crate::frame::Frame;
use crate::screen::Screen;
use crate::ui::boards::scene_of;
use crate::ui::broadcast::Broadcast;
use crate::ui::{self, Qr, server_state};
use crate::words;

#[derive(Default)]
pub struct Projector {
    director: director::Director,
    broadcast: Broadcast,
    qr: Qr,
}

/// The screen, with sizes in the pixels of one that is 1920 by 1080.
#[derive(Clone, Copy)]
struct Wall {
    area: Rect,
    pixel: f32,
}

impl Wall {
    fn new(area: Rect) -> Wall {
        Wall { area, pixel: (area.size() / vec2(1920.0, 1080.0)).min_elem() }
    }

    /// From the middle of the top edge.
    fn at(&self, x: f32, y: f32) -> egui::Pos2 {
        self.area.center() + self.pixel * vec2(x, y - 540.0)
    }

    fn rect(&self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        Rect::from_min_max(self.at(left, top), self.at(right, bottom))
    }
}

impl Screen for Projector {
    fn has_scenery(&self) -> bool {
        false
    }

    fn address(&self, cx: &Context) -> Option<Address> {
        Some(Address::To(cx.tournament_session.as_ref()?.destination()))
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let problem = cx.tournament_session.as_ref().and_then(|it| it.problem.clone());
        match cx.tournament().filter(|_| problem.is_none() && !cx.has_connection_failed()) {
            Some(info) => self.tournament(cx, frame, &info),
            None => ui::dialog(frame, "projector", |ui| {
                ui::heading(ui, t!("projector"));
                server_state::show(ui, cx);
                if let Some(problem) = &problem {
                    ui::problem(ui, problem);
                }
            }),
        }
        // In a browser, Esc is also the way out of full screen.
        if cx.is_browser() {
            frame.take_escape();
        }
    }

    fn back(&mut self, cx: &Context) {
        cx.send(Command::CloseTournament);
        cx.close();
    }
}

impl Projector {
    fn tournament(&mut self, cx: &Context, frame: &mut Frame, info: &TournamentInfo) {
        let (state, wall) = (cx.frame_state.clone(), Wall::new(frame.egui.available_rect()));
        let is_watching = self.director.direct(cx, info);
        match scene_of(&state).filter(|scene| is_watching && scene.boards.len() == 2) {
            Some(scene) => self.live_match(cx, frame, wall, info, &scene),
            None if info.phase == TournamentPhase::Open => {
                slides::invitation(cx, frame, wall, info, &mut self.qr)
            }
            None if (1..=slides::MOST_ON_A_STEP).contains(&info.winners().len()) => {
                slides::podium(cx, frame, wall, info)
            }
            None => slides::progress(cx, frame, wall, info),
        }
    }

    fn live_match(
        &mut self,
        cx: &Context,
        frame: &mut Frame,
        wall: Wall,
        info: &TournamentInfo,
        scene: &Scene,
    ) {
        let it = cx.frame_state.tournament_match().and_then(|it| info.match_numbered(it.id));
        let occasion = words::dotted([
            Some(words::name(&info.settings.name)),
            it.map(|it| it.heading()),
            info.paused.then(|| t!("paused-after-round").into()),
        ]);
        self.broadcast.show(cx, frame, wall.area, scene, Some(occasion));
    }
}
