"""Take the README's picture of the player, in real JupyterLab: python -m tools.readme_picture

The README's alt text describes this step, so change the two together.
"""

import io
from pathlib import Path

from PIL import Image

from tools.lab import open_lab

PICTURE = Path(__file__).parents[1] / "docs" / "player.png"
STEP = 60
CELL = f"""from knightlib import widgets

panel = widgets.queens_player(4)
panel.player.position = {STEP}
panel"""


def main() -> None:
    with open_lab(width=1200) as lab:
        lab.open([CELL])
        lab.run_all()
        shot = lab.output(0).locator(".kl-player").screenshot()
    # A palette keeps the file small.
    Image.open(io.BytesIO(shot)).convert("RGB").quantize(256).save(PICTURE, optimize=True)
    print(PICTURE)


if __name__ == "__main__":
    main()
