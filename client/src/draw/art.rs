//! The game's icons and the bots' faces, all made of blocks.

use downstack_engine::bot::Level;
use downstack_engine::exercise::Opener;
use downstack_engine::{Cell, Kind};
use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};

use super::blocks::Blocks;
use super::theme::{NIGHT, TEXT};

/// Rows of cells, with a space between rows. A piece's letter or `G` is that block's colour, `w` is
/// white, `k` is dark, `#` is the ink that it is painted with, and a dot is empty.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const PLAY: Icon = Icon("##..... ####... ######. ####### ######. ####... ##.....");
    pub const QUICK: Icon = Icon("...OOO. ..OOO.. .OOO... OOOOOO. ..LLL.. .LLL... .L.....");
    pub const HOST: Icon = Icon("...Z... ..ZZZ.. .ZZZZZ. ZZZZZZZ .wwwww. .ww.ww. .ww.ww.");
    pub const JOIN: Icon = Icon("....JJJ ..S...J ..SS..J SSSSS.J ..SS..J ..S...J ....JJJ");
    pub const WATCH: Icon = Icon("....... ..www.. .wIIIw. wwIkIww .wIIIw. ..www.. .......");
    pub const CUP: Icon = Icon("OOOOOOO O.OOO.O O.OOO.O .OOOOO. ..OOO.. ...L... .LLLLL.");
    pub const SOLO: Icon = Icon("..TTT.. ...T... .wwwww. ww.Z.ww w..ZZ.w ww...ww .wwwww.");
    pub const DIG: Icon = Icon("..III.. ...I... GG.I.GG GG.I.GG GGG.GGG G.GGGGG GGGGG.G");
    pub const FLAG: Icon = Icon("wSSSS.. wSSSSSS wSSSSSS w...SSS w...... w...... w......");
    pub const STAR: Icon = Icon("...O... ...O... OOOOOOO .OOOOO. ..OOO.. .OO.OO. .O...O.");
    pub const PRACTICE: Icon = Icon("....... ..TTT.. ...T... ....... JJ...SS JJJ.SSL JJJZZLL");
    pub const LESSONS: Icon = Icon("....... www.www wIwGwIw wwwGwww wIwGwIw wwwGwww JJJJJJJ");
    pub const PUZZLES: Icon = Icon("..TTT.. .TT.TT. ....TT. ...TT.. ...T... ....... ...O...");
    pub const DRILLS: Icon = Icon("..ZZZ.. .ZwwwZ. ZwwZwwZ ZwZOZwZ ZwwZwwZ .ZwwwZ. ..ZZZ..");
    pub const RECORDS: Icon = Icon("....... ..OO... ..OO... IIOO... IIOOLL. IIOOLL. IIOOLL.");
    pub const REPLAYS: Icon = Icon("....... I....I. I..III. IIIIII. I..III. I....I. .......");
    pub const SETTINGS: Icon = Icon(".S..... GSGGGGG .S...O. GGGGGOG ...T.O. GGGTGGG ...T...");
    pub const SHIELD: Icon = Icon("JJJJJJJ JJJwJJJ JJwwwJJ JJJwJJJ .JJJJJ. ..JJJ.. ...J...");
    pub const GLOBE: Icon = Icon(
        "...#####... ..#.#.#.#.. .#.#...#.#. ########### #..#...#..# #..#...#..# #..#...#..# \
         ########### .#.#...#.#. ..#.#.#.#.. ...#####...",
    );
    pub const TICK: Icon = Icon("......# .....## #...##. ##.##.. .###... ..#....");
    pub const CROWN: Icon = Icon("O..O..O OO.O.OO OOOOOOO OOZOIOO LLLLLLL");
    pub const BACK: Icon = Icon("...# ..## .##. ##.. .##. ..## ...#");

    /// From the gentlest to the fiercest.
    const FACES: [Icon; 10] = [
        Icon("....... ....... ..SSS.. .SSSSS. .SkSkS. .SSSSS. ..S.S.."),
        Icon("...O... ...w... .IIIII. .IkIkI. .IIIII. .IwwwI. ..I.I.."),
        Icon("....... O.....O OOOOOOO OkwOkwO OOOOOOO OOkkkOO .OOOOO."),
        Icon(".w...w. .JJJJJ. JJJJJJJ JwkJwkJ JJJJJJJ .JwJwJ. .JJJJJ."),
        Icon("L..w..L LL.L.LL LLLLLLL LkwkwkL LLLLLLL .LLkLL. ..LLL.."),
        Icon("..TTT.. .TTTTT. TTwwwTT TTwkwTT TTwwwTT TTTTTTT T.T.T.T"),
        Icon("I..I..I IGGGGGI GGGGGGG GIIIIIG GGGGGGG GkGkGkG .GGGGG."),
        Icon("w.....w ww...ww .ZZZZZ. ZOkZkOZ ZZZZZZZ ZwkwkwZ .ZZZZZ."),
        Icon(".wwwww. wwwwwww wZkwkZw wkkwkkw wwwkwww .wwwww. .w.w.w."),
        Icon("O.O.O.O OOOOOOO TTTTTTT TZwTwZT TTTTTTT TwwwwwT .TwTwT."),
    ];

    pub fn of_bot(level: Level) -> Icon {
        Icon::FACES[usize::from(level.number()) - 1]
    }

    pub fn of_opener(opener: Opener) -> Icon {
        Icon(opener.picture)
    }

    /// As large as whole pixels allow, in the middle of `area`.
    pub fn paint(self, painter: &Painter, area: Rect, ink: Color32) {
        let rows = self.0.split_whitespace();
        let shape =
            vec2(rows.clone().next().map_or(0, str::len) as f32, rows.clone().count() as f32);
        let scale = painter.pixels_per_point();
        let pixels = ((area.size() / shape).min_elem() * scale).floor().max(1.0);
        let (side, gap) =
            (pixels / scale, if pixels >= 6.0 { (pixels / 10.0).ceil() / scale } else { 0.0 });
        let corner = ((area.center() - side * shape / 2.0) * scale).round() / scale;
        let mut mesh = Mesh::default();
        for (y, row) in rows.enumerate() {
            for (x, letter) in row.chars().enumerate() {
                let colour = match letter {
                    '.' => continue,
                    '#' => ink,
                    'w' => TEXT,
                    'k' => NIGHT,
                    letter => Blocks::OURS
                        .colour(Kind::from_letter(letter).map_or(Cell::Garbage, Cell::Piece)),
                };
                let cell = Rect::from_min_size(
                    corner + side * vec2(x as f32, y as f32),
                    Vec2::splat(side - gap),
                );
                mesh.add_colored_rect(cell, colour);
            }
        }
        painter.add(mesh);
    }
}
