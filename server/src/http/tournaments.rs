//! A tournament for those who only look: its JSON, its spreadsheets and its calendar file.

use std::collections::HashMap;

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::uri::Authority;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use downstack_protocol::records::StoredSeries;
use downstack_protocol::tournament::{
    Entrant, MatchId, MatchInfo, Season, TournamentCode, TournamentInfo,
};
use downstack_protocol::{ErrorCode, Language, PlayerId, Refusal, SeriesEnding, Watcher, phrase};
use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::spreadsheet;
use super::state::Server;
use crate::backend::Backend;
use crate::hub::{LobbyCommand, Reply};
use crate::limits::ClientAddress;
use crate::machine::unix_time;
use crate::store::MatchSeries;
use crate::tournament::{Listed, Overruling, Tournament};

/// All that is known of a tournament.
pub struct Report {
    pub info: TournamentInfo,
    /// It can still be opened in the game.
    pub is_live: bool,
    /// Of its event, if one was asked for.
    pub season: Option<Season>,
    series: HashMap<MatchId, Vec<MatchSeries>>,
}

impl Report {
    /// The largest round robin has 32,640 matches, so `render` runs off the server's own threads,
    /// and for one request at a time.
    pub async fn render<T: Send + 'static>(
        backend: &Backend,
        code: &str,
        season: Option<WhichSeason>,
        render: impl FnOnce(&Report) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let code: TournamentCode = code.parse()?;
        let turn = backend.report_turn.clone().lock_owned().await;
        let (tournament, is_live) = find(backend, code).await?;
        // A bracket is still worth showing without its season or its replays.
        let season = match season {
            Some(which) => season_of(backend, &tournament, which).await.unwrap_or_default(),
            None => None,
        };
        let mut by_call =
            backend.store.tournament_series(tournament.code()).await.unwrap_or_default();
        let language = Language::current();
        let describe = move || {
            let _turn = turn;
            let (mut info, mut series) = (tournament.info(Listed::All), HashMap::new());
            for (index, it) in info.matches.iter_mut().enumerate() {
                let played = tournament.call_number(index).and_then(|call| by_call.remove(&call));
                it.series = played.iter().flatten().map(|series| series.id).collect();
                it.until_us = None;
                series.extend(played.map(|played| (it.id, played)));
            }
            language.during(|| render(&Report { info, is_live, season, series }))
        };
        let fault = |_| Refusal::new(ErrorCode::ServerError, phrase!("tournament-cannot-be-shown"));
        crate::machine::off_thread(describe).await.map_err(fault)
    }

    /// Of each round of a match, if it is still kept.
    pub fn replays(&self, of: &MatchInfo) -> impl Iterator<Item = Option<u64>> {
        self.series.get(&of.id).into_iter().flatten().flat_map(|it| it.replays.iter().copied())
    }

    /// None until the start.
    pub fn standings(&self) -> Vec<&Entrant> {
        let has_started = self.info.match_count > 0 || self.info.ends_at.is_some();
        if has_started { self.info.standings() } else { Vec::new() }
    }
}

/// With whether it is live. An event's code finds its current edition, or else its last.
async fn find(backend: &Backend, code: TournamentCode) -> Result<(Tournament, bool), Refusal> {
    if let Ok(Reply::Tournament(tournament)) =
        backend.order_tournament(code, LobbyCommand::Tournament(code)).await
    {
        return Ok((*tournament, true));
    }
    // Only a lobby hears of new names.
    let last_edition =
        backend.store.season(code, None).await?.editions.first().map(|it| it.tournament);
    let mut tournament = backend.store.tournament(last_edition.unwrap_or(code)).await?;
    let people: Vec<PlayerId> = tournament.people().collect();
    for (player, name) in backend.store.names_of(&people).await? {
        tournament.rename(player, &name);
    }
    Ok((tournament, false))
}

/// The tournament that a series was played in.
pub struct Occasion {
    pub code: TournamentCode,
    pub name: String,
    pub entrants: Vec<Watcher>,
    pub overruling: Option<Overruling>,
}

