//! One running game, as its player sees and uses it. Time passes only while a test uses a tab.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::time::Duration;

use downstack_protocol::{Language, PlayerId, ToServer};
use downstack_tests::world::{Who, World, ms};
use egui::accesskit::Role;
use egui::{Color32, Event, Key, Modifiers, Rect, Shape, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{Queryable, by};

use super::device::{Device, Files, Outside, SERVER};
use crate::app::App;
use crate::controls::Touch;
use crate::draw::{self, Quads};
use crate::figure::Figure;
use crate::launch::{Launch, Start};
use crate::platform::{HistoryMove, OpenedFile};
use crate::shell::Shell;

const FRAME: Duration = Duration::from_millis(50);
const TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Running {
    shell: Option<Shell>,
    /// All that the last frame painted.
    pub text: Vec<(String, Rect)>,
    pub quads: Quads,
}

pub struct Tab {
    pub harness: Harness<'static, Running>,
    world: Rc<RefCell<World>>,
    outside: Rc<RefCell<Outside>>,
    /// The device's.
    pub date: i64,
}

impl Tab {
    pub fn new(world: Rc<RefCell<World>>, files: Files, start: Start, outside: Outside) -> Tab {
        let outside = Rc::new(RefCell::new(outside));
        // The thread keeps it between frames, since the server and other tabs run there too.
        let english = Language::current();
        let platform =
            Box::new(Device { world: world.clone(), files, english, outside: outside.clone() });
        let launch = Launch { platform, name: None, server: SERVER.parse().ok(), start };
        let shell = english.during(|| Shell::new(launch));
        let frame = move |context: &egui::Context, running: &mut Running| {
            if let Some(shell) = &mut running.shell {
                english.during(|| shell.frame(context, &mut running.quads));
                running.text = draw::visible_text(context);
            }
        };
        let builder = Harness::builder().with_step_dt(FRAME.as_secs_f32());
        let mut harness = builder.build_state(frame, Running::default());
        shell.install(&harness.ctx);
        harness.state_mut().shell = Some(shell);
        let mut tab = Tab { harness, world, outside, date: super::stored::today() };
        let now = tab.world.borrow().now();
        tab.app().time = now.as_secs_f64();
        tab.resize(vec2(1200.0, 760.0));
        tab.step();
        tab
    }

    pub fn app(&mut self) -> &mut App {
        &mut self.harness.state_mut().shell.as_mut().unwrap().app
    }

    pub fn outside(&self) -> RefMut<'_, Outside> {
        self.outside.borrow_mut()
    }

    /// Its present connection.
    pub fn who(&self) -> Who {
        self.outside().link.unwrap()
    }

    pub fn id(&mut self) -> PlayerId {
        self.wait_until("a welcome", |tab| tab.app().frame_state.is_online());
        self.app().frame_state.me
    }

    /// For setting a scene, where the way there is not what is tested.
    pub fn send(&mut self, message: ToServer) {
        self.app().send(message);
        self.run(FRAME * 2);
    }

    /// In a browser's own pixels.
    pub fn resize(&mut self, size: Vec2) {
        let scale = draw::scale_for(size.into(), 1.0);
        // A change of scale overrides the size that comes with it.
        self.harness.set_pixels_per_point(scale).step();
        self.harness.set_size(size / scale).step();
        assert!((self.harness.ctx.screen_rect().size() * scale - size).length() < 1.0);
    }

    pub fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.outside().dropped = Some(OpenedFile { name: name.into(), bytes: bytes.into() });
        self.run(FRAME * 2);
    }

    /// The browser's own button.
    pub fn browse_back(&mut self) {
        let level = self.outside().history.len() - 2;
        let query = self.outside().history[level].clone();
        self.outside().history_move = Some(HistoryMove { level, query });
        self.run(FRAME * 3);
    }

    pub fn show_all_figures(&mut self) {
        self.app().settings.figures = Figure::ALL.into();
    }

    pub fn set_phone(&mut self, is_phone: bool) {
        self.outside.borrow_mut().is_browser = is_phone;
        self.app().controls.touch.is_wanted = is_phone;
        self.app().settings.touch.scheme.get_or_insert_default();
    }

    /// In a browser's own pixels. Returns whether the game takes it, and not the menus.
    pub fn touch(&mut self, touch: Touch) -> bool {
        let at = touch.at / self.harness.ctx.pixels_per_point();
        let controls = &mut self.app().controls;
        controls.strokes.event_time = Some(touch.time);
        let is_taken = controls.touch(Touch { at, ..touch });
        controls.strokes.event_time = None;
        is_taken
    }

    pub fn step(&mut self) {
        self.step_by(FRAME);
    }

    pub fn step_by(&mut self, time: Duration) {
        self.world.borrow_mut().run(time);
        let now = self.world.borrow().now();
        self.app().time = now.as_secs_f64();
        self.app().date = self.date;
        if self.outside().is_hidden {
            let shell = self.harness.state_mut().shell.as_mut().unwrap();
            Language::current().during(|| shell.hidden_frame());
        } else {
            self.harness.step();
        }
    }

    pub fn run(&mut self, length: Duration) {
        let step = if length > Duration::from_secs(2) { ms(500) } else { FRAME };
        for _ in 0..length.as_millis() / step.as_millis() {
            self.step_by(step);
        }
    }

    /// Every label, in view or not, and whatever else is painted.
    pub fn text(&self) -> String {
        let labels =
            self.harness.query_all(by()).flat_map(|node| [node.label(), node.value()]).flatten();
        let painted = self.harness.state().text.iter().map(|text| text.0.clone());
        in_english(&labels.chain(painted).collect::<Vec<_>>().join("\n"))
    }

    pub fn sees(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    pub fn is_disabled(&self, label: &str) -> bool {
        self.harness.get_by_label(label).is_disabled()
    }

    /// Where text that is exactly this was painted.
    pub fn place_of(&self, text: &str) -> Rect {
        let found = self.harness.state().text.iter().find(|painted| in_english(&painted.0) == text);
        found.unwrap_or_else(|| panic!("no {text:?} in\n{}", self.text())).1
    }

    pub fn colour_of(&self, text: &str) -> Option<Color32> {
        self.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(shape) if in_english(shape.galley.text()).contains(text) => {
                Some(shape.fallback_color)
            }
            _ => None,
        })
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&mut Tab) -> bool) {
        let deadline = self.world.borrow().now() + TIMEOUT;
        for frame in 0.. {
            if holds(self) {
                return;
            }
            assert!(self.world.borrow().now() < deadline, "no {what} in\n{}", self.text());
            self.step_by(if frame < 10 { FRAME } else { ms(250) });
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(&format!("{text:?}"), |tab| tab.sees(text));
    }

    #[track_caller]
    pub fn wait_until_playing(&mut self) {
        self.wait_until("piece", |tab| {
            let state = &tab.app().frame_state;
            state.is_in_play()
                && state.countdown.is_none()
                && state.own_board().unwrap().piece.is_some()
        });
    }

    /// The first control with this label, with or without a key's name after it.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_nth(label, 0);
    }

    #[track_caller]
    pub fn click_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    #[track_caller]
    pub fn click_nth(&mut self, label: &str, index: usize) {
        let named = || {
            let (label, with_key) = (label.to_owned(), format!("{label} ("));
            by().predicate(move |node| {
                let is_it = node
                    .label()
                    .map(|it| in_english(&it))
                    .is_some_and(|it| it == label || it.starts_with(&with_key));
                is_it && node.is_clickable() && !node.is_disabled()
            })
        };
        self.wait_until(&format!("button {label:?}"), |tab| {
            tab.harness.query_all(named()).nth(index).is_some()
        });
        self.harness.query_all(named()).nth(index).unwrap().click();
        self.run(FRAME * 3);
    }

    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        let field = || {
            let label = label.to_owned();
            by().predicate(move |node| {
                matches!(node.role(), Role::TextInput | Role::PasswordInput)
                    && node.label().is_some_and(|it| in_english(&it) == label)
            })
        };
        self.wait_until(&format!("field {label:?}"), |tab| {
            let found = tab.harness.query(field());
            found.inspect(|field| field.focus()).is_some()
        });
        self.run(FRAME * 2);
        self.harness.press_key_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.input_mut().events.push(Event::Text(text.into()));
        self.step();
    }

    /// Into whatever has the keyboard, with each letter also a key that may be a shortcut.
    pub fn type_keys(&mut self, text: &str) {
        for character in text.chars() {
            self.harness.input_mut().events.push(Event::Text(character.into()));
            let key = if character == ' ' {
                "Space".into()
            } else {
                character.to_uppercase().to_string()
            };
            self.press(&key);
        }
    }

    pub fn press(&mut self, key: &str) {
        self.set_key(key, true);
        self.set_key(key, false);
    }

    pub fn press_each(&mut self, keys: &[&str]) {
        for key in keys {
            self.press(key);
        }
    }

    pub fn press_times(&mut self, key: &str, times: usize) {
        self.press_each(&vec![key; times]);
    }

    pub fn set_key(&mut self, name: &str, pressed: bool) {
        let app = self.app();
        if pressed {
            app.controls.press(&app.settings.keys, name.into());
        } else {
            app.controls.release(name);
        }
        if let Some(key) = Key::from_name(name) {
            let (physical_key, repeat, modifiers) = Default::default();
            self.harness.input_mut().events.push(Event::Key {
                key,
                physical_key,
                pressed,
                repeat,
                modifiers,
            });
        }
        self.step();
    }
}

/// So that a test reads the same whether or not the texts are stretched.
fn in_english(text: &str) -> String {
    text.replace(Language::FILLER, "")
}
