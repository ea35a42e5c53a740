//! Attack over time.

use egui::{Color32, Painter, Rect, Shape, Stroke, pos2};

use super::{LINE, WELL};

/// Each line is running totals at even steps, and they share one scale.
pub fn attack_graph(painter: &Painter, rect: Rect, lines: &[(Vec<u32>, Color32)]) {
    painter.rect_filled(rect, 3.0, WELL);
    let plot = rect.shrink(rect.height().min(60.0) / 10.0);
    painter.hline(plot.x_range(), plot.bottom(), Stroke::new(1.0, LINE));
    let highest =
        lines.iter().filter_map(|line| line.0.last()).fold(4, |highest, &total| total.max(highest));
    for (totals, colour) in lines {
        let point = |(step, &total): (usize, &u32)| {
            pos2(
                plot.left() + plot.width() * step as f32 / totals.len().max(1) as f32,
                plot.bottom() - plot.height() * total as f32 / highest as f32,
            )
        };
        painter.add(Shape::line(
            [&0].into_iter().chain(totals).enumerate().map(point).collect(),
            Stroke::new(2.0, *colour),
        ));
    }
}
