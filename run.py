"""Set up the course in .venv (once) and open it in JupyterLab.

python run.py                 open your copy of the lessons, in my-course/
python run.py --port 9000     the same; flags go to JupyterLab
python run.py test            run the tests and checks; add pytest's arguments to run only some
python run.py test --slow     the same, with the slow tests too
python run.py start DIR       open a copy in another folder
python run.py lessons DIR     copy the lessons (--solutions fills in the exercises)
python run.py export DIR      write the course as web pages
"""

# Even Python 2 must be able to read this file, to be told that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "The course needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + "."
        "\nGet a newer one from https://www.python.org/downloads/ and run this again with it."
    )

if __name__ == "__main__":
    from tools.launcher import main

    main(sys.argv[1:], __doc__)
