//! Home: one obvious Play, the other things to do, and who else is here.

mod friends;
mod learning;
mod server_card;

use downstack_protocol::tournament::TournamentPhase;
use downstack_protocol::{RoomOptions, t};
use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use crate::app::{Command, Context, FIRST_RATING};
use crate::draw::{AMBER, Canvas, Face, Icon, space};
use crate::frame::Frame;
use crate::navigation::{AfterServer, Purpose, RecordsTab, Route};
use crate::online::{Intent, Place};
use crate::screen::Screen;
use crate::settings::DEFAULT_NAME;
use crate::ui::{Text, Tile};
use crate::{draw, ui, words};

const WIDTH: f32 = 1000.0;
const NARROW_WIDTH: f32 = 480.0;
/// Below this, the server's card goes under the menu.
const NARROWEST_SIDE_BY_SIDE: f32 = 800.0;
const HEIGHT_SIDE_BY_SIDE: f32 = 700.0;

#[derive(Default)]
pub struct Home {
    friends: friends::Card,
    server: server_card::Card,
    learning: learning::Learning,
}

impl Screen for Home {
    fn update(&mut self, cx: &Context) {
        if let Some(session) = &cx.tournament_session {
            cx.push(if session.is_projector { Route::Projector } else { Route::Tournament });
        } else if let Some(place) = cx.usual_place() {
            cx.send(Command::Connect(place));
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        draw::sinking_pieces(
            &mut frame.canvas,
            if cx.settings.reduced_motion { 0.0 } else { cx.time },
        );
        let area = frame.egui.available_rect();
        let is_wide = area.width() >= NARROWEST_SIDE_BY_SIDE;
        ui::body(frame.egui, "home", if is_wide { WIDTH } else { NARROW_WIDTH }, |ui| {
            if !is_wide {
                top_row(ui, cx, &mut frame.canvas, 52.0);
                server_card::name_line(ui, cx);
                self.learning.offer(ui, cx);
                menu(ui, cx, &self.learning);
                about_me(ui, cx);
                ui.scope(|ui| self.friends.show(ui, cx));
                return self.server.show(ui, cx);
            }
            ui.add_space(((area.height() - HEIGHT_SIDE_BY_SIDE) / 2.0 - space::LARGE).max(0.0));
            top_row(ui, cx, &mut frame.canvas, if area.height() < 500.0 { 40.0 } else { 64.0 });
            ui.add_space(space::SMALL);
            let whole = ui.available_rect_before_wrap();
            let (left, right) = whole.split_left_right_at_fraction(0.6);
            let column =
                |rect: Rect| UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min));
            ui.horizontal_top(|ui| {
                ui.allocate_new_ui(column(left), |ui| menu(ui, cx, &self.learning));
                ui.allocate_new_ui(column(right.with_min_x(right.left() + space::LARGE)), |ui| {
                    self.learning.offer(ui, cx);
                    about_me(ui, cx);
                    // In a scope, or the buttons below would lose the focus when it comes.
                    ui.scope(|ui| self.friends.show(ui, cx));
                    self.server.show(ui, cx);
                });
            });
        });
    }

    fn back(&mut self, _: &Context) {}
}

/// The logo, and a way to other languages that needs no reading.
fn top_row(ui: &mut Ui, cx: &Context, canvas: &mut Canvas, height: f32) {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        if ui::icon_button(ui, Icon::GLOBE, 30.0, t!("language")).clicked() {
            cx.push(Route::Language);
        }
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        let painter = ui.painter_at(area.expand(space::SMALL));
        canvas.with_painter(painter, |canvas| draw::logo(canvas, area));
    });
}

enum Item {
    Quick,
    Host,
    Page(Route),
}

