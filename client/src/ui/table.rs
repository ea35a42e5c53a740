//! Tables with headings that fit any width. One column takes the spare room, and where there is too
//! little the optional ones go, from the right. The others grow to fit their text, so that no figure
//! is cut short.

use downstack_engine::sorting::sort_by_key;
use egui::{Align, Layout, Rangef, Rect, Shape, Ui, UiBuilder, vec2};

use super::text::{Text, note};
use crate::draw::{PANEL, space};

const NARROWEST_MAIN_COLUMN: f32 = 130.0;
const GAP: f32 = space::SMALL;
const PADDING: f32 = 5.0;

#[derive(Clone, Copy)]
pub struct Column<'a> {
    title: &'a str,
    /// The least that it takes. `None` for the main one.
    width: Option<f32>,
    is_optional: bool,
}

impl<'a> Column<'a> {
    pub const fn main(title: &'a str) -> Self {
        Column { title, width: None, is_optional: false }
    }

    pub const fn fixed(title: &'a str, width: f32) -> Self {
        Column { title, width: Some(width), is_optional: false }
    }

    pub const fn optional(title: &'a str, width: f32) -> Self {
        Column { title, width: Some(width), is_optional: true }
    }
}

/// `T` is what clicking it means.
pub enum Cell<T> {
    Empty,
    Text(Text),
    /// With a note below it, and for a link what that leads to.
    Noted(Text, String, Option<T>),
    Button(&'static str, T),
}

impl<T> Cell<T> {
    pub fn plain(text: impl Into<String>) -> Cell<T> {
        Cell::Text(Text::new(text))
    }

    /// Its target moves to the list, and it has the place there instead.
    fn numbered(self, targets: &mut Vec<T>) -> Cell<usize> {
        let mut number = |target| {
            targets.push(target);
            targets.len() - 1
        };
        match self {
            Cell::Empty => Cell::Empty,
            Cell::Text(text) => Cell::Text(text),
            Cell::Noted(text, below, target) => Cell::Noted(text, below, target.map(number)),
            Cell::Button(label, target) => Cell::Button(label, number(target)),
        }
    }

    fn show(self, ui: &mut Ui) -> Option<T> {
        match self {
            Cell::Empty => None,
            Cell::Text(text) => {
                ui.add(text.one_line());
                None
            }
            Cell::Noted(text, below, target) => {
                let text = if below.is_empty() { text.one_line() } else { text };
                if target.is_none() && !text.leads_to_people() {
                    ui.add(text);
                    note(ui, below);
                    return None;
                }
                let is_clicked = ui.add(text.link_with_note(below)).clicked();
                target.filter(|_| is_clicked)
            }
            Cell::Button(label, target) => {
                let button = super::small_button(ui, label);
                ui.add(button).clicked().then_some(target)
            }
        }
    }
}

/// Returns what was clicked.
pub fn table<T>(
    ui: &mut Ui,
    columns: &[Column],
    rows: impl IntoIterator<Item = Vec<Cell<T>>>,
) -> Option<T> {
    let mut targets = Vec::new();
    let numbered =
        |row: Vec<Cell<T>>| row.into_iter().map(|cell| cell.numbered(&mut targets)).collect();
    let clicked = show_rows(ui, columns, rows.into_iter().map(numbered).collect())?;
    Some(targets.swap_remove(clicked))
}

/// It is not generic, so that the web client has it only once.
fn show_rows(ui: &mut Ui, columns: &[Column], rows: Vec<Vec<Cell<usize>>>) -> Option<usize> {
    let columns = &widened(ui, columns, &rows);
    let spans = spans(columns, ui.available_rect_before_wrap().x_range().shrink(PADDING));
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    let headings = columns.iter().map(|column| Cell::Text(Text::note(column.title)));
    show_row(ui, columns, &spans, headings.collect(), false);
    let mut clicked = None;
    for (index, cells) in rows.into_iter().enumerate() {
        clicked = show_row(ui, columns, &spans, cells, index % 2 == 0).or(clicked);
    }
    ui.spacing_mut().item_spacing.y = spacing;
    ui.add_space(spacing);
    clicked
}

fn widened<'a>(ui: &Ui, columns: &[Column<'a>], rows: &[Vec<Cell<usize>>]) -> Vec<Column<'a>> {
    let mut columns = columns.to_vec();
    for column in &mut columns {
        column.width = column.width.map(|it| it.max(Text::note(column.title).width(ui) + 1.0));
    }
    for row in rows {
        for (column, cell) in columns.iter_mut().zip(row) {
            let wanted = match cell {
                // A point to spare, since egui rounds the width at which it cuts.
                Cell::Text(text) => text.width(ui) + 1.0,
                Cell::Button(label, _) => (Text::note(*label).width(ui) + 2.0 * space::SMALL)
                    .max(ui.spacing().interact_size.x),
                Cell::Empty | Cell::Noted(..) => 0.0,
            };
            column.width = column.width.map(|width| width.max(wanted));
        }
    }
    columns
}

/// `None` for a column that is left out.
fn spans(columns: &[Column], whole: Rangef) -> Vec<Option<Rangef>> {
    let taken = |column: &Column| column.width.map_or(0.0, |width| width + GAP);
    let mut main = whole.span() - columns.iter().map(taken).sum::<f32>();
    let mut is_shown = vec![true; columns.len()];
    for (index, column) in columns.iter().enumerate().rev() {
        if column.is_optional && main < NARROWEST_MAIN_COLUMN {
            is_shown[index] = false;
            main += taken(column);
        }
    }
    let mut left = whole.min;
    let place = |column: &Column, left: &mut f32| {
        let span = Rangef::new(*left, *left + column.width.unwrap_or(main));
        *left = span.max + GAP;
        span
    };
    columns
        .iter()
        .zip(is_shown)
        .map(|(it, is_shown)| is_shown.then(|| place(it, &mut left)))
        .collect()
}

fn show_row(
    ui: &mut Ui,
    columns: &[Column],
    spans: &[Option<Rangef>],
    cells: Vec<Cell<usize>>,
    is_striped: bool,
) -> Option<usize> {
    let (area, stripe) = (ui.available_rect_before_wrap(), ui.painter().add(Shape::Noop));
    let has_button = cells.iter().any(|cell| matches!(cell, Cell::Button(..)));
    let least = if has_button { ui.spacing().interact_size.y } else { 22.0 };
    let (top, mut height, mut clicked) = (area.top() + PADDING, least, None);
    let shown = cells.into_iter().zip(columns).zip(spans);
    let mut shown: Vec<_> =
        shown.filter_map(|((cell, it), span)| Some((cell, it, (*span)?))).collect();
    // The main cell may wrap, so it sets the height that the others are centred in.
    sort_by_key(&mut shown, |(_, column, _)| column.width.is_some());
    for (cell, column, span) in shown {
        let layout = match (&cell, column.width) {
            (Cell::Noted(_, below, _), None) if !below.is_empty() => Layout::top_down(Align::Min),
            (_, None) => Layout::left_to_right(Align::Center),
            (_, Some(_)) => Layout::right_to_left(Align::Center),
        };
        let rect = Rect::from_x_y_ranges(span, top..=top + height);
        let mut inside = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
        clicked = cell.show(&mut inside).or(clicked);
        height = height.max(inside.min_rect().bottom() - top);
    }
    let (_, rect) = ui.allocate_space(vec2(area.width(), height + 2.0 * PADDING));
    if is_striped {
        ui.painter().set(stripe, Shape::rect_filled(rect, 4.0, PANEL));
    }
    clicked
}
