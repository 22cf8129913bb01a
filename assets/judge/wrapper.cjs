// Loaded before solution.js, so that any file that it opens holds the board, or is its output,
// and none is changed.

const fs = require("node:fs");
const Module = require("node:module");
const { basename, resolve, toNamespacedPath } = require("node:path");

// Solutions choose /dev/stdin by this, as the original judge ran on Linux.
Object.defineProperty(process, "platform", { value: "linux" });

const [home, manner] = process.argv.splice(2);
/** As on the real judge, which has no file but the solution. */
const isAlone = manner === "submitted";

/** Tells the judge of an edit that the solution may need, with the line that is running. */
function notice(what) {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 100;
  fs.writeSync(2, `baby-shark: ${what} at ${/solution\.js:(\d+)/.exec(new Error().stack)?.[1] ?? 1}\n`);
  Error.stackTraceLimit = limit;
}

const realRequire = Module.prototype.require;
Module.prototype.require = function (name) {
  if (isAlone || Module.builtinModules.includes(name.replace(/^node:/, "")) || basename(this.filename ?? "") !== "solution.js") {
    return realRequire.call(this, name);
  }
  const found = Module.createRequire(resolve(home, "solution.js")).resolve(name);
  notice("needs a module");
  return realRequire.call(this, found);
};

function redirect(name, descriptor) {
  const real = fs[name];
  fs[name] = (file, ...rest) => {
    const path = String(file);
    if (typeof file === "number" || /\.([cm]?js|json|node)$/.test(path)) {
      return real(file, ...rest);
    }
    if (!/dev[\\/]std(in|out)$/.test(path)) {
      if (isAlone) {
        return real(resolve("absent", basename(path)), ...rest);
      }
      notice("reads a file");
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
Module.syncBuiltinESMExports();

// Every function of `fs`, whether sync, callback, promise or stream, ends in this one object.
const binding = process.binding("fs");
const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC } = fs.constants;
const WRITING = O_WRONLY | O_RDWR | O_CREAT | O_TRUNC;
const DEVICE = /^\/dev\/(null|stdout|stderr|fd\/[12])$/;
// Runs share the folder, and process ids come round again.
const SCRATCH = toNamespacedPath(resolve(`scratch-${process.pid}-${process.hrtime.bigint()}-`));
const copies = new Map();

/** The path to use instead: from its first change on, a file is this run's own copy. */
function own(file, isChanged) {
  if (typeof file === "number" || (!isChanged && copies.size === 0)) {
    return file;
  }
  const path = toNamespacedPath(resolve(Buffer.from(file).toString()));
  if (isChanged && !copies.has(path) && !path.startsWith(SCRATCH) && !DEVICE.test(path)) {
    const copy = `${SCRATCH}${copies.size}-${basename(path)}`;
    const original = fs.existsSync(path) && fs.statSync(path);
    if (original && original.isDirectory()) {
      fs.mkdirSync(copy);
    } else if (original && original.isFile()) {
      fs.copyFileSync(path, copy);
    }
    copies.set(path, copy);
  }
  return copies.get(path) ?? file;
}

function refuse() {
  throw Object.assign(new Error("EPERM: the judge lets no file be changed"), { code: "EPERM" });
}

// By pattern, because each version of Node has a few more of these.
for (const [pattern, mend] of [
  [/^(open|readFile)/, (file, flags) => [own(file, flags & WRITING)]],
  [/^(access|exists|l?stat$)/, (file) => [own(file, false)]],
  [/^(writeFile|unlink|rm|mkd|l?(chmod|chown|utimes))/, (file) => [own(file, true)]],
  [/^(copyFile|cpSyncOverride)/, (from, to) => [own(from, false), own(to, true)]],
  [/^rename/, (from, to) => [own(from, true), own(to, true)]],
  // A link, which a copied folder can hold too, would lead back to the user's file.
  [/^(link|symlink|cpSyncCopyDir)/, refuse],
]) {
  for (const name of Object.keys(binding).filter((name) => pattern.test(name))) {
    const real = binding[name];
    binding[name] = (...given) => real.apply(binding, Object.assign(given, mend(...given)));
  }
}
