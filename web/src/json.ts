/** For JSON.stringify. Half of a surrogate pair, which a string here can hold, is not text to Rust. */
export function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}
