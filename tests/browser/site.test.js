// The app on a static host: installing it, using it offline, and taking up a release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import sharp from "sharp";

import { inEachBrowser, PHONE } from "./browsers.js";
import { example, turnwise } from "./program.js";
import { builtFiles, startHost } from "./site-host.js";
import * as user from "./site-user.js";

const NEXT = "0123456789abcdef";
const [, RELEASE] = /name="release" content="(\w+)"/.exec(builtFiles().get("index.html"));

/** Puts a file of the next release on the host. */
const upload = ({ files }, name) =>
  files.set(name, String(files.get(name)).replaceAll(RELEASE, NEXT));

const releaseOf = (page) => page.$eval("meta[name=release]", (tag) => tag.content);
const cacheNames = (page) => page.evaluate(async () => (await caches.keys()).sort());

/** Browsers look for a release some seconds after a start. This has it done now, and tells how it ended. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
  });

test("the manifest suits any path, and the icons are as it says", async () => {
  const files = builtFiles();
  const { start_url, scope, display, icons } = JSON.parse(files.get("manifest.json"));
  assert.deepEqual([start_url, scope, display], ["./", "./", "standalone"]);
  const [, apple] = /rel="apple-touch-icon" href="(.+?)"/.exec(files.get("index.html"));
  const all = [{ src: apple, sizes: "180x180", purpose: "apple" }, ...icons];
  assert.deepEqual(
    all.map(({ sizes, purpose }) => `${sizes} ${purpose}`),
    ["180x180 apple", "192x192 any", "512x512 any", "512x512 maskable"],
  );
  for (const { src, sizes, purpose } of all) {
    const { format, width, height } = await sharp(files.get(src)).metadata();
    assert.equal(`${format} ${width}x${height}`, `png ${sizes}`);
    const { isOpaque, channels } = await sharp(files.get(src)).stats();
    assert.equal(isOpaque, purpose !== "any", src);
    assert.equal(channels[0].max, 255, `${src} lacks its white arrow`);
  }
});

test("the app as one file has nothing of the site", () => {
  const page = readFileSync(new URL("../../web/dist/turnwise.html", import.meta.url), "utf8");
  assert.ok(!/serviceWorker|rel="manifest"|'self'/.test(page));
});

inEachBrowser((browser, newPage) => {
  async function visit(context) {
    const host = await startHost(context);
    const page = await newPage(context, PHONE, host.address);
    await page.goto(host.address);
    await user.untilKept(page);
    return { host, page };
  }

  async function restart(page, address) {
    await page.goto("about:blank");
    await page.goto(address);
  }

  if (browser === "chromium") {
    test("it can be installed", async (context) => {
      const { host, page: incognito } = await visit(context);
      // Nothing can be installed from a tab with storage of its own.
      const page = await incognito.browser().newPage();
      context.after(() => page.close());
      await page.goto(host.address);
      const session = await page.createCDPSession();
      const { errors, manifest } = await session.send("Page.getAppManifest");
      assert.deepEqual(errors, []);
      assert.deepEqual([manifest.startUrl, manifest.scope], [host.address, host.address]);
      const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
      assert.deepEqual(installabilityErrors, []);
    });
  }

  test("after one visit it solves and opens links with the host gone", async (context) => {
    const { host, page } = await visit(context);
    assert.deepEqual(host.missed, []);
    host.stop();
    // With a query, the browser's HTTP cache cannot stand in for the service worker.
    await restart(page, `${host.address}?from=home`);
    await user.pick(page, "Lights Out");
    await user.solve(page);
    const { length } = JSON.parse(turnwise(["solve", "--json"], example("lights-out")));
    await user.untilProven(page, length);
    await restart(page, `${host.address}index.html${user.fragmentOf(example("net"))}`);
    await user.untilBoard(page);
    assert.equal(await user.countTiles(page), 49);
  });

  test("a release is taken up at the next start, and only the last one's cache goes", async (context) => {
    const { host, page } = await visit(context);
    const others = ["another app", `turnwise ${host.address}beta/ ${RELEASE}`];
    for (const name of others) {
      await page.evaluate((name) => caches.open(name).then(() => {}), name);
    }
    upload(host, "index.html");
    upload(host, "service-worker.js");
    await restart(page, host.address);
    assert.equal(await releaseOf(page), RELEASE);
    const last = `turnwise ${host.address} ${RELEASE}`;
    await user.until(page, async (name) => !(await caches.has(name)), last);
    assert.deepEqual(
      await cacheNames(page),
      [...others, `turnwise ${host.address} ${NEXT}`].sort(),
    );
    host.stop();
    await restart(page, host.address);
    assert.equal(await releaseOf(page), NEXT);
    await user.untilGallery(page, "Lights Out");
  });

  test("a release that is half uploaded waits until it is whole", async (context) => {
    const { host, page } = await visit(context);
    upload(host, "service-worker.js");
    await update(page);
    assert.deepEqual(await cacheNames(page), [`turnwise ${host.address} ${RELEASE}`]);
    upload(host, "index.html");
    await update(page);
    await restart(page, host.address);
    assert.equal(await releaseOf(page), NEXT);
  });

  // Firefox reports each refusal as an error of the page, which would fail the test.
  if (browser === "chromium") {
    test("the page may connect to no host, and load nothing from another", async (context) => {
      const [host, other] = [await startHost(context), await startHost(context)];
      // Both hosts are let through here, so that only the page's policy is in the way.
      const page = await newPage(context, PHONE, "http://127.0.0.1:");
      await page.goto(host.address);
      await page.evaluate(
        (own, other) =>
          Promise.allSettled([
            fetch(`${own}sent`),
            fetch(`${other}sent`, { mode: "no-cors" }),
            Object.assign(new Image(), { src: `${other}sent.png` }).decode(),
          ]).then(() => {}),
        host.address,
        other.address,
      );
      assert.deepEqual([...host.missed, ...other.missed], []);
    });
  }
});
