// The page's side of client/src/platform/web.rs. It runs after miniquad's scripts.

(() => {
  const element = (id) => document.getElementById(id);

  // Storage can be switched off, and then even looking at it throws.
  function attempt(action, otherwise) {
    try {
      return action();
    } catch {
      return otherwise;
    }
  }

  // Each tab claims a numbered set of accounts, so that two tabs can play each other. A reload
  // takes its own number back, also after a crash has left it claimed; a duplicated tab remembers
  // the number too, and must not. A hidden tab's timers run once a minute, hence the long expiry.
  const CLAIM_LASTS_MS = 150_000;
  function claimProfile() {
    const key = (number) => `downstack/claim-${number}`;
    const isFree = (number) => Date.now() - Number(localStorage.getItem(key(number))) > CLAIM_LASTS_MS;
    let number = Number(sessionStorage.getItem("downstack/profile"));
    const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
    if (!number || !(isReload || isFree(number))) {
      for (number = 1; !isFree(number); number++);
    }
    sessionStorage.setItem("downstack/profile", number);
    const renew = () => localStorage.setItem(key(number), Date.now());
    renew();
    setInterval(renew, 10_000);
    addEventListener("pageshow", renew);
    addEventListener("pagehide", () => localStorage.removeItem(key(number)));
    return number;
  }

  // A hidden tab draws no frames, so nothing reads these. Past the limit the socket is closed, and
  // the game resumes from a fresh snapshot when the tab comes back.
  const MAX_UNREAD = 1200;
  const connections = new Map();
  function open(id, number, url) {
    if (!connections.has(id)) connections.set(id, { sockets: new Map(), events: [] });
    const connection = connections.get(id);
    const socket = new WebSocket(url);
    connection.sockets.set(number, socket);
    socket.onopen = () => connection.events.push({ socket: number, kind: "open" });
    socket.onclose = () => {
      connection.sockets.delete(number);
      connection.events.push({ socket: number, kind: "closed" });
    };
    socket.onmessage = ({ data }) => {
      if (connection.events.push({ socket: number, kind: "text", text: data }) > MAX_UNREAD) socket.close();
    };
  }
  const socketOf = (id, number) => connections.get(id)?.sockets.get(number);

  // Chromium puts keys and frames before other tasks, so fast play on a slow machine would keep
  // socket events waiting for ever. This replaces miniquad's loop with one that sends itself an
  // ordinary task, and asks for no more frames while the previous frame's is still waiting.
  const tasks = new MessageChannel();
  let [isTaskWaiting, isFrameOwed] = [false, false];
  window.animation = () => {
    wasm_exports.frame();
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

  // Browsers allow sound only after a key or a touch.
  let audio = null;
  const sounds = [];
  for (const gesture of ["keydown", "pointerdown", "touchend"]) {
    addEventListener(gesture, () => attempt(() => (audio ??= new AudioContext()).resume()), true);
  }
  function play(index, gain) {
    if (audio?.state !== "running") return;
    const source = new AudioBufferSourceNode(audio, { buffer: sounds[index] });
    source.connect(new GainNode(audio, { gain })).connect(audio.destination);
    source.start();
  }

  // navigator.clipboard needs https, which a server on a local network does not have.
  function copy(text) {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    if (navigator.clipboard) return void navigator.clipboard.writeText(text).catch(() => prompt("Copy this", text));
    addEventListener("copy", fill, true);
    if (!document.execCommand("copy")) prompt("Copy this", text);
    removeEventListener("copy", fill, true);
  }

  // Text crosses as UTF-8 bytes, so that the browser's own codec does the converting.
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const take = (handle) => decoder.decode(consume_js_object(handle));
  const give = (text) => (text === null ? -1 : js_object(encoder.encode(text)));

  const functions = {
    page_address: () => give(location.href),
    page_set_query: (query) => history.replaceState(null, "", location.pathname + take(query)),
    page_profile: () => attempt(claimProfile, 1),
    page_now: () => performance.now(),
    page_ready: () => {
      element("loading").hidden = true;
      element("glcanvas").focus();
    },
    page_report: (line) => console.warn(take(line)),
    page_crashed: (line) => fail(`The game stopped: ${take(line)}`),
    page_has_only_touch: () => matchMedia("(pointer: coarse)").matches,
    page_prompt: (label, value) => give(prompt(take(label), take(value))),
    page_read: (name) => give(attempt(() => localStorage.getItem(`downstack/${take(name)}`), null)),
    page_write: (name, text) => attempt(() => !localStorage.setItem(`downstack/${take(name)}`, take(text)), false),
    page_copy: (text) => copy(take(text)),
    page_download: (name, bytes) => {
      const href = URL.createObjectURL(new Blob([consume_js_object(bytes)]));
      Object.assign(document.createElement("a"), { href, download: take(name) }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    page_add_sound: (sampleRate, bytes) => {
      const samples = new Float32Array(consume_js_object(bytes).slice().buffer);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      return sounds.push(buffer) - 1;
    },
    page_play: play,
    page_open: (id, number, url) => open(id, number, take(url)),
    page_send: (id, number, handle) => {
      const [socket, text] = [socketOf(id, number), take(handle)];
      if (socket?.readyState === WebSocket.OPEN) socket.send(text);
    },
    page_close: (id, number) => socketOf(id, number)?.close(),
    page_hang_up: (id) => {
      connections.get(id)?.sockets.forEach((socket) => socket.close());
      connections.delete(id);
    },
    // As "kind socket text".
    page_next_event: (id) => {
      const event = connections.get(id)?.events.shift();
      return give(event ? `${event.kind} ${event.socket} ${event.text ?? ""}` : null);
    },
  };

  function fail(message) {
    console.error(message);
    element("loading").hidden = false;
    element("progress").hidden = true;
    element("status").textContent = `${message} Reload the page to try again.`;
  }

  async function start() {
    const response = await fetch("downstack.wasm");
    if (!response.ok) throw new Error(`the server said ${response.status}`);
    const [reader, parts] = [response.body.getReader(), []];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      element("progress").value += part.value.length;
    }
    miniquad_add_plugin({ register_plugin: (imports) => Object.assign(imports.env, functions) });
    load(URL.createObjectURL(new Blob(parts, { type: "application/wasm" })));
  }
  start().catch((error) => fail(`The game did not load: ${error.message}.`));
})();
