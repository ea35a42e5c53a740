//! The file's keys, which are browsers' key codes in capitals.

use downstack_protocol::{brief, t};
use serde_json::Value;

use super::Import;
use crate::controls::{Action, Bindings, button_label, character_key, is_pad_button};

/// Its name in the file, and its keys in the `guideline` and the `wasd` style.
const ACTIONS: [(Action, &str, [&str; 2]); 11] = [
    (Action::Left, "moveLeft", ["Left Kp4", "A Kp4"]),
    (Action::Right, "moveRight", ["Right Kp6", "D Kp6"]),
    (Action::SoftDrop, "softDrop", ["Down Kp2", "W Kp8"]),
    (Action::HardDrop, "hardDrop", ["Space Kp8", "S Kp5"]),
    (Action::Ccw, "rotateCCW", ["Z LeftControl RightControl Kp3 Kp7", "Left Kp7"]),
    (Action::Cw, "rotateCW", ["Up X Kp1 Kp5 Kp9", "Right Kp9"]),
    (Action::Flip, "rotate180", ["A", "Up Kp2"]),
    (Action::Hold, "hold", ["C LeftShift RightShift Kp0", "LeftShift RightShift KpEnter"]),
    (Action::Leave, "exit", ["Escape"; 2]),
    (Action::Restart, "retry", ["R"; 2]),
    (Action::Room, "chat", ["T"; 2]),
];

/// Those whose code is their name in capitals.
const SAME_NAME: &str = "Space Comma Minus Period Slash Semicolon Equal Backslash Escape Enter Tab \
    Backspace Insert Delete PageUp PageDown Home End CapsLock ScrollLock NumLock PrintScreen Pause \
    Left Right Up Down";
const ON_NUMBER_PAD: &str = "Decimal Divide Multiply Subtract Add Enter Equal 0 1 2 3 4 5 6 7 8 9";
/// Each comes as a left and a right one.
const PAIRS: [(&str, &str); 6] = [
    ("SHIFT", "Shift"),
    ("CONTROL", "Control"),
    ("ALT", "Alt"),
    ("META", "Super"),
    ("OS", "Super"),
    ("BRACKET", "Bracket"),
];
const MOST_KEYS_AN_ACTION: usize = 8;

impl Import {
    pub(super) fn take_keys(&mut self, controls: &Value, is_browser: bool) {
        let style = match controls["style"].as_str() {
            Some("guideline") => Some(0),
            Some("wasd") => Some(1),
            Some("custom") => None,
            _ => {
                return self.left.push(t!("keys-their-style-is-not").into());
            }
        };
        let (before, mut imported) = (self.settings.keys.clone(), Vec::new());
        for (action, name, in_styles) in ACTIONS {
            let keys = match style {
                Some(style) => in_styles[style].split(' ').map(String::from).collect(),
                None => self.custom_keys(action, &controls["custom"][name], is_browser),
            };
            if !keys.is_empty() {
                self.settings.keys.set_keys(action, keys);
                imported.push(action);
            }
        }
        // Every menu is left with it.
        if self.settings.keys.actions_of("Escape").is_empty() && !imported.is_empty() {
            self.settings.keys.bind(Action::Leave, "Escape");
        }
        self.report_keys(&before, &imported);
        let has_keys = |list: &Value| codes_in(list).next().is_some();
        let is_other = |(name, list): (&String, &Value)| {
            ACTIONS.iter().all(|it| it.1 != name) && has_keys(list)
        };
        if style.is_none()
            && controls["custom"].as_object().is_some_and(|it| it.iter().any(is_other))
        {
            self.left.push(t!("keys-for-menus-targeting").into());
        }
    }

    fn custom_keys(&mut self, action: Action, list: &Value, is_browser: bool) -> Vec<String> {
        let mut keys = Vec::new();
        for code in codes_in(list).take(MOST_KEYS_AN_ACTION) {
            match key_named(&code.to_uppercase(), is_browser) {
                Some(key) => keys.push(key),
                None => {
                    let code = brief(code, 24);
                    let line = t!("code-for-action-choose", code = code, action = action.label());
                    self.left.push(line);
                }
            }
        }
        keys
    }

    fn report_keys(&mut self, before: &Bindings, imported: &[Action]) {
        let keys = &self.settings.keys;
        for &action in imported.iter().chain(Action::ALL.iter().filter(|it| !imported.contains(it)))
        {
            let is_lost = |key: &&String| !is_pad_button(key) && !keys.of(action).contains(key);
            let now = Some(keys.hint(action, usize::MAX)).filter(|it| !it.is_empty());
            let now = now.unwrap_or(t!("no-key").into());
            if imported.contains(&action) {
                self.taken.push(format!("{}: {now}", action.label()));
            } else if let Some(lost) = before.of(action).iter().find(is_lost) {
                let (label, lost) = (action.label(), button_label(lost));
                self.taken.push(t!(
                    "label-now-because-lost",
                    label = label,
                    now = now,
                    lost = lost
                ));
            }
        }
    }
}

fn codes_in(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).filter(|code| !code.is_empty())
}

fn key_named(code: &str, is_browser: bool) -> Option<String> {
    let among =
        |names: &'static str, code: &str| names.split(' ').find(|it| it.eq_ignore_ascii_case(code));
    let single = |prefix: &str, is_right: fn(&u8) -> bool| {
        code.strip_prefix(prefix).filter(|rest| matches!(rest.as_bytes(), [only] if is_right(only)))
    };
    let of_pair = |(prefix, name): (&str, &str)| {
        Some(format!("{}{name}", among("Left Right", code.strip_prefix(prefix)?)?))
    };
    let special = match code {
        "QUOTE" => Some("Apostrophe".into()),
        "CONTEXTMENU" => Some("Menu".into()),
        "BACKQUOTE" if is_browser => Some(character_key('`')),
        "BACKQUOTE" => Some("GraveAccent".into()),
        "INTLBACKSLASH" if is_browser => Some(character_key('<')),
        _ => None,
    };
    special
        .or_else(|| single("KEY", u8::is_ascii_uppercase).map(String::from))
        .or_else(|| single("DIGIT", u8::is_ascii_digit).map(|digit| format!("Key{digit}")))
        .or_else(|| among(SAME_NAME, code.trim_start_matches("ARROW")).map(String::from))
        .or_else(|| Some(format!("Kp{}", among(ON_NUMBER_PAD, code.strip_prefix("NUMPAD")?)?)))
        .or_else(|| PAIRS.into_iter().find_map(of_pair))
        .or_else(|| (1..=24).map(|number| format!("F{number}")).find(|name| name == code))
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::KeyCode::*;

    use super::*;

    #[test]
    fn each_kind_of_code_gets_the_windows_name_for_that_key() {
        for (code, key) in [
            ("KEYZ", Z),
            ("DIGIT1", Key1),
            ("ARROWLEFT", Left),
            ("PAGEDOWN", PageDown),
            ("NUMPAD0", Kp0),
            ("NUMPADSUBTRACT", KpSubtract),
            ("SHIFTLEFT", LeftShift),
            ("CONTROLRIGHT", RightControl),
            ("METALEFT", LeftSuper),
            ("BRACKETRIGHT", RightBracket),
            ("QUOTE", Apostrophe),
            ("BACKQUOTE", GraveAccent),
            ("F10", F10),
        ] {
            assert_eq!(key_named(code, false), Some(format!("{key:?}")));
        }
        for code in ["KEY", "KEYÉ", "DIGIT10", "F0", "BUTTON_3", "SHIFT", "ARROW"] {
            assert_eq!(key_named(code, false), None, "{code}");
        }
    }
}
