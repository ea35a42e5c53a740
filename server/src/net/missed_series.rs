//! Telling someone who comes back how a rated series ended without them.

use downstack_protocol::records::StoredSeries;
use downstack_protocol::{PlayerId, ToClient, words};

use crate::store::Store;

/// `None` also if it cannot be read now. It then waits for the next connection.
pub async fn notice(store: &Store, player: PlayerId) -> Option<ToClient> {
    let series = store.take_missed_series(player).await.ok()??;
    let rating = store.rating(player).await.ok()?.value;
    Some(ToClient::notice(sentence(&series, player, rating)?))
}

fn sentence(series: &StoredSeries, player: PlayerId, rating: i32) -> Option<String> {
    let own = series.players.iter().find(|it| it.player == player)?;
    let other = series.players.iter().find(|it| it.player != player)?;
    let verb = match (own.won, other.won) {
        (true, _) => "won",
        (_, true) => "lost",
        _ => "drew",
    };
    Some(format!(
        "While you were offline, you {verb} a rated game against {}. Your rating is {rating} ({}).",
        other.name,
        words::change(own.rating_change?)
    ))
}
