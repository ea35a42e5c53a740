//! A quiz: a comment such as `#Q=[S](T)IOL`, which gives the hold, the piece in play and the queue.
//! It is written once, and each later page has what is left of it.

use downstack_engine::Kind;

pub struct Quiz<'a> {
    pub hold: Option<Kind>,
    /// Starting with the piece in play.
    pub queue: Vec<Kind>,
    /// What follows a semicolon, which may be another quiz for when this one is used up.
    rest: &'a str,
}

impl<'a> Quiz<'a> {
    pub fn read(comment: &'a str) -> Option<Quiz<'a>> {
        let (quiz, rest) = comment.split_once(';').unwrap_or((comment, ""));
        let (hold, queue) = quiz.trim_start().strip_prefix("#Q=[")?.split_once(']')?;
        let kinds = |text: &str| -> Vec<Kind> {
            text.chars().filter_map(|it| Kind::from_letter(it.to_ascii_uppercase())).collect()
        };
        Some(Quiz { hold: kinds(hold).first().copied(), queue: kinds(queue), rest })
    }

    /// The next page's quiz, once this page has placed a piece or none.
    pub fn after(mut self, placed: Option<Kind>) -> Option<Quiz<'a>> {
        if let Some(kind) = placed {
            self.use_up(kind);
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        if self.queue.is_empty() { Quiz::read(self.rest) } else { Some(self) }
    }

    /// A piece that the quiz does not offer changes nothing, as in fumen's editors.
    fn use_up(&mut self, kind: Kind) {
        let in_play = self.queue.first().copied();
        let taken = if in_play == Some(kind) {
            1
        } else if self.hold == Some(kind) {
            self.hold = in_play;
            usize::from(in_play.is_some())
        } else if self.hold.is_none() && self.queue.get(1) == Some(&kind) {
            self.hold = in_play;
            2
        } else {
            0
        };
        self.queue.drain(..taken);
    }
}
