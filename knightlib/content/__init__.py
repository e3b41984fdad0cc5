"""Each lesson's EXERCISES and QUIZ, in a module of its own. Spoilers: the solutions are here."""
