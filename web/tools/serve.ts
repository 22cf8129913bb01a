// Serves a folder to this computer alone, until it is stopped.

import { context } from "esbuild";

const [folder = "dist", port = "8000"] = process.argv.slice(2);
const server = await context({});
await server.serve({ servedir: folder, host: "127.0.0.1", port: Number(port) });
console.log(`Serving on http://127.0.0.1:${port}/ until Ctrl+C.`);
