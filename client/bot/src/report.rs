//! What the `arena` command says when it is done: for a person, or as JSON.

use std::path::PathBuf;
use std::time::Duration;

use downstack_bot::arena::{Played, Record, confidence_interval};
use downstack_engine::{RuleSet, Rules};
use downstack_protocol::clean_text;
use serde_json::{Value, json};

const JSON_VERSION: u32 = 1;

pub struct Report<'a> {
    pub rule_set: RuleSet,
    pub rules: Rules,
    pub bots: Vec<BotReport<'a>>,
    pub rounds: Vec<RoundReport>,
}

pub struct BotReport<'a> {
    pub name: &'a str,
    pub is_outside: bool,
    pub record: &'a Record,
}

pub struct RoundReport {
    pub seed: u128,
    pub played: Played,
    pub replay: Option<PathBuf>,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let lines =
            self.bots.iter().enumerate().flat_map(|(seat, bot)| self.lines_about(seat, bot));
        lines.collect::<Vec<_>>().join("\n")
    }

    fn lines_about(
        &self,
        seat: usize,
        &BotReport { name, is_outside, record }: &BotReport,
    ) -> Vec<String> {
        let (name, rounds) = (clean_text(name), self.rounds.len() as u32);
        let result = if self.bots.len() == 1 {
            format!("{name}: topped out in {} of {rounds} rounds", record.losses)
        } else {
            let (low, high) = confidence_interval(record.wins, rounds);
            format!(
                "{name}: won {} of {rounds} rounds, {} drawn (95% interval {:.0}% to {:.0}%)",
                record.wins,
                rounds - record.wins - record.losses,
                100.0 * low,
                100.0 * high
            )
        };
        let play = format!(
            "  {} pieces, {:.3} attack a piece, {:.2} ms a piece (longest {:.1} ms)",
            record.pieces,
            record.attack_per_piece(),
            ms(record.thinking / record.pieces.max(1)),
            ms(record.longest_thought)
        );
        let mut lines = vec![result, play];
        let stand_ins = self.stand_ins(seat);
        if is_outside || stand_ins > 0 {
            lines.push(format!("  stand-in moves, which it did not suggest: {stand_ins}"));
        }
        if let Some(last) = record.forfeits.last() {
            let count = record.forfeits.len();
            lines.push(format!("  forfeited {count} rounds, the last because {last}"));
        }
        lines
    }

    pub fn json(&self) -> Value {
        let bot = |(seat, &BotReport { name, record, .. }): (usize, &BotReport)| {
            let interval = confidence_interval(record.wins, self.rounds.len() as u32);
            json!({
                "name": name,
                "wins": record.wins,
                "losses": record.losses,
                "win_interval": (self.bots.len() > 1).then_some(interval),
                "forfeits": record.forfeits.len(),
                "pieces": record.pieces,
                "attack": record.attack,
                "stand_ins": self.stand_ins(seat),
                "thinking_ms": ms(record.thinking),
                "longest_thought_ms": ms(record.longest_thought),
            })
        };
        json!({
            "version": JSON_VERSION,
            "rules": self.rule_set,
            "ruleset": self.rules,
            "bots": self.bots.iter().enumerate().map(bot).collect::<Value>(),
            "rounds": self.rounds.iter().map(RoundReport::json).collect::<Value>(),
        })
    }

    fn stand_ins(&self, seat: usize) -> usize {
        self.rounds.iter().map(|round| round.played.seats[seat].stand_ins.len()).sum()
    }
}

impl RoundReport {
    fn json(&self) -> Value {
        let seats = self.played.seats.iter().map(|seat| {
            json!({
                "pieces": seat.pieces,
                "attack": seat.attack,
                "stand_ins": seat.stand_ins,
                "forfeit": seat.forfeit,
            })
        });
        json!({
            // As text, because many JSON readers round large numbers.
            "seed": self.seed.to_string(),
            "ticks": self.played.ticks,
            "winners": self.played.winners,
            "seats": seats.collect::<Value>(),
            "replay": self.replay.as_ref().map(|path| path.to_string_lossy()),
        })
    }
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
