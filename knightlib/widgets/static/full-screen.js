// Full screen for one element, which has the class kl-full meanwhile. Where the browser has no
// such mode (iPhones, older iPads, some frames), that class alone makes it fill the window.

export function fullScreen(root, onchange) {
  const isOn = () => root.classList.contains("kl-full");

  function mark(on) {
    if (on === isOn()) return;
    root.classList.toggle("kl-full", on);
    if (on) root.focus({ preventScroll: true });
    onchange(on);
  }

  async function toggle() {
    if (document.fullscreenElement === root) return document.exitFullscreen();
    if (isOn()) return mark(false);
    try {
      await root.requestFullscreen();
    } catch {
      mark(true);
    }
  }

  root.addEventListener("fullscreenchange", () => mark(document.fullscreenElement === root));
  root.addEventListener("keydown", (event) => event.key === "Escape" && isOn() && toggle());
  return { isOn, toggle };
}
