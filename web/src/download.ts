// WebAssembly comes gzipped and is unpacked here, so that it is small from a host that compresses nothing.

export async function downloadModule(address: string, onProgress: (bytes: number) => void): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok || !response.body) {
    throw new Error(`${address}: ${response.status} ${response.statusText}`);
  }
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    received += part.value.length;
    onProgress(received);
  }
  // Some hosts mark a .gz file so that the browser has unpacked it already.
  const file = new Blob(chunks);
  const isUnpacked = (await file.slice(0, 4).text()) === "\0asm";
  const module = isUnpacked ? file.stream() : file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(module, { headers: { "Content-Type": "application/wasm" } });
}
