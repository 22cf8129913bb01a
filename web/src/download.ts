// Large files come gzipped and are unpacked here, so that they are small from a host that compresses nothing.

/** The files that the site has only with `.gz` added to their names. */
export const PACKED = /\.(wasm|tar)$/;

export async function downloadModule(address: string, onProgress: (bytes: number) => void): Promise<Response> {
  let received = 0;
  const file = await receive(await fetch(address), (bytes) => {
    received += bytes;
    onProgress(received);
  });
  return unpack(file);
}

export async function receive(response: Response, onChunk: (bytes: number) => void): Promise<Blob> {
  if (!response.ok || !response.body) {
    throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  }
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onChunk(part.value.length);
  }
  return new Blob(chunks);
}

export async function unpack(file: Blob): Promise<Response> {
  // Some hosts mark a .gz file so that the browser has unpacked it already.
  const isUnpacked = (await file.slice(0, 4).text()) === "\0asm" || (await file.slice(257, 262).text()) === "ustar";
  const content = isUnpacked ? file.stream() : file.stream().pipeThrough(new DecompressionStream("gzip"));
  // Compiling from a stream insists on this type, and nothing else looks at it.
  return new Response(content, { headers: { "Content-Type": "application/wasm" } });
}
