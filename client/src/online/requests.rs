//! Giving each of the server's answers to whoever asked for it.

use std::sync::mpsc::Sender;

use downstack_protocol::{ToClient, ToServer};

/// A look-up that has no answer yet.
pub struct Pending {
    pub request: ToServer,
    /// It goes on in the background, so an error may as well be for something that the player did.
    pub is_repeated: bool,
    /// Returns whether the message was one for it.
    pub(super) deliver: Box<dyn Fn(&ToClient) -> bool>,
}

/// What may settle a form's request.
#[derive(Clone)]
pub enum FormNews {
    Refused(String),
    /// A room, a tournament, a challenge or our name was described anew.
    Described,
    Notice,
}

/// The default is for a new connection. Those who were waiting see their channels close.
#[derive(Default)]
pub struct Requests {
    /// The oldest first, which is the order that the server answers in.
    look_ups: Vec<Pending>,
    forms: Vec<Sender<FormNews>>,
}

impl Requests {
    pub fn add_look_up(&mut self, pending: Pending) {
        self.look_ups.push(pending);
    }

    pub fn add_form(&mut self, form: Sender<FormNews>) {
        self.forms.push(form);
    }

    /// Returns whether the message has been dealt with.
    pub fn deliver(&mut self, message: &ToClient) -> bool {
        match message {
            ToClient::Error(refusal) => {
                self.tell_forms(FormNews::Refused(refusal.message.clone()));
                if !self.forms.is_empty() {
                    return true;
                }
            }
            ToClient::Room(_)
            | ToClient::Tournament(_)
            | ToClient::ChallengeSent(_)
            | ToClient::Renamed { .. } => self.tell_forms(FormNews::Described),
            ToClient::Notice { .. } => self.tell_forms(FormNews::Notice),
            _ => {}
        }
        let taker = self.look_ups.iter().position(|pending| (pending.deliver)(message));
        taker.is_some_and(|index| !self.look_ups.remove(index).is_repeated)
    }

    fn tell_forms(&mut self, news: FormNews) {
        self.forms.retain(|form| form.send(news.clone()).is_ok());
    }
}
