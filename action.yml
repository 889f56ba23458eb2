name: torch-triage
description: Answers PyTorch install failures in issues with the fix for the reporter's machine.
branding:
  icon: life-buoy
  color: orange

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0
      with:
        python-version: "3.12"
    - name: Install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/torch-triage"
        "$RUNNER_TEMP/torch-triage/bin/pip" install --quiet -r "$GITHUB_ACTION_PATH/requirements.txt"
        "$RUNNER_TEMP/torch-triage/bin/pip" install --quiet --no-deps "$GITHUB_ACTION_PATH"
    - name: Triage
      shell: bash
      env:
        # No other token is offered: the bot knows its own comment by this one's name.
        GITHUB_TOKEN: ${{ github.token }}
      run: |
        "$RUNNER_TEMP/torch-triage/bin/triage" action
