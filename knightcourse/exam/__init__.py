"""`knightlib exam`: papers that all differ, each with its own key."""
