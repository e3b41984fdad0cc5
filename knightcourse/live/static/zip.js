// Zip files, by fflate: its makers' umd/index.js, unchanged. A file is [name, bytes].
import "./fflate/fflate-0.8.4.js";

const { gzipSync, strToU8, unzipSync, zipSync } = self.fflate;

export const zip = (files) =>
  new Blob([zipSync(Object.fromEntries(files))], { type: "application/zip" });

function entriesOf(archive) {
  try {
    return Object.entries(unzipSync(archive));
  } catch {
    throw new Error("it is not a whole zip file");
  }
}

// fflate checks no checksums. A gzip ends with the same one, and a zip must list it.
function isIntact(bytes, archive) {
  const sum = gzipSync(bytes, { level: 0 }).subarray(-8, -4);
  return archive.findLastIndex((_, at) => sum.every((byte, i) => archive[at + i] === byte)) >= 0;
}

// macOS writes names in UTF-8 and does not say so. Windows PowerShell writes \ between folders.
function asTyped(name) {
  const spelt = new TextDecoder().decode(strToU8(name, true));
  const wasRight = /[\u0100-\uffff]/.test(name) || spelt.includes("\ufffd");
  return (wasRight ? name : spelt).replaceAll("\\", "/");
}

export async function unzip(blob) {
  const archive = new Uint8Array(await blob.arrayBuffer());
  const entries = entriesOf(archive);
  for (const [name, bytes] of entries) {
    if (!isIntact(bytes, archive)) throw new Error(`${name} is damaged`);
  }
  return entries
    .map(([name, bytes]) => [asTyped(name), bytes])
    .filter(([name]) => !name.endsWith("/"));
}
