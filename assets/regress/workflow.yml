# Compiles the shader pack, and compares its screenshots with their baselines. Needs no GPU.
name: voxshade

on: [push, pull_request]

permissions:
  contents: read

env:
  # SET THIS: the git URL of voxshade's own repository.
  VOXSHADE_REPOSITORY: @REPOSITORY@
  # A tag or a full commit hash keeps the pictures from changing when voxshade does.
  VOXSHADE_REVISION: HEAD

jobs:
  pack:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Fetch voxshade
        run: |
          if [ -z "$VOXSHADE_REPOSITORY" ]; then
            echo "::error::Set VOXSHADE_REPOSITORY at the top of this workflow."
            exit 1
          fi
          git init -q .voxshade
          git -C .voxshade fetch -q --depth 1 -- "$VOXSHADE_REPOSITORY" "$VOXSHADE_REVISION"
          git -C .voxshade checkout -q FETCH_HEAD

      - uses: ./.voxshade
        with:
          pack: @PACK@
          # Every profile, and each option changed alone.
          check-arguments: --sweep
