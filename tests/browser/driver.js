// Drives a headless browser for tests/tests/browser: a JSON array of a command and its arguments
// comes in on each line, and an answer goes out. The arguments are the browser and its profile's folder.

import { execSync } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import * as webkit from "./webkit.js";

const [kind, userDataDir] = process.argv.slice(2);
const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 90_000);
const find = (command) => execSync(`command -v ${command}`).toString().trim();
const options = {
  chromium: () => ({
    executablePath: process.env.CHROMIUM ?? find("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--disable-component-update",
      "--enable-unsafe-swiftshader", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  }),
  // Headless Firefox has no WebGL, so it needs a display.
  firefox: () => ({
    browser: "firefox",
    headless: false,
    executablePath: process.env.FIREFOX ?? find("firefox-esr || command -v firefox"),
    extraPrefsFirefox: { "webgl.force-enabled": true, "network.proxy.type": 0 },
  }),
}[kind]?.();
const launch = () =>
  kind === "webkit" ? webkit.launch(userDataDir) : puppeteer.launch({ ...options, userDataDir, protocolTimeout: 2 * TIMEOUT_MS });

let browser = await launch();
let [tabs, page, isPhone, firstScript] = [[], null, false, null];
const errors = [];

async function until(what, check) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(50)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

const loaded = () => page.waitForSelector("#loading", { hidden: true, timeout: TIMEOUT_MS }).then(() => "");
const readScreen = () => page.evaluate(() => readScreen());
const field = (label) => page.waitForSelector(`input[aria-label="${label}"]`, { timeout: TIMEOUT_MS });
const point = (x, y) => (isPhone ? commands.touch([[0, x, y], [20, x, y]]) : page.mouse.click(x, y));

async function findText(isWanted, what) {
  let screen = [];
  const look = async () => (screen = await readScreen()).find(({ text }) => isWanted(text));
  return until(what, look).catch((error) => {
    throw new Error(`${error.message} among ${JSON.stringify(screen.map(({ text }) => text))}`);
  });
}

async function open(url, viewport) {
  page = await browser.newPage();
  tabs.push(page);
  isPhone = Boolean(viewport.hasTouch);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport(viewport);
  if (firstScript) await page.evaluateOnNewDocument(firstScript);
  await page.goto(url);
  await loaded();
}

// With or without a key's name after it. A screen's first frame may still move it.
function placeOf(label) {
  const find = () => findText((shown) => shown === label || shown.startsWith(`${label} (`), label);
  return find().then(find).then(find);
}

const commands = {
  // It runs before the page's own, in the tabs that are opened from now on.
  beforeEachPage: (script) => void (firstScript = script),
  tab: (url, width = 800, height = 600) => open(url, { width, height }),
  phone: (url, width = 390, height = 664, deviceScaleFactor = 1) =>
    open(url, { width, height, deviceScaleFactor, hasTouch: true, isMobile: true }),
  // Each file fails until the page has said so. Returns what it said.
  tabThatFails: async (url, names) => {
    page = await browser.newPage();
    const [said, failing] = [[], [...names]];
    let failures = 0;
    await page.setRequestInterception(true);
    page.on("request", (request) => {
      const fails = failing.some((name) => request.url().endsWith(name));
      if (request.url().endsWith(failing[0])) failures++;
      return fails ? request.abort() : request.continue();
    });
    await page.goto(url);
    for (; failing.length > 0; failing.shift(), failures = 0) {
      await until("a second try", () => failures > 1);
      said.push(await page.$eval("#status", (status) => status.textContent));
    }
    return loaded().then(() => said);
  },
  // From 0, in the order that they were opened.
  switch: (index) => (page = tabs[index]).bringToFront(),
  reload: () => page.reload().then(loaded),
  reloadBy: (script) => Promise.all([page.waitForNavigation(), page.evaluate(script)]).then(loaded),
  // It does not wait for the game.
  visit: (url) => page.goto(url).then(() => ""),
  until: (script) => until(script, () => page.evaluate(script).catch(() => false)),
  // It gets no chance to tidy up, and starts again on the same profile.
  kill: async () => {
    const gone = new Promise((resolve) => browser.process().once("exit", resolve));
    process.kill(-browser.process().pid, "SIGKILL");
    await gone;
    [browser, tabs] = [await launch(), []];
  },
  see: (text) => findText((shown) => shown.includes(text), text).then((found) => found.text),
  click: (label) => placeOf(label).then(({ x, y }) => point(x, y)),
  clickAt: point,
  // One finger's path, as [milliseconds, x, y]. Each event is given its time, so that the machine's
  // speed plays no part.
  touch: async (path) => {
    const session = await page.createCDPSession();
    const start = Date.now() - path.at(-1)[0];
    const send = (type, [ms, x, y]) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [{ x, y }], timestamp: (start + ms) / 1000 });
    const moves = path.slice(1).map((place) => ["touchMove", place]);
    await Promise.all([["touchStart", path[0]], ...moves, ["touchEnd", path.at(-1)]].map((event) => send(...event)));
  },
  // Chromium's own protocol.
  devTools: async (method, values) => (await page.createCDPSession()).send(method, values),
  focus: async (label) => {
    const { x, y, width, height } = await field(label).then(readScreen).then(() => field(label)).then((it) => it.boundingBox());
    await point(x + width / 2, y + height / 2);
    await commands.focused(label);
  },
  focused: (label) =>
    until(`the focus in ${label}`, () => page.evaluate((it) => document.activeElement.ariaLabel === it, label)),
  swipe: async (x, fromY, toY) => {
    const finger = await page.touchscreen.touchStart(x, fromY);
    for (let step = 1; step <= 4; step++) await finger.move(x, fromY + ((toY - fromY) * step) / 4);
    await finger.end();
  },
  type: (text) => page.keyboard.type(text),
  press: (key) => page.keyboard.press(key),
  // Until the page closes. Two hands, so that a key is always on its way.
  hammer: (key) => {
    const hand = () => page.keyboard.press(key).then(hand, () => {});
    hand();
    hand();
  },
  choose: async (label, path) => {
    if (page.chooseFileAt) return placeOf(label).then(({ x, y }) => page.chooseFileAt(x, y, path));
    const [chooser] = await Promise.all([page.waitForFileChooser(), commands.click(label)]);
    await chooser.accept([path]);
  },
  // In the present tab, or another by its number.
  evaluate: (script, index) => (tabs[index] ?? page).evaluate(script),
  screenshot: (path) => page.screenshot({ path }).then(() => ""),
  errors: () => page.errors?.() ?? errors,
  quit: () => browser.close(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  const answer = await Promise.resolve().then(() => commands[name](...values)).then(
    (value) => ({ value: value ?? null }),
    (error) => ({ error: error.message }),
  );
  console.log(JSON.stringify(answer));
}
if (browser.connected) await browser.close();
