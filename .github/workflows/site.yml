# Publishes the course to GitHub Pages. docs/browser.md says how to switch it on.
name: Publish the site

on:
  workflow_dispatch:
    inputs:
      course:
        description: Your edition's .course file, as a path here or a web address. Leave it empty for the bundled course.
        required: false

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: pip install ".[site]"
      - run: oop-games site "$RUNNER_TEMP/site" ${COURSE:+--course "$COURSE"}
        env:
          COURSE: ${{ inputs.course }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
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
        uses: actions/deploy-pages@v4
