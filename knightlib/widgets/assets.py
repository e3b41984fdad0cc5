"""The widgets' JavaScript and CSS, as text that a page can load with no server."""

import re
from functools import cache
from pathlib import Path

STATIC = Path(__file__).parent / "static"
IMPORT = re.compile(r'^import \{([\w\s,]*)\} from "\./([\w-]+)\.js";$', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:function|const|class) (\w+))", re.MULTILINE)
ENTRY = "export default { render };"
LEFT_OVER = re.compile(r"^ *(?:import|export)\b(?! *:).*|.*\bimport[(.]\S.*", re.MULTILINE)
CSS_IMPORT = re.compile(r'^@import "\./([\w-]+)\.css";$', re.MULTILINE)


@cache
def script(name: str, folder: Path = STATIC) -> str:
    """The ES module NAME.js, with all that it imports, each in a scope of its own.

    anywidget loads one piece of text, and gives up after two seconds; this needs no build step.
    Any form of import or export that it cannot translate is a ValueError.
    """
    exports: dict[str, list[str]] = {}
    scopes = []

    def linked(module: str, importers: tuple[str, ...]) -> str:
        if module in importers:
            raise ValueError(f"{module}.js imports itself, by way of {importers[-1]}.js.")
        source = (folder / f"{module}.js").read_text(encoding="utf-8")
        for names, needed in IMPORT.findall(source):
            if needed not in exports:
                body = linked(needed, (*importers, module))
                scopes.append(f'modules["{needed}"] = (() => {{\n{body}\n}})();')
            if missing := [
                each for each in names.replace(",", " ").split() if each not in exports[needed]
            ]:
                raise ValueError(
                    f"{module}.js imports {missing}, which {needed}.js does not export."
                )
        exports[module] = EXPORT.findall(source)
        source = IMPORT.sub(r'const {\1} = modules["\2"];', source)
        body = EXPORT.sub("", source)
        if line := LEFT_OVER.search(body if importers else body.replace(ENTRY, "")):
            raise ValueError(
                f'{module}.js has `{line[0].strip()}`. Only `import {{ a, b }} from "./name.js";` '
                "and `export` before `function`, `const` or `class` are understood."
            )
        return f"{body}return {{ {', '.join(exports[module])} }};" if importers else source

    main = linked(name, ())
    return "\n".join(["const modules = {};", *scopes, main])


@cache
def style(name: str) -> str:
    """NAME.css, with each `@import "./other.css";` replaced by that file."""
    source = (STATIC / f"{name}.css").read_text(encoding="utf-8")
    return CSS_IMPORT.sub(lambda found: style(found[1]), source)
