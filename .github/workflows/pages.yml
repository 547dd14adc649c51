# Publishes the static site. In the repository's settings, set Pages' source to "GitHub Actions".
# The repository variable DOZEN_RELAYS names the relays, with spaces between them, or says "none".
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site
        env:
          RELAYS: ${{ vars.DOZEN_RELAYS || 'wss://test.mosquitto.org:8081/mqtt' }}
          URL: ${{ steps.pages.outputs.base_url }}
        run: |
          flags="--url $URL"
          for relay in $RELAYS; do [ "$relay" = none ] || flags="$flags --relay $relay"; done
          make site ARGS="$flags"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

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
        uses: actions/deploy-pages@v5
