//! A well for warming up and trying settings in. It is no game: nothing is scored, sent or kept.

use downstack_engine::replay::{Participant, Recorder, Setup};
use downstack_engine::{
    Entrant, Handling, Input, Mode, Preset, Seed, Step, TICKS_PER_SECOND, Tick,
};
use downstack_protocol::{BoardView, RoundInfo};
use egui::Rect;

use super::boards::present;
use crate::app::App;
use crate::controls::Event;
use crate::draw::{Scene, Stage};
use crate::frame::Frame;

/// After this long out of sight it starts afresh, instead of catching up.
const LONGEST_GAP_SECONDS: f64 = 5.0;

#[derive(Default)]
pub struct PracticeWell(Option<Run>);

struct Run {
    recorder: Recorder,
    stage: Stage,
    began: f64,
}

impl Run {
    fn new(handling: Handling, time: f64) -> Run {
        let (preset, mode) = (Preset::Modern, Mode::Practice);
        let seat = Participant {
            entrant: Entrant { handling, ..Entrant::default() },
            ..Participant::default()
        };
        let setup = Setup {
            preset,
            mode,
            rules: mode.applied_to(preset.rules()),
            seed: Seed(time.to_bits().into()),
            seats: vec![seat],
        };
        Run { recorder: Recorder::new(setup), stage: Stage::default(), began: time }
    }
}

impl PracticeWell {
    pub fn show(
        &mut self,
        app: &mut App,
        frame: &mut Frame,
        area: Rect,
        has_keys: bool,
        caption: &str,
    ) {
        self.0.take_if(|run| {
            run.recorder.setup().seats[0].entrant.handling != app.settings.handling
                || run.recorder.is_full()
                || app.time
                    > run.began
                        + f64::from(run.recorder.round().tick() / TICKS_PER_SECOND)
                        + LONGEST_GAP_SECONDS
        });
        let Run { recorder, stage, began } =
            self.0.get_or_insert_with(|| Run::new(app.settings.handling, app.time));
        let due = ((app.time - *began) * f64::from(TICKS_PER_SECOND)) as Tick;
        while recorder.round().tick() < due
            && !recorder.is_full()
            && recorder.apply(0, Step::Run(1)).and_then(|()| recorder.close_tick()).is_ok()
        {
        }
        let rules = *recorder.round().rules();
        let inputs = frame.events.iter().filter_map(|event| match *event {
            Event::Down(action) if has_keys => action.key(&rules).map(Input::Press),
            Event::Up(action) => action.key(&rules).map(Input::Release),
            _ => None,
        });
        inputs.for_each(|input| _ = recorder.apply(0, Step::Input(input)));

        let mut info = RoundInfo::of(recorder.setup());
        info.seats[0].name = caption.into();
        let boards = [BoardView::of(recorder.setup(), recorder.round(), 0)];
        present(
            stage,
            app,
            frame,
            area,
            &Scene {
                info: &info,
                boards: &boards,
                tick: due,
                me: Some(boards[0].player),
                room: None,
                provisional: &[],
                over: None,
            },
        );
    }
}
