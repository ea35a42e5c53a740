//! What a link to a server leads to.

use downstack_protocol::RoomCode;
use downstack_protocol::tournament::TournamentCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Join(RoomCode),
    Watch(RoomCode),
    Replay(u64),
    Tournament(TournamentCode),
    /// A tournament, for an audience.
    Projector(TournamentCode),
}

impl Destination {
    /// After the link's `?`, or as the address of a tournament's page.
    pub fn find_in(link: &str) -> Option<Destination> {
        let (page, query) = link.trim().split_once('?').unwrap_or((link.trim(), ""));
        let asked = query.split(['&', '#']).find_map(|pair| match pair.split_once('=')? {
            ("join", code) => code.parse().ok().map(Destination::Join),
            ("watch", code) => code.parse().ok().map(Destination::Watch),
            ("replay", id) => id.parse().ok().map(Destination::Replay),
            ("tournament", code) => code.parse().ok().map(Destination::Tournament),
            ("projector", code) => code.parse().ok().map(Destination::Projector),
            _ => None,
        });
        asked.or_else(|| Some(Destination::in_page(page)?.1))
    }

    /// With the server's part of the address.
    pub(crate) fn in_page(address: &str) -> Option<(&str, Destination)> {
        let (server, code) = address.rsplit_once("/tournaments/")?;
        Some((server, Destination::Tournament(code.parse().ok()?)))
    }

    /// With its `?`.
    pub fn query(self) -> String {
        match self {
            Destination::Join(code) => format!("?join={code}"),
            Destination::Watch(code) => format!("?watch={code}"),
            Destination::Replay(id) => format!("?replay={id}"),
            Destination::Tournament(code) => format!("?tournament={code}"),
            Destination::Projector(code) => format!("?projector={code}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ServerAddress;

    #[test]
    fn a_tournaments_page_leads_to_the_same_server_and_tournament_as_its_link() {
        let wanted = Destination::Tournament("BADAKOLI".parse().unwrap());
        for link in [
            "https://club.example/play/?tournament=badakoli",
            " https://club.example/play/tournaments/BADAKOLI?page=1\n",
        ] {
            assert_eq!(Destination::find_in(link), Some(wanted));
            let server: ServerAddress = link.parse().unwrap();
            assert_eq!(server.link(wanted), "https://club.example/play/?tournament=BADAKOLI");
        }
    }
}
