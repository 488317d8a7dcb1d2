// Runs tests in WebKitGTK, which Puppeteer cannot drive. It takes Debian's webkit2gtk-driver and xvfb.
// WEBKIT_DRIVER names the driver if it is not on the PATH.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { CHOSEN, onPath, PHONE } from "./browsers.js";
import { folder } from "./program.js";

const PATIENCE_MS = 20_000;

/** WebKitGTK has no headless mode, so it gets a display that nobody sees. */
async function startDisplay() {
  const server = spawn(onPath("Xvfb"), ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  for await (const line of createInterface(server.stdout)) return { server, name: `:${line}` };
  assert.fail("Xvfb did not start");
}

/** Starts the driver with its own settings, in which the tool bar is narrow enough for a phone's width. */
async function startDriver(program, display) {
  const settings = join(folder, "settings");
  mkdirSync(join(settings, "gtk-3.0"), { recursive: true });
  writeFileSync(join(settings, "gtk-3.0/gtk.css"), "* { min-width: 0; padding: 0; margin: 0; }");
  const port = await findFreePort("127.0.0.1");
  const server = spawn(program, [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", XDG_CONFIG_HOME: settings },
  });
  await once(server, "spawn");
  return { server, address: `http://127.0.0.1:${port}` };
}

/** The window's size counts its tool bar in. */
async function setViewport(driver, { width, height }) {
  const inner = () => driver.executeScript("return { width: innerWidth, height: innerHeight }");
  const window = driver.manage().window();
  const bar = (await window.getRect()).height - (await inner()).height;
  await window.setRect({ width, height: height + bar });
  const fits = async () => isDeepStrictEqual(await inner(), { width, height });
  await driver.wait(fits, PATIENCE_MS, `WebKit's window did not become ${width}×${height}`);
}

/** Runs in the page. What it notes outlasts a reload. */
function noteFaults() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`Blocked: ${event.blockedURI}`));
}

/** WebKit's driver reports no errors, so a page has to note its own, with a script ahead of its policy. */
export const watched = (html) =>
  String(html).replace(/<meta charset.*?>/, (tag) => `${tag}<script>(${noteFaults})()</script>`);

/** The faults of a watched page since the last call. */
export const takeFaults = (page) =>
  page.evaluate(() => {
    const { faults = "" } = sessionStorage;
    sessionStorage.removeItem("faults");
    return faults;
  });

/** As much of Puppeteer's page as the tests need. */
const asPage = (driver) => ({
  goto: (address) => driver.get(address),
  reload: () => driver.navigate().refresh(),
  evaluate: (code, ...args) => driver.executeScript(code, ...args),
  screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
  mouse: { click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform() },
  $: (selector) => ({ uploadFile: (path) => driver.findElement(By.css(selector)).sendKeys(path) }),
});

async function openPage(test, address) {
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), {});
  const page = asPage(driver);
  test.after(async () => {
    const faults = await takeFaults(page).finally(() => driver.quit());
    assert.equal(faults, "");
  });
  await setViewport(driver, PHONE);
  return page;
}

/**
 * Defines the suite for WebKit. `define` gets a function that opens a browser of a phone's size, with storage
 * of its own. A test fails if a watched page raises an error or goes against its policy.
 */
export function inWebKit(define) {
  if (!CHOSEN.includes("webkit")) return;
  // The driver waits for ever for a browser that could not start.
  describe("webkit", { timeout: 600_000 }, () => {
    let display, driver;
    before(async () => {
      const program = process.env.WEBKIT_DRIVER ?? onPath("WebKitWebDriver");
      display = await startDisplay();
      driver = await startDriver(program, display.name);
      await waitForServer(driver.address, PATIENCE_MS);
    });
    after(() => [driver, display].forEach((started) => started?.server.kill()));
    define((test) => openPage(test, driver.address));
  });
}
