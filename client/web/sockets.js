// The game's WebSockets. Their events wait here until a frame reads them.

const sockets = (() => {
  // A frozen tab reads nothing. Past this limit its socket is closed, and the game resumes from a
  // fresh snapshot.
  const MAX_UNREAD = 1200;
  const connections = new Map();
  const encoder = new TextEncoder();
  let lastBody = null;

  function open(id, number, url, onEvent) {
    if (!connections.has(id)) connections.set(id, { dials: new Map(), events: [] });
    const { dials, events } = connections.get(id);
    const dial = { socket: null, probe: new AbortController() };
    dials.set(number, dial);
    const tell = (kind, body = new Uint8Array()) => {
      if (kind === "closed") dials.delete(number);
      if (events.push({ head: `${kind} ${number}`, body }) > MAX_UNREAD) dial.socket?.close();
      onEvent();
    };
    const connect = () => {
      if (dial.probe.signal.aborted) return tell("closed");
      dial.socket = Object.assign(new WebSocket(url), {
        binaryType: "arraybuffer",
        onopen: () => tell("open"),
        onclose: () => tell("closed"),
        onmessage: ({ data }) => (typeof data === "string" ? tell("text", encoder.encode(data)) : tell("binary", new Uint8Array(data))),
      });
    };
    // After each WebSocket that fails, Firefox holds the next one back for longer, up to a minute.
    // So none is opened until the server answers a plain request. A proxy answers 502 to 504 for it.
    fetch(".", { method: "HEAD", cache: "no-store", signal: dial.probe.signal }).then(
      ({ status, headers }) => {
        install.reloadIfOlderThan(headers.get("x-downstack-client"));
        return status >= 502 ? tell("closed") : connect();
      },
      () => tell("closed"),
    );
  }

  function send(id, number, text) {
    const socket = connections.get(id)?.dials.get(number)?.socket;
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  }

  function close(id, number) {
    const dial = connections.get(id)?.dials.get(number);
    dial?.probe.abort();
    dial?.socket?.close();
  }

  function hangUp(id) {
    connections.get(id)?.dials.forEach((_, number) => close(id, number));
    connections.delete(id);
  }

  // As "kind socket". `body` then gives its bytes.
  function nextEvent(id) {
    const event = connections.get(id)?.events.shift();
    lastBody = event?.body ?? null;
    return event?.head ?? null;
  }

  // A browser may keep a page that was left, for its Back button. Its seat must not look attended.
  addEventListener("pagehide", () => connections.forEach(({ dials }, id) => dials.forEach((_, number) => close(id, number))));

  return { open, send, close, hangUp, nextEvent, body: () => lastBody };
})();
