// When the game runs a frame.

const frames = (() => {
  // Chromium puts keys and frames before other tasks, so fast play on a slow machine would keep
  // socket events waiting for ever. This replaces miniquad's loop with one that sends itself an
  // ordinary task, and asks for no more frames while the previous frame's is still waiting.
  const tasks = new MessageChannel();
  let [isRunning, isTaskWaiting, isFrameOwed] = [false, false, false];

  let tellOfCrash = () => {};
  const onCrash = (listener) => (tellOfCrash = listener);

  function runFrame() {
    // A frame that throws leaves the game's memory in no state to go on.
    isRunning = false;
    try {
      wasm_exports.frame();
    } catch (error) {
      tellOfCrash(error);
      throw error;
    }
    isRunning = true;
  }

  window.animation = () => {
    runFrame();
    if (isTaskWaiting) {
      isFrameOwed = true;
    } else {
      isTaskWaiting = true;
      tasks.port2.postMessage(null);
      requestAnimationFrame(animation);
    }
  };
  tasks.port1.onmessage = () => {
    if (isFrameOwed) requestAnimationFrame(animation);
    [isTaskWaiting, isFrameOwed] = [false, false];
  };

  // A hidden tab gets no animation frames. It runs frames that draw nothing, to stay connected and
  // to hear of a match. The timer is a worker's, because a hidden page's own run once a minute.
  function runIfHidden() {
    if (document.hidden && isRunning) runFrame();
  }
  const timer = new Blob(["setInterval(() => postMessage(null), 250)"], { type: "text/javascript" });
  new Worker(URL.createObjectURL(timer)).onmessage = runIfHidden;

  return { onCrash, runIfHidden };
})();
