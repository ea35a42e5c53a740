//! Figures are shown whole, or not at all.

use egui::{Color32, Context, Shape, Ui, vec2};
use egui_kittest::Harness;

use crate::draw::{self, Face, Fit, lay_out};
use crate::ui::{self, Cell, Column};

/// Each piece of text as it is drawn, with any ellipsis, and where it ends.
fn drawn(width: f32, show: impl Fn(&mut Ui)) -> Vec<(String, f32)> {
    // The fonts are there only from the frame after they are installed.
    let frame = |context: &Context, has_fonts: &mut bool| {
        if std::mem::replace(has_fonts, true) {
            egui::CentralPanel::default().frame(egui::Frame::new()).show(context, &show);
        } else {
            draw::install_theme(context);
        }
    };
    let mut harness = Harness::builder().with_size(vec2(width, 400.0)).build_state(frame, false);
    harness.run_steps(2);
    let texts = harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(shape) => {
            Some((shape.galley.rows[0].text(), shape.pos.x + shape.galley.size().x))
        }
        _ => None,
    });
    texts.collect()
}

fn line(text: &str, fit: Fit) -> (String, f32) {
    let show = |ui: &mut Ui| {
        let laid_out = lay_out(ui.ctx(), text, Face::Text(18.0).font(), Color32::WHITE, fit);
        laid_out.paint(ui.painter(), egui::Pos2::ZERO);
    };
    drawn(400.0, show).remove(0)
}

#[test]
fn a_column_grows_to_fit_its_widest_figure() {
    let columns =
        [Column::main("Player"), Column::fixed("APM", 50.0), Column::optional("VS", 50.0)];
    for width in [390.0, 664.0] {
        let texts = drawn(width, |ui| {
            let rows = [["Ana", "9.5", "104.0"], ["Bo", "1200.0", "8.0"]];
            ui::table(ui, &columns, rows.map(|row| row.map(Cell::<()>::plain).into()));
        });
        for figure in ["104.0", "1200.0"] {
            assert!(texts.iter().any(|(text, end)| text == figure && *end <= width), "{texts:?}");
        }
    }
}

#[test]
fn a_figure_gets_smaller_to_fit() {
    let (text, end) = line("12,345,678", Fit::Shrink(60.0));
    assert!(text == "12,345,678" && end <= 60.0, "{text} ends at {end}");
}

#[test]
fn an_ellipsis_never_splits_a_number() {
    for width in (50..130).step_by(3) {
        let (text, _) = line("VS 104.0 or more", Fit::Truncate(width as f32));
        assert!(text.contains("104.0") || !text.contains('1'), "{text}");
    }
}
