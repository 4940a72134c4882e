name: Release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: release

jobs:
  test:
    # A run by hand can name any branch. The other jobs wait on this one.
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/test.yml

  packages:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      # pnpm trades this for a short-lived npm token. npm trusts the workflow by the name of this file.
      id-token: write
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          # Changelogs name commits, and tags tell which games are released.
          fetch-depth: 0
      - uses: ./.github/actions/setup
      # v2 takes Changesets 3, which needs Node 22.
      - uses: changesets/action@v1.9.0
        with:
          version: pnpm run release:version
          publish: pnpm run release:publish
          commit: Version the packages and games
          title: Version the packages and games
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          # pnpm ignores NPM_CONFIG_PROVENANCE.
          PNPM_CONFIG_PROVENANCE: "true"

  site:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7.0.1
      - uses: ./.github/actions/setup
      - uses: actions/configure-pages@v6.0.0
        id: pages
      - run: pnpm run build:site "$RUNNER_TEMP/site"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
          VITE_LEADERBOARD_URL: ${{ vars.LEADERBOARD_URL }}
      - uses: actions/upload-pages-artifact@v5.0.0
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: site
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5.0.1
        id: deployment
