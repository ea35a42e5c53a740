//! Painting cells with the mouse or a finger.

use downstack_engine::{Cell, Kind};
use egui::{Button, Pos2, RichText, Sense, Ui, vec2};

use crate::app::App;
use crate::draw::{EditorBoard, NIGHT, TEXT};
use crate::practice::Draft;

pub struct Painter {
    /// `None` erases.
    brush: Option<Cell>,
    /// Where the pointer last was, and what it leaves behind.
    stroke: Option<(Pos2, Option<Cell>)>,
}

impl Default for Painter {
    fn default() -> Painter {
        Painter { brush: Some(Cell::Garbage), stroke: None }
    }
}

impl Painter {
    pub fn brushes(&mut self, ui: &mut Ui, app: &App, draft: &mut Draft) {
        let cells = [Cell::Garbage].into_iter().chain(Kind::ALL.map(Cell::Piece));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = 4.0;
            for cell in cells {
                let button = Button::new(RichText::new(cell.letter()).color(NIGHT))
                    .fill(app.settings.palette.colour(cell))
                    .stroke((if self.brush == Some(cell) { 3.0 } else { 0.0 }, TEXT));
                if ui.add(button.min_size(vec2(40.0, 0.0))).clicked() {
                    self.brush = Some(cell);
                }
            }
            ui.spacing_mut().button_padding.x = 10.0;
            if ui.add(Button::new("Erase").selected(self.brush.is_none())).clicked() {
                self.brush = None;
            }
            if ui.button("Clear the board").clicked() {
                draft.board = Default::default();
            }
        });
    }

    /// A stroke that starts on a cell of the brush's own colour erases, as the right button does.
    pub fn paint(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        editor_board: &EditorBoard,
        draft: &mut Draft,
    ) {
        app.controls.touch.drawing_area = Some(editor_board.rect() * ui.pixels_per_point());
        let response = ui.allocate_rect(editor_board.rect(), Sense::CLICK | Sense::DRAG);
        let Some(to) = response.interact_pointer_pos() else {
            self.stroke = None;
            return;
        };
        let pointer = ui.input(|input| input.pointer.clone());
        let (from, cell) = self.stroke.unwrap_or_else(|| {
            let from = pointer.press_origin().unwrap_or(to);
            let under = editor_board.cell_at(from).and_then(|(x, y)| draft.board.cell(x, y));
            let erases = pointer.secondary_down() || response.secondary_clicked();
            (from, self.brush.filter(|_| !erases && under != self.brush))
        });
        // A quick stroke passes over several cells between two frames.
        let steps = (2.0 * from.distance(to) / editor_board.cell_size()).ceil().clamp(1.0, 200.0);
        let points = (0..=steps as u8).map(|step| from.lerp(to, f32::from(step) / steps));
        for (x, y) in points.filter_map(|point| editor_board.cell_at(point)) {
            draft.paint(x, y, cell);
        }
        self.stroke = pointer.any_down().then_some((to, cell));
    }
}
