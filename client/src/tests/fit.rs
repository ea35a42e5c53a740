//! Whether every control and every piece of text is on the screen, or can be scrolled onto it.

use std::collections::{HashMap, HashSet};

use downstack_protocol::{Language, t};
use downstack_server::languages;
use egui::accesskit::Role;
use egui::{Event, Id, MouseWheelUnit, Rect, Shape, Vec2, WidgetRect, pos2, vec2};
use egui_kittest::kittest::{Node, Queryable, by};

use super::tab::Tab;

/// With whether it is a phone's.
const SIZES: [(Vec2, bool); 6] = [
    (vec2(320.0, 568.0), true),
    (vec2(390.0, 664.0), true),
    (vec2(664.0, 390.0), true),
    (vec2(750.0, 340.0), true),
    (vec2(800.0, 600.0), false),
    (vec2(1920.0, 1080.0), false),
];
/// Points, for rounding to pixels.
const SLACK: f32 = 1.5;
const SCROLLS_TO_REACH_ONE: usize = 8;
/// Points scrolled past what is looked for. It is less than the lowest view.
const STRIDE: f32 = 60.0;

/// Runs these tests again with every text 40% longer. Each screen is then also checked in every
/// translation, apart from what was worded before it was drawn, such as a notice.
macro_rules! also_stretched {
    ($($test:ident),+) => {
        mod stretched {
            $(#[test]
            fn $test() {
                downstack_protocol::Language::Stretched.use_on_this_thread();
                super::$test();
            })+
        }
    };
}
pub(super) use also_stretched;

/// The game's clock stands still meanwhile, so the screen stays the same one.
#[track_caller]
pub fn check(tab: &mut Tab) {
    // Longer texts are tried in the narrowest, the lowest and the smallest window.
    let is_stretched = t!("back").contains(Language::FILLER);
    for (size, is_phone) in
        SIZES.into_iter().filter(|it| !is_stretched || [320.0, 750.0, 800.0].contains(&it.0.x))
    {
        tab.resize(size);
        tab.set_phone(is_phone);
        check_as_it_is(tab, size);
        if is_stretched {
            check_translations(tab, size);
        }
    }
}

#[track_caller]
fn check_translations(tab: &mut Tab, size: Vec2) {
    // A field is known by its label, so it loses the keyboard meanwhile.
    let focused = tab.harness.ctx.memory(|memory| memory.focused());
    for language in &languages::NAMES[1..] {
        tab.app().settings.language.clone_from(&language.tag);
        check_as_it_is(tab, size);
    }
    tab.app().settings.language.clear();
    if let Some(id) = focused {
        tab.harness.ctx.memory_mut(|memory| memory.request_focus(id));
    }
    tab.harness.run_steps(2);
}

#[track_caller]
fn check_as_it_is(tab: &mut Tab, size: Vec2) {
    tab.harness.run_steps(4);
    if let Err(fault) = faults(tab) {
        let language = tab.app().speaking.language.tag();
        panic!("in {language} at {size}: {fault}\n\nThe screen has:\n{}", tab.text());
    }
}

fn faults(tab: &mut Tab) -> Result<(), String> {
    check_painted_text(tab)?;
    check_numbers(tab)?;
    check_overlaps(tab)?;
    check_targets(tab)?;
    // The top and the bottom of each, since a long text may be taller than its view.
    let mut seen = HashSet::new();
    let mut tries: HashMap<Id, usize> = HashMap::new();
    loop {
        let screen = tab.harness.ctx.screen_rect();
        let mut unseen = Vec::new();
        for (label, widget) in labelled_widgets(tab) {
            let (rect, shown) = (widget.rect, widget.interact_rect.intersect(screen).expand(SLACK));
            for (is_bottom, y) in [(false, rect.top()), (true, rect.bottom())] {
                if shown.contains_rect(Rect::from_x_y_ranges(rect.x_range(), y..=y)) {
                    seen.insert((widget.id, is_bottom));
                } else if !seen.contains(&(widget.id, is_bottom)) {
                    unseen.push((label.clone(), widget, y));
                }
            }
        }
        let Some((label, widget, y)) = unseen.first() else { return Ok(()) };
        let tried = tries.entry(widget.id).or_default();
        *tried += 1;
        if *tried > SCROLLS_TO_REACH_ONE {
            return Err(format!("{label:?} at {} cannot be brought into {screen}", widget.rect));
        }
        scroll_to(tab, widget, *y);
    }
}

