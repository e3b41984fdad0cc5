"""The box that runs a student's notebook: Pyodide, inside Deno with no permissions.

`kit` gathers what it needs and `process` starts it. `main.js` and `inside` run in it.
"""