fn menu(ui: &mut Ui, cx: &Context, learning: &learning::Learning) {
    play(ui, cx);
    let waiting = cx.presence().map_or(0, |it| it.waiting);
    let quick = Tile::new(Icon::QUICK, t!("quick-play"));
    let quick = if waiting > 0 {
        quick.news(t!("count-waiting", waiting = waiting))
    } else {
        quick.note(t!("a-rated-duel"))
    };
    ui::section(ui, t!("with-people"));
    let with_people = [
        (quick, Item::Quick),
        (
            Tile::new(Icon::CUP, t!("tournaments")).note(t!("enter-one-or-run-one")),
            Item::Page(Route::Tournaments),
        ),
        (Tile::new(Icon::HOST, t!("host")).note(t!("invite-your-friends")), Item::Host),
        (
            Tile::new(Icon::JOIN, t!("join")).note(t!("by-code-or-from-list")),
            Item::Page(Route::Browse(Purpose::Join)),
        ),
    ];
    let mut chosen = ui::tiles(ui, 2, with_people);
    ui::section(ui, t!("on-your-own"));
    let ladder = words::ladder(&cx.identity.ladder, cx.settings.bot_rules);
    let alone = [
        (
            Tile::new(Icon::of_bot(cx.settings.bot_level), t!("bots")).note(ladder),
            Item::Page(Route::Bots),
        ),
        (Tile::new(Icon::SOLO, t!("solo")).note(t!("races-and-practice")), Item::Page(Route::Solo)),
    ];
    chosen = ui::tiles(ui, 2, alone).or(chosen);
    learning.tiles(ui, cx);
    ui.add_space(space::SMALL);
    let rest = [
        (Icon::RECORDS, t!("records"), Route::Records(RecordsTab::Mine)),
        (Icon::REPLAYS, t!("replays"), Route::ReplayFiles),
        (Icon::SETTINGS, t!("settings"), Route::Settings),
    ];
    let moderate = (Icon::SHIELD, t!("moderate"), Route::Moderation(None));
    let rest = rest.into_iter().chain(cx.is_moderator().then_some(moderate));
    let rest = rest.map(|(icon, title, route)| (Tile::new(icon, title).small(), Item::Page(route)));
    if let Some(item) = ui::tiles(ui, 3, rest).or(chosen) {
        choose(cx, item);
    }
}

/// It plays what was played last: people, or the ladder.
fn play(ui: &mut Ui, cx: &Context) {
    let (rung, tile) = (cx.settings.rung(), Tile::new(Icon::PLAY, t!("play")).hero());
    let plays_people = cx.settings.plays_people && cx.usual_place().is_some();
    let number = rung.level.number();
    let tile = if plays_people {
        tile.note(t!("against-whoever-is-waiting")).mark(Some(Icon::QUICK))
    } else {
        tile.note(t!("against-level-number-bot", number = number))
            .mark(Some(Icon::of_bot(rung.level)))
    };
    match ui::first_focus(ui.add(tile)).clicked() {
        true if plays_people => choose(cx, Item::Quick),
        true => cx.start(&Place::Local, Intent::Bot(rung)),
        false => {}
    }
}

fn choose(cx: &Context, item: Item) {
    match (item, cx.usual_place()) {
        (Item::Quick, Some(place)) => cx.start(&place, Intent::Quick),
        (Item::Quick, None) => cx.push(Route::Server(AfterServer::QuickPlay)),
        (Item::Host, _) if cx.awaits_match(|phase| phase == TournamentPhase::Running) => {
            cx.start_here(Intent::Create(RoomOptions::default()))
        }
        (Item::Host, _) => {
            cx.send(Command::ChooseServer(None));
            cx.start(&Place::Hosted, Intent::Create(RoomOptions::default()));
        }
        (Item::Page(route), _) => cx.push(route),
    }
}

fn about_me(ui: &mut Ui, cx: &Context) {
    ui::card().show(ui, |ui| {
        let rename = if cx.name() == DEFAULT_NAME { t!("choose-a-name") } else { t!("rename") };
        if ui::row(ui, Text::new(cx.name()).face(Face::TITLE).colour(AMBER), |ui| {
            ui.add(ui::quiet(rename)).clicked()
        }) {
            cx.push(Route::Name);
        }
        let account = cx
            .connection
            .as_ref()
            .filter(|_| cx.usual_place().is_some())
            .and_then(|it| it.welcome.as_ref());
        // A newcomer's rating says nothing yet.
        let rating = cx
            .presence()
            .and_then(|it| Some((it.rating?, it.provisional)))
            .filter(|it| it.0 != FIRST_RATING);
        ui::note(
            ui,
            words::dotted([
                rating
                    .map(|(rating, provisional)| words::rating(rating, provisional))
                    .map(|rating| t!("rating-is", rating = rating)),
                account.map(|it| {
                    if it.guest {
                        t!("guest").into()
                    } else {
                        t!("player-with-number", player = it.player)
                    }
                }),
            ]),
        );
        if cx.identity.player > 1 && ui.button(t!("back-to-my-own-account")).clicked() {
            cx.send(Command::BecomePlayer(1));
        }
        ui::link_offer::show(ui, cx);
    });
}
