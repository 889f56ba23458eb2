id: pip-resolver-conflict
title: No set of versions meets all of the requirements
about: python
match:
  - pattern: 'package versions have conflicting dependencies|ResolutionImpossible|The conflict is caused by|loosen the range of package versions you'
    never: {unavailable: true}
    example: 'ERROR: Cannot install app and lib because these package versions have conflicting dependencies.'
  # uv and Poetry end with the same words when a package is not to be had at all.
  - pattern: 'No solution found when resolving|requirements are unsatisfiable|version solving failed|SolverProblemError'
    any:
      - when: {clashing: true}
      - near: 'pre-releases weren.t enabled'
      - unless_near: 'there (?:is|are) no versions? of|was not found in the|ha(?:s|ve) no (?:usable )?wheels|only \S+ is available|(?:requires|satisfy|depends on) Python|match any versions|Python (?:requirement|range)'
    example: 'Because app depends on lib (^2.0) and tool, version solving failed.'
  - pattern: 'resolution-too-deep|resolution exceeded maximum depth|ResolutionTooDeep'
    with: {too_deep: 'true'}
    example: 'error: resolution-too-deep'
  - pattern: '\bdepends on torch=='
    when: {clashing: true}
    weak: true
    example: |
      I requested torch==1.6.0
      torchvision 0.5.0 depends on torch==1.4.0
causes:
  - id: too-deep
    when: {too_deep: true}
    mode: label
    labels: 'install: unclear'
    examples: '× Dependency resolution exceeded maximum depth'
  - id: pre-release
    near: 'pre-releases weren.t enabled'
    when: {clashing: false}
    title: A dependency asks for a pre-release, which uv does not install by default
    fix: {text: 'Allow pre-releases, then repeat your command in the same terminal:', run: {set: UV_PRERELEASE=allow}}
    examples: |
      × No solution found when resolving dependencies:
      ╰─▶ Because there is no version of acme==1.0rc2 and app==2.0 depends on acme==1.0rc2, we can conclude that app==2.0 cannot be used.
      hint: `acme` was requested with a pre-release marker (e.g., acme==1.0rc2), but pre-releases weren't enabled
  - id: pinned-twice
    when: {clashing: true, second_asker: false}
    title: '{clashing} is pinned twice'
    fix: Both `{first_demand}` and `{second_demand}` were asked for, in one requirements file or in two. Delete one of those lines. If they come from an installer, the installer needs fixing.
    examples: |
      × No solution found when resolving dependencies:
      ╰─▶ Because you require acme==2.0 and acme==1.0, we can conclude that your requirements are unsatisfiable.
  - id: one-pin
    when: {better_pin: true}
    title: The pinned {clashing} does not go with {second_asker}
    fix:
      - first:
          - text: '`{first_demand}` was asked for, but {second_asker} needs `{second_demand}`. The commands below change the {repinned} line to `{better_pin}`, and install again.'
            run: '{better_pin_command}'
          - text: '`{first_demand}` was asked for, but {second_asker} needs `{second_demand}`. Ask for `{better_pin}` instead, in the requirements too if it is pinned there.'
            run: {install: '{better_pins}'}
          - '`{first_demand}` was asked for, but {second_asker} needs `{second_demand}`. Ask for `{better_pin}` instead, and install again.'
    examples: |
      error: No solution found when resolving dependencies
      cause: Because torchvision==0.21.0 depends on torch==2.6.0 and you require torch==2.5.1, we can conclude that your requirements are unsatisfiable.
  - id: other-platform
    near: 'for split \('
    title: uv cannot resolve the project for every platform and extra
    fix: '`uv sync` and `uv lock` solve for all Pythons, platforms and extras at once, and the "split" in the message is the one that fails. `uv pip install` solves for this machine alone. The project can narrow `requires-python`, or set `environments` or `conflicts` under `[tool.uv]`.'
    examples: "× No solution found when resolving dependencies for split (sys_platform == 'darwin'):"
  # Only the project can change its own pin, and pip has said all the rest.
  - id: own-pin
    when: {own_clash: true, first_asker: true, second_asker: true, moving_on_command: false}
    mode: label
    labels: 'install: unclear'
    examples: |
      Repo: acme/painter
      The conflict is caused by:
      painter 1.0 depends on base==2.0
      other 1.0 depends on base<2
  - id: named
    when: {clashing: true, second_asker: true}
    title: Two requirements disagree about {clashing}
    fix:
      - first:
          - when: {second_asker: a constraint}
            text: '{first_asker} needs `{first_demand}`, but a constraints file holds it to `{second_demand}`. Change or remove that line, and install again.'
          - text: '{first_asker} needs `{first_demand}`, and {second_asker} needs `{second_demand}`. Ask for a later {held_back} in the requirements, and install again.'
            never: {clashing: torch}  # Its companions have to move together.
            run: '{moving_on_command}'
          - '{first_asker} needs `{first_demand}`, and {second_asker} needs `{second_demand}`. Take another release of one of the two, or give each its own environment.'
          - when: {clashing: torch, posix: true}
            never: {environment: [notebook, colab]}
            text: '`{first_demand}` was asked for, but {second_asker} needs `{second_demand}`. The commands below remove the version numbers of torch, torchvision and torchaudio from `{requirements_file}`, and install again.'
            run: ['sed -i.bak -E ''s/^(torch|torchvision|torchaudio) *[=<~][^;#]*/\1 /I'' {requirements_files}', {options: '-r {requirements_file}'}]
          - '`{first_demand}` was asked for, but {second_asker} needs `{second_demand}`. Change that one pin to `{second_demand}`, and install again.'
      - If both come from this project's own requirements, the project needs to fix them.
    examples: |
      The conflict is caused by:
      app 1.0 depends on base<2
      other 1.0 depends on base>=2
  - id: unexplained
    when: {clashing: false}
    mode: label
    labels: 'install: unclear'
    examples: 'ERROR: ResolutionImpossible'
fix: Two of the requirements ask for different versions of one package. Remove or loosen one of those pins, and install again.
labels: 'install: packages'
examples:
  no_match:
    - "ERROR: pip's dependency resolver does not currently take into account all the packages that are installed."
    - 'INFO: pip is looking at multiple versions of app to determine which version is compatible with other requirements.'
    - |
      The conflict is caused by:
      basicsr 1.4.2 depends on tb-nightly
      basicsr 1.4.1 depends on tb-nightly
