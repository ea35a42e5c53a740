// Browsers allow sound only after a key or a touch.

const sound = (() => {
  let audio = null;
  const sounds = [];
  for (const gesture of ["keydown", "pointerdown", "touchend"]) {
    addEventListener(gesture, () => (audio ??= new AudioContext()).resume().catch(() => {}), true);
  }

  function add(sampleRate, bytes) {
    const samples = new Float32Array(bytes.slice().buffer);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    return sounds.push(buffer) - 1;
  }

  function play(index, gain) {
    if (audio?.state !== "running") return;
    const source = new AudioBufferSourceNode(audio, { buffer: sounds[index] });
    source.connect(new GainNode(audio, { gain })).connect(audio.destination);
    source.start();
  }

  return { add, play };
})();
