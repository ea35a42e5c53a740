//! A tournament between matches: where we stand, the bracket, the people and the chat.

mod entering;
mod entrants;
mod organising;
mod season;

use downstack_engine::sorting::sort_by_key;
use downstack_protocol::tournament::{
    EntrantStatus, MatchInfo, MatchState, TournamentInfo, TournamentPhase,
};
use downstack_protocol::{PlayerId, ToServer, t};
use egui::Ui;

use crate::address::Address;
use crate::app::{Command, Context};
use crate::draw::{AMBER, Face, TEAL};
use crate::frame::Frame;
use crate::navigation::Route;
use crate::online::{Channel, Intent};
use crate::screen::Screen;
use crate::ui::invitation::{self, Invited};
use crate::ui::{self, Cell, Column, Text, bracket, chat, server_state};
use crate::words;

const WIDTH: f32 = 1100.0;
const LIVE_MATCHES_LISTED: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Bracket,
    Entrants,
    Season,
    Share,
}

#[derive(Default)]
pub struct Tournament {
    /// `None` until one is chosen: the phase then decides.
    tab: Option<Tab>,
    invitation: invitation::Card,
    entering: entering::Form,
    organising: organising::Tools,
    season: season::Table,
}

impl Screen for Tournament {
    fn address(&self, cx: &Context) -> Option<Address> {
        Some(Address::To(cx.tournament_session.as_ref()?.destination()))
    }

    fn update(&mut self, cx: &Context) {
        let awaits_start = |info: &TournamentInfo| {
            info.phase == TournamentPhase::Open && info.entrant(cx.frame_state.me).is_some()
        };
        if cx.tournament_session.is_none() {
            cx.close();
        } else if cx.lacks_touch_scheme() && cx.tournament().is_some_and(|it| awaits_start(&it)) {
            // Now, since a match will not wait.
            cx.push(Route::TouchTrial(None));
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let is_gone = cx.tournament_session.as_ref().is_some_and(|it| it.problem.is_some());
        let info = cx.tournament().filter(|_| !is_gone);
        if info.as_ref().is_some_and(|info| can_chat(info, cx.frame_state.me)) {
            chat::panel(cx, frame, Channel::Tournament);
        }
        ui::header(frame, "tournament", WIDTH, |ui| {
            ui::title_row(ui, cx, info.as_ref().map_or(t!("tournament"), |it| &it.settings.name));
            if let Some(info) = &info {
                when(ui, cx, info);
                self.own_state(ui, cx, info);
            }
        });
        ui::body(frame.egui, "tournament", WIDTH, |ui| {
            server_state::show(ui, cx);
            if let Some(problem) = cx.tournament_session.as_ref().and_then(|it| it.problem.as_ref())
            {
                ui::problem(ui, problem);
            }
            if let Some(info) = &info {
                self.body(ui, cx, info);
            }
        });
    }

    fn back(&mut self, cx: &Context) {
        // From a match's room, this was only a look at the bracket.
        if cx.room_session.is_none() {
            cx.send(Command::CloseTournament);
        }
        cx.close();
    }
}

impl Tournament {
    fn own_state(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
        let Some(entrant) = info.entrant(cx.frame_state.me) else {
            return ui::label(ui, words::tournament_state(info));
        };
        ui.add(
            Text::new(words::own_state(info, entrant, cx.frame_state.server_time)).colour(AMBER),
        );
        let is_in = match entrant.status {
            _ if info.phase == TournamentPhase::Finished => return,
            EntrantStatus::Out | EntrantStatus::Disqualified => return,
            EntrantStatus::Withdrawn | EntrantStatus::Resting => false,
            EntrantStatus::In => true,
        };
        ui.horizontal_wrapped(|ui| {
            if is_in {
                let room = info.next_match_of(entrant.player).and_then(|it| it.room);
                if let Some(room) = room.filter(|_| cx.room_session.is_none())
                    && ui.add(ui::primary(t!("play-it-here"))).clicked()
                {
                    cx.start_here(Intent::Join(room, None));
                }
                if room.is_none() && ui.button(t!("warm-up")).clicked() {
                    cx.push(Route::WarmUp);
                }
                ui::way_out_of(ui, cx, info);
            } else {
                let label = if info.is_arena() { t!("play-on") } else { t!("come-back") };
                if ui.add(ui::primary(label)).clicked() {
                    cx.send(ToServer::join_tournament(info.tournament));
                }
            }
        });
    }

