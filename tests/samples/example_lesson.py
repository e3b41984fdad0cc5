"""The examples of docs/exercises.md, as a lesson's module."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text(encoding="utf-8")
exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)))
