"""Run a copy of a lesson in real JupyterLab and save screenshots of it.

    python -m tools.look 03 OUTDIR            # the whole lesson, in tall strips
    python -m tools.look 03 OUTDIR --dark
    python -m tools.look 03 OUTDIR --slides   # the instructor's deck at 1280 x 720, six to a sheet

It prints console errors, cells that raised, and each slide that is cut off.
`python -m tools.slides` says how cells make slides, and checks them with no browser.
"""

import argparse
import io
import shutil
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from knightcourse.copies import fresh_copy
from knightcourse.notebook import SOURCE, read
from knightcourse.slides import slides_of
from tools.lab import Lab, open_lab
from tools.refresh import find_lesson

STRIP = 1900  # pixels of lesson in one screenshot
_SCROLLER = "document.querySelector('.jp-Notebook .jp-WindowedPanel-outer')"
# The pixels that are cut off, with the slide's answers open, at its quiz's tallest question.
_OVERFLOW = """async () => {
    const cells = [...document.querySelectorAll(".jp-deck-mod-onscreen")];
    const within = selector => cells.flatMap(cell => [...cell.querySelectorAll(selector)]);
    const pressed = quiz =>
        !quiz.dispatchEvent(new CustomEvent("kl-clicker", { detail: 1, cancelable: true }));
    for (const answer of within(".jp-Cell-outputArea, .jp-RenderedMarkdown details"))
        answer.toggleAttribute("open", true);
    let tall = 0;
    do {
        // slide.js needs a few frames to fit it.
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
        cells[0].closest(".jp-WindowedPanel-outer").scrollTop = 0;
        tall = Math.max(tall, cells.at(-1).getBoundingClientRect().bottom - innerHeight);
    } while (within(".kl-quiz").some(pressed));
    const parts = within(".cm-scroller, .jp-OutputArea-output, .jp-RenderedMarkdown");
    const wide = Math.max(0, ...parts.map(part => part.scrollWidth - part.clientWidth));
    return [Math.round(tall), wide];
}"""


def open_solved(lab: Lab, path: Path) -> None:
    """Open the copy that an instructor presents, whose exercises are filled in."""
    shutil.copytree(SOURCE / "images", lab.server.folder / "images", dirs_exist_ok=True)
    lab.open(fresh_copy(path, solutions=True).cells)


def slides(lab: Lab, path: Path) -> Iterator[tuple[str, str]]:
    """Show each slide in full, and yield its name and what is wrong with it ("" if nothing)."""
    notebook = read(path)
    lab.page.set_viewport_size({"width": 1280, "height": 720})
    lab.present()
    for number, slide in enumerate(slides_of(notebook), 1):
        first, last = (notebook.cells.index(slide.shown[end]) for end in (0, -1))
        lab.select(last)
        tall, wide = lab.page.evaluate(_OVERFLOW)
        faults = [f"{px} px too {way}" for px, way in [(tall, "tall"), (wide, "wide")] if px > 4]
        yield f"slide {number}, cells {first}-{last} ({slide.heading[:50]})", ", ".join(faults)


def save_sheets(lab: Lab, path: Path, stem: Path) -> None:
    shots = []
    for name, fault in slides(lab, path):
        screen = lab.page.screenshot(type="jpeg", quality=90, animations="disabled")
        shot = Image.open(io.BytesIO(screen)).resize((960, 540))
        label = f"{name.partition(' (')[0]}  {fault}"
        ImageDraw.Draw(shot).text((4, 524), label, fill="red" if fault else "grey", font_size=14)
        shots.append(shot)
        if fault:
            print(f"CUT OFF: {name}: {fault}")
    for first in range(0, len(shots), 6):
        sheet = Image.new("RGB", (2 * 966, 3 * 546), "grey")
        for place, shot in enumerate(shots[first : first + 6]):
            sheet.paste(shot, (place % 2 * 966 + 3, place // 2 * 546 + 3))
        sheet.save(file := f"{stem}-slides-{first // 6 + 1}.png", compress_level=1)
        print(file)
    print(len(shots), "slides")


def save_strips(lab: Lab, stem: Path) -> None:
    lab.page.set_viewport_size({"width": 1200, "height": STRIP + 150})
    lab.page.wait_for_timeout(1000)
    height = lab.page.evaluate(
        f"{_SCROLLER}.querySelector('.jp-WindowedPanel-viewport').offsetHeight"
    )
    for number, top in enumerate(range(0, height, STRIP), 1):
        lab.page.evaluate(f"{_SCROLLER}.scrollTop = {top}")
        lab.page.wait_for_timeout(600)
        lab.page.locator(".jp-Notebook").screenshot(path=(file := f"{stem}-{number}.png"))
        print(file)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("lesson", type=find_lesson, help="a number, or a notebook's path")
    parser.add_argument("outdir", type=Path)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--slides", action="store_true")
    args = parser.parse_args()
    args.outdir.mkdir(parents=True, exist_ok=True)
    stem = args.outdir / (args.lesson.stem + "-dark" * args.dark)
    with open_lab() as lab:
        if args.slides:
            open_solved(lab, args.lesson)
        else:
            lab.open(args.lesson)
        if args.dark:
            lab.theme("dark")
        lab.run_all()
        for raised in lab.page.locator("[data-mime-type$='jupyter.stderr']").all_inner_texts():
            print("ERROR OUTPUT:", raised)
        if args.slides:
            save_sheets(lab, args.lesson, stem)
        else:
            save_strips(lab, stem)
        for error in lab.errors:
            print("CONSOLE ERROR:", error)


if __name__ == "__main__":
    main()
