// The globals that the ports of Node's modules expect, apart from the ones that a solution sees.

export { default as process } from "process/";
export const global = globalThis;
