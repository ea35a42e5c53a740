//! Sound output, where the build has it. No device means silence.

pub use output::Speaker;

#[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "sound")))]
mod output {
    use std::collections::HashMap;
    use std::sync::Arc;
    use std::sync::mpsc::{SyncSender, sync_channel};

    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    use cpal::{BufferSize, Stream, StreamConfig};

    use crate::sound::{SAMPLE_RATE, Sound, samples};

    /// About 11 ms. A system's own choice can be long enough to hear as lag.
    const SHORT_BUFFER: BufferSize = BufferSize::Fixed(512);

    struct Voice {
        samples: Arc<[f32]>,
        /// In samples; the device's rate need not be ours.
        position: f32,
        gain: f32,
    }

    impl Voice {
        fn next(&mut self, step: f32) -> f32 {
            let (index, between) = (self.position as usize, self.position.fract());
            self.position += step;
            self.samples
                .get(index..index + 2)
                .map_or(0.0, |pair| self.gain * (pair[0] + between * (pair[1] - pair[0])))
        }
    }

    pub struct Speaker {
        made: HashMap<Sound, Arc<[f32]>>,
        output: Option<(Stream, SyncSender<Voice>)>,
    }

    impl Speaker {
        pub fn open() -> Speaker {
            // ALSA writes pages to stderr when there is no device, unless it is given somewhere else.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            Speaker {
                made: HashMap::new(),
                output: start(SHORT_BUFFER).or_else(|| start(BufferSize::Default)),
            }
        }

        pub fn play(&mut self, sound: Sound, gain: f32) {
            if let Some((_, voices)) = &self.output {
                let samples =
                    self.made.entry(sound).or_insert_with(|| samples(sound).into()).clone();
                _ = voices.try_send(Voice { samples, position: 0.0, gain });
            }
        }
    }

    fn start(buffer_size: BufferSize) -> Option<(Stream, SyncSender<Voice>)> {
        let device = cpal::default_host().default_output_device()?;
        let config = StreamConfig { buffer_size, ..device.default_output_config().ok()?.config() };
        let (channels, step) =
            (usize::from(config.channels), SAMPLE_RATE as f32 / config.sample_rate as f32);
        let (voices, new_voices) = sync_channel(32);
        let mut playing: Vec<Voice> = Vec::new();
        let mix = move |buffer: &mut [f32], _: &_| {
            playing.extend(new_voices.try_iter());
            for frame in buffer.chunks_mut(channels) {
                frame.fill(playing.iter_mut().map(|voice| voice.next(step)).sum::<f32>().tanh());
            }
            playing.retain(|voice| (voice.position as usize) < voice.samples.len());
        };
        let stream = device.build_output_stream(config, mix, |_| {}, None).ok()?;
        stream.play().ok().map(|()| (stream, voices))
    }
}

#[cfg(not(any(windows, target_os = "macos", all(target_os = "linux", feature = "sound"))))]
mod output {
    pub struct Speaker;

    impl Speaker {
        pub fn open() -> Speaker {
            Speaker
        }

        pub fn play(&mut self, _: crate::sound::Sound, _: f32) {}
    }
}
