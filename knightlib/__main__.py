"""`python -m knightlib` is the `knightlib` command."""

if __name__ == "__main__":
    from knightcourse import main

    main()
