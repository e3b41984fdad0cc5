"""`knightlib grade`. Read `command` first. docs/grading.md is the instructor's guide."""
