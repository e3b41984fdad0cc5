// Zip files, as far as a student's work needs them. A file is [name, bytes].
const [LOCAL, CENTRAL, END] = [0x04034b50, 0x02014b50, 0x06054b50];
const UTF8 = 0x800;

const CRC = Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});
const crc32 = (bytes) => ~bytes.reduce((crc, byte) => CRC[(crc ^ byte) & 255] ^ (crc >>> 8), -1);

// Numbers of two and of four bytes, with the lowest first.
const short = (...numbers) => numbers.flatMap((n) => [n & 255, (n >>> 8) & 255]);
const long = (...numbers) => numbers.flatMap((n) => short(n, n >>> 16));

export function zip(files, now = new Date()) {
  const time = (now.getHours() << 11) | (now.getMinutes() << 5) | (now.getSeconds() >> 1);
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  const parts = [];
  const index = [];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = new TextEncoder().encode(path);
    const about = [
      ...short(20, UTF8, 0, time, date),
      ...long(crc32(bytes), bytes.length, bytes.length),
      ...short(name.length, 0),
    ];
    const header = Uint8Array.of(...long(LOCAL), ...about, ...name);
    index.push(...long(CENTRAL), ...short(20), ...about, ...short(0, 0, 0));
    index.push(...long(0, offset), ...name);
    parts.push(header, bytes);
    offset += header.length + bytes.length;
  }
  const counts = short(0, 0, files.length, files.length);
  const end = [...long(END), ...counts, ...long(index.length, offset), ...short(0)];
  return new Blob([...parts, Uint8Array.from([...index, ...end])], { type: "application/zip" });
}

export async function unzip(blob) {
  const data = new DataView(await blob.arrayBuffer());
  const shortAt = (at) => data.getUint16(at, true);
  const longAt = (at) => data.getUint32(at, true);
  let end = data.byteLength - 22;
  while (end >= 0 && longAt(end) !== END) end--;
  if (end < 0) throw new Error("it is not a whole zip file");
  const files = [];
  for (let at = longAt(end + 16); longAt(at) === CENTRAL;) {
    const spelt = await blob.slice(at + 46, at + 46 + shortAt(at + 28)).text();
    const name = spelt.replaceAll("\\", "/"); // as Windows PowerShell writes folders
    const header = longAt(at + 42);
    const start = header + 30 + shortAt(header + 26) + shortAt(header + 28);
    let stream = blob.slice(start, start + longAt(at + 20)).stream();
    if (shortAt(at + 10)) stream = stream.pipeThrough(new DecompressionStream("deflate-raw"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    if (crc32(bytes) >>> 0 !== longAt(at + 16)) throw new Error(`${name} is damaged`);
    if (!name.endsWith("/")) files.push([name, bytes]);
    at += 46 + shortAt(at + 28) + shortAt(at + 30) + shortAt(at + 32);
  }
  return files;
}
