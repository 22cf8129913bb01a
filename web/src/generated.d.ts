// What web/build supplies.

declare module "game-bindings" {
  export default function start(options: { module_or_path: Response }): Promise<unknown>;
}

declare module "judge-bindings" {
  export { default } from "game-bindings";
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

declare module "*.c" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}

// These ports have no types of their own.
declare module "assert/";
declare module "events/" {
  export { EventEmitter as default } from "node:events";
}
declare module "os-browserify";
declare module "path-browserify";
declare module "process/";
declare module "string_decoder/";
declare module "util/";

declare const GAME_FILE: string;
declare const JUDGE_FILE: string;
declare const WORKER_FILE: string;
declare const NODE_FILE: string;
/** What each of Node's own modules exports. */
declare const NODE_NAMES: Record<string, string[]>;
declare const JAVA_FILES: string[];
/** Each ends in a slash. */
declare const JAVA_FOLDER: string;
declare const PYTHON_FOLDER: string;
declare const COMPILER_FOLDER: string;
declare const SPRITES_FOLDER: string;
declare const GAME_BYTES: number;
declare const PYTHON_BYTES: number;
/** Each is 0 if the site was built without it. */
declare const JAVA_BYTES: number;
declare const COMPILER_BYTES: number;
/** Regular, then bold. */
declare const SMALL_FONTS: string[];
declare const WHOLE_FONTS: string[];
declare const EXTRAS: Record<"python" | "clang" | "java" | "hangul", string[]>;
/** Every file but the extras. */
declare const RELEASE_FILES: string[];
/** For each address that never changes, this release's file. */
declare const FIXED_NAMES: Record<string, string>;
