//! A link as a QR code.

use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};
use qrcode::{Color, QrCode};

use crate::draw::NIGHT;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// The code is kept, because making one takes milliseconds.
#[derive(Default)]
pub struct Qr(Option<(String, QrCode)>);

impl Qr {
    /// As large as whole pixels allow in a square.
    pub fn paint(&mut self, painter: &Painter, square: Rect, link: String) {
        if self.0.as_ref().is_none_or(|made| made.0 != link) {
            self.0 = QrCode::new(&link).ok().map(|code| (link, code));
        }
        let Some((_, code)) = &self.0 else { return };
        let (modules, scale) = (code.width() + 2 * QUIET_ZONE, painter.pixels_per_point());
        let side = (square.width() * scale / modules as f32).floor().max(2.0) / scale;
        let size = Vec2::splat(side * modules as f32);
        let corner = ((square.center() - size / 2.0) * scale).round() / scale;
        // A mesh, so that smoothed edges leave no seams between the modules.
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(Rect::from_min_size(corner, size), Color32::WHITE);
        let dark = code.to_colors().into_iter().enumerate().filter(|it| it.1 == Color::Dark);
        for (index, _) in dark {
            let (column, row) = (index % code.width(), index / code.width());
            let place = vec2((column + QUIET_ZONE) as f32, (row + QUIET_ZONE) as f32);
            let module = Rect::from_min_size(corner + side * place, Vec2::splat(side));
            mesh.add_colored_rect(module, NIGHT);
        }
        painter.add(mesh);
    }
}
