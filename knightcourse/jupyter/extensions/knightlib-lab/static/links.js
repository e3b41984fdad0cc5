// A lesson's link on the course map opens in this JupyterLab, as a link in markdown does.

function activate(app) {
  addEventListener("click", (event) => {
    const link = event.target.closest?.(".kl-map a");
    const here = app.shell.currentWidget?.context?.path;
    if (!link || !here) return;
    event.preventDefault();
    const folders = here.split("/").slice(0, -1);
    for (const part of link.getAttribute("href").split("/")) {
      if (part === "..") folders.pop();
      else folders.push(part);
    }
    app.commands.execute("docmanager:open", { path: folders.join("/") });
  });
}

export default { id: "knightlib-lab:links", autoStart: true, activate };
