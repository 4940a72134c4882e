name: Set up
description: Installs Node, pnpm and the workspace's dependencies

runs:
  using: composite
  steps:
    # The version is the `packageManager` of package.json.
    - uses: pnpm/action-setup@v6.1.0
    - uses: actions/setup-node@v7.1.0
      with:
        # The oldest that the project supports.
        node-version: 20
    - run: pnpm install --frozen-lockfile
      shell: bash
