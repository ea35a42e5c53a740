//! A tournament between matches: where we stand, the bracket, the people and the chat.

mod entering;
mod entrants;
mod organising;

use downstack_protocol::tournament::{
    EntrantStatus, MatchInfo, MatchState, TournamentInfo, TournamentPhase,
};
use downstack_protocol::{PlayerId, ToServer};
use egui::Ui;

use crate::app::App;
use crate::draw::{AMBER, TEAL};
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::Intent;
use crate::screen::Screen;
use crate::ui::chat::{self, Channel};
use crate::ui::invitation::{self, Invited};
use crate::ui::{self, Cell, Column, Question, Text, bracket, server_state};
use crate::words;

const WIDTH: f32 = 1100.0;
const LIVE_MATCHES_LISTED: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Bracket,
    Entrants,
    Share,
}

#[derive(Default)]
pub struct Tournament {
    /// `None` until one is chosen: the phase then decides.
    tab: Option<Tab>,
    invitation: invitation::Card,
    entering: entering::Form,
    organising: organising::Tools,
    question: Option<Question>,
}

impl Screen for Tournament {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        if app.tournament_session.is_some() { Navigation::Stay } else { Navigation::Back }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let is_gone = app.tournament_session.as_ref().is_some_and(|it| it.problem.is_some());
        let info = app.tournament().filter(|_| !is_gone);
        if info.as_ref().is_some_and(|info| can_chat(info, app.frame_state.me)) {
            chat::panel(app, frame, Channel::Tournament);
        }
        let (goes_back, from_header) = ui::header(frame, "tournament", WIDTH, |ui| {
            let goes_back =
                ui::title_row(ui, info.as_ref().map_or("Tournament", |it| &it.settings.name));
            (goes_back, info.as_ref().and_then(|info| self.own_state(ui, app, info)))
        });
        let from_body = ui::body(frame, "tournament", WIDTH, |ui| {
            server_state::show(ui, app);
            if let Some(problem) =
                app.tournament_session.as_ref().and_then(|it| it.problem.as_ref())
            {
                ui::problem(ui, problem);
            }
            self.body(ui, app, info.as_ref()?)
        });
        let was_asking = Question::show(&mut self.question, app, frame);
        if goes_back || (frame.escaped_twice() && !was_asking) {
            // From a match's room, this was only a look at the bracket.
            if app.room_session.is_none() {
                app.close_tournament();
            }
            return Navigation::Back;
        }
        from_header.or(from_body).map_or(Navigation::Stay, Navigation::Push)
    }
}

impl Tournament {
    fn own_state(&mut self, ui: &mut Ui, app: &mut App, info: &TournamentInfo) -> Option<Route> {
        let Some(entrant) = info.entrant(app.frame_state.me) else {
            ui::label(ui, words::tournament_state(info));
            return None;
        };
        ui.add(
            Text::new(words::own_state(info, entrant, app.frame_state.server_time)).colour(AMBER),
        );
        let (tournament, is_open) = (info.tournament, info.phase == TournamentPhase::Open);
        let room = info.next_match_of(entrant.player).and_then(|it| it.room);
        let buttons = |ui: &mut Ui| match entrant.status {
            EntrantStatus::Withdrawn => {
                if ui.add(ui::primary("Come back")).clicked() {
                    app.send(ToServer::join_tournament(tournament));
                }
                None
            }
            EntrantStatus::In | EntrantStatus::Out | EntrantStatus::Disqualified => {
                if let Some(room) = room.filter(|_| app.room_session.is_none())
                    && ui.add(ui::primary("Play it here")).clicked()
                {
                    app.start_here(Intent::Join(room, None));
                }
                let warms_up = room.is_none() && ui.button("Warm up").clicked();
                if is_open && ui.button("Take my name off").clicked() {
                    app.send(ToServer::LeaveTournament { tournament });
                } else if !is_open && ui.button("Drop out").clicked() {
                    self.question = Some(Question::of_dropping_out(tournament));
                }
                warms_up.then_some(Route::WarmUp)
            }
        };
        let has_choices = info.phase != TournamentPhase::Finished
            && matches!(entrant.status, EntrantStatus::In | EntrantStatus::Withdrawn);
        has_choices.then(|| ui.horizontal_wrapped(buttons).inner)?
    }

    fn body(&mut self, ui: &mut Ui, app: &mut App, info: &TournamentInfo) -> Option<Route> {
        let (me, is_open) = (app.frame_state.me, info.phase == TournamentPhase::Open);
        let is_organising_only = !is_open && info.is_organiser(me);
        if info.phase != TournamentPhase::Finished
            && info.entrant(me).is_none()
            && !is_organising_only
        {
            self.entering.show(ui, app, info);
        }
        let status = info.entrant(me).map(|_| words::tournament_state(info));
        ui::note(ui, words::dotted([Some(words::tournament(&info.settings)), status]));
        let from_tools = self.organising.show(ui, app, info, &mut self.question);
        if is_open {
            self.invitation.show(ui, app, Invited::ToTournament(info.tournament));
            return entrants::show(ui, app, info).or(from_tools);
        }
        live_matches(ui, app, info);
        let ranks = info.phase == TournamentPhase::Finished || !info.settings.format.eliminates();
        let mut tab = self.tab.unwrap_or(if ranks { Tab::Entrants } else { Tab::Bracket });
        let tabs = [(Tab::Bracket, "Matches"), (Tab::Entrants, "Standings"), (Tab::Share, "Share")];
        if ui::choice(ui, &mut tab, tabs) {
            self.tab = Some(tab);
        }
        let from_tab = match tab {
            Tab::Bracket => bracket::show(ui, info, me).map(Route::MatchOptions),
            Tab::Entrants => entrants::show(ui, app, info),
            Tab::Share => {
                self.invitation.show(ui, app, Invited::ToTournament(info.tournament));
                None
            }
        };
        from_tab.or(from_tools)
    }
}

fn can_chat(info: &TournamentInfo, me: PlayerId) -> bool {
    let entry = info.entrant(me).map(|it| it.status != EntrantStatus::Disqualified);
    info.is_organiser(me) || entry.unwrap_or(!info.settings.has_password)
}

fn live_matches(ui: &mut Ui, app: &mut App, info: &TournamentInfo) {
    let mut live: Vec<&MatchInfo> = info.matches.iter().filter(|it| it.room.is_some()).collect();
    live.sort_by_key(|it| (Some(it.id) != info.featured, it.state != MatchState::Playing));
    let can_watch = app.is_free_to_watch(info);
    let row = |it: &&MatchInfo| {
        let status = words::match_state(info, it, app.frame_state.server_time);
        let name = Text::new(words::pairing(info, it));
        let name = if it.state == MatchState::Playing { name.colour(TEAL) } else { name };
        let watch =
            it.room.filter(|_| can_watch).map_or(Cell::Empty, |room| Cell::Button("Watch", room));
        vec![Cell::Noted(name, format!("{} · {status}", it.title), None), watch]
    };
    let columns = [Column::main("Now"), Column::fixed("", 66.0)];
    if !live.is_empty()
        && let Some(room) = ui::table(ui, &columns, live.iter().take(LIVE_MATCHES_LISTED).map(row))
    {
        app.start_here(Intent::Watch(room, None));
    }
    if live.len() > LIVE_MATCHES_LISTED {
        ui::note(ui, format!("And {} more, under Matches.", live.len() - LIVE_MATCHES_LISTED));
    }
}
