//! What must be true of a tournament.

use std::collections::HashSet;

use downstack_protocol::tournament::{
    Decision, Entrant, EntrantStatus, Format, MatchInfo, MatchState, NO_PLACE, TournamentInfo,
};
use downstack_server::lobby::FinishedSeries;

pub fn nobody_is_in_two_matches(info: &TournamentInfo) {
    let mut busy = HashSet::new();
    for called in info.matches.iter().filter(|it| it.room.is_some()) {
        let mut players =
            called.sides.iter().map(|side| side.player.expect("a called match has two"));
        assert!(players.all(|player| busy.insert(player)), "in {called:?}");
    }
}

/// No match is lost, none is played twice, and each is one rated series with all of its rounds.
pub fn results_agree_with_series(info: &TournamentInfo, stored: &[FinishedSeries]) {
    let mut unclaimed: Vec<&MatchInfo> = info.matches.iter().collect();
    let mut keys = HashSet::new();
    for FinishedSeries { over, key, seeds, .. } in stored {
        if over.winners.is_empty() {
            continue;
        }
        assert!(keys.insert(key.0), "a series was decided twice: {over:?}");
        let rounds_won: u32 = over.series.score.iter().map(|side| side.wins).sum();
        assert!(seeds.len() as u32 >= rounds_won, "a series lacks some of its rounds: {over:?}");
        assert!(over.series.rated, "a decided series is not rated: {over:?}");
        let is_its_match = |it: &&MatchInfo| {
            let wins_of = |player| Some(over.series.side_of(player?)?.wins);
            it.winner == over.winners.first().copied()
                && (it.decided_by == Some(Decision::Play)) == over.series.left.is_empty()
                && it.decided_by != Some(Decision::Walkover)
                && it.sides.iter().all(|side| wins_of(side.player) == Some(side.wins))
        };
        let found = unclaimed.iter().position(is_its_match);
        unclaimed.remove(found.unwrap_or_else(|| panic!("the bracket has no match for {over:?}")));
    }
    let invented = unclaimed.iter().find(|it| it.decided_by == Some(Decision::Play));
    assert!(invented.is_none(), "no series is stored for {invented:?}");
}

pub fn standings_agree_with_results(info: &TournamentInfo) {
    let size = info.entrants.len();
    assert!(info.matches.iter().all(|it| it.state == MatchState::Over));
    let (counts, lives) = match info.settings.format {
        Format::SingleElimination => (size - 1..size, Some(1)),
        Format::DoubleElimination => (2 * size - 2..2 * size, Some(2)),
        _ => (size * (size - 1) / 2..size * (size - 1) / 2 + 1, None),
    };
    assert!(counts.contains(&info.matches.len()), "{} matches", info.matches.len());
    assert!(lives.is_none() || info.winners().len() <= 1);
    for entrant in &info.entrants {
        let theirs = info.matches.iter().filter(|it| it.side_of(entrant.player).is_some());
        let annulled = theirs.clone().filter(|it| it.annulled).count();
        let losses =
            theirs.filter(|it| !it.annulled && it.winner != Some(entrant.player)).count() as u32;
        assert_eq!(losses, entrant.losses, "of {entrant:?}");
        let has_right_losses = match lives {
            Some(lives) if entrant.place == 1 || entrant.place == NO_PLACE => losses < lives,
            Some(lives) => losses == lives,
            None => (entrant.wins + losses) as usize + annulled == size - 1,
        };
        assert!(has_right_losses, "{entrant:?}");
    }
}

pub fn places_are_earned(info: &TournamentInfo) {
    let matches_of = |player| info.matches.iter().filter(move |it| it.side_of(player).is_some());
    let was_played = |it: &&MatchInfo| it.sides.iter().any(|side| side.wins > 0);
    assert!(info.winners().iter().all(|it| it.wins > 0), "{:?}", info.winners());
    if info.settings.format != Format::RoundRobin {
        return assert!(info.matches.iter().all(|it| !it.annulled));
    }
    let (mut counted, half) = (Vec::new(), (info.entrants.len() - 1).div_ceil(2));
    for entrant in &info.entrants {
        let theirs = matches_of(entrant.player);
        let is_annulled = theirs.clone().all(|it| it.annulled);
        let is_early_leaver = entrant.status != EntrantStatus::In;
        let played = theirs.clone().filter(was_played).count();
        // A match that their opponent missed was theirs to play, and they were there.
        let unopposed =
            theirs.filter(|it| !was_played(it) && it.winner == Some(entrant.player)).count();
        assert!(!is_annulled || (is_early_leaver && played < half), "{entrant:?}");
        assert!(is_annulled || !is_early_leaver || played + unopposed >= half, "{entrant:?}");
        if !is_annulled {
            counted.push(entrant);
        }
    }
    let beats = |winner: &Entrant, other: &Entrant| {
        other.player != winner.player
            && matches_of(other.player).any(|it| it.winner == Some(winner.player))
    };
    let merit = |entrant: &Entrant| {
        let beaten =
            counted.iter().filter(|other| other.wins == entrant.wins && beats(entrant, other));
        (
            entrant.wins,
            beaten.count(),
            i64::from(entrant.rounds_won) - i64::from(entrant.rounds_lost),
        )
    };
    let level: Vec<_> = counted.iter().map(|&entrant| (entrant, merit(entrant))).collect();
    let with_last_meetings = |&(entrant, own): &(&Entrant, _)| {
        (own, level.iter().filter(|other| other.1 == own && beats(entrant, other.0)).count())
    };
    let merits: Vec<_> = level.iter().map(with_last_meetings).collect();
    for (entrant, own) in counted.iter().zip(&merits) {
        let better = merits.iter().filter(|&other| other > own).count();
        assert_eq!(entrant.place as usize, better + 1, "{entrant:?}");
    }
}
