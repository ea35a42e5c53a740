//! The screens, each lying over the one that led to it. Home is always at the bottom.

use std::mem::{Discriminant, discriminant};

use crate::address::Address;
use crate::app::Context;
use crate::navigation::{Navigation, Route, Stay};
use crate::screen::Screen;
use crate::screens;

/// From profile to profile, there would be no end.
const MOST_LEVELS: usize = 24;

struct Level {
    screen: Box<dyn Screen>,
    /// `None` for Home.
    kind: Option<Discriminant<Route>>,
    stay: Stay,
}

pub struct Stack(Vec<Level>);

impl Stack {
    pub fn new() -> Stack {
        Stack(vec![Level { screen: screens::home(), kind: None, stay: Stay::Page }])
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        &mut *self.0.last_mut().expect("Home is never removed").screen
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Each level's, from the bottom. A room's screens all have `of_room`, if there is one.
    pub fn addresses(&self, cx: &Context, of_room: Option<Address>) -> Vec<Option<Address>> {
        let mut address = None;
        let of_level = |level: &Level| {
            let of_room = of_room.clone().filter(|_| level.stay == Stay::Room);
            address = of_room.or_else(|| level.screen.address(cx)).or(address.take());
            address.clone()
        };
        self.0.iter().map(of_level).collect()
    }

    pub fn navigate(&mut self, cx: &Context, navigation: Navigation) {
        match navigation {
            Navigation::Push(route) => self.push(cx, route),
            Navigation::Replace(route) => {
                self.close();
                self.push(cx, route);
            }
            Navigation::Close => self.close(),
            Navigation::LeaveRoom => {
                self.drop_room();
                self.drop_steps();
                if cx.tournament_session.as_ref().is_some_and(|it| !it.is_projector) {
                    self.return_to(cx, Route::Tournament);
                }
            }
            Navigation::Home => self.0.truncate(1),
        }
    }

    /// For what the app has done by itself, such as entering a room or starting a round.
    pub fn bring_to_front(&mut self, cx: &Context, route: Route) {
        if matches!(route, Route::Game) {
            // The same screen goes on, with any key that is being held.
            if let Some(index) = self.index_of(&route) {
                return self.0.truncate(index + 1);
            }
        }
        if matches!(route, Route::Entering) {
            // A review that lay over the last room is where a retry leads back to.
            self.0.retain(|level| level.stay == Stay::Page);
        } else {
            self.drop_room();
            self.drop_steps();
        }
        // There is one open tournament and one game to watch, so each has one screen.
        if let Some(index) = self
            .index_of(&route)
            .filter(|_| matches!(route, Route::Tournament | Route::Projector | Route::Watch(_)))
        {
            self.0.truncate(index);
        }
        self.push(cx, route);
    }

    fn return_to(&mut self, cx: &Context, route: Route) {
        match self.index_of(&route) {
            Some(index) => self.0.truncate(index + 1),
            None => self.push(cx, route),
        }
    }

    fn index_of(&self, route: &Route) -> Option<usize> {
        self.0.iter().position(|level| level.kind == Some(discriminant(route)))
    }

    fn drop_room(&mut self) {
        let room = self.0.iter().position(|level| level.stay == Stay::Room);
        self.0.truncate(room.unwrap_or(self.0.len()));
    }

    fn drop_steps(&mut self) {
        self.0.retain(|level| level.stay != Stay::Step);
    }

    fn close(&mut self) {
        self.0.truncate((self.0.len() - 1).max(1));
    }

    fn push(&mut self, cx: &Context, route: Route) {
        if self.0.len() == MOST_LEVELS {
            self.0.remove(1);
        }
        let (kind, stay) = (Some(discriminant(&route)), route.stay());
        self.0.push(Level { screen: screens::open(cx, route), kind, stay });
    }
}
