// A student's work: what the browser holds that the site did not give it.
import { unzip } from "./zip.js";

export const PROGRESS = "knightlib-progress.json"; // docs/progress.md describes it
const ANSWER = "knightlib:answer:"; // the reading pages keep each quiz answer under this
const LESSON = /^(images\/)?\d\d_\w+\.\w+$/; // or one of its pictures
const CLUTTER = /(^|\/)(\.|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)|\.lock$/;
const LARGEST = 200 * 2 ** 20;
const HERE = { name: "python", display_name: "Python (Pyodide)", language: "python" };
const INSTALLED = { name: "python3", display_name: "Python 3 (ipykernel)", language: "python" };

export const encode = (text) => new TextEncoder().encode(text);
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const isNotebook = (path) => path.endsWith(".ipynb");

// Only one tab at a time acts on a file. Over plain http there are no locks.
export const inTurn = (path, action) => navigator.locks?.request(path, action) ?? action();

function parse(bytes) {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Error("it is damaged, or was not saved as UTF-8");
  }
}

// The files in one that a student chose, under the names that they had before they travelled.
export async function filesIn(chosen) {
  if (chosen.size > LARGEST) throw new Error(`${chosen.name} is over 200 MB`);
  let files = /\.zip$/i.test(chosen.name)
    ? await unzip(chosen)
    : [[chosen.name, new Uint8Array(await chosen.arrayBuffer())]];
  files = files.filter(([path]) => !CLUTTER.test(path));
  // A zip that was made by hand has folders wrapped round its files.
  for (let wrapper; (wrapper = files[0]?.[0].match(/^[^/]*\//)?.[0]);) {
    if (!files.every(([path]) => path.startsWith(wrapper))) break;
    files = files.map(([path, bytes]) => [path.slice(wrapper.length), bytes]);
  }
  return files.map(([path, bytes]) => [
    path
      .replace(/\.ipynb(\.json|\.txt)?$/i, ".ipynb")
      .replace(/^knightlib-progress(\.to-add-.*| ?\(?\d*\)?)\.json$/i, PROGRESS),
    bytes,
  ]);
}

// What a file says. Running a notebook, or adding a blank cell, changes nothing.
export function gist(path, bytes) {
  if (!isNotebook(path)) return toBase64(bytes);
  const cells = parse(bytes)?.cells;
  if (!Array.isArray(cells)) throw new Error("it is not a notebook");
  const sources = cells.map((cell) => [cell.source].flat().join(""));
  return JSON.stringify(sources.filter((source) => source.trim()));
}

// A notebook for another kernel. Its widgets do not travel, so only their stills are kept.
function withKernel(bytes, kernelspec) {
  const notebook = parse(bytes);
  for (const output of notebook.cells.flatMap((cell) => cell.outputs ?? []))
    delete output.data?.["application/vnd.jupyter.widget-view+json"];
  return { ...notebook, metadata: { ...notebook.metadata, kernelspec } };
}

export class Work {
  constructor(contents) {
    this.contents = contents;
  }

  // When the file was last saved, or nothing if there is no such file.
  async lastSaved(path) {
    const file = await this.contents.get(path).catch(() => null);
    return file?.last_modified;
  }

  async read(path) {
    const { format, content } = await this.contents.get(path, { content: true });
    if (format === "base64") return Uint8Array.from(atob(content), (c) => c.charCodeAt(0));
    return encode(format === "json" ? JSON.stringify(content, null, 1) : content);
  }

  async write(path, bytes) {
    const parts = path.split("/");
    for (let depth = 1; depth < parts.length; depth++) {
      const folder = parts.slice(0, depth).join("/");
      if (!(await this.lastSaved(folder))) await this.contents.save(folder, { type: "directory" });
    }
    const model = isNotebook(path)
      ? { type: "notebook", format: "json", content: withKernel(bytes, HERE) }
      : { type: "file", format: "base64", content: toBase64(bytes) };
    await this.contents.save(path, model);
  }

  // Whether these bytes say just what the site's own file says. If in doubt, they are work.
  async isGiven(path, bytes) {
    if (!LESSON.test(path)) return false;
    try {
      const reply = await fetch(new URL(`../files/${path}`, import.meta.url));
      return gist(path, new Uint8Array(await reply.arrayBuffer())) === gist(path, bytes);
    } catch {
      return false;
    }
  }

  // Every file of the student's, as [path, bytes], ready for an installed JupyterLab.
  async files(folder = "") {
    const { content } = await this.contents.get(folder, { content: true });
    const found = content.map(async ({ path, type }) => {
      if (type === "directory") return this.files(path);
      // With the network down, a file that only the site holds is out of reach. It is not work.
      const bytes = await this.read(path).catch((error) => {
        if (!LESSON.test(path)) throw error;
      });
      if (!bytes || (await this.isGiven(path, bytes))) return [];
      if (!isNotebook(path)) return [[path, bytes]];
      return [[path, encode(JSON.stringify(withKernel(bytes, INSTALLED), null, 1))]];
    });
    return (await Promise.all(found)).flat();
  }

  // Only Python writes the progress file. It takes this one in when it next looks at progress.
  async addProgress(news) {
    if (news?.version !== 1 || !Array.isArray(news.exercises) || !news.answers)
      throw new Error("the XP is damaged, or from a newer knightlib");
    const unique = `${Date.now()}-${Math.random().toString(36).slice(2, 6)}`;
    await this.write(`knightlib-progress.to-add-${unique}.json`, encode(JSON.stringify(news)));
  }

  // Each answer is taken once, or practice.start_afresh() would be undone at the next visit.
  async takeQuizAnswers() {
    const taken = `knightlib:taken:${new URL("..", import.meta.url).pathname}:`;
    const fresh = Object.entries(localStorage)
      .filter(([key]) => key.startsWith(ANSWER))
      .map(([key, answer]) => [key.slice(ANSWER.length), answer])
      .filter(([id, answer]) => localStorage.getItem(taken + id) !== answer);
    if (!fresh.length) return;
    const answers = Object.fromEntries(fresh.map(([id, answer]) => [id, JSON.parse(answer)]));
    await this.addProgress({ version: 1, exercises: [], answers });
    for (const [id, answer] of fresh) localStorage.setItem(taken + id, answer);
  }

  // Add one file, and overwrite no work. Returns the name that it now has.
  async putBack(path, bytes) {
    if (path === PROGRESS) {
      await this.addProgress(parse(bytes));
      return path;
    }
    const incoming = gist(path, bytes);
    for (let copy = 0; ; copy++) {
      const name = copy ? path.replace(/(\.\w+)?$/, `-put-back-${copy}$1`) : path;
      if (await this.lastSaved(name)) {
        const held = await this.read(name);
        if (gist(name, held) === incoming || (await this.isGiven(name, bytes))) return name;
        if (!(await this.isGiven(name, held))) continue;
      }
      await this.write(name, bytes);
      return name;
    }
  }
}
