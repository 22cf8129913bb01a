// A plain static host, for this computer alone.

import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";

/** No more than stock nginx knows, so that what works here works on a plain host. */
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "application/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

export function serve(folder: string, port: number): Server {
  return createServer(async (request, response) => {
    try {
      // Parsing removes every `..`, and the site's names need no decoding.
      const path = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
      const bytes = await readFile(join(folder, path));
      if (/\/[\da-f]{12}-/.test(path)) {
        response.setHeader("Cache-Control", "max-age=31536000, immutable");
      }
      response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream").end(bytes);
    } catch {
      response.writeHead(404).end("Not found");
    }
  }).listen(port, "127.0.0.1");
}
