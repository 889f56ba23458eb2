id: pkg-resources-removed
title: This needs `pkg_resources`, which setuptools 82 removed
about: python
match:
  - 'No module named\W{1,4}pkg_resources(?!\w|\.\w)'
  - pattern: 'cannot import name .packaging. from .pkg_resources'
    with: {lost: packaging}
    example: "ImportError: cannot import name 'packaging' from 'pkg_resources'"
causes:
  - id: packaging
    when: {lost: packaging}
    title: setuptools 70 removed `pkg_resources.packaging`
    fix: [{text: '{the_asker} still imports it.', run: {install: setuptools<70}}]
    related: https://github.com/pypa/setuptools/issues/4385
    examples: "ImportError: cannot import name 'packaging' from 'pkg_resources' (/env/site-packages/pkg_resources/__init__.py)"
  - id: in-build
    any: [{when: {in_build: true}}, {needs: 'requirements to build wheel(?: \.\.\. error| did not|: finished with status .error)|when getting requirements to build|build backend returned|Couldn''t install clip'}]
    fix:
      - first:
          - needs: 'Couldn''t install clip|(?:install|Collecting|build) \S{0,40}github\.com/openai/CLIP'
            text: CLIP's `setup.py` imports it, and its build fetches the newest setuptools. Build CLIP with an older setuptools instead.
            run: [{install: setuptools<82 wheel}, {install: 'https://github.com/openai/CLIP/archive/refs/heads/main.zip', options: --no-build-isolation}]  # A bundle's git is not on PATH.
          - text: The `setup.py` of {built_package} imports it, and its build fetches the newest setuptools. Build the package with an older setuptools, then repeat your install command.
            run: [{install: setuptools<82 wheel}, {install: '{built_package}', options: --no-build-isolation}]
          - when: {environment: [uv, uv-project, pinokio]}
            first:
              - never: {environment: uv-project}
                text: &constrained This package's `setup.py` imports it, and its build fetches the newest setuptools. Make builds use an older setuptools, and install again.
                run: [&limit {python: '-c "open(''build-limits.txt'', ''w'').write(''setuptools<82'')"'}, &for-uv {set: UV_BUILD_CONSTRAINT=build-limits.txt}, &again {options: '{own_install}'}]
              - text: &constrain This package's `setup.py` imports it, and its build fetches the newest setuptools. Make builds use an older setuptools, then repeat your install command in the same terminal.
                run: [*limit, *for-uv]
          # pip reads the first from 25.3 on, and until then the second.
          - {text: *constrained, run: [*limit, &for-pip {set: PIP_BUILD_CONSTRAINT=build-limits.txt}, &for-older-pip {set: PIP_CONSTRAINT=build-limits.txt}, *again]}
          - {text: *constrain, run: [*limit, *for-pip, *for-older-pip]}
    examples: |
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'pkg_resources'
fix:
  - first:
      # torch up to 2.1 also wants `pkg_resources.packaging`, which setuptools 70 removed.
      - near: 'from pkg_resources import packaging'
        text: '{the_asker} needs a part of it that only setuptools 69 and older have.'
        run: {install: setuptools<70}
      - {text: '{the_asker} still imports it.', run: {install: setuptools<82}}
labels: 'install: packages'
related: https://github.com/openai/CLIP/issues/528
examples:
  match: "ModuleNotFoundError: No module named 'pkg_resources'"
  no_match: 'UserWarning: pkg_resources is deprecated as an API.'
