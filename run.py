"""Set up the course in .venv (once) and open it in JupyterLab.

python run.py                       open your copy of the lessons, in my-course/
python run.py --refresh             the same, after updating the lessons that you have not changed
python run.py --port 9000           the same; other flags go to JupyterLab
python run.py start DIR             open a copy in another folder
python run.py lessons DIR           copy the lessons (--only 06,07; --solutions fills them in)
python run.py notes DIR             write the lecturer's notes, slide by slide, to open or print
python run.py assign FILE DIR       write the students' notebook for a homework file
python run.py grade ZIP --out DIR   mark a zip or folder of notebooks
python run.py exam DIR ...          write exam papers that all differ, and keys (--versions N)
python run.py export DIR            write the course as web pages (--live: that run Python too)
python run.py test                  run the tests and checks (--slow for all; or pytest's arguments)
"""

# Even Python 2 must be able to read this file, to be told that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "The course needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + "."
        "\nGet a newer one from https://www.python.org/downloads/ and run this again with it."
    )

if __name__ == "__main__":
    from launcher import main

    main(sys.argv[1:], __doc__)
