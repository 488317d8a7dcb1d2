// Runs tests in headless Chromium and Firefox. CHROMIUM and FIREFOX name the browsers if they are not on
// the PATH, and BROWSERS picks among them and WebKit, which webkit.js runs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, before, describe } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

export const PHONE = { width: 390, height: 720 };
export const SIDEWAYS = { width: 720, height: 340 };
export const DESKTOP = { width: 1280, height: 800 };

/** No text that is shown may be smaller, in pixels. */
export const LEAST_TEXT = 11;

const KNOWN = ["chromium", "firefox", "webkit"];

export const CHOSEN = process.env.BROWSERS?.split(" ") ?? KNOWN;
for (const name of CHOSEN) {
  assert.ok(KNOWN.includes(name), `BROWSERS has "${name}", which is none of ${KNOWN.join(", ")}`);
}

export function onPath(...names) {
  const path = spawnSync("which", names, { encoding: "utf8" }).stdout.split("\n")[0];
  assert.ok(path, `${names[0]} is not installed`);
  return path;
}

const launchOptions = {
  chromium: () => ({
    executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  }),
  firefox: () => ({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
  }),
};

export const launch = (name) => puppeteer.launch(launchOptions[name]());

/**
 * Defines a suite for each browser. `define` gets the browser's name, and a function that opens a tab with
 * storage of its own. A test fails if its page raises an error, opens a dialog or fetches anything from
 * outside `site`, the address of a hosted app.
 */
export function inEachBrowser(define) {
  for (const name of CHOSEN.filter((name) => name in launchOptions)) {
    describe(name, () => {
      let browser;
      before(async () => (browser = await launch(name)));
      after(() => browser?.close());
      define(name, async (test, viewport = DESKTOP, site = undefined) => {
        const context = await browser.createBrowserContext();
        const page = await context.newPage();
        const faults = [];
        page.on("pageerror", (error) => faults.push(String(error)));
        page.on("dialog", (dialog) => faults.push(dialog.message()));
        const isOwn = (url) => /^(file|data|blob):/.test(url) || (site && url.startsWith(site));
        page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
        test.after(() => context.close().then(() => assert.deepEqual(faults, [])));
        await page.setViewport(viewport);
        return page;
      });
    });
  }
}

export const textOf = (page, selector) => page.$eval(selector, (found) => found.textContent);

/** The app takes a quicker press on what has replaced the last button for a slip of the finger. */
const DOUBLE_TAP_MS = 500;
const lastPresses = new WeakMap();

/** Clicks the button in view that has this text, label or heading. */
export async function press(page, name) {
  const isIt = (name) =>
    [...document.querySelectorAll("button")].find(
      (button) =>
        (button.ariaLabel ?? (button.querySelector("strong") ?? button).textContent.trim()) ===
          name &&
        button.checkVisibility() &&
        !button.disabled,
    );
  const button = await page.waitForFunction(isIt, { timeout: 10_000 }, name);
  await button.evaluate((found) => found.scrollIntoView({ block: "nearest", inline: "nearest" }));
  const point = await button.clickablePoint();
  const last = lastPresses.get(page);
  const isOnTheLast = last && Math.hypot(point.x - last.point.x, point.y - last.point.y) < 10;
  if (isOnTheLast && last.name !== name) await sleep(DOUBLE_TAP_MS);
  await button.click();
  lastPresses.set(page, { name, point });
}

/** Waits until no tile is on the move. */
export const untilRest = (page) => page.waitForFunction(() => !document.querySelector(".driven"));

/** Whether all of an element lies in the window, and in the view of the board if it is on one. */
export const isInView = (page, selector, slack = 1) =>
  page.$eval(
    selector,
    (found, slack) => {
      const inner = found.getBoundingClientRect();
      const holds = ({ left, top, right, bottom }) =>
        inner.left >= left - slack &&
        inner.top >= top - slack &&
        inner.right <= right + slack &&
        inner.bottom <= bottom + slack;
      const window = new DOMRect(0, 0, innerWidth, innerHeight);
      return (
        inner.width > 0 &&
        holds(window) &&
        holds(found.closest(".scroller")?.getBoundingClientRect() ?? window)
      );
    },
    slack,
  );

const PATIENCE_MS = 10_000;
const POLL_MS = 20;

/** Scrolling and layout follow a change by a frame or more, so this waits before it fails. */
export async function assertInView(page, selector, { slack, message = selector } = {}) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isInView(page, selector, slack))) {
    assert.ok(Date.now() < deadline, `not in view: ${message}`);
    await sleep(POLL_MS);
  }
}

/** The size on screen of the smallest text that is shown. */
export const smallestText = (page) =>
  page.evaluate(() => {
    const holdsText = (found) =>
      [...found.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const sizeOf = (found) => {
      const { a, b } = found.getScreenCTM?.() ?? { a: 1, b: 0 };
      return parseFloat(getComputedStyle(found).fontSize) * Math.hypot(a, b);
    };
    const shown = [...document.body.querySelectorAll("*")].filter(
      (found) => holdsText(found) && found.getBoundingClientRect().width > 0,
    );
    return Math.min(...shown.map(sizeOf));
  });
