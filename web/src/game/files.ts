// Files that are chosen, dropped or downloaded.

import { strToU8, unzipSync, zipSync } from "fflate";
import { element } from "../dom";
import { canvas } from "./elements";
import { tell, type Upload } from "./protocol";

/** One byte more than the game reads, so that it is the game that refuses a larger file. */
const MOST_BYTES = 64 * 2 ** 20 + 1;
const LEVEL_NAME = /(^|\/)[^./][^/]*\.(ron|txt|in)$/i;
/** Long enough for any browser to have begun a download. */
const KEEP_DOWNLOAD_MILLISECONDS = 60_000;

/** It stays in the document, or iOS may collect it while the user is choosing. */
const input = element("files", HTMLInputElement);

export function chooseFiles(toImport: boolean): void {
  input.multiple = toImport;
  // Choosing the same file again is otherwise no change.
  input.value = "";
  input.onchange = () => send([...(input.files ?? [])], toImport);
  input.click();
}

export function download(name: string, bytes: Uint8Array): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MILLISECONDS);
}

export function downloadZip(name: string, paths: string[], texts: string[]): void {
  const files = Object.fromEntries(paths.map((path, index) => [path, strToU8(texts[index] ?? "")]));
  download(name, zipSync(files));
}

async function send(files: File[], toImport: boolean): Promise<void> {
  const uploads: Upload[] = [];
  let hasArchive = false;
  for (const file of files) {
    // A file that cannot be read goes on as an empty file for the game to refuse.
    const bytes = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    const unpacked = levelsInArchive(new Uint8Array(bytes));
    hasArchive ||= unpacked !== undefined;
    for (const [name, content] of unpacked ?? [[file.name, new Uint8Array(bytes)] as const]) {
      uploads.push({ name, base64: await toBase64(content) });
    }
  }
  if (files.length > 0) {
    tell({ kind: "files", files: uploads, import: toImport || hasArchive });
  }
  canvas.focus();
}

/** Undefined for anything but a sound zip file. */
function levelsInArchive(bytes: Uint8Array): [string, Uint8Array][] | undefined {
  let room = MOST_BYTES;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (!LEVEL_NAME.test(name)) {
      return false;
    }
    room -= originalSize;
    if (room < 0) {
      throw new RangeError("the archive is too large");
    }
    return true;
  };
  try {
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
    return isZip ? Object.entries(unzipSync(bytes, { filter })) : undefined;
  } catch {
    return undefined;
  }
}

function toBase64(bytes: Uint8Array): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(new Blob([new Uint8Array(bytes)]));
  });
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (files.length > 0) {
    event.preventDefault();
  }
  if (entries.some((entry) => entry.isDirectory)) {
    Promise.all(entries.map(levelsUnder)).then((found) => send(found.flat(), true));
  } else if (files.length > 0) {
    send(files, false);
  }
});

/** Each is named by its path, so that a pack stays together. */
async function levelsUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith(".") || (entry.isFile && !LEVEL_NAME.test(entry.name))) {
    return [];
  }
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const files: File[] = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    files.push(...(await Promise.all(batch.map(levelsUnder))).flat());
  }
  return files;
}
