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

declare const GAME_FILE: string;
declare const JUDGE_FILE: string;
declare const WORKER_FILE: string;
/** Each ends in a slash. */
declare const PYTHON_FOLDER: string;
declare const COMPILER_FOLDER: string;
declare const SPRITES_FOLDER: string;
declare const GAME_BYTES: number;
declare const PYTHON_BYTES: number;
/** 0 if the site was built without it. */
declare const COMPILER_BYTES: number;
/** Regular, then bold. */
declare const SMALL_FONTS: string[];
declare const WHOLE_FONTS: string[];
