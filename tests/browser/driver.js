// Drives headless Chromium for tests/tests/browser.rs: a command a line in, an answer a line out.

import { execSync } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--enable-unsafe-swiftshader"],
});
const desktop = await browser.newContext({ viewport: { width: 800, height: 600 } });
const errors = [];
let page;

const loaded = () => page.waitForSelector("#loading", { state: "hidden", timeout: 90_000 });

async function open(context, url) {
  page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  await loaded();
}

const commands = {
  tab: (url) => open(desktop, url),
  phone: async (url) =>
    open(await browser.newContext({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true }), url),
  reload: () => page.reload().then(loaded),
  close: () => page.close(),
  press: (key) => page.keyboard.press(key),
  touch: (x, y) => page.touchscreen.tap(Number(x), Number(y)),
  // Until the page closes. Two hands, so that a key is always on its way.
  hammer: (key) => {
    const hand = () => page.keyboard.press(key).then(hand, () => {});
    hand();
    hand();
  },
  // Each of the game's frames takes as long as on an old laptop.
  slow: () => page.evaluate(() => {
    const game = wasm_exports;
    const frame = () => {
      game.frame();
      for (const until = performance.now() + 30; performance.now() < until;);
    };
    wasm_exports = { ...game, frame };
  }),
  // A tab that crashes gets no chance to tidy up.
  crash: () => page.evaluate(() => void (Storage.prototype.removeItem = () => {})),
  // A hidden tab gets no frames while its messages keep coming. Headless tabs are never hidden.
  hide: () => page.evaluate(() => {
    window.shownFrames = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => (window.heldFrame = frame, 0);
  }),
  show: () => page.evaluate(() => (window.requestAnimationFrame = window.shownFrames)(window.heldFrame) && ""),
  stored: (name) => page.evaluate((name) => JSON.stringify(localStorage.getItem(`downstack/${name}`)), name),
  scrolled: () => page.evaluate(() => scrollX + scrollY),
  screenshot: (path) => page.screenshot({ path }).then(() => ""),
  errors: () => JSON.stringify(errors),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...words] = line.split(" ");
  console.log((await commands[name](...words)) ?? "");
}
await browser.close();
