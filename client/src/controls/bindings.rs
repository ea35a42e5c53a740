//! What can be done, and which buttons do it.

use std::collections::BTreeMap;

use downstack_engine::{Key, LockRule, Rules};
use downstack_protocol::{TargetMode, t};
use serde::{Deserialize, Serialize};

use super::{button_label, is_pad_button};

/// Declares each action once: its variant, its label and its default buttons.
macro_rules! actions {
    ($($mode:ident ($label:expr) $buttons:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Action { $($mode,)* }

        impl Action {
            pub const ALL: &[Action] = &[$(Action::$mode,)*];

            pub fn label(self) -> &'static str {
                match self { $(Action::$mode => $label,)* }
            }

            fn default_buttons(self) -> &'static [&'static str] {
                match self { $(Action::$mode => &$buttons,)* }
            }
        }
    };
}

actions! {
    Left (t!("move-left")) ["Left", "Pad DPadLeft"],
    Right (t!("move-right")) ["Right", "Pad DPadRight"],
    SoftDrop (t!("soft-drop")) ["Down", "Pad DPadDown"],
    HardDrop (t!("hard-drop")) ["Space", "Pad DPadUp"],
    SonicDrop (t!("drop-without-locking")) [],
    Cw (t!("turn-right")) ["Up", "X", "Pad East"],
    Ccw (t!("turn-left")) ["Z", "Pad South"],
    Flip (t!("flip")) ["A", "Pad North"],
    Hold (t!("hold")) ["C", "LeftShift", "RightShift", "Pad LeftTrigger", "Pad RightTrigger"],
    Ready (t!("ready-rematch")) ["Enter", "KpEnter", "Pad Start"],
    Leave (t!("leave")) ["Escape"],
    Restart (t!("restart-solo")) ["R", "Pad Select"],
    Pause (t!("pause")) ["P"],
    Keys (t!("show-the-keys")) ["K"],
    Undo (t!("undo-practice")) ["U", "Backspace"],
    Redo (t!("redo-practice")) ["Y"],
    Hint (t!("hint-practice")) ["H"],
    Garbage (t!("garbage-practice")) ["G"],
    Room (t!("room-and-chat")) ["T"],
    SaveReplay (t!("save-the-replay")) ["S"],
    TargetEven (t!("attack-each-in-turn")) ["Key1"],
    TargetRandom (t!("attack-at-random")) ["Key2"],
    TargetPayback (t!("attack-back")) ["Key3"],
    TargetWeakest (t!("attack-highest-stack")) ["Key4"],
    NextBoard (t!("pick-next-board")) ["Key5"],
    FullScreen (t!("full-screen")) ["F11"],
}

impl Action {
    pub fn key(self, rules: &Rules) -> Option<Key> {
        Some(match self {
            Action::Left => Key::Left,
            Action::Right => Key::Right,
            Action::SoftDrop => Key::SoftDrop,
            Action::HardDrop => Key::HardDrop,
            Action::SonicDrop => Key::SonicDrop,
            Action::Cw => Key::Cw,
            Action::Ccw => Key::Ccw,
            Action::Flip => Key::Flip,
            // The classic game has no hold, and drops with that key too.
            Action::Hold if !rules.hold && rules.lock == LockRule::OnStep => Key::HardDrop,
            Action::Hold => Key::Hold,
            _ => return None,
        })
    }

    pub fn target_mode(self) -> Option<TargetMode> {
        Some(match self {
            Action::TargetEven => TargetMode::Even,
            Action::TargetRandom => TargetMode::Random,
            Action::TargetPayback => TargetMode::Payback,
            Action::TargetWeakest => TargetMode::Weakest,
            _ => return None,
        })
    }
}

/// Each action's keys, where they are not the defaults.
pub const WASD: &[(Action, &[&str])] = &[
    (Action::Left, &["A"]),
    (Action::Right, &["D"]),
    (Action::SoftDrop, &["W"]),
    (Action::HardDrop, &["S"]),
    (Action::Ccw, &["Left"]),
    (Action::Cw, &["Right"]),
    (Action::Flip, &["Up"]),
    (Action::Hold, &["LeftShift", "RightShift"]),
    (Action::SaveReplay, &["V"]),
];

type ButtonsByAction = BTreeMap<Action, Vec<String>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "ButtonsByAction")]
pub struct Bindings(ButtonsByAction);

impl Default for Bindings {
    fn default() -> Bindings {
        BTreeMap::new().into()
    }
}

/// An action that a file leaves out gets those of its default buttons that are still free.
impl From<ButtonsByAction> for Bindings {
    fn from(chosen: ButtonsByAction) -> Bindings {
        let mut bindings = Bindings(chosen);
        for &action in Action::ALL {
            let free = action
                .default_buttons()
                .iter()
                .filter(|button| bindings.actions_of(button).is_empty());
            let free = free.map(|&button| button.into()).collect();
            bindings.0.entry(action).or_insert(free);
        }
        bindings
    }
}

impl Bindings {
    pub fn of(&self, action: Action) -> &[String] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub fn actions_of(&self, button: &str) -> Vec<Action> {
        let has_it =
            |buttons: &[String]| buttons.iter().any(|bound| bound.eq_ignore_ascii_case(button));
        self.0.iter().filter(|(_, buttons)| has_it(buttons)).map(|(&action, _)| action).collect()
    }

    /// Takes the button from whatever else had it, and returns that.
    pub fn bind(&mut self, action: Action, button: &str) -> Option<Action> {
        let loser = self.actions_of(button).into_iter().find(|&other| other != action);
        self.unbind(button);
        self.0.entry(action).or_default().push(button.into());
        loser
    }

    /// In place of the action's keys. Its pad buttons stay.
    pub fn set_keys(&mut self, action: Action, keys: impl IntoIterator<Item = impl AsRef<str>>) {
        self.0.entry(action).or_default().retain(|button| is_pad_button(button));
        for key in keys {
            self.bind(action, key.as_ref());
        }
    }

    pub fn unbind(&mut self, button: &str) {
        for buttons in self.0.values_mut() {
            buttons.retain(|bound| !bound.eq_ignore_ascii_case(button));
        }
    }

    /// The first `most` keyboard keys, for a hint.
    pub fn hint(&self, action: Action, most: usize) -> String {
        let keys = self.of(action).iter().filter(|button| !is_pad_button(button)).take(most);
        keys.map(|button| button_label(button)).collect::<Vec<_>>().join(t!("list-separator"))
    }
}
