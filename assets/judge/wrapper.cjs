// Loaded before solution.js, so that any file that it opens holds the board, or is its output.

const fs = require("node:fs");

// Solutions choose /dev/stdin by this, as the original judge ran on Linux.
Object.defineProperty(process, "platform", { value: "linux" });

function redirect(name, descriptor) {
  const real = fs[name];
  fs[name] = (file, ...rest) => {
    const path = String(file);
    if (typeof file === "number" || /\.([cm]?js|json|node)$/.test(path)) {
      return real(file, ...rest);
    }
    if (!/dev[\\/]std(in|out)$/.test(path)) {
      fs.writeSync(2, "baby-shark: reads a file\n");
    }
    if (name.startsWith("create")) {
      return descriptor === 0 ? process.stdin : process.stdout;
    }
    return real(descriptor, ...rest);
  };
}

for (const name of ["readFileSync", "readFile", "createReadStream"]) {
  redirect(name, 0);
}
for (const name of ["writeFileSync", "writeFile", "appendFileSync", "appendFile", "createWriteStream"]) {
  redirect(name, 1);
}
require("node:module").syncBuiltinESMExports();