    fn body(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
        let (me, is_open) = (cx.frame_state.me, info.phase == TournamentPhase::Open);
        if !info.settings.description.is_empty() {
            ui::label(ui, &info.settings.description);
        }
        let is_organising_only = !is_open && info.is_organiser(me) && !info.is_arena();
        if info.phase != TournamentPhase::Finished
            && info.entrant(me).is_none()
            && !is_organising_only
        {
            self.entering.show(ui, cx, info);
        }
        let status = info.entrant(me).map(|_| words::tournament_state(info));
        ui::note(ui, words::dotted([Some(words::tournament(&info.settings)), status]));
        self.organising.show(ui, cx, info);
        if is_open {
            self.invitation.show(ui, cx, Invited::ToTournament(info.lasting_code()));
            entrants::show(ui, cx, info);
            return self.season.show(ui, cx, info);
        }
        live_matches(ui, cx, info);
        let ranks = info.phase == TournamentPhase::Finished || !info.settings.format.eliminates();
        let mut tab = self.tab.unwrap_or(if ranks { Tab::Entrants } else { Tab::Bracket });
        let tabs = [
            (Tab::Bracket, t!("matches")),
            (Tab::Entrants, t!("standings")),
            (Tab::Season, t!("season-label")),
            (Tab::Share, t!("share")),
        ];
        let tabs = tabs.into_iter().filter(|tab| tab.0 != Tab::Season || info.event.is_some());
        if ui::choice(ui, &mut tab, tabs) {
            self.tab = Some(tab);
        }
        match tab {
            Tab::Bracket => {
                if let Some(chosen) = bracket::show(ui, info, me) {
                    cx.push(Route::MatchOptions(chosen));
                }
            }
            Tab::Entrants => entrants::show(ui, cx, info),
            Tab::Season => self.season.show(ui, cx, info),
            Tab::Share => self.invitation.show(ui, cx, Invited::ToTournament(info.lasting_code())),
        }
    }
}

/// Its start, an arena's time left, or the way to its next edition.
fn when(ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
    if let Some(start) = ui::start_time::sentence(cx, &info.settings, info.phase) {
        ui.horizontal_wrapped(|ui| {
            ui::label(ui, start);
            if let Some(connection) = cx
                .connection
                .as_ref()
                .filter(|_| ui.add(ui::quiet(t!("add-to-calendar"))).clicked())
            {
                let path = format!("api/{}/calendar.ics", words::page_of(info.lasting_code()));
                cx.send(Command::OpenLink(connection.address.page(&path)));
            }
        });
    } else if let Some(left) = words::arena_time_left(info, cx.date) {
        ui.add(Text::new(left).face(Face::TITLE));
    } else if let Some(event) =
        info.event.filter(|_| info.next_edition.is_some() && cx.room_session.is_none())
        && ui.button(t!("next-edition")).clicked()
    {
        cx.send(Command::OpenTournament(event));
    }
}

fn can_chat(info: &TournamentInfo, me: PlayerId) -> bool {
    let entry = info.entrant(me).map(|it| it.status != EntrantStatus::Disqualified);
    info.is_organiser(me) || entry.unwrap_or(!info.settings.has_password)
}

fn live_matches(ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
    let mut live: Vec<&MatchInfo> = info.matches.iter().filter(|it| it.room.is_some()).collect();
    sort_by_key(&mut live, |it| (Some(it.id) != info.featured, it.state != MatchState::Playing));
    let can_watch = cx.is_free_to_watch(info);
    let row = |it: &&MatchInfo| {
        let status = words::match_state(info, it, cx.frame_state.server_time);
        let name = bracket::pairing(info, it);
        let name = if it.state == MatchState::Playing { name.colour(TEAL) } else { name };
        let watch = it
            .room
            .filter(|_| can_watch)
            .map_or(Cell::Empty, |room| Cell::Button(t!("watch"), room));
        vec![Cell::Noted(name, format!("{} · {status}", it.heading()), None), watch]
    };
    let columns = [Column::main(t!("now")), Column::fixed("", 66.0)];
    if !live.is_empty()
        && let Some(room) = ui::table(ui, &columns, live.iter().take(LIVE_MATCHES_LISTED).map(row))
    {
        cx.start_here(Intent::Watch(room, None));
    }
    if live.len() > LIVE_MATCHES_LISTED {
        ui::note(ui, t!("and-live-more-under-matches", count = live.len() - LIVE_MATCHES_LISTED));
    }
}
