//! A program that speaks the Tetris Bot Protocol, as a [`Mind`].
//!
//! That protocol knows only placements. While the game goes as the program expects, it is sent
//! `play` and `new_piece` and keeps its search; when it does not, as when garbage rises, it is
//! sent `stop` and a new `start`.

mod process;
mod translate;

use std::time::Duration;

use downstack_engine::bot::{Brain, Level, Placement, Plan, Sight};
use downstack_engine::{Kind, Randomizer, Rules, Seed, Spin};
use process::Process;
use tbp::MaybeUnknown::Known;
use tbp::data::Move;
use tbp::randomizer::{RandomizerRule, RandomizerState, SevenBag};
use tbp::{BotMessage, frontend_msg};

use crate::{Mind, MindError};

/// A search that has only just started may have nothing to suggest, so it is asked again.
const ASKS: u32 = 20;
const TIME_BETWEEN_ASKS: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// From telling the program a position to asking for its move.
    pub thinking: Duration,
    /// How long an answer may take.
    pub patience: Duration,
}

pub struct Outside {
    command: String,
    timing: Timing,
    /// `None` after a failure, until the next round starts it again.
    process: Option<Process>,
    /// The position that the program has, and what it suggested there.
    told: Option<(Sight, Vec<(Placement, Move)>)>,
    /// Every piece seen this round, in the order dealt, for counting the bag as a player can.
    dealt: Vec<Kind>,
}

impl Outside {
    /// Starts the program and waits for its `info`.
    pub fn start(command: &str, timing: Timing) -> Result<(Outside, String), MindError> {
        let (process, name) = greet(command, timing)?;
        Ok((
            Outside {
                command: command.into(),
                timing,
                process: Some(process),
                told: None,
                dealt: Vec::new(),
            },
            name,
        ))
    }

    fn tell(&mut self, process: &Process, rules: &Rules, sight: &Sight) {
        let queue = sight.queue();
        let spent = sight.placed as usize + usize::from(sight.hold.is_some());
        let new_pieces = queue.get(self.dealt.len().saturating_sub(spent)..).unwrap_or_default();
        self.dealt.resize(self.dealt.len().max(spent), Kind::I);
        self.dealt.extend(new_pieces);

        let told = self.told.take();
        if let Some(played) =
            told.as_ref().and_then(|(before, moves)| move_between(before, sight, moves))
        {
            process.send(frontend_msg::Play::new(played.clone()));
            new_pieces.iter().for_each(|&kind| {
                process.send(frontend_msg::NewPiece::new(Known(translate::piece(kind))))
            });
            return;
        }
        if told.is_some() {
            process.send(frontend_msg::Stop::new());
        }
        let mut start = translate::start(sight);
        if rules.randomizer == Randomizer::Bag {
            let drawn = &self.dealt[self.dealt.len() / 7 * 7..];
            let left =
                Kind::ALL.into_iter().filter(|kind| !drawn.contains(kind)).map(translate::piece);
            start.randomizer = RandomizerState::SevenBag(SevenBag::new(left.collect()));
        }
        process.send(start);
    }

    /// The suggestions that keys can reach, in the program's order.
    fn ask(
        &self,
        process: &mut Process,
        rules: &Rules,
        sight: &Sight,
    ) -> Result<Vec<(Placement, Move)>, MindError> {
        std::thread::sleep(self.timing.thinking);
        for _ in 0..ASKS {
            process.send(frontend_msg::Suggest::new());
            let moves =
                process.expect("suggestion", self.timing.patience, |message| match message {
                    BotMessage::Suggestion(suggestion) => Some(suggestion.moves),
                    _ => None,
                })?;
            if moves.is_empty() {
                std::thread::sleep(TIME_BETWEEN_ASKS);
                continue;
            }
            let moves: Vec<_> = moves
                .into_iter()
                .take(256)
                .filter_map(|it| Some((translate::placement(&it)?, it)))
                .collect();
            // A move that no position of this game allows is nonsense, not bad luck with gravity.
            let is_possible = |placement: &Placement| {
                sight.board.grid().fits(placement.piece)
                    && sight.board.grid().drop_distance(placement.piece) == 0
            };
            if !moves.iter().any(|(placement, _)| is_possible(placement)) {
                break;
            }
            // Programs judge spins by their own rules, so the cells are what must match.
            let reachable = |(wanted, it): (Placement, Move)| {
                let spins = [wanted.spin, Spin::Full, Spin::Mini, Spin::None]
                    .map(|spin| Placement { spin, ..wanted });
                Some((
                    spins
                        .into_iter()
                        .find(|&placement| sight.keys_to(rules, placement).is_some())?,
                    it,
                ))
            };
            return Ok(moves.into_iter().filter_map(reachable).collect());
        }
        Err(MindError::NoMove)
    }
}

impl Mind for Outside {
    fn begin(&mut self, rules: &Rules) -> Result<(), MindError> {
        self.rest();
        self.dealt.clear();
        let mut process = match self.process.take() {
            Some(process) => process,
            None => greet(&self.command, self.timing)?.0,
        };
        let mut message = frontend_msg::Rules::new();
        message.randomizer = match rules.randomizer {
            Randomizer::Bag => RandomizerRule::SevenBag,
            Randomizer::Uniform => RandomizerRule::Uniform,
        };
        process.send(message);
        process.expect("ready", self.timing.patience, |message| {
            matches!(message, BotMessage::Ready(_)).then_some(())
        })?;
        self.process = Some(process);
        Ok(())
    }

    fn plan(&mut self, rules: &Rules, sight: &Sight) -> Result<Plan, MindError> {
        let mut process = self.process.take().ok_or(MindError::Stopped(None))?;
        self.tell(&process, rules, sight);
        let moves = self.ask(&mut process, rules, sight)?;
        let mut plan: Plan = moves.iter().map(|&(placement, _)| placement).collect();
        // Gravity, or a room without hold, can put every suggestion out of reach through no fault
        // of the program's. The piece then goes somewhere harmless.
        plan.extend(Brain::new(Level::LOWEST, Seed(0)).plan(rules, sight));
        self.process = Some(process);
        self.told = Some((sight.clone(), moves));
        Ok(plan)
    }

    fn rest(&mut self) {
        if let (Some(process), Some(_)) = (&self.process, self.told.take()) {
            process.send(frontend_msg::Stop::new());
        }
    }
}

fn greet(command: &str, timing: Timing) -> Result<(Process, String), MindError> {
    let mut process = Process::start(command)?;
    let name = process.expect("info", timing.patience, |message| match message {
        BotMessage::Info(info) => Some(info.name),
        _ => None,
    })?;
    Ok((process, name))
}

/// The suggestion that alone explains how the game got from `before` to `after`.
fn move_between<'a>(
    before: &Sight,
    after: &Sight,
    moves: &'a [(Placement, Move)],
) -> Option<&'a Move> {
    let explains = |placement: &Placement| {
        let mut grid = *before.board.grid();
        grid.place(placement.piece);
        let hold = if placement.piece.kind == before.piece.kind {
            before.hold
        } else {
            Some(before.piece.kind)
        };
        after.placed == before.placed + 1 && grid == *after.board.grid() && hold == after.hold
    };
    moves.iter().find(|(placement, _)| explains(placement)).map(|(_, played)| played)
}
