//! The title: the menu, who I am, and who else is on the server.

use downstack_protocol::tournament::{TournamentInfo, TournamentPhase};
use downstack_protocol::{Presence, RoomOptions, namesakes};
use egui::{Button, RichText, Sense, Ui, vec2};

use crate::app::App;
use crate::draw::{self, AMBER, Face};
use crate::frame::Frame;
use crate::navigation::{AfterServer, Navigation, Purpose, Route};
use crate::online::{Intent, Place};
use crate::screen::Screen;
use crate::settings::DEFAULT_NAME;
use crate::ui::{self, Text, server_state};
use crate::words;

const HEIGHT_IN_TWO_COLUMNS: f32 = 526.0;

pub struct Title;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Bot,
    Quick,
    Host,
    Browse(Purpose),
    Tournaments,
    Moderate,
    Solo,
    Records,
    Replays,
    Settings,
    Quit,
    Name,
    SaveLink,
    Server,
}

impl Screen for Title {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        if app.open_waiting_link() {
            return Navigation::Stay;
        }
        if let Some(session) = &app.tournament_session {
            let is_projector = session.is_projector;
            return Navigation::Push(if is_projector {
                Route::Projector
            } else {
                Route::Tournament
            });
        }
        if let Some(place) = app.usual_place() {
            app.connect(&place);
        }
        Navigation::Stay
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let (height, is_narrow) = (frame.egui.available_rect().height(), frame.is_narrow());
        let (logo, chosen) =
            ui::body(frame, "title", if is_narrow { 460.0 } else { 820.0 }, |ui| {
                if !is_narrow {
                    ui.add_space(((height - HEIGHT_IN_TWO_COLUMNS) / 2.0 - 20.0).max(0.0));
                }
                let logo_height = if is_narrow || height < 500.0 { 48.0 } else { 96.0 };
                let (logo, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), logo_height), Sense::hover());
                ui.add_space(logo_height / 5.0);
                let chosen = if is_narrow {
                    about_me(ui, app).or(menu(ui, app))
                } else {
                    ui.spacing_mut().item_spacing.x = 20.0;
                    ui.columns(2, |columns| {
                        let from_menu = columns[0].vertical(|ui| menu(ui, app)).inner;
                        from_menu.or(columns[1].vertical(|ui| about_me(ui, app)).inner)
                    })
                };
                (logo, chosen)
            });
        draw::logo(&mut frame.canvas, logo);
        chosen.map_or(Navigation::Stay, |item| choose(app, item))
    }
}

fn choose(app: &mut App, item: Item) -> Navigation {
    match (item, app.usual_place()) {
        (Item::Bot, _) => app.start(&Place::Local, Intent::Bot),
        (Item::Quick, Some(place)) => app.start(&place, Intent::Quick),
        (Item::Quick, None) => return Navigation::Push(Route::Server(AfterServer::QuickPlay)),
        (Item::Host, _) if app.awaits_match(|phase| phase == TournamentPhase::Running) => {
            app.start_here(Intent::Create(RoomOptions::default()))
        }
        (Item::Host, _) => {
            app.chosen_server = None;
            app.start(&Place::Hosted, Intent::Create(RoomOptions::default()));
        }
        (Item::Browse(purpose), _) => return Navigation::Push(Route::Browse(purpose)),
        (Item::Tournaments, _) => return Navigation::Push(Route::Tournaments),
        (Item::Moderate, _) => return Navigation::Push(Route::Moderation(None)),
        (Item::Solo, _) => return Navigation::Push(Route::Solo),
        (Item::Records, _) => return Navigation::Push(Route::Records),
        (Item::Replays, _) => return Navigation::Push(Route::ReplayFiles),
        (Item::Settings, _) => return Navigation::Push(Route::Settings),
        (Item::Name, _) => return Navigation::Push(Route::Name),
        (Item::SaveLink, _) => return Navigation::Push(Route::SaveLink),
        (Item::Server, _) => return Navigation::Push(Route::Server(AfterServer::GoBack)),
        (Item::Quit, _) => app.wants_to_quit = true,
    }
    Navigation::Stay
}

fn menu(ui: &mut Ui, app: &mut App) -> Option<Item> {
    let moderate = app.is_moderator().then_some(("Moderate", Item::Moderate));
    let last_row: Vec<_> =
        moderate.into_iter().chain((!app.is_browser()).then_some(("Quit", Item::Quit))).collect();
    let rows: [&[(&str, Item)]; 5] = [
        &[("Play a bot", Item::Bot), ("Quick play", Item::Quick)],
        &[
            ("Host", Item::Host),
            ("Join", Item::Browse(Purpose::Join)),
            ("Watch", Item::Browse(Purpose::Watch)),
        ],
        &[("Tournaments", Item::Tournaments), ("Solo", Item::Solo)],
        &[("Records", Item::Records), ("Replays", Item::Replays), ("Settings", Item::Settings)],
        &last_row,
    ];
    ui.spacing_mut().item_spacing.x = 8.0;
    let mut chosen = None;
    for (index, row) in rows.into_iter().filter(|row| !row.is_empty()).enumerate() {
        let width = (ui.available_width() + 8.0) / row.len() as f32 - 8.0;
        let (height, size) = if index == 0 { (64.0, 22.0) } else { (48.0, 18.0) };
        ui.horizontal(|ui| {
            for &(label, item) in row {
                let button =
                    ui.add_sized([width, height], Button::new(RichText::new(label).size(size)));
                let button = if item == Item::Bot { ui::first_focus(button) } else { button };
                if button.clicked() {
                    chosen = Some(item);
                }
            }
        });
    }
    ui.horizontal(|ui| {
        ui.label("Bot level");
        ui.spacing_mut().slider_width = ui.available_width() - 60.0;
        ui::level_slider(ui, &mut app.settings.bot_level);
    });
    chosen
}

