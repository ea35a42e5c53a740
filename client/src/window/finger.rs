//! One finger as egui's pointer. Nothing is pressed until it is clear that the finger is not
//! scrolling, or a swipe that began on a slider would move the slider.

use egui::{Pos2, Vec2};

/// Points that a finger may move and still be a tap.
const SLOP: f32 = 10.0;
/// Of a flick's speed, what is left after each frame.
const GLIDE: f32 = 0.93;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Point(Pos2),
    Press(Pos2),
    Release(Pos2),
    Scroll(f32),
}

#[derive(Clone, Copy)]
enum Touch {
    Undecided(Pos2),
    Dragging,
    Scrolling(Pos2),
}

#[derive(Default)]
pub struct Finger {
    touch: Option<(u64, Touch)>,
    /// Pixels scrolled in this frame, and in the last.
    moved: f32,
    speed: f32,
}

impl Finger {
    pub fn down(&mut self, id: u64, at: Pos2) -> Vec<Gesture> {
        if self.touch.is_some() {
            return Vec::new();
        }
        // A touch that stops a glide is not a tap.
        let touch = if self.speed == 0.0 { Touch::Undecided(at) } else { Touch::Scrolling(at) };
        self.touch = Some((id, touch));
        self.speed = 0.0;
        vec![Gesture::Point(at)]
    }

    /// As [`Finger::down`], where a stroke in any direction is a drag.
    pub fn start_dragging(&mut self, id: u64, at: Pos2) -> Vec<Gesture> {
        if self.touch.is_some() {
            return Vec::new();
        }
        self.touch = Some((id, Touch::Dragging));
        self.speed = 0.0;
        vec![Gesture::Point(at), Gesture::Press(at)]
    }

    pub fn moved(&mut self, id: u64, to: Pos2, pixels_per_point: f32) -> Vec<Gesture> {
        let Some((_, touch)) = self.touch.as_mut().filter(|touch| touch.0 == id) else {
            return Vec::new();
        };
        let is_sideways = |way: Vec2| way.x.abs() > way.y.abs();
        match *touch {
            Touch::Undecided(from) if from.distance(to) < SLOP * pixels_per_point => Vec::new(),
            Touch::Undecided(from) if is_sideways(to - from) => {
                *touch = Touch::Dragging;
                vec![Gesture::Press(from), Gesture::Point(to)]
            }
            Touch::Dragging => vec![Gesture::Point(to)],
            Touch::Undecided(from) | Touch::Scrolling(from) => {
                *touch = Touch::Scrolling(to);
                self.moved += to.y - from.y;
                vec![Gesture::Scroll(to.y - from.y)]
            }
        }
    }

    pub fn up(&mut self, id: u64, at: Pos2) -> Vec<Gesture> {
        match self.touch.take_if(|touch| touch.0 == id) {
            Some((_, Touch::Undecided(from))) => vec![Gesture::Press(from), Gesture::Release(from)],
            Some((_, Touch::Dragging)) => vec![Gesture::Release(at)],
            Some((_, Touch::Scrolling(_))) | None => Vec::new(),
        }
    }

    /// Once a frame, after its events.
    pub fn glide(&mut self) -> Option<Gesture> {
        let moved = std::mem::take(&mut self.moved);
        if self.touch.is_some() || moved != 0.0 {
            self.speed = moved;
            return None;
        }
        self.speed = if self.speed.abs() < 2.0 { 0.0 } else { self.speed * GLIDE };
        (self.speed != 0.0).then_some(Gesture::Scroll(self.speed))
    }
}

#[cfg(test)]
mod tests {
    use Gesture::*;
    use egui::pos2;

    use super::*;

    const START: Pos2 = pos2(100.0, 100.0);

    fn stroke(finger: &mut Finger, to: Pos2) -> Vec<Gesture> {
        [finger.down(1, START), finger.moved(1, to, 1.0), finger.up(1, to)].concat()
    }

    #[test]
    fn a_shaky_tap_clicks_and_a_sideways_stroke_drags() {
        let tap = stroke(&mut Finger::default(), pos2(103.0, 104.0));
        assert_eq!(tap, [Point(START), Press(START), Release(START)]);
        let end = pos2(150.0, 110.0);
        assert_eq!(
            stroke(&mut Finger::default(), end),
            [Point(START), Press(START), Point(end), Release(end)]
        );
    }

    #[test]
    fn a_swipe_presses_nothing_and_glides_to_a_stop() {
        let mut finger = Finger::default();
        assert_eq!(stroke(&mut finger, pos2(105.0, 60.0)), [Point(START), Scroll(-40.0)]);
        let glide: Vec<_> = (0..100).map(|_| finger.glide()).collect();
        assert_eq!((glide[1], glide[99]), (Some(Scroll(-40.0 * GLIDE)), None));
    }
}
