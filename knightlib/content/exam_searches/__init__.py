"""The searches that end an exam paper. No lesson or homework solves any of them."""

from . import after_lesson06, after_lesson12

# Each family, under the first lesson after which a student can write it.
FAMILIES = {"06": after_lesson06.FAMILIES, "12": after_lesson12.FAMILIES}
