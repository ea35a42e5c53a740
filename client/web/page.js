// The page's side of client/src/platform/web/page.rs. It runs last, after miniquad's scripts and our others.

const element = (id) => document.getElementById(id);
const STORED = "downstack/";

// Storage can be switched off, and then even looking at it throws.
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

// navigator.clipboard needs https, which a server on a local network does not have.
function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const byCommand = () => {
    addEventListener("copy", fill, true);
    if (!document.execCommand("copy")) showForCopying(text);
    removeEventListener("copy", fill, true);
  };
  navigator.clipboard ? navigator.clipboard.writeText(text).catch(byCommand) : byCommand();
}

// prompt() would stop the frames, and so drop the connection.
function showForCopying(text) {
  element("copying").showModal();
  Object.assign(element("copied"), { value: text }).select();
}
element("copied").oncopy = (event) => event.stopPropagation();

// The whole page, so that text fields come too. iPhones have no such thing, and a browser refuses
// unless a key or a click has just asked for it.
function setFullScreen(isWanted) {
  const change = isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(() => {});
}

let hasLeftFullScreen = false;
document.addEventListener("fullscreenchange", () => (hasLeftFullScreen = !document.fullscreenElement));

// A phone takes the graphics away from a tab that it needs memory from. A reload finds the seat again.
canvas.addEventListener("webglcontextlost", () => {
  const reloadIfSeen = () => document.hidden || location.reload();
  document.addEventListener("visibilitychange", reloadIfSeen);
  reloadIfSeen();
});

// A turn of the phone moves the notch a moment after the window's own event.
new ResizeObserver(() => window.onresize?.()).observe(canvas);

// miniquad reports what a browser lacks by alerts. WebKit may lack the depth texture, which we never use.
window.alert = (message) => message.includes("WEBGL_depth_texture") || fail(pageText("stopped", message));

// English is also for those whose language we lack, so it keeps the browser's way of writing.
const timeFormatOf = (tag) => new Intl.DateTimeFormat(tag === "en" ? undefined : tag, {
  weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short",
});
let timeFormat = timeFormatOf("en");
const { timeZone = "" } = timeFormat.resolvedOptions();

// For browser tests, which find buttons by their labels: each piece of text, with its place.
const readers = [];
window.readScreen = () => new Promise((resolve) => readers.push(resolve));

// Text crosses as UTF-8 bytes, so that the browser's own codec does the converting.
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const take = (handle) => decoder.decode(consume_js_object(handle));
const takeJson = (handle) => JSON.parse(take(handle));
const giveObject = (object) => (object === null ? -1 : js_object(object));
const give = (text) => giveObject(text === null ? null : encoder.encode(text));
const giveJson = (value) => give(value === null ? null : JSON.stringify(value));

