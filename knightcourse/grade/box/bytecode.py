"""In the box, before any student's: compile the modules that each later box will import."""

import marshal
import pkgutil
import sys
import sysconfig
from contextlib import suppress
from importlib import import_module, util
from pathlib import Path
from zipimport import zipimporter

import knightlib

CHECKED_BY_HASH = (0b11).to_bytes(4, "little")  # the flags of PEP 552
UNCHECKED = (0b01).to_bytes(4, "little")
PACKAGES = f"{sysconfig.get_path('purelib')}/"
STANDARD = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip/"


class Compiler:
    def on_modules(self) -> list[str]:
        for module in pkgutil.walk_packages(knightlib.__path__, "knightlib."):
            with suppress(ImportError):  # those that draw need matplotlib
                import_module(module.name)
        files = {str(getattr(module, "__file__", "")) for module in [*sys.modules.values()]}
        return [f for f in files if f.endswith(".py") and f.startswith((PACKAGES, STANDARD))]

    def on_bytecode(self, file: str) -> tuple[str, str]:
        """Where a module's bytecode goes, and its bytes in hexadecimal."""
        if file.startswith(PACKAGES):
            place = util.cache_from_source(file).removeprefix(PACKAGES)
            source = Path(file).read_bytes()
            flags = CHECKED_BY_HASH
        else:
            place = f"{file.removeprefix(STANDARD)}c"
            source = zipimporter(STANDARD.rstrip("/")).get_data(file.removeprefix(STANDARD))
            flags = UNCHECKED  # this zip never changes
        code = marshal.dumps(compile(source, file, "exec", dont_inherit=True))
        return place, (util.MAGIC_NUMBER + flags + util.source_hash(source) + code).hex()
