//! Keys, pad buttons and fingers, turned into actions in the order that they happened.

mod bindings;
mod touch;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, TouchPhase};

pub use bindings::{Action, Bindings, button_label};
pub use touch::TouchPad;

use crate::egui;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A button went down, whatever it is bound to.
    Button(String),
    Down(Action),
    /// The last of its buttons came up.
    Up(Action),
}

/// A button that is down, with what it was bound to when it went down.
struct Held {
    button: String,
    actions: Vec<Action>,
}

#[derive(Default)]
pub struct Controls {
    subscriber: usize,
    held: Vec<Held>,
    /// This frame's characters, each with whether it was part of a shortcut.
    typed: Vec<(char, bool)>,
    pub touch: TouchPad,
}

impl Controls {
    pub fn new() -> Controls {
        // egui makes its own clicks of touches.
        macroquad::input::simulate_mouse_with_touch(false);
        Controls { subscriber: register_input_subscriber(), ..Controls::default() }
    }

    /// Polling key states would lose the order of presses, and double taps within a frame.
    pub fn poll(&mut self, bindings: &Bindings, pad_buttons: Vec<(String, bool)>) -> Vec<Event> {
        let subscriber = self.subscriber;
        let mut listener = Listener { controls: self, bindings, events: Vec::new() };
        repeat_all_miniquad_input(&mut listener, subscriber);
        pad_buttons.into_iter().for_each(|(button, down)| listener.button(button, down));
        listener.events
    }

    /// On X11 a character comes before its key, so egui judges it by the previous key's modifiers:
    /// Ctrl+V would also type a "v", and the first letter after it would be lost.
    pub fn mend_typing(&mut self, events: &mut Vec<egui::Event>) {
        for (character, is_shortcut) in self.typed.drain(..) {
            let text = egui::Event::Text(character.into());
            match (events.iter().position(|event| *event == text), is_shortcut) {
                (Some(index), true) => drop(events.remove(index)),
                (None, false) => events.insert(0, text),
                _ => {}
            }
        }
    }

    pub fn is_down(&self, action: Action) -> bool {
        self.held.iter().any(|held| held.actions.contains(&action))
    }
}

struct Listener<'a> {
    controls: &'a mut Controls,
    bindings: &'a Bindings,
    events: Vec<Event>,
}

impl Listener<'_> {
    fn button(&mut self, button: String, down: bool) {
        if down {
            self.press(self.bindings.actions_of(&button), button)
        } else {
            self.release(|held| held == button)
        }
    }

    /// The system's repeat flag is wrong after a loss of focus, so our own list decides.
    fn press(&mut self, actions: Vec<Action>, button: String) {
        if self.controls.held.iter().all(|held| held.button != button) {
            self.events.push(Event::Button(button.clone()));
            self.events.extend(actions.iter().copied().map(Event::Down));
            self.controls.held.push(Held { button, actions });
        }
    }

    fn release(&mut self, which: impl Fn(&str) -> bool) {
        let released: Vec<Held> =
            self.controls.held.extract_if(.., |held| which(&held.button)).collect();
        let actions = released.into_iter().flat_map(|held| held.actions);
        self.events.extend(actions.filter(|&action| !self.controls.is_down(action)).map(Event::Up));
    }
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        self.button(format!("{key:?}"), true);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _: bool) {
        // macOS gives arrows and function keys characters from the private use area.
        if !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&character) {
            self.controls
                .typed
                .push((character, modifiers.logo || (modifiers.ctrl && !modifiers.alt)));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.button(format!("{key:?}"), false);
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let button = format!("Finger {finger}");
        match phase {
            TouchPhase::Started => {
                let actions = self.controls.touch.touched(x, y).into_iter().collect();
                self.press(actions, button);
            }
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => self.release(|held| held == button),
        }
    }

    /// Focus was lost, and no key-ups will come.
    fn window_minimized_event(&mut self) {
        self.release(|_| true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn actions(story: impl FnOnce(&mut Listener)) -> Vec<Event> {
        let mut controls = Controls::default();
        let mut listener = Listener {
            controls: &mut controls,
            bindings: &Bindings::default(),
            events: Vec::new(),
        };
        story(&mut listener);
        listener.events.into_iter().filter(|event| !matches!(event, Event::Button(_))).collect()
    }

    #[test]
    fn auto_repeat_is_ignored_and_losing_focus_lets_go() {
        let events = actions(|listener| {
            (0..3).for_each(|_| listener.button("Left".into(), true));
            listener.window_minimized_event();
            listener.key_down_event(KeyCode::Left, KeyMods::default(), true);
        });
        assert_eq!(
            events,
            [Event::Down(Action::Left), Event::Up(Action::Left), Event::Down(Action::Left)]
        );
    }

    #[test]
    fn a_paste_types_no_letter_of_its_own_and_loses_none_after_it() {
        let text = |text: &str| egui::Event::Text(text.into());
        for (typed, seen, mended) in
            [(('v', true), vec![text("v"), text("link")], "link"), (('a', false), vec![], "a")]
        {
            let mut controls = Controls { typed: vec![typed], ..Controls::default() };
            let mut events = seen;
            controls.mend_typing(&mut events);
            assert_eq!(events, [text(mended)]);
        }
    }

    #[test]
    fn an_action_with_two_keys_is_up_when_both_are() {
        let events = actions(|listener| {
            [("Up", true), ("X", true), ("Up", false), ("X", false)]
                .into_iter()
                .for_each(|(key, down)| listener.button(key.into(), down));
        });
        assert_eq!(
            events,
            [Event::Down(Action::Cw), Event::Down(Action::Cw), Event::Up(Action::Cw)]
        );
    }
}
