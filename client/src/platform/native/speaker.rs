//! Sound output, where the build has it. No device means silence.

pub use output::Speaker;

#[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "sound")))]
mod output {
    use std::collections::HashMap;
    use std::sync::Arc;
    use std::sync::mpsc::{SyncSender, sync_channel};

    use crate::sound::{SAMPLE_RATE, Sound, samples};

    /// About 12 ms.
    const BUFFER_SAMPLES: usize = 512;
    const CHANNELS: usize = 2;

    struct Voice {
        samples: Arc<[f32]>,
        played: usize,
        gain: f32,
    }

    pub struct Speaker {
        made: HashMap<Sound, Arc<[f32]>>,
        voices: SyncSender<Voice>,
        device: Option<tinyaudio::OutputDevice>,
    }

    impl Speaker {
        pub fn open() -> Speaker {
            // ALSA writes pages to stderr when there is no device, unless it is given somewhere else.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            let (voices, new_voices) = sync_channel(32);
            let mut playing: Vec<Voice> = Vec::new();
            let mix = move |buffer: &mut [f32]| {
                playing.extend(new_voices.try_iter());
                for frame in buffer.chunks_mut(CHANNELS) {
                    let next = |voice: &mut Voice| {
                        voice.played += 1;
                        voice
                            .samples
                            .get(voice.played - 1)
                            .map_or(0.0, |sample| sample * voice.gain)
                    };
                    frame.fill(playing.iter_mut().map(next).sum::<f32>().tanh());
                }
                playing.retain(|voice| voice.played < voice.samples.len());
            };
            let format = tinyaudio::OutputDeviceParameters {
                sample_rate: SAMPLE_RATE,
                channels_count: CHANNELS,
                channel_sample_count: BUFFER_SAMPLES,
            };
            Speaker {
                made: HashMap::new(),
                voices,
                device: tinyaudio::run_output_device(format, mix).ok(),
            }
        }

        pub fn play(&mut self, sound: Sound, gain: f32) {
            if self.device.is_some() {
                let samples =
                    self.made.entry(sound).or_insert_with(|| samples(sound).into()).clone();
                _ = self.voices.try_send(Voice { samples, played: 0, gain });
            }
        }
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
