//! Taking answers to puzzles to the server, whichever screen is in front, and an account's lessons.

use std::sync::mpsc::TryRecvError;

use downstack_engine::bot::Placement;
use downstack_protocol::puzzles::PuzzleResult;
use downstack_protocol::{PlayerId, t};

use super::App;
use crate::online::{Place, look_up};

const RETRY_SECONDS: f64 = 5.0;
const MOST_REFUSALS: u32 = 12;
/// A player with no connection can try one puzzle again and again.
const MOST_WAITING: usize = 50;

#[derive(Default)]
pub struct PuzzleAnswers {
    /// Oldest first. Each waits for its own account.
    waiting: Vec<Answer>,
    reply: Option<look_up::Reply<PuzzleResult>>,
    retry_at: f64,
    /// With the change that its puzzle's first try made.
    pub latest: Option<PuzzleResult>,
}

struct Answer {
    account: (Place, PlayerId),
    puzzle: u64,
    line: Vec<Placement>,
    refusals: u32,
}

impl PuzzleAnswers {
    /// For the account in use.
    pub fn is_waiting(&self, app: &App) -> bool {
        self.next(app).is_some()
    }

    fn next(&self, app: &App) -> Option<usize> {
        let account = app.account_in_use()?;
        self.waiting.iter().position(|answer| answer.account == account)
    }
}

impl App {
    fn account_in_use(&self) -> Option<(Place, PlayerId)> {
        let connection = self.connection.as_ref()?;
        Some((connection.place.clone(), connection.welcome.as_ref()?.player))
    }

    pub(super) fn answer_puzzle(&mut self, puzzle: u64, line: Vec<Placement>) {
        let answer =
            self.account_in_use().map(|account| Answer { account, puzzle, line, refusals: 0 });
        let waiting = &mut self.puzzle_answers.waiting;
        // The first try is the one that is rated, and the last the one that may have solved it.
        waiting.truncate(MOST_WAITING - 1);
        waiting.extend(answer);
    }

    pub(super) fn send_puzzle_answers(&mut self) {
        let next = self.puzzle_answers.next(self);
        let answers = &mut self.puzzle_answers;
        let Some(index) = next else { return answers.reply = None };
        let answer = &mut answers.waiting[index];
        match answers.reply.as_ref().map(look_up::Reply::try_recv) {
            Some(Err(TryRecvError::Empty)) => return,
            Some(Err(TryRecvError::Disconnected)) => {}
            Some(Ok(Ok(result))) => {
                let first = answers.latest.take().filter(|it| it.puzzle == result.puzzle);
                let rating_change = result.rating_change.or(first.and_then(|it| it.rating_change));
                answers.latest = Some(PuzzleResult { rating_change, ..result });
                answers.waiting.remove(index);
            }
            Some(Ok(Err(problem))) => {
                answer.refusals += 1;
                answers.retry_at = self.time + RETRY_SECONDS;
                if answer.refusals == MOST_REFUSALS {
                    self.toasts.add(t!("answer-was-not-counted", problem = problem));
                    answers.waiting.remove(index);
                }
            }
            None if self.frame_state.is_online() && self.time >= answers.retry_at => {
                let (pending, reply) = look_up::puzzle_result(answer.puzzle, &answer.line).begin();
                answers.reply = Some(reply);
                return self.look_up(pending);
            }
            None => {}
        }
        answers.reply = None;
    }

    pub(super) fn take_lessons_of_account(&mut self, names: Vec<String>) {
        let usual = self.resolve(&self.place_to_learn());
        let connection = self.connection.as_ref().filter(|it| it.place == usual);
        if connection.and_then(|it| it.welcome.as_ref()).is_some_and(|it| !it.guest) {
            self.identity.lessons.take_from_account(names, matches!(usual, Place::Remote(_)));
        }
    }
}
