//! Sound output, where the build has it. No device means silence.

pub use output::Speaker;

#[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "sound")))]
mod output {
    use std::collections::HashMap;
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;
    use std::sync::atomic::Ordering::Relaxed;
    use std::sync::mpsc::{SyncSender, sync_channel};
    use std::time::{Duration, Instant};

    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    use cpal::{BufferSize, DeviceId, Stream, StreamConfig};

    use crate::sound::{SAMPLE_RATE, Sound, samples};

    /// About 11 ms. A system's own choice can be long enough to hear as lag.
    const SHORT_BUFFER: BufferSize = BufferSize::Fixed(512);
    const CHECK_DEVICE_EVERY: Duration = Duration::from_secs(2);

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

    struct Output {
        _stream: Stream,
        voices: SyncSender<Voice>,
        device: Option<DeviceId>,
        has_failed: Arc<AtomicBool>,
    }

    pub struct Speaker {
        made: HashMap<Sound, Arc<[f32]>>,
        output: Option<Output>,
        checked_at: Instant,
    }

    impl Speaker {
        pub fn open() -> Speaker {
            Speaker { made: HashMap::new(), output: open_default(), checked_at: Instant::now() }
        }

        pub fn play(&mut self, sound: Sound, gain: f32) {
            if self.checked_at.elapsed() >= CHECK_DEVICE_EVERY {
                self.follow_default_device();
            }
            if let Some(output) = &self.output {
                let samples =
                    self.made.entry(sound).or_insert_with(|| samples(sound).into()).clone();
                _ = output.voices.try_send(Voice { samples, position: 0.0, gain });
            }
        }

        /// cpal stays with the device that it opened, also when headphones come or go.
        fn follow_default_device(&mut self) {
            self.checked_at = Instant::now();
            let default = cpal::default_host().default_output_device().and_then(|it| it.id().ok());
            let is_current = |it: &Output| it.device == default && !it.has_failed.load(Relaxed);
            if !self.output.as_ref().is_some_and(is_current) {
                self.output = None;
                self.output = open_default();
            }
        }
    }

    fn open_default() -> Option<Output> {
        // ALSA writes pages to stderr when there is no device, unless it is given somewhere else.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        start(SHORT_BUFFER).or_else(|| start(BufferSize::Default))
    }

    fn start(buffer_size: BufferSize) -> Option<Output> {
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
        let has_failed = Arc::new(AtomicBool::new(false));
        let failure = has_failed.clone();
        let on_error = move |error: cpal::Error| {
            failure.fetch_or(error.kind() != cpal::ErrorKind::Xrun, Relaxed);
        };
        let stream = device.build_output_stream(config, mix, on_error, None).ok()?;
        stream.play().ok()?;
        Some(Output { _stream: stream, voices, device: device.id().ok(), has_failed })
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
