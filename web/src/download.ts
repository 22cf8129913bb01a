// Large files come gzipped and are unpacked here, so that they are small from a host that compresses nothing.

/** The files that the site has only with `.gz` added to their names. */
export const PACKED = /\.(wasm|tar)$/;

/** The judge's worker replaces `fetch`. */
const realFetch = fetch;

export async function downloadModule(address: string, onProgress: (bytes: number) => void): Promise<Response> {
  let received = 0;
  const file = await fetchWhole(address, (bytes) => {
    received += bytes;
    onProgress(received);
  });
  return unpack(file);
}

/** Fails if the file is missing, is cut off, or stops coming. */
export async function fetchWhole(
  address: string,
  onChunk: (bytes: number) => void,
  signal?: AbortSignal,
): Promise<Blob> {
  const download = new AbortController();
  const stop = () => download.abort(signal?.reason);
  const giveUpLater = () =>
    setTimeout(() => download.abort(new Error(`${address}: nothing has come for a minute`)), 60_000);
  let timer = giveUpLater();
  signal?.addEventListener("abort", stop);
  try {
    const response = await realFetch(address, { signal: download.signal });
    if (!response.ok || !response.body) {
      throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
    }
    const reader = response.body.getReader();
    const chunks: BlobPart[] = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = giveUpLater();
      chunks.push(part.value);
      onChunk(part.value.length);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

export async function unpack(file: Blob): Promise<Response> {
  // Some hosts mark a .gz file so that the browser has unpacked it already.
  const isUnpacked = (await file.slice(0, 4).text()) === "\0asm" || (await file.slice(257, 262).text()) === "ustar";
  const content = isUnpacked ? file.stream() : file.stream().pipeThrough(new DecompressionStream("gzip"));
  // Compiling from a stream insists on this type, and nothing else looks at it.
  return new Response(content, { headers: { "Content-Type": "application/wasm" } });
}