/// A public series, and its tournament if it was a match.
pub async fn series(
    backend: &Backend,
    id: u64,
) -> Result<(StoredSeries, Option<Occasion>), Refusal> {
    let mut series = backend.store.public_series(id).await?;
    let Some((code, call)) = backend.store.call_of_series(id).await? else {
        return Ok((series, None));
    };
    let (code, _turn) = (code.parse()?, backend.report_turn.lock().await);
    let tournament = match find(backend, code).await {
        Ok((tournament, _)) => tournament,
        // A server that keeps no tournaments lost it.
        Err(refusal) if refusal.code == ErrorCode::NotFound => return Ok((series, None)),
        Err(refusal) => return Err(refusal),
    };
    let was_cancelled = tournament.is_cancelled && series.reason == SeriesEnding::Stopped;
    let overruling =
        tournament.overruling(call).filter(|it| !was_cancelled && !agrees(&series, it));
    series.overruled = overruling.is_some();
    Ok((
        series,
        Some(Occasion {
            code,
            name: tournament.settings.name.clone(),
            entrants: tournament.names(),
            overruling,
        }),
    ))
}

/// An organiser may give a match the very result that it had.
fn agrees(series: &StoredSeries, overruling: &Overruling) -> bool {
    let (Overruling::Awarded { winner, score }, [first, second]) =
        (overruling, &series.players[..])
    else {
        return false;
    };
    first.won && first.player == winner.player && *score == Some([first.wins, second.wins])
}

pub async fn json(
    State(backend): Server,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    Path(code): Path<String>,
) -> Result<impl IntoResponse, Failure> {
    #[derive(Serialize)]
    struct Whole<'a> {
        #[serde(flatten)]
        info: &'a TournamentInfo,
        standings: Vec<&'a Entrant>,
    }
    let encode = |report: &Report| {
        let whole = Whole { info: &report.info, standings: report.standings() };
        serde_json::to_vec(&whole).expect("it has only strings as keys")
    };
    let file = Report::render(&backend, &code, None, encode).await?;
    Ok(([(CONTENT_TYPE, "application/json")], backend.store.as_download(file, address)?))
}

pub async fn calendar(
    State(backend): Server,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    let _turn = backend.report_turn.lock().await;
    let (tournament, _) = find(&backend, code.parse()?).await?;
    let scheme = if backend.config.tls_cert.is_some() { "https" } else { "http" };
    let host = headers.get(HOST).and_then(|it| it.to_str().ok()?.parse::<Authority>().ok());
    let server =
        backend.config.public_url.clone().or(host.map(|host| format!("{scheme}://{host}")));
    let file = super::calendar::file(&tournament, server.as_deref(), unix_time())?;
    let name = format!("attachment; filename=\"{}.ics\"", tournament.code());
    Ok(([(CONTENT_TYPE, "text/calendar; charset=utf-8".into()), (CONTENT_DISPOSITION, name)], file))
}

#[derive(Deserialize)]
pub struct WhichSeason {
    pub season: Option<u32>,
}

/// `None` for a tournament that is no event's edition.
async fn season_of(
    backend: &Backend,
    tournament: &Tournament,
    WhichSeason { season }: WhichSeason,
) -> Result<Option<Season>, Refusal> {
    let Some(event) = tournament.event else { return Ok(None) };
    backend.store.season(event.code, season.or(Some(event.season))).await.map(Some)
}

pub async fn season(
    State(backend): Server,
    Path(code): Path<String>,
    which: Result<Query<WhichSeason>, QueryRejection>,
) -> Result<Json<Season>, Failure> {
    let (Query(which), _turn) = (which?, backend.report_turn.lock().await);
    let (tournament, _) = find(&backend, code.parse()?).await?;
    let season = season_of(&backend, &tournament, which).await?;
    season
        .map(Json)
        .ok_or_else(|| Failure::new(ErrorCode::NotFound, phrase!("only-events-have-seasons")))
}

pub async fn csv(
    State(backend): Server,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    Path((code, name)): Path<(String, String)>,
) -> Result<impl IntoResponse, Failure> {
    let write: fn(&Report) -> Vec<u8> = match name.as_str() {
        "standings.csv" => {
            |report| spreadsheet::standings(&report.standings(), report.info.is_arena())
        }
        "matches.csv" => |report| spreadsheet::matches(&report.info),
        _ => {
            let message = phrase!("tournaments-spreadsheets-are-standings-csv");
            return Err(Failure::new(ErrorCode::NotFound, message));
        }
    };
    let file =
        backend.store.as_download(Report::render(&backend, &code, None, write).await?, address)?;
    let name = format!("attachment; filename=\"{}-{name}\"", code.parse::<TournamentCode>()?);
    Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8".into()), (CONTENT_DISPOSITION, name)], file))
}
