// Not a module, because a page that is opened from disk may not load modules. Nor can it run Python.
if (location.protocol === "file:") {
  addEventListener("DOMContentLoaded", () => {
    document.documentElement.style.colorScheme = "light dark";
    document.body.style.cssText = "all:revert;max-width:38em;margin:2em auto;padding:0 1em";
    document.body.style.font = "17px/1.55 system-ui, sans-serif";
    document.body.innerHTML = `<h1>To run a lesson, serve this folder</h1>
      <p>You opened these pages from disk, where a browser will not start Python.
      In a terminal, go to the folder that holds the lessons' pages, and run:</p>
      <p><code>python -m http.server --bind 127.0.0.1</code></p>
      <p>Then open <code>http://localhost:8000</code>. On a Mac, type <code>python3</code>.
      If you have no Python, ask your instructor for the course's web address.</p>
      <p><button onclick="history.back()">Go back</button></p>`;
  });
}
