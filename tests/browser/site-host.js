// A static host for web/dist/site/, which it serves under a sub-path.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const FOLDER = new URL("../../web/dist/site/", import.meta.url);
const PATH = "/games/turnwise/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

export const builtFiles = () =>
  new Map(readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER))]));

/** Serves `files`, which a test may change, until the test ends. `missed` lists what it did not have. */
export async function startHost(test) {
  const files = builtFiles();
  const missed = [];
  const server = createServer(({ url }, response) => {
    const [path] = url.split("?");
    const name = path.startsWith(PATH) && (path.slice(PATH.length) || "index.html");
    if (!files.has(name)) {
      missed.push(url);
      return response.writeHead(404).end();
    }
    // As on GitHub Pages. A new release has to get past this.
    const headers = { "Content-Type": TYPES[extname(name)], "Cache-Control": "max-age=600" };
    response.writeHead(200, headers).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  test.after(stop);
  return { address: `http://127.0.0.1:${server.address().port}${PATH}`, files, missed, stop };
}
