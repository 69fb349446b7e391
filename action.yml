name: voxshade
description: Compile a Minecraft shader pack and compare its screenshots with their baselines, with no game and no GPU.

inputs:
  pack:
    description: The pack's folder.
    default: .
  suite:
    description: The suite. By default the pack's screenshots.properties, if it has one.
    default: ""
  check:
    description: Whether to run `voxshade check`.
    default: "true"
  check-arguments:
    description: More flags for it, such as `--sweep --target macos`.
    default: ""
  test:
    description: Whether to run `voxshade test`.
    default: "true"
  shard:
    description: I/N, to do one part of the work in each job of a matrix.
    default: ""
  merge:
    description: Set to true in a job after the matrix, to join the shards' reports and do nothing else.
    default: "false"
  report:
    description: The name of the uploaded report.
    default: voxshade-report

runs:
  using: composite
  steps:
    - name: Build voxshade
      id: build
      shell: bash
      env:
        REPORT: ${{ inputs.report }}
        SHARD: ${{ inputs.shard }}
      run: |
        "$GITHUB_ACTION_PATH/scripts/run" --version
        echo "$GITHUB_ACTION_PATH/build" >>"$GITHUB_PATH"
        echo "MESA_SHADER_CACHE_DIR=$RUNNER_TEMP/mesa-cache" >>"$GITHUB_ENV"
        echo "report=$REPORT${SHARD:+-shard-${SHARD/\//-of-}}" >>"$GITHUB_OUTPUT"

    - name: Restore Mesa's shader cache
      if: inputs.merge != 'true'
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/mesa-cache
        key: mesa-${{ steps.build.outputs.report }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: mesa-${{ steps.build.outputs.report }}-

    - name: Check the pack
      if: inputs.merge != 'true' && inputs.check == 'true'
      shell: bash
      env:
        PACK: ${{ inputs.pack }}
        ARGUMENTS: ${{ inputs.check-arguments }}
        SHARD: ${{ inputs.shard }}
        OUT: ${{ runner.temp }}/${{ steps.build.outputs.report }}
      run: |
        read -ra arguments <<<"${ARGUMENTS//$'\n'/ }"
        voxshade check "${arguments[@]}" ${SHARD:+--shard "$SHARD"} --junit "$OUT/check.xml" -- "$PACK"

    - name: Compare the screenshots
      if: ${{ !cancelled() && steps.build.outcome == 'success' && inputs.merge != 'true' && inputs.test == 'true' }}
      shell: bash
      env:
        PACK: ${{ inputs.pack }}
        SUITE: ${{ inputs.suite }}
        SHARD: ${{ inputs.shard }}
        OUT: ${{ runner.temp }}/${{ steps.build.outputs.report }}
      run: |
        if [ -z "$SUITE" ] && [ ! -e "$PACK/screenshots.properties" ]; then
          echo "::notice::The pack has no screenshots.properties, so no pictures are compared."
          exit 0
        fi
        voxshade test ${SHARD:+--shard "$SHARD"} --out "$OUT" -- "${SUITE:-$PACK}"

    - name: Save Mesa's shader cache
      if: ${{ !cancelled() && steps.build.outcome == 'success' && inputs.merge != 'true' }}
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/mesa-cache
        key: mesa-${{ steps.build.outputs.report }}-${{ github.run_id }}-${{ github.run_attempt }}

    - name: Download the shards' reports
      if: inputs.merge == 'true'
      uses: actions/download-artifact@v4
      with:
        pattern: ${{ inputs.report }}-shard-*
        path: ${{ runner.temp }}/voxshade-shards

    - name: Join them
      if: inputs.merge == 'true'
      shell: bash
      env:
        OUT: ${{ runner.temp }}/${{ steps.build.outputs.report }}
      run: voxshade test --out "$OUT" --merge "$RUNNER_TEMP"/voxshade-shards/*

    - name: Upload the report
      if: ${{ !cancelled() && steps.build.outcome == 'success' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ steps.build.outputs.report }}
        path: ${{ runner.temp }}/${{ steps.build.outputs.report }}
        if-no-files-found: ignore
        overwrite: true
