// Starts Python in the box. Deno is the wall: Pyodide's Python can reach the JavaScript around it.
/* global Deno, process */
import { loadPyodide } from "./pyodide.mjs";

const here = import.meta.dirname;
const quiet = () => {};
console.log = quiet; // standard output carries only the messages

function read(size) {
  const bytes = new Uint8Array(size);
  for (let done = 0; done < size;) {
    const count = Deno.stdin.readSync(bytes.subarray(done));
    if (count === null) Deno.exit(); // the grader has gone
    done += count;
  }
  return bytes;
}

function receive() {
  return read(new DataView(read(4).buffer).getUint32(0));
}

function send(text) {
  const bytes = new TextEncoder().encode(text);
  for (let done = 0; done < bytes.length;) done += Deno.stdout.writeSync(bytes.subarray(done));
}

function clock() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

const python = await loadPyodide({
  indexURL: here,
  env: { PYTHONHASHSEED: "0" }, // a set comes out in the same order each time
  jsglobals: {},
  stdin: () => null,
  stdout: quiet,
  stderr: console.error,
});

// The library is one file: a line that lists each name and size, and then all their bytes.
const library = Deno.readFileSync(`${here}/library`);
Deno.permissions.revokeSync({ name: "read" });
const packages = python.pyimport("sysconfig").get_path("purelib");
let start = library.indexOf(10) + 1;
for (const [name, size] of JSON.parse(new TextDecoder().decode(library.subarray(0, start)))) {
  const path = `${packages}/${name}`;
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, library.subarray(start, (start += size)), { canOwn: true });
}

python.pyimport("knightbox.inside").main(receive, send, clock);
