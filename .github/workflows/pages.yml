# Publishes the course. First choose Settings > Pages > Source: GitHub Actions, then run this from
# the Actions tab. It is started by hand, so that a push never changes the site under a class.
name: pages

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Install Chromium
        run: |
          python -m pip install --constraint constraints.txt playwright
          python -m playwright install --with-deps chromium
      - name: Run the course in a browser, with matplotlib and scipy
        run: python run.py test --slow tests/browser/test_live.py
        env:
          KNIGHTLIB_WHOLE_PYODIDE: "1"
      - run: python run.py export pages --live
      - uses: actions/upload-pages-artifact@v5
        with:
          path: pages

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
