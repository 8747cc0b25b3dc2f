import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = join(import.meta.dirname, "../../dist");
const SUB_PATH = "/games/bigorna/";
// In WebKit, 'self' matches nothing in a sandboxed frame.
const strictPolicy = (host) => `script-src 'self' ${host} 'wasm-unsafe-eval'; worker-src 'self' ${host} blob:`;
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const gzipped = new Map();

/** Once for each file, so that a benchmark doesn't time the host. */
function compressed(file, body) {
  if (!gzipped.has(file)) gzipped.set(file, gzipSync(body));
  return gzipped.get(file);
}

/** A plain static host on loopback, with the site under a sub-path and a strict content policy. */
export async function serve(policy) {
  const site = { read: (file) => readFile(join(DIST, file)), types: { ...TYPES }, isCompressed: false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    const body = pathname.startsWith(SUB_PATH) && (await site.read(file).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "content-type": site.types[extname(file)] ?? "application/octet-stream",
      ...(site.isCompressed && body && { "content-encoding": "gzip" }),
      "content-security-policy": policy ?? strictPolicy(new URL(site.url).origin),
      "access-control-allow-origin": "*",
    });
    response.end((site.isCompressed && body ? compressed(file, body) : body) || "not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