fn about_me(ui: &mut Ui, app: &mut App) -> Option<Item> {
    let card = ui::card().show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 5.0);
        let rename = if app.name() == DEFAULT_NAME { "Choose a name" } else { "Rename" };
        let renames =
            beside(ui, Text::new(app.name()).face(Face::Display(22.0)).colour(AMBER), Some(rename));
        let place = app.usual_place();
        let connection = app.connection.as_ref().filter(|_| place.is_some());
        let presence =
            connection.filter(|_| app.frame_state.is_online()).and_then(|it| it.presence.clone());
        let account = connection.and_then(|connection| connection.welcome.as_ref());
        ui::note(
            ui,
            words::dotted([
                presence.as_ref().and_then(|it| {
                    Some(format!("Rating {}", words::rating(it.rating?, it.provisional)))
                }),
                account.map(|it| {
                    if it.guest { "guest".into() } else { format!("player #{}", it.player) }
                }),
            ]),
        );
        if app.identity.player > 1 && ui.button("Back to my own account").clicked() {
            app.become_player(1);
        }
        let saves_link = ui::link_offer::show(ui, app);
        ui.separator();
        let server = match &place {
            Some(Place::Hosted) => {
                format!("Hosting at {}", app.platform.hosting_at().unwrap_or_default())
            }
            Some(place) => format!("Server {}", place.name()),
            None => "No server yet".into(),
        };
        let change =
            (!app.is_browser()).then_some(if place.is_some() { "Change" } else { "Choose" });
        let changes_server = beside(ui, Text::new(server), change);
        match (place, presence) {
            (None, _) => ui::note(ui, "Bots and solo games need none."),
            (Some(place), Some(presence)) => who_is_online(ui, app, &place, &presence),
            (Some(_), None) => _ = server_state::show(ui, app),
        }
        renames
            .then_some(Item::Name)
            .or(saves_link.then_some(Item::SaveLink))
            .or(changes_server.then_some(Item::Server))
    });
    card.inner
}

/// Returns whether the button was clicked.
fn beside(ui: &mut Ui, text: Text, button: Option<&str>) -> bool {
    ui::row(ui, text, |ui| {
        button.is_some_and(|label| ui.button(RichText::new(label).small()).clicked())
    })
}

fn who_is_online(ui: &mut Ui, app: &mut App, place: &Place, presence: &Presence) {
    const NAMES_SHOWN: usize = 4;
    let namesakes = namesakes(presence.others.iter().map(|it| (it.player, it.name.as_str())));
    let shown = presence.others.iter().take(NAMES_SHOWN);
    let names: Vec<String> =
        shown.map(|it| words::distinct_name(it.player, &it.name, &namesakes)).collect();
    let unnamed = (presence.online as usize).saturating_sub(names.len() + 1);
    ui::note(
        ui,
        match (names.join(", "), unnamed) {
            (names, 0) if names.is_empty() => "Nobody else is online.".into(),
            (names, _) if names.is_empty() => format!("{} online.", presence.online),
            (names, 0) => format!("{} online: you, {names}.", presence.online),
            (names, more) => format!("{} online: you, {names} and {more} more.", presence.online),
        },
    );
    if presence.waiting > 0 {
        ui::note(ui, format!("{} waiting for quick play.", presence.waiting));
    }
    own_tournaments(ui, app);
    if let Some(elsewhere) = presence.elsewhere {
        ui::label(ui, words::elsewhere(elsewhere));
        if ui.add(ui::primary("Move the game here")).clicked() {
            app.move_game_here(place, Intent::Resume);
        }
    }
}

fn own_tournaments(ui: &mut Ui, app: &mut App) {
    let state = app.frame_state.clone();
    let is_ours =
        |info: &TournamentInfo| info.is_organiser(state.me) || info.entrant(state.me).is_some();
    let mut own: Vec<_> = state
        .tournaments
        .iter()
        .filter(|it| it.phase != TournamentPhase::Finished && is_ours(it))
        .collect();
    own.sort_by_key(|info| info.tournament);
    for info in own {
        if beside(ui, Text::new(&info.settings.name).colour(AMBER), Some("Back to it")) {
            app.open_tournament_here(info.tournament);
        }
    }
}
