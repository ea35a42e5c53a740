//! The game's window. It sends keys and draws what the server says; `link` does the talking.
//!
//! - `window` runs the frames, and `shell` shows one of the `screens`, which are made of `ui`'s parts.
//! - `app` holds what screens share, and `online` its connection and its session in a room.
//! - `draw` paints boards and effects, reading only.
//! - `controls`, `settings`, `skin`, `sound` and `identity` are what their names say.
//! - `practice` is the practice board's history and advice, and `learning` has the lessons.
//! - `import` reads another game's settings file.
//! - `platform` is everything that differs between a desktop, a browser and a test.

mod accounts;
mod address;
mod app;
mod controls;
mod delay;
mod draw;
mod figure;
mod frame;
mod identity;
mod import;
mod ladder;
mod launch;
mod learning;
mod navigation;
mod online;
mod platform;
mod practice;
mod replay_file;
mod rule_presets;
mod saved_file;
mod screen;
mod screens;
mod settings;
mod shell;
mod skin;
mod sound;
mod stream;
#[cfg(test)]
mod tests;
mod toasts;
mod ui;
mod window;
mod words;

use downstack_protocol::Catalogue;
use macroquad::conf::Conf;

static CATALOGUE: Catalogue =
    Catalogue::new(&[Catalogue::SHARED, include_str!("../../locales/en/game.ftl")]);

fn main() {
    // Before the window, so that bad flags get a plain line even where there is no display.
    #[cfg(not(target_arch = "wasm32"))]
    let launch = platform::native::launch();
    #[cfg(target_arch = "wasm32")]
    let launch = platform::web::launch();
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
    let pace = window::Pace::from_settings(&*launch.platform);
    window.platform.swap_interval = (!pace.has_vsync).then_some(0);
    let config = Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: 4 * draw::QUADS_PER_BATCH + 4,
        draw_call_index_capacity: 6 * draw::QUADS_PER_BATCH + 6,
        ..Conf::default()
    };
    macroquad::Window::from_config(config, window::run(launch, pace));
}
