//! The title menu.

use downstack_protocol::{MAX_NAME_CHARS, Name, RoomOptions};

use super::browse::{Browser, Purpose};
use super::online::{Intent, Online};
use super::widgets::{first_focus, level_slider, note, text_field};
use super::{Next, Screen, go, records, replay, settings, solo};
use crate::app::{App, Frame};
use crate::draw::{self, RED};
use crate::egui::{self, Align2, Button, Rect, RichText, Ui, vec2};
use crate::platform::IS_BROWSER;
use crate::session::Place;

const WIDTH: f32 = 400.0;
const MENU_HEIGHT: f32 = 440.0;

pub struct Title;

impl Screen for Title {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Next {
        app.accounts.in_room_on = None;
        let area = frame.canvas.area;
        let logo_height = (area.height() - MENU_HEIGHT - 60.0).clamp(40.0, 96.0);
        let top = area.center().y - (MENU_HEIGHT + logo_height + 36.0) / 2.0;
        let logo = Rect::from_min_size(
            egui::pos2(12.0, top.max(8.0)),
            vec2(area.width() - 24.0, logo_height),
        );
        draw::logo(&mut frame.canvas, logo);
        let menu =
            super::widgets::area("title").anchor(Align2::CENTER_TOP, [0.0, logo.bottom() + 36.0]);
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

fn play_buttons(ui: &mut Ui, app: &mut App) -> Next {
    let mut wide =
        |label: &str| ui.add_sized([WIDTH, 50.0], Button::new(RichText::new(label).size(22.0)));
    let (bot, quick) = (first_focus(wide("Play a bot")).clicked(), wide("Quick play").clicked());
    match (bot, quick, app.platform.own_server()) {
        (true, ..) => Some(Online::start(app, Place::Local, Intent::Bot)),
        (_, true, Some(server)) => Some(Online::start(app, Place::Remote(server), Intent::Quick)),
        (_, true, None) => go(Browser::new(app, Purpose::Quick)),
        _ => None,
    }
}

fn other_buttons(ui: &mut Ui, app: &mut App) -> Next {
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
        "Host" => Some(Online::start(app, Place::Hosted, Intent::Create(RoomOptions::default()))),
        "Join" => go(Browser::new(app, Purpose::Join)),
        "Watch" => go(Browser::new(app, Purpose::Watch)),
        "Solo" => go(solo::Menu::new(app)),
        "Records" => go(records::Records::new(app)),
        "Replays" => go(replay::Files::new(app)),
        "Settings" => go(settings::Menu::default()),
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
