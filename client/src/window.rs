//! The frame loop.

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window;

use crate::draw::{self, Quads};
use crate::egui;
use crate::launch::Launch;
use crate::shell::Shell;

pub async fn run(launch: Launch) {
    launch.platform.window_opened();
    prevent_quit();
    egui_macroquad::cfg(draw::install_theme);
    let mut shell = Shell::new(launch);
    let (mut quads, mut is_full_screen) = (Quads::default(), false);

    while !shell.quits {
        let app = &mut shell.app;
        app.platform.begin_frame();
        app.time = macroquad::time::get_time();
        app.wants_to_quit |= is_quit_requested();
        if std::mem::replace(&mut is_full_screen, app.settings.full_screen) != is_full_screen {
            window::set_fullscreen(is_full_screen);
        }
        let mut events = app.controls.poll(&app.settings.keys, app.platform.pad_buttons());
        let mut focus = (false, false);
        egui_macroquad::cfg(|context| {
            context
                .set_pixels_per_point(draw::scale_for(window::screen_size(), window::dpi_scale()));
            let focused = context.memory(|memory| memory.focused());
            let is_field = |id| egui::TextEdit::load_state(context, id).is_some();
            focus = (focused.is_some(), focused.is_some_and(is_field));
        });
        egui_macroquad::ui(|context| {
            context.input_mut(|input| shell.app.controls.mend_typing(&mut input.events));
            // egui may lay a frame out twice, and a key must act once.
            shell.frame(context, &mut quads, std::mem::take(&mut events), focus);
        });
        quads.draw();
        shell.app.platform.frame_built();
        egui_macroquad::draw();
        macroquad::window::next_frame().await;
    }
    shell.shut_down();
}
