"""CSV files, as spreadsheets save them and as they open them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

from knightlib.files import write_whole

from .. import Refused
from .store import keep
from .unpacking import LARGEST_FILE, MB

NUMBER = re.compile(r"[+-]?\d*[.,]?\d+")
TWO_WAYS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # 1,000 might be one or a thousand


def number(cell: str) -> float | None:
    """The one number that a cell can mean, if there is one.

    >>> number(" 2,5"), number("−1"), number("1,000"), number("B+")
    (2.5, -1.0, None, None)
    """
    text = plain(cell).replace("−", "-").removeprefix("'")
    is_clear = NUMBER.fullmatch(text) and not TWO_WAYS.fullmatch(text)
    return float(text.replace(",", ".")) if is_clear else None


def figure(value: float) -> str:
    """A mark as it is written: 2, 2.5 or 66.67."""
    return f"{round(value, 2) + 0:.10g}"


def plain(text: str) -> str:
    """A text without what nobody sees or minds: its case, and its odd spaces."""
    text = re.sub("[\ufeff\u200b]", "", unicodedata.normalize("NFKC", text))
    return " ".join(text.split()).casefold()


def read(
    path: Path, is_header: Callable[[set[str]], bool], needs: str
) -> tuple[list[str], dict[int, list[str]]]:
    """A table's header, and its rows by their numbers in a spreadsheet, all of one width."""
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise Refused(f"grade takes a CSV file of up to {LARGEST_FILE // MB} MB; got {path}.")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Refused(
            f"{path} is not UTF-8. In your spreadsheet, choose Save As, and save it as CSV UTF-8."
        ) from None
    csv.field_size_limit(LARGEST_FILE)
    for separator in ",;\t|":
        table = list(csv.reader(io.StringIO(text), delimiter=separator))
        widest = 1
        for index, header in enumerate(table):
            # Only titles may come first. After a full row, "Student" is a cell and no heading.
            filled = sum(bool(cell.strip()) for cell in header)
            if filled > widest and is_header(set(map(plain, header))):
                _refuse_open_quotes(text, separator, path)
                return _squared(header, dict(enumerate(table[index + 1 :], index + 2)), path)
            widest = max(widest, filled)
    raise Refused(f"{path} has no header that can be read. Save it as CSV UTF-8. It needs {needs}.")


def _refuse_open_quotes(text: str, separator: str, path: Path) -> None:
    """Or else one cell would swallow the rows below it."""
    line = 1
    try:
        for _ in csv.reader(io.StringIO(text), delimiter=separator, strict=True):
            line += 1
    except csv.Error:
        raise Refused(f'row {line} of {path} has a " that is not closed, or is stray.') from None


def _squared(
    header: list[str], rows: dict[int, list[str]], path: Path
) -> tuple[list[str], dict[int, list[str]]]:
    """Without the empty rows and columns, or the repeated headers, that a spreadsheet added."""
    width = len(header)
    for line, row in rows.items():
        if "".join(row[width:]).strip():
            raise Refused(f"row {line} of {path} has more cells than the header.")
        row += [""] * (width - len(row))
    used = [i for i in range(width) if any(row[i].strip() for row in (header, *rows.values()))]
    return [header[i].strip() for i in used], {
        line: [row[i] for i in used]
        for line, row in rows.items()
        if "".join(row).strip() and row[:width] != header
    }


def as_text(cell: str) -> str:
    """A cell that no spreadsheet will take for a formula.

    >>> as_text("=1+1"), as_text("-2.5"), as_text("-"), as_text("Zoë")
    ("'=1+1", '-2.5', '-', 'Zoë')
    """
    is_harmless = re.fullmatch(r"[+-][\d.,]* ?%?", cell.strip())
    return f"'{cell}" if cell.lstrip()[:1] in tuple("=+-@") and not is_harmless else cell


def as_typed(cell: str) -> str:
    """Undo `as_text`."""
    return re.sub(r"^'(?=\s*[=+@-])", "", cell).strip()


def save(path: Path, rows: Iterable[Iterable[str]]) -> None:
    """Write a table. One that says something else may hold the instructor's edits, so is kept."""
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    content = text.getvalue().encode("utf-8-sig", "backslashreplace")  # Excel needs the BOM
    if path.exists() and path.read_bytes() != content:
        print(f"The old {path.name} is {keep(path.parent, path.name)}.")
    write_whole(path, content)
