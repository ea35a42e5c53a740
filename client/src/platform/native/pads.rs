//! Gamepads, where the build has them.

pub use input::Pads;

#[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad")))]
mod input {
    use gilrs::{EventType, Gilrs};

    pub struct Pads {
        system: Option<Gilrs>,
        down: Vec<gilrs::Button>,
    }

    impl Pads {
        pub fn open() -> Pads {
            Pads { system: Gilrs::new().ok(), down: Vec::new() }
        }

        pub fn is_any_connected(&self) -> bool {
            self.system.as_ref().is_some_and(|system| system.gamepads().next().is_some())
        }

        /// Each button that went down or came up, by name.
        pub fn poll(&mut self) -> Vec<(String, bool)> {
            let mut changes = Vec::new();
            while let Some(event) = self.system.as_mut().and_then(Gilrs::next_event) {
                match event.event {
                    EventType::ButtonPressed(button, _) => {
                        self.down.push(button);
                        changes.push((button, true));
                    }
                    EventType::ButtonReleased(button, _) => {
                        self.down.retain(|&other| other != button);
                        changes.push((button, false));
                    }
                    EventType::Disconnected => {
                        changes.extend(self.down.drain(..).map(|button| (button, false)))
                    }
                    _ => {}
                }
            }
            changes.into_iter().map(|(button, down)| (format!("Pad {button:?}"), down)).collect()
        }
    }
}

#[cfg(not(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad"))))]
mod input {
    pub struct Pads;

    impl Pads {
        pub fn open() -> Pads {
            Pads
        }

        pub fn is_any_connected(&self) -> bool {
            false
        }

        pub fn poll(&mut self) -> Vec<(String, bool)> {
            Vec::new()
        }
    }
}
