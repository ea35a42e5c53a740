// Fetches a translation when it is first wanted. The server has put the page in the reader's language.

const languages = (() => {
  const root = document.documentElement;
  const sources = new Map();

  async function load(tag) {
    if (tag === "en" || sources.has(tag)) return;
    sources.set(tag, null);
    sources.set(tag, await (await download(`locales/${tag}.ftl`)).text());
  }

  // Null until it is here.
  function source(tag) {
    load(tag);
    return sources.get(tag);
  }

  // The cookie tells the server's pages, and this one on its next load.
  function use(tag, isChosen) {
    if (root.lang !== tag) navigator.serviceWorker?.ready.then((it) => it.active.postMessage(tag));
    root.lang = tag;
    document.cookie = `downstack-language=${tag}; Max-Age=${isChosen ? 400 * 86400 : 0}; SameSite=Lax`;
  }

  return { loaded: load(root.lang), source, use };
})();
