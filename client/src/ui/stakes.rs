//! What a spectator is told of a duel: the two players' record, and what it may do to their ratings.

use downstack_protocol::PlayerId;
use downstack_protocol::social::HeadToHead;

use crate::app::{Context, Query};
use crate::draw::Scene;
use crate::online::look_up;
use crate::words;

/// After the series, since spectators are not told when its result has been stored.
const REFRESH_SECONDS: f64 = 3.0;

#[derive(Default)]
pub struct Stakes {
    duels: Query<HeadToHead>,
    /// The players and the series.
    asked_for: Option<([PlayerId; 2], Option<u64>)>,
}

impl Stakes {
    /// Call it in every frame.
    pub fn follow(&mut self, cx: &Context, scene: &Scene) {
        let state = &cx.frame_state;
        let players = match scene.boards {
            [one, other] if !state.is_seated => Some([one.player, other.player]),
            _ => None,
        };
        let players = players.filter(|both| both.iter().all(|it| it.has_account()));
        let wanted = players.map(|it| (it, state.series().map(|series| series.number)));
        if std::mem::replace(&mut self.asked_for, wanted) != wanted {
            self.duels = Query::default();
        }
        if let Some(players) = players {
            let seconds = if state.has_result() { REFRESH_SECONDS } else { f64::INFINITY };
            self.duels.ask_every(seconds, cx, look_up::head_to_head(players));
        }
    }

    pub fn record(&self) -> Option<String> {
        self.duels.answer().map(words::people::record)
    }

    /// Of the player with this board: their rating, and what is at stake.
    pub fn rating(&self, cx: &Context, side: usize, player: PlayerId) -> Option<String> {
        let state = &cx.frame_state;
        let rating = state.rating_of(state.room.as_ref()?.player(player)?)?;
        let duels = self
            .duels
            .answer()
            .filter(|_| state.series().is_some_and(|it| it.rated) && !state.has_result());
        Some(
            duels.map_or(rating.clone(), |it| {
                format!("{rating} ({})", words::people::stakes(it, side))
            }),
        )
    }
}
