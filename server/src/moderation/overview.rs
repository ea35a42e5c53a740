//! What a moderator is shown.

use std::collections::BTreeMap;

use downstack_protocol::moderation::{Overview, PersonStatus};
use downstack_protocol::{PlayerId, Refusal};

use crate::backend::Backend;
use crate::hub::{LobbyCommand, Reply};
use crate::store::Sanction;

const PEOPLE_LISTED: usize = 60;
const ACTS_LISTED: u32 = 30;
const REPORTS_LISTED: u32 = 10;

/// `search` is part of a name, or a player's number.
pub async fn of(backend: &Backend, search: &str, moderator: PlayerId) -> Result<Overview, Refusal> {
    let store = &backend.store;
    let search = search.trim().to_lowercase();
    let number = search.trim_start_matches('#').parse().ok().map(PlayerId);
    let mut online = BTreeMap::new();
    for reply in backend.order_all(LobbyCommand::People).await {
        if let Reply::People(people) = reply {
            online.extend(people);
        }
    }
    let banned: Vec<PlayerId> = store.bans().iter().rev().map(|ban| ban.player).collect();

    let mut people = online.clone();
    let others = store.sanctioned_players().into_iter().chain(banned.iter().copied());
    for player in number.into_iter().chain(others.take(PEOPLE_LISTED)) {
        people.extend(store.name_of(player).await?.map(|name| (player, name)));
    }
    if !search.is_empty() {
        let found = store.find_players(&search, 0).await?.items;
        people.extend(found.into_iter().map(|it| (it.player, it.name)));
    }
    people.retain(|&player, name| Some(player) == number || name.to_lowercase().contains(&search));

    let stakes = backend.stakes().await;
    let status = |(player, name): (PlayerId, String)| {
        let mut status = PersonStatus {
            player,
            name,
            online: online.contains_key(&player),
            banned: banned.contains(&player),
            ..PersonStatus::default()
        };
        [status.muted, status.renamed] = Sanction::ALL.map(|it| store.is_under(it, player));
        status
    };
    let mut overview = Overview { more: people.len() > PEOPLE_LISTED, ..Overview::default() };
    // Trouble mostly comes from the newest accounts.
    overview.people = people.into_iter().rev().map(status).collect();
    overview.people.sort_by_key(|status| !status.online);
    overview.people.truncate(PEOPLE_LISTED);
    for status in &mut overview.people {
        status.playing = stakes.playing(status.player);
        status.in_tournament = stakes.is_entrant(status.player);
    }
    overview.closed_for_s = store.closed_to_new_accounts_for().await;
    (overview.reports, overview.report_count) =
        store.reports(REPORTS_LISTED, Some(moderator)).await?;
    overview.log = store.moderation_log(ACTS_LISTED).await?;
    Ok(overview)
}
