//! The title menu.

use downstack_protocol::{MAX_NAME_CHARS, Name, RoomOptions};

use crate::app::App;
use crate::draw::{self, RED};
use crate::egui::{self, Align2, Button, Rect, RichText, Ui, vec2};
use crate::frame::Frame;
use crate::intent::Intent;
use crate::navigation::{Navigation, Purpose, Route, Screen};
use crate::platform::IS_BROWSER;
use crate::session::Place;
use crate::ui::widgets::{first_focus, level_slider, note, text_field};

const WIDTH: f32 = 400.0;
const MENU_HEIGHT: f32 = 440.0;

pub struct Title;

impl Screen for Title {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation> {
        app.accounts.in_room_on = None;
        let area = frame.canvas.area;
        let logo_height = (area.height() - MENU_HEIGHT - 60.0).clamp(40.0, 96.0);
        let top = area.center().y - (MENU_HEIGHT + logo_height + 36.0) / 2.0;
        let logo = Rect::from_min_size(
            egui::pos2(12.0, top.max(8.0)),
            vec2(area.width() - 24.0, logo_height),
        );
        draw::logo(&mut frame.canvas, logo);
        let menu = crate::ui::widgets::area("title")
            .anchor(Align2::CENTER_TOP, [0.0, logo.bottom() + 36.0]);
        menu.show(frame.egui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
            let next = play_buttons(ui, app).or(other_buttons(ui, app));
            ui.add_space(6.0);
            identity(ui, app);
            next
        })
        .inner
    }
}

fn play_buttons(ui: &mut Ui, app: &mut App) -> Option<Navigation> {
    let mut wide =
        |label: &str| ui.add_sized([WIDTH, 50.0], Button::new(RichText::new(label).size(22.0)));
    let (bot, quick) = (first_focus(wide("Play a bot")).clicked(), wide("Quick play").clicked());
    match (bot, quick, app.platform.own_server()) {
        (true, ..) => Some(Navigation::Replace(Route::Online(Place::Local, Intent::Bot))),
        (_, true, Some(server)) => {
            Some(Navigation::Replace(Route::Online(Place::Remote(server), Intent::Quick)))
        }
        (_, true, None) => Some(Navigation::Replace(Route::Browse(Purpose::Quick))),
        _ => None,
    }
}

fn other_buttons(ui: &mut Ui, app: &mut App) -> Option<Navigation> {
    let rows: [&[&str]; 3] =
        [&["Host", "Join", "Watch"], &["Solo", "Records", "Replays"], &["Settings", "Quit"]];
    let mut chosen = "";
    for row in rows {
        let row: Vec<&str> = row
            .iter()
            .copied()
            .filter(|&label| !IS_BROWSER || !matches!(label, "Replays" | "Quit"))
            .collect();
        let width = (WIDTH + 8.0) / row.len() as f32 - 8.0;
        ui.horizontal(|ui| {
            for label in row {
                if ui.add_sized([width, 46.0], Button::new(label)).clicked() {
                    chosen = label;
                }
            }
        });
    }
    app.wants_to_quit |= chosen == "Quit";
    match chosen {
        "Host" => Some(Navigation::Replace(Route::Online(
            Place::Hosted,
            Intent::Create(RoomOptions::default()),
        ))),
        "Join" => Some(Navigation::Replace(Route::Browse(Purpose::Join))),
        "Watch" => Some(Navigation::Replace(Route::Browse(Purpose::Watch))),
        "Solo" => Some(Navigation::Push(Route::Solo)),
        "Records" => Some(Navigation::Push(Route::Records)),
        "Replays" => Some(Navigation::Push(Route::ReplayFiles)),
        "Settings" => Some(Navigation::Push(Route::Settings)),
        _ => None,
    }
}

fn identity(ui: &mut Ui, app: &mut App) {
    egui::Grid::new("identity").min_col_width(100.0).show(ui, |ui| {
        ui.label("Your name");
        let mut name =
            app.given_name.as_ref().map_or(app.settings.name.as_str(), Name::as_str).to_owned();
        let (field, _) = text_field(ui, app, &mut name, "Your name", |field| {
            field.char_limit(MAX_NAME_CHARS).min_size(vec2(WIDTH - 110.0, 0.0))
        });
        if field.changed() {
            (app.settings.name, app.given_name) = (name, None);
        }
        ui.end_row();
        ui.label("Bot level");
        ui.spacing_mut().slider_width = WIDTH - 164.0;
        level_slider(ui, &mut app.settings.bot_level);
        ui.end_row();
    });
    if let (Err(refusal), None) = (app.settings.name.parse::<Name>(), &app.given_name) {
        ui.label(RichText::new(refusal.message).small().color(RED));
    }
    if let Some(address) = app.platform.hosting_at() {
        note(ui, format!("Your server is still open at {address}."));
    }
}
