//! The simulated server, and the other people on it.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use downstack_engine::Diagram;
use downstack_protocol::moderation::{Act, Overview};
use downstack_protocol::{Hello, PlayerId, RoomCode, RoomInfo, RoomOptions, ToClient, ToServer};
use downstack_tests::world::{Network, Who, World, ms};

use super::device::{Files, Outside};
use super::tab::Tab;
use crate::launch::Start;

pub struct TestWorld(pub Rc<RefCell<World>>);

impl TestWorld {
    pub fn new() -> TestWorld {
        TestWorld(Rc::new(RefCell::new(World::new(1))))
    }

    pub fn world(&self) -> RefMut<'_, World> {
        self.0.borrow_mut()
    }

    /// Someone with no screen.
    pub fn person(&self, name: &str) -> Who {
        self.client(Hello::stamped(name))
    }

    pub fn bot(&self, name: &str) -> Who {
        self.client(Hello { bot: true, ..Hello::stamped(name) })
    }

    fn client(&self, hello: Hello) -> Who {
        let mut world = self.world();
        let who = world.add(hello, Network::default(), 1.0);
        world.run_until("a welcome", |world| world[who].link.me());
        who
    }

    pub fn send(&self, who: Who, message: ToServer) {
        self.world().send(who, message);
        self.world().run(ms(20));
    }

    pub fn id(&self, who: Who) -> PlayerId {
        self.world().id(who)
    }

    pub fn room_seen_by(&self, who: Who) -> RoomInfo {
        self.world().run(ms(20));
        self.world()[who].link.room().unwrap().clone()
    }

    /// Of two seats, unless the options say otherwise.
    pub fn room_of(&self, host: Who, options: RoomOptions) -> RoomCode {
        self.world().gather(&[host], RoomOptions { seats: options.seats.or(Some(2)), ..options })
    }

    /// At the end of a link such as `?join=BADAK`.
    pub fn open(&self, files: &Files, query: &str) -> Tab {
        Tab::new(self.0.clone(), files.clone(), Start::from_link(query), Default::default())
    }

    /// A moderator's tab, which is always shown this overview, and the acts that it sends.
    pub fn moderator(&self, overview: Overview) -> (Tab, Rc<RefCell<Vec<Act>>>) {
        let acts = Rc::new(RefCell::new(Vec::new()));
        let heard = acts.clone();
        self.world().moderation = Box::new(move |request| {
            if let ToServer::Moderate(act) = request {
                heard.borrow_mut().push(act.clone());
            }
            Some(ToClient::Moderation(overview.clone()).encode())
        });
        let outside = Outside { is_moderator: true, ..Outside::default() };
        (Tab::new(self.0.clone(), Files::named("Ana"), Start::Title, outside), acts)
    }

    /// Ana's tab, on the screen of a room that Bo hosts.
    pub fn ana_with_bo(&self, options: RoomOptions) -> (Tab, Who, RoomCode) {
        let bo = self.person("Bo");
        let code = self.room_of(bo, options);
        let mut ana = self.open(&Files::named("Ana"), &format!("?join={code}"));
        ana.wait_for(&format!("Room {code}"));
        (ana, bo, code)
    }

    /// Ana's tab, with a solo game's first piece in play.
    pub fn ana_alone(&self, rules: &str, mode: &str) -> Tab {
        let mut ana = self.open(&Files::named("Ana"), "");
        ana.click_each(&["Solo", rules, mode]);
        ana.wait_until_playing();
        ana
    }

    /// Ends the tab's solo game, and starts another on these rows and pieces.
    pub fn play_from(&self, tab: &mut Tab, diagram: Diagram) {
        tab.send(ToServer::GiveUp);
        self.world().start_from(&[tab.who()], [diagram]);
        tab.run(ms(200));
    }

    /// From the room or a result, to just after the countdown.
    pub fn start_round(&self, tab: &mut Tab, others: &[Who]) {
        for &other in others {
            self.send(other, ToServer::ready());
        }
        tab.press("Enter");
        tab.wait_until_playing();
    }
}

pub fn first_to(rounds: u32) -> RoomOptions {
    RoomOptions { first_to: Some(rounds), ..RoomOptions::default() }
}
