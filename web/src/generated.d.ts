// What web/build supplies.

declare module "game-bindings" {
  export default function start(options: { module_or_path: Response }): Promise<unknown>;
}

/** The game's file, and its size in bytes. */
declare const GAME_FILE: string;
declare const GAME_BYTES: number;