fn labelled_widgets(tab: &Tab) -> Vec<(String, WidgetRect)> {
    let label = |node: &Node| node.label().or(node.value()).unwrap_or(format!("{:?}", node.role()));
    let nodes = tab.harness.query_all(by()).filter(|node| node.role() != Role::Unknown);
    let labels: HashMap<u64, String> = nodes.map(|node| (node.id().0, label(&node))).collect();
    let modal = tab.harness.ctx.memory(|memory| memory.top_modal_layer());
    tab.harness.ctx.viewport(|viewport| {
        let layers = viewport
            .prev_pass
            .widgets
            .layers()
            .filter(|it| modal.is_none_or(|modal| modal == *it.0));
        let widgets = layers.flat_map(|(_, widgets)| widgets);
        widgets
            .filter_map(|widget| Some((labels.get(&widget.id.value())?.clone(), *widget)))
            .collect()
    })
}

/// With the wheel, at the edge of whatever cuts it off.
fn scroll_to(tab: &mut Tab, widget: &WidgetRect, wanted: f32) {
    let (rect, shown) = (widget.rect, widget.interact_rect);
    let (y, distance) = if wanted > shown.bottom() {
        (shown.bottom() - 8.0, shown.bottom() - wanted - STRIDE)
    } else {
        (shown.top() + 8.0, shown.top() - wanted + STRIDE)
    };
    let events = &mut tab.harness.input_mut().events;
    events.push(Event::PointerMoved(pos2(rect.center().x, y)));
    // egui spreads a large turn of the wheel over several frames.
    let turns = (distance.abs() / 7.0).ceil();
    let (unit, delta) = (MouseWheelUnit::Point, vec2(0.0, distance / turns));
    events.extend((0..turns as usize).map(|_| Event::MouseWheel {
        unit,
        delta,
        modifiers: Default::default(),
    }));
    tab.harness.run_steps(2);
}

/// Text that is in no widget, such as a board's, has nothing to scroll it.
fn check_painted_text(tab: &Tab) -> Result<(), String> {
    let screen = tab.harness.ctx.screen_rect();
    for clipped in &tab.harness.output().shapes {
        let Shape::Text(shape) = &clipped.shape else { continue };
        let rect = shape.galley.mesh_bounds.translate(shape.pos.to_vec2());
        let is_unclipped = clipped.clip_rect.contains_rect(screen);
        let says_it = |node: Node| {
            [node.label(), node.value()].contains(&Some(shape.galley.text().replace('\n', "")))
        };
        let is_widget = || tab.harness.query_all(by()).any(says_it);
        if is_unclipped
            && rect.is_positive()
            && !screen.expand(SLACK).contains_rect(rect)
            && !is_widget()
        {
            return Err(format!("{:?} at {rect} is outside {screen}", shape.galley.text()));
        }
    }
    Ok(())
}

/// An ellipsis may hide words and names, but no figure.
fn check_numbers(tab: &Tab) -> Result<(), String> {
    for clipped in &tab.harness.output().shapes {
        let Shape::Text(shape) = &clipped.shape else { continue };
        let (galley, text) = (&shape.galley, shape.galley.text());
        let shown: String = galley.rows.iter().map(|row| row.text()).collect();
        let kept = shown.trim_end_matches('…');
        let hidden: String = text.chars().skip(kept.chars().count()).collect();
        // A player's number is part of a name, so it may go if all of it does.
        let is_figure = |word: &str| !word.starts_with('#') && word.contains(char::is_numeric);
        let skipped = usize::from(kept.ends_with('#'));
        // So is a bot's level.
        let plain = text.replace(Language::FILLER, "");
        let is_a_bot = plain.starts_with("Bot ") || plain.contains("Level ");
        if galley.elided && !is_a_bot && hidden.split(' ').skip(skipped).any(is_figure) {
            return Err(format!("{text:?} is cut short to {shown:?}"));
        }
    }
    Ok(())
}

/// On a phone, in a browser's pixels.
fn check_targets(tab: &mut Tab) -> Result<(), String> {
    let (is_touch, scale) = (tab.app().is_touch(), tab.harness.ctx.pixels_per_point());
    let is_small = |widget: &WidgetRect| {
        is_touch && widget.sense.interactive() && widget.rect.size().min_elem() * scale < 44.0
    };
    let small = labelled_widgets(tab).into_iter().filter(|it| is_small(&it.1));
    let small: Vec<_> = small.map(|(label, it)| (label, it.rect.size() * scale)).collect();
    if small.is_empty() { Ok(()) } else { Err(format!("too small to tap: {small:?}")) }
}

fn check_overlaps(tab: &Tab) -> Result<(), String> {
    let widgets = labelled_widgets(tab);
    let inner = |widget: &WidgetRect| -> Rect { widget.interact_rect.shrink(SLACK) };
    for (index, (label, widget)) in
        widgets.iter().enumerate().filter(|it| inner(&it.1.1).is_positive())
    {
        let overlaps = |other: &WidgetRect| {
            other.layer_id == widget.layer_id && inner(other).intersect(inner(widget)).is_positive()
        };
        if let Some((other, _)) = widgets[..index].iter().find(|(_, other)| overlaps(other)) {
            return Err(format!("{label:?} at {} lies over {other:?}", widget.rect));
        }
    }
    Ok(())
}