const functions = {
  sapp_set_fullscreen: setFullScreen,
  page_address: () => give(location.href),
  page_set_history: (json) => levels.show(takeJson(json)),
  // With no listener, the browser can keep the page for its Back button.
  page_set_has_changes: (hasChanges) => void (onbeforeunload = hasChanges ? (event) => event.preventDefault() : null),
  page_take_history_move: () => giveJson(levels.takeMove()),
  page_pad_buttons: () => giveJson(pads.changes()),
  page_has_pad: pads.isConnected,
  page_prefers_reduced_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  page_set_alert: (handle) => {
    const alert = take(handle);
    const name = document.querySelector("meta[property='og:title']").content;
    document.title = alert ? `● ${alert} – ${name}` : name;
  },
  page_is_hidden: () => document.hidden,
  page_has_left_full_screen: () => {
    const hasLeft = hasLeftFullScreen;
    hasLeftFullScreen = false;
    return hasLeft;
  },
  page_backed_up_key: () => give(keyCookie.key()),
  page_back_up_key: (key) => keyCookie.save(take(key)),
  page_recall: (handle) => {
    const name = take(handle);
    return give(attempt(() => sessionStorage.getItem(STORED + name), null));
  },
  page_keep: (...handles) => {
    const [name, value] = handles.map(take);
    attempt(() => sessionStorage.setItem(STORED + name, value));
  },
  page_now: () => performance.now(),
  page_local_time: (seconds) => {
    const time = new Date(1000 * seconds);
    return isNaN(time) ? give(null) : giveJson([timeFormat.format(time), Math.round(-60 * time.getTimezoneOffset()), timeZone]);
  },
  page_next_event_time: eventTimes.next,
  page_ready: () => {
    element("loading").hidden = true;
    keyboard.install();
    canvas.focus();
  },
  page_frame_built: () => {
    fields.removeUnshown();
    files.hideIfUnshown();
  },
  page_is_being_read: () => readers.length > 0,
  page_give_text: (json) => {
    const { left, top } = canvas.getBoundingClientRect();
    const texts = takeJson(json).map(([text, x, y]) => ({ text, x: left + x / devicePixelRatio, y: top + y / devicePixelRatio }));
    readers.splice(0).forEach((resolve) => resolve(texts));
  },
  page_report: (line) => console.warn(take(line)),
  page_crashed: (line) => fail(pageText("stopped", take(line))),
  page_has_only_touch: () => matchMedia("(pointer: coarse)").matches,
  page_can_vibrate: () => "vibrate" in navigator,
  page_vibrate: (ms) => void navigator.vibrate?.(ms),
  page_show_field: (json) => give(JSON.stringify(fields.show(takeJson(json)))),
  page_draw_text: (json) => giveObject(textPictures.draw(takeJson(json))),
  page_languages: () => give(document.body.dataset.languages),
  page_translation: (tag) => give(languages.source(take(tag))),
  page_set_language: (handle, isChosen) => {
    const tag = take(handle);
    timeFormat = timeFormatOf(tag);
    attempt(() => languages.use(tag, isChosen));
  },
  page_stored_names: () => {
    const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(STORED));
    return give(keys.map((key) => key.slice(STORED.length)).sort().join("\n"));
  },
  page_read: (handle) => {
    const name = take(handle);
    return give(attempt(() => localStorage.getItem(STORED + name), null));
  },
  page_write: (...handles) => {
    const [name, text] = handles.map(take);
    return attempt(() => !localStorage.setItem(STORED + name, text), false);
  },
  page_copy: (text) => copy(take(text)),
  page_open_link: (url) => void open(take(url), "_blank", "noopener,noreferrer"),
  page_download: (name, bytes) => files.download(take(name), consume_js_object(bytes)),
  page_show_file_input: (json) => files.show(takeJson(json)),
  page_choose_file: files.choose,
  page_take_file: (mostBytes) => giveObject(files.take(mostBytes)),
  page_add_sound: (sampleRate, bytes) => sound.add(sampleRate, consume_js_object(bytes)),
  page_play: sound.play,
  page_open: (id, number, url) => sockets.open(id, number, take(url), frames.runIfHidden),
  page_send: (id, number, text) => sockets.send(id, number, take(text)),
  page_close: sockets.close,
  page_hang_up: sockets.hangUp,
  page_next_event: (id) => give(sockets.nextEvent(id)),
  page_event_body: () => giveObject(sockets.body()),
};

function fail(message) {
  console.error(message);
  element("loading").hidden = false;
  element("progress").hidden = true;
  element("status").textContent = message;
}

// After a panic the game has already said why.
frames.onCrash((error) => element("loading").hidden && fail(pageText("stopped", error.message)));

// A sign-in link differs from the page's address only after the #, so it loads nothing by itself.
addEventListener("hashchange", () => location.hash && location.reload());

// For a stream view that is laid over other pictures.
document.documentElement.classList.toggle("transparent", new URLSearchParams(location.search).has("transparent"));

async function start() {
  const game = await download("downstack.wasm", (bytes) => (element("progress").value = bytes));
  if (!WebAssembly.validate(await game.arrayBuffer())) throw new Error(pageText("old"));
  await Promise.all([keyCookie.load(), languages.loaded]);
  miniquad_add_plugin({ register_plugin: (imports) => Object.assign(imports.env, functions) });
  load(URL.createObjectURL(new Blob([game], { type: "application/wasm" })));
}
start().catch((error) => fail(pageText("failed", error.message)));
