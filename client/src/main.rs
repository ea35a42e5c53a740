//! The game's window. It sends keys and draws what the server says; `link` does the talking.
//!
//! - `app` runs the frames and holds what screens share, and `screens` are the places to be.
//! - `draw` paints boards and effects, reading only.
//! - `controls`, `settings`, `sound` and `accounts` are what their names say.
//! - `platform` is everything that differs between a desktop and a browser.

mod accounts;
mod app;
mod controls;
mod draw;
mod platform;
mod screens;
mod session;
mod settings;
mod sound;
mod words;

use egui_macroquad::egui;
use macroquad::conf::Conf;

fn main() {
    // Before the window, so that bad flags get a plain line even where there is no display.
    let launch = platform::launch();
    let mut window = macroquad::window::Conf {
        window_title: "Downstack".into(),
        window_width: 1200,
        window_height: 760,
        high_dpi: true,
        sample_count: 0,
        icon: Some(draw::icon()),
        ..Default::default()
    };
    window.platform.linux_wm_class = "downstack";
    let config = Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: 4 * draw::QUADS_PER_BATCH + 4,
        draw_call_index_capacity: 6 * draw::QUADS_PER_BATCH + 6,
        ..Conf::default()
    };
    macroquad::Window::from_config(config, app::run(launch));
}
