name: CI
on:
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    runs-on: ubuntu-latest
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      # In a container the checkout belongs to another user, and git refuses it. A clone of it names its .git folder.
      - run: |
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
          git config --system --add safe.directory "$GITHUB_WORKSPACE/.git"
      - run: bash .ci/run

  # The whole suite needs Redis, Postgres and POSIX. These run the methods and the saved models, and a user's first steps.
  others:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npm start
      - run: npm test -- packages/{ctxrec,data,kernels,bayes,implicit,knn,rules,baselines,reduction} saved-models
      - run: npm pack --pack-destination "$RUNNER_TEMP"
      - name: Use the tarball in an empty project
        working-directory: ${{ runner.temp }}
        run: |
          npm install ./ctxrec-*.tgz
          npx ctxrec sample
          npx ctxrec fit ratings.csv --items items.csv --out model
          npx ctxrec update model --forget ben
          npx ctxrec evaluate ratings.csv -e mean -e biases --threads 2
          node -e "require('ctxrec/node').loadFile('model').then((model) => console.log(model.recommend({ user: 'ana' })))"

  manual:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run docs:build
