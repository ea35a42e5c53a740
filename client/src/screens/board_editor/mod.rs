//! Setting up the practice board: painting it, typing its pieces, and pasting or sharing it.

mod painter;

use downstack_engine::{RuleSet, Rules};
use egui::{CentralPanel, SidePanel, TopBottomPanel, Ui};
use painter::Painter;

use crate::app::App;
use crate::draw::{EditorBoard, PANEL};
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::practice::{Draft, fumen, rules_in};
use crate::screen::Screen;
use crate::ui::{self, Field, Text};

const WIDTH: f32 = 900.0;
const FORM_WIDTH: f32 = 520.0;
/// A position holds 500 pieces, and each may be typed with a comma and a space.
const LONGEST_QUEUE: usize = 1500;

pub struct BoardEditor {
    draft: Draft,
    rule_set: RuleSet,
    rules: Rules,
    painter: Painter,
    pasted: String,
    /// Of the last fumen that was loaded.
    pages: Vec<fumen::Page>,
    page: u32,
    problem: Option<String>,
    /// On a narrow screen, in place of the board.
    shows_form: bool,
}

impl BoardEditor {
    pub fn new(app: &App, pasted: Option<String>) -> BoardEditor {
        let info =
            app.frame_state.round.as_ref().filter(|_| app.is_practising()).map(|it| &it.info);
        let of_link = pasted.as_deref().and_then(rules_in).unwrap_or_default();
        let rule_set = info.map_or(of_link, |info| info.rule_set);
        let own = app.frame_state.own_board().filter(|_| app.is_practising());
        let mut editor = BoardEditor {
            draft: own.map(|it| Draft::of(it, app.practice.queue_to_come(it))).unwrap_or_default(),
            rule_set,
            rules: info.map_or(rule_set.rules(), |info| info.rules),
            painter: Painter::default(),
            pasted: pasted.clone().unwrap_or_default(),
            pages: Vec::new(),
            page: 0,
            problem: None,
            shows_form: false,
        };
        if pasted.is_some() {
            editor.load();
        }
        editor
    }

    /// One that cannot be read leaves the board as it was.
    fn load(&mut self) {
        match fumen::read(&self.pasted) {
            Ok(pages) => {
                self.pages = pages;
                self.page = 0;
                self.shows_form = false;
                self.turn_to_page();
            }
            Err(problem) => self.problem = Some(problem),
        }
    }

    fn turn_to_page(&mut self) {
        self.draft = Draft::from(&self.pages[self.page as usize]);
        self.problem = self.draft.position(&self.rules).err();
    }

    fn form(&mut self, ui: &mut Ui, app: &mut App) {
        ui::label(ui, "Queue, starting with the piece in play");
        Field::new("Queue", &mut self.draft.queue, LONGEST_QUEUE)
            .hint("Such as TIOLJ")
            .show(ui, app);
        ui::note(ui, "Random pieces follow these.");
        if self.rules.hold || !self.draft.hold.is_empty() {
            ui::label(ui, "Hold");
            Field::new("Hold", &mut self.draft.hold, 4).hint("Empty").show(ui, app);
        }
        ui.separator();
        let field = Field::new("Fumen", &mut self.pasted, fumen::LONGEST + 1);
        if field.hint("Paste a fumen or its link").submit(ui, app, egui::Button::new("Load"), 90.0)
        {
            self.load();
        }
        ui.horizontal_wrapped(|ui| self.sharing(ui, app));
    }

    fn sharing(&mut self, ui: &mut Ui, app: &mut App) {
        let mut shared =
            ui.button("Copy as fumen").clicked().then(|| (self.draft.fumen(), "fumen"));
        match app.link_ending_in("") {
            Some(start) if ui.button("Copy a link").clicked() => {
                shared = Some((self.draft.query(self.rule_set).map(|it| start + &it), "link"));
            }
            Some(_) => {}
            None => ui::note(ui, "A link needs a server with the web client."),
        }
        match shared {
            Some((Ok(text), what)) => app.copy(ui.ctx(), &text, what),
            Some((Err(problem), _)) => self.problem = Some(problem),
            None => {}
        }
    }

    fn tools(&mut self, ui: &mut Ui, app: &App) {
        self.painter.brushes(ui, app, &mut self.draft);
        let has_more = self.page as usize + 1 < self.pages.len();
        if ui::pager(ui, &mut self.page, has_more) {
            self.turn_to_page();
        }
        if self.page as usize + 1 == fumen::MOST_PAGES {
            ui::note(ui, "Any later pages are left out.");
        }
    }

    fn editor_board(&mut self, ui: &mut Ui, app: &mut App, frame: &mut Frame) {
        let area = ui.available_rect_before_wrap();
        let editor_board =
            EditorBoard::new(&frame.canvas, area, self.rule_set, &self.rules, &app.settings);
        self.painter.paint(ui, app, &editor_board, &mut self.draft);
        editor_board.draw(&mut frame.canvas, &self.draft.board);
    }

    /// Returns whether Play and Cancel were clicked.
    fn header(&mut self, ui: &mut Ui, is_narrow: bool) -> (bool, bool) {
        let clicks = ui::row(ui, Text::heading("Board"), |ui| {
            (ui.add(ui::primary("Play")).clicked(), ui.button("Cancel").clicked())
        });
        if is_narrow {
            ui::choice(ui, &mut self.shows_form, [(false, "Paint"), (true, "Pieces and fumen")]);
        }
        if let Some(problem) = &self.problem {
            ui::problem(ui, problem);
        }
        clicks
    }
}

impl Screen for BoardEditor {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        app.is_in_menu = true;
        let (is_narrow, context) = (frame.is_narrow(), frame.egui);
        let (plays, cancels) = ui::header(frame, "board", WIDTH, |ui| self.header(ui, is_narrow));
        if !is_narrow {
            let width = (context.screen_rect().width() - FORM_WIDTH).clamp(200.0, 700.0);
            let panel = SidePanel::left("editor board").frame(egui::Frame::new()).resizable(false);
            let panel = panel.show_separator_line(false).exact_width(width);
            panel.show(context, |ui| self.editor_board(ui, app, frame));
            ui::body(frame, "board", FORM_WIDTH, |ui| {
                self.tools(ui, app);
                ui.separator();
                self.form(ui, app);
            });
        } else if self.shows_form {
            ui::body(frame, "board", FORM_WIDTH, |ui| self.form(ui, app));
        } else {
            let edge = egui::Frame::new().fill(PANEL).inner_margin(8);
            TopBottomPanel::bottom("brushes").frame(edge).show(context, |ui| self.tools(ui, app));
            let panel = CentralPanel::default().frame(egui::Frame::new());
            panel.show(context, |ui| self.editor_board(ui, app, frame));
        }
        if plays {
            match self.draft.position(&self.rules) {
                Ok(_) if app.is_practising() && !app.frame_state.is_online() => {
                    self.problem = Some("There is no connection yet. Try again in a moment.".into())
                }
                Ok(position) => {
                    app.practise(position.into(), self.rule_set);
                    return Navigation::Back;
                }
                Err(problem) => self.problem = Some(problem),
            }
        }
        if cancels || frame.escaped_twice() { Navigation::Back } else { Navigation::Stay }
    }
}
