// Serves a folder until it is stopped.

import { serve } from "./host";

const [folder = "dist", port = "8000"] = process.argv.slice(2);

serve(folder, Number(port)).on("listening", () => console.log(`Serving on http://127.0.0.1:${port}/ until Ctrl+C.`));
