name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: cargo test --locked

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: packaging/install-tools
      - run: packaging/build
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes target/dist/maze-and-canal-* target/dist/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  # This job needs two settings of the repository, which no workflow can make with its own token:
  # 1. Settings > Pages > Source: choose "GitHub Actions".
  # 2. Settings > Environments > github-pages > Deployment branches and tags: add a rule with the
  #    ref type "Tag" and the pattern v*. Without it, only the default branch may deploy.
  page:
    if: startsWith(github.ref, 'refs/tags/v') || github.event_name == 'workflow_dispatch'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: packaging/build web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/dist/site
      - id: deploy
        uses: actions/deploy-pages@v5
