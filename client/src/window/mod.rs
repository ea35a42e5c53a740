//! The frame loop. Apart from drawing quads, nothing outside this folder needs a window.

mod finger;
mod input;
mod pace;

use egui_miniquad::EguiMq;
use input::Input;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{date, window};
use macroquad::window::{InternalGlContext, get_internal_gl, next_frame};
pub use pace::Pace;

use crate::draw::{self, Quads};
use crate::launch::Launch;
use crate::shell::Shell;

pub async fn run(launch: Launch, mut pace: Pace) {
    launch.platform.window_opened();
    prevent_quit();
    let mut egui = EguiMq::new(graphics().quad_context);
    let mut input = Input::new(egui.egui_ctx());
    let mut shell = Shell::new(launch);
    shell.install(egui.egui_ctx());
    let mut quads = Quads::default();
    let (mut is_full_screen, mut takes_text) = (false, true);

    while !shell.app.quits {
        if is_quit_requested() {
            shell.close_window(egui.egui_ctx());
        }
        let app = &mut shell.app;
        app.platform.begin_frame();
        app.time = app.platform.clock();
        app.date = date::now() as i64;
        app.is_full_screen &= !app.platform.has_left_full_screen();
        input.read(app);
        if app.platform.is_hidden() {
            shell.hidden_frame();
            next_frame().await;
            continue;
        }
        if std::mem::replace(&mut is_full_screen, app.is_full_screen) != is_full_screen {
            window::set_fullscreen(is_full_screen);
        }
        // Windows' input method would otherwise swallow the game's letters.
        if cfg!(windows) && std::mem::replace(&mut takes_text, app.is_typing) != takes_text {
            window::set_ime_enabled(takes_text);
        }
        let scale = draw::scale_for(window::screen_size(), window::dpi_scale());
        egui.egui_ctx().set_pixels_per_point(scale);
        input.pass_to(&mut egui);
        egui.run(graphics().quad_context, |_, context| shell.frame(context, &mut quads));
        if shell.app.is_transparent() {
            macroquad::window::clear_background(macroquad::color::BLANK);
        }
        quads.draw();
        graphics().flush();
        egui.draw(graphics().quad_context);
        pace.wait(&shell.app);
        next_frame().await;
    }
    shell.shut_down();
}

#[allow(unsafe_code, reason = "egui draws with macroquad's own context")]
fn graphics() -> InternalGlContext<'static> {
    // SAFETY: each caller is done with it before the next call into macroquad.
    unsafe { get_internal_gl() }
}
