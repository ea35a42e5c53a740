//! Keys, pad buttons and fingers, turned into actions in the order that they happened.

mod bindings;
mod names;
mod strokes;
mod touch;

pub use bindings::{Action, Bindings, WASD};
pub use names::{UNKNOWN_KEY, button_label, character_key, is_pad_button};
pub use strokes::Stroke;
pub use touch::TouchPad;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key or a pad's button went down, whatever it is bound to.
    Button(String),
    Down(Action),
}

/// A button that is down, with what it was bound to when it went down.
struct Held {
    button: String,
    actions: Vec<Action>,
}

#[derive(Default)]
pub struct Controls {
    held: Vec<Held>,
    events: Vec<Event>,
    pub strokes: strokes::Strokes,
    pub touch: TouchPad,
}

impl Controls {
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn is_down(&self, action: Action) -> bool {
        self.held.iter().any(|held| held.actions.contains(&action))
    }

    /// The system's repeat flag is wrong after a loss of focus, so our own list decides.
    pub fn press(&mut self, bindings: &Bindings, button: String) {
        if self.held.iter().all(|held| held.button != button) {
            self.events.push(Event::Button(button.clone()));
            let mut actions = bindings.actions_of(&button);
            // Version 1 settings have all such keys under one name.
            if actions.is_empty() && names::is_character_key(&button) {
                actions = bindings.actions_of(UNKNOWN_KEY);
            }
            self.hold(button, actions);
        }
    }

    pub fn release(&mut self, button: &str) {
        self.release_where(|held| held == button);
    }

    /// Such a key is not named when it comes up. A tap during a hold is the usual case, so the
    /// latest is taken.
    pub fn release_unknown_key(&mut self) {
        let is_unknown =
            |held: &&Held| held.button == UNKNOWN_KEY || names::is_character_key(&held.button);
        if let Some(latest) = self.held.iter().rfind(is_unknown).map(|held| held.button.clone()) {
            self.release(&latest);
        }
    }

    /// For a loss of focus, after which no key-ups come.
    pub fn release_all(&mut self) {
        self.release_where(|_| true);
    }

    /// In pixels. Returns whether it is on one of the game's own buttons.
    pub fn finger_down(&mut self, finger: u64, x: f32, y: f32) -> bool {
        let action = self.touch.touched(x, y);
        self.hold(format!("Finger {finger}"), action.into_iter().collect());
        action.is_some()
    }

    pub fn finger_up(&mut self, finger: u64) {
        self.release(&format!("Finger {finger}"));
    }

    fn hold(&mut self, button: String, actions: Vec<Action>) {
        self.events.extend(actions.iter().copied().map(Event::Down));
        for &action in &actions {
            self.strokes.add(action, true);
        }
        self.held.push(Held { button, actions });
    }

    fn release_where(&mut self, which: impl Fn(&str) -> bool) {
        let released: Vec<Held> = self.held.extract_if(.., |held| which(&held.button)).collect();
        for action in released.into_iter().flat_map(|held| held.actions) {
            if !self.is_down(action) {
                self.strokes.add(action, false);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use Action::*;

    use super::*;

    fn actions(story: impl FnOnce(&mut Controls)) -> Vec<(Action, bool)> {
        let mut controls = Controls::default();
        story(&mut controls);
        controls.strokes.take(0.0).iter().map(|it| (it.action, it.is_down)).collect()
    }

    #[test]
    fn auto_repeat_is_ignored_and_losing_focus_lets_go() {
        let bindings = Bindings::default();
        let events = actions(|controls| {
            for _ in 0..3 {
                controls.press(&bindings, "Left".into());
            }
            controls.release_all();
            controls.press(&bindings, "Left".into());
        });
        assert_eq!(events, [(Left, true), (Left, false), (Left, true)]);
    }

    #[test]
    fn an_action_with_two_keys_is_up_when_both_are() {
        let events = actions(|controls| {
            for key in ["Up", "X"] {
                controls.press(&Bindings::default(), key.into());
            }
            controls.release("Up");
            controls.release("X");
        });
        assert_eq!(events, [(Cw, true), (Cw, true), (Cw, false)]);
    }

    #[test]
    fn keys_outside_the_us_layout_are_told_apart_and_an_old_binding_still_works() {
        let mut bindings = Bindings::default();
        bindings.bind(Left, &character_key('ö'));
        bindings.bind(Hold, UNKNOWN_KEY);
        let events = actions(|controls| {
            controls.press(&bindings, character_key('Ö'));
            controls.press(&bindings, character_key('ä'));
            controls.release_unknown_key();
            controls.release_unknown_key();
        });
        assert_eq!(events, [(Left, true), (Hold, true), (Hold, false), (Left, false)]);
    }
}
