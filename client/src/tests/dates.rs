//! How long ago things are said to have happened.

use downstack_protocol::ToServer;
use downstack_protocol::records::Query;
use serde_json::json;

use super::device::Files;
use super::stored::keep_records;
use super::tab::DATE;
use super::test_world::TestWorld;

#[test]
fn someone_elses_first_rated_game_is_given_only_to_the_day_that_the_server_tells() {
    let sim = TestWorld::new();
    let mut tab = sim.open(&Files::named("Ana"), "");
    let ana = tab.id();
    sim.world().look_up = Box::new(move |request| {
        let answer = match *request {
            ToServer::Query(Query::Profile { player }) => {
                let at = if player == ana { DATE - 300 } else { DATE - DATE % 86_400 };
                json!({"type": "answer", "for": "profile", "player": player, "name": "Someone",
                    "rating": 1662, "deviation": 290, "rated_games": 1, "records": [],
                    "rating_history": [{"at": at, "rating": 1662}]})
            }
            ToServer::FindPlayers { .. } => {
                json!({"type": "answer", "for": "players", "page": 0, "more": false,
                    "items": [{"player": 500, "name": "Bodil", "rating": 1662, "rated_games": 1}]})
            }
            _ => return None,
        };
        Some(answer.to_string())
    });
    tab.click("Records");
    tab.wait_for("The first was 5 minutes ago.");
    tab.click("Find");
    tab.fill("Part of a name", "Bo");
    tab.click("Search");
    tab.click("Bodil");
    tab.wait_for("The first was within the last day.");
}

#[test]
fn ages_go_by_the_servers_clock_when_the_devices_is_wrong() {
    let sim = TestWorld::new();
    keep_records(&sim, "Bo", None);
    // The device's clock is nearly two hours ahead, and the games are two hours behind that.
    let with_date = format!(r#""type":"welcome","date":{}"#, DATE - 7200 + 300);
    let mut tab = sim.open(&Files::named("Ana"), "");
    tab.app().reconnect();
    sim.world()[tab.who()].tamper_heard =
        Some(Box::new(move |text| Some(text.replace(r#""type":"welcome""#, &with_date))));
    tab.click("Records");
    tab.wait_for("5 minutes ago");
    tab.run(std::time::Duration::from_mins(1));
    assert!(tab.sees("6 minutes ago"), "{}", tab.text());
}
