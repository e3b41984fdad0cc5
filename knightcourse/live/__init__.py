"""The course running in a browser, on JupyterLite and Pyodide. docs/live.md describes it.

site.py builds it, with the Python of packages.py. kernel.py and static/ run in the browser.
"""
