// A plain static server on loopback, under a sub-path, as the barest host would be.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PREFIX = "/games/enchantry/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const DIST = process.env.DIST ?? "dist";

/**
 * Serves a folder. Setting `folder` on the result deploys another, and `log` has each path asked for.
 * @param {string} folder
 * @param {(file: string) => Buffer} [brotli] Gives a file's compressed body, to send in its place.
 */
export async function serve(folder, brotli) {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const file = join(site.folder, path.slice(PREFIX.length) || "index.html");
    site.log.push(path);
    try {
      if (!path.startsWith(PREFIX)) throw new Error("outside the site");
      const body = brotli ? brotli(file) : readFileSync(file);
      if (brotli) response.setHeader("content-encoding", "br");
      response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream").end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", () => ready(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    log: /** @type {string[]} */ ([]),
    url: `http://127.0.0.1:${port}${PREFIX}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
