//! Getting the link of a stream view.

use downstack_protocol::t;

use crate::app::Context;
use crate::frame::Frame;
use crate::screen::Screen;
use crate::stream::{Stream, Subject};
use crate::ui::{self, Text};

pub struct StreamLink(pub Stream);

impl Screen for StreamLink {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let stream = &mut self.0;
        ui::dialog(frame, "stream link", |ui| {
            if ui::row(ui, Text::heading(t!("stream-view")), |ui| ui.button(t!("done")).clicked()) {
                cx.close();
            }
            ui::label(ui, t!("stream-view-is-for"));
            let follows = match stream.subject {
                Subject::Player(_) if stream.secret.is_some() => t!("stream-follows-you"),
                Subject::Player(_) => t!("stream-follows-them"),
                Subject::Room(_) => t!("stream-follows-room"),
                Subject::Leader(_) => t!("stream-follows-leader"),
                Subject::Best => t!("stream-follows-best"),
            };
            ui::note(ui, follows);
            ui.checkbox(&mut stream.is_transparent, t!("transparent-background"));
            // The link is not shown, since this screen may be on the air already.
            match cx.link_ending_in(&stream.query()) {
                Some(link) if ui.add(ui::primary(t!("copy-link"))).clicked() => {
                    cx.copy(link, t!("link-is-copied"))
                }
                Some(_) => {}
                None => ui::problem(ui, t!("stream-needs-web-client")),
            }
        });
    }
}
