# On main, waiting changesets become a pull request that sets the versions. Merging it publishes the packages, and then
# the manual with the demo. It needs the secret NPM_TOKEN, and Pages set to deploy from Actions.
name: Release
on:
  push:
    branches: [main]
concurrency: release
permissions:
  contents: read
jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  packages:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    outputs:
      published: ${{ steps.changesets.outputs.published }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run build
      - id: changesets
        uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release
          title: Release
          commit: Set the versions for a release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

  site:
    needs: packages
    if: needs.packages.outputs.published == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run docs:build
        env:
          MANUAL_BASE: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: tooling/manual/dist
      - id: deploy
        uses: actions/deploy-pages@v4
