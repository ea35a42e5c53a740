//! Playing in another language.

use downstack_protocol::{RoomOptions, ToServer};
use downstack_server::languages;
use egui::{Color32, FontId, Shape};

use super::device::{Files, Outside};
use super::layout::session;
use super::tab::Tab;
use super::test_world::TestWorld;
use crate::delay::{Delay, Unit};
use crate::draw::{self, Fit};
use crate::launch::Start;
use downstack_link::ServerAddress;
use downstack_protocol::RoomCode;

fn on_system(sim: &TestWorld, files: &Files, outside: Outside) -> Tab {
    Tab::new(sim.0.clone(), files.clone(), Start::Title, outside)
}

fn speaking(tag: &'static str) -> Outside {
    Outside { system_language: Some(tag), ..Outside::default() }
}

/// So that these tests hold when a translation is corrected.
fn in_language(tag: &str, key: &'static str) -> &'static str {
    let text = languages::by_tag(tag).during(|| crate::CATALOGUE.text(key));
    assert_ne!(text, crate::CATALOGUE.text(key));
    text
}

#[test]
fn the_game_follows_the_system_until_a_language_is_chosen_and_then_keeps_that() {
    let (sim, files) = (TestWorld::new(), Files::default());
    let mut tab = on_system(&sim, &files, speaking("es-MX"));
    tab.click_each(&[in_language("es", "language"), "Русский"]);
    assert!(tab.sees(in_language("ru", "translations-are-unchecked")), "{}", tab.text());
    assert!(files.text("settings.toml").contains("language = \"ru\""));

    let mut tab = on_system(&sim, &files, speaking("es-MX"));
    tab.click_each(&[in_language("ru", "language"), in_language("ru", "follow-the-system")]);
    assert!(tab.sees(in_language("es", "follow-the-system")), "{}", tab.text());
    assert!(!files.text("settings.toml").contains("language"));
}

#[test]
fn a_language_that_we_lack_gives_way_to_the_systems_and_then_to_english() {
    let (sim, files) =
        (TestWorld::new(), Files::default().with("settings.toml", "language = 'tlh'"));
    on_system(&sim, &files, speaking("ko-KR")).wait_for(in_language("ko", "quick-play"));
    on_system(&sim, &files, speaking("fi")).wait_for("Quick play");
}

#[test]
fn the_game_goes_on_while_a_translation_is_on_its_way() {
    let mut tab = TestWorld::new().open(&Files::default(), "");
    tab.outside().is_translation_late = true;
    tab.click_each(&["Language", "日本語"]);
    assert!(tab.sees("One moment"), "{}", tab.text());
    tab.outside().is_translation_late = false;
    tab.wait_for(in_language("ja", "follow-the-system"));
}

#[test]
fn a_computer_with_no_font_for_its_language_says_so_in_english() {
    let outside = Outside { lacks_fonts: true, ..speaking("ja-JP") };
    let mut tab = on_system(&TestWorld::new(), &Files::default(), outside);
    tab.wait_for("This computer has no font for Japanese.");
    session(&mut tab, "Language", "no font for Korean");
    assert!(tab.sees("Español") && !tab.sees("日本語"), "{}", tab.text());
}

#[test]
fn two_people_in_one_room_each_read_the_server_in_their_own_language() {
    let sim = TestWorld::new();
    let host = sim.person("Bo");
    let code = sim.room_of(host, RoomOptions { seats: Some(3), ..RoomOptions::default() });
    let mut tabs = ["ja", "ru"].map(|tag| {
        let settings = format!("name = '{tag}'\nlanguage = '{tag}'");
        (
            tag,
            sim.open(&Files::default().with("settings.toml", &settings), &format!("?join={code}")),
        )
    });
    for (tag, tab) in &mut tabs {
        tab.wait_for(in_language(tag, "ready-label"));
    }
    for (tag, tab) in &mut tabs {
        let refusal =
            languages::by_tag(tag).during(|| crate::CATALOGUE.text("only-rooms-host-can-do"));
        tab.send(ToServer::Kick { player: sim.id(host) });
        assert!(tab.sees(refusal) && !tab.sees("Only the room's host"), "{}", tab.text());
    }
}

#[test]
fn the_ladders_bot_is_named_in_the_players_language() {
    let mut tab = on_system(&TestWorld::new(), &Files::default(), speaking("ru"));
    tab.click(in_language("ru", "play"));
    tab.wait_until_playing();
    let name =
        languages::by_tag("ru").during(|| downstack_protocol::t!("level-number", number = 1));
    assert!(tab.sees(&name) && !tab.sees("Level"), "{}", tab.text());
}

#[test]
fn every_character_of_a_translation_can_be_drawn_in_any_widget() {
    let tab = TestWorld::new().open(&Files::default(), "");
    for name in &languages::NAMES[1..] {
        let language = languages::by_tag(&name.tag);
        let can_draw =
            |it| tab.harness.ctx.fonts(|all| all.has_glyph(&FontId::proportional(8.0), it));
        let lacking: String =
            (char::MIN..=char::MAX).filter(|&it| language.uses(it) && !can_draw(it)).collect();
        assert_eq!(lacking, "", "in {}", name.english);
    }
}

#[test]
fn japanese_is_drawn_into_its_squares() {
    let mut tab = on_system(&TestWorld::new(), &Files::default(), speaking("ja"));
    tab.wait_for(in_language("ja", "quick-play"));
    let atlas = tab.harness.ctx.fonts(|fonts| fonts.image());
    let mut squares = 0;
    for clipped in &tab.harness.output().shapes {
        let Shape::Text(shape) = &clipped.shape else { continue };
        let glyphs = shape.galley.rows.iter().flat_map(|row| &row.glyphs);
        for glyph in glyphs.filter(|it| draw::is_cjk(it.chr)) {
            let [x, y] = glyph.uv_rect.min.map(usize::from);
            assert_eq!(atlas[(x + 2, y + 4)], 1.0, "{}", glyph.chr);
            squares += 1;
        }
    }
    assert!(squares > 50, "{squares}");
}

#[test]
fn chinese_wraps_anywhere_but_before_a_comma_or_after_an_opening_bracket() {
    let tab = TestWorld::new().open(&Files::default(), "");
    let (text, context) = ("方块方块，方块（方块）方块 40 方块。", &tab.harness.ctx);
    let rows_at = |width| {
        let lay_out = || {
            draw::lay_out(
                context,
                text,
                FontId::proportional(20.0),
                Color32::WHITE,
                Fit::Wrap(width),
            )
        };
        languages::by_tag("zh-Hans").during(lay_out).rows()
    };
    assert_eq!(rows_at(85.0), ["方块方", "块，方块", "（方块）", "方块 40 ", "方块。"]);
    assert_eq!(rows_at(170.0), ["方块方块，方块", "（方块）方块 40 ", "方块。"]);
}

#[test]
fn numbers_and_dates_are_the_languages_own() {
    use crate::words::{date, exact_clock, number};
    let said = |tag| {
        languages::by_tag(tag).during(|| [number(12_345), exact_clock(3661), date(2026, 12, 29)])
    };
    assert_eq!(said("en"), ["12,345", "1:01.017", "29 Dec 2026"]);
    assert_eq!(said("ru"), ["12\u{a0}345", "1:01,017", "29 дек. 2026 г."]);
    assert_eq!(said("ja"), ["12,345", "1:01.017", "2026年12月29日"]);
    let lines = |count: u32| {
        languages::by_tag("ru").during(|| downstack_protocol::t!("line-count", count = count))
    };
    assert_eq!([1, 3, 11, 21].map(lines), ["1 линия", "3 линии", "11 линий", "21 линия"]);
}

#[test]
fn numbers_codes_and_addresses_can_be_typed_as_each_keyboard_types_them() {
    let das = |tag, typed| languages::by_tag(tag).during(|| Delay::Das.read(typed, Unit::Ms));
    let typed = [
        ("ru", "120мс"),
        ("ru", "7,2 кадр."),
        ("ja", "１２０"),
        ("ja", "７．２フレーム"),
        ("ko", "7.2f"),
    ];
    assert_eq!(typed.map(|(tag, typed)| das(tag, typed)), [const { Ok(120) }; 5]);
    assert_eq!("ｂａｄａｋ".parse::<RoomCode>(), "BADAK".parse());
    assert_eq!("１０。０。０。１：７７４４".parse::<ServerAddress>(), "10.0.0.1".parse());
}

#[test]
fn damaged_settings_are_reported_in_the_systems_language() {
    let files = Files::default().with("settings.toml", "garbage [");
    let mut tab = on_system(&TestWorld::new(), &files, speaking("ru"));
    tab.wait_for(in_language("ru", "it-is-left-alone"));
}

#[test]
fn the_menu_of_languages_fits() {
    let mut tab = TestWorld::new().open(&Files::default(), "");
    session(&mut tab, "Language", "no native speaker has checked");
}

super::fit::also_stretched!(the_menu_of_languages_fits);
