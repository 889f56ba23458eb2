id: numpy2-abi
title: A package that was built for NumPy 1 is running with NumPy 2
match:
  # NumPy prints these and carries on, so they are the failure only if nothing else is.
  - {pattern: 'compiled using NumPy 1\.x cannot be run(?: in NumPy \d)?', weak: true}
  - {pattern: '_ARRAY_API not found', weak: true}
  - pattern: 'Numpy is not available'
    needs: 'numpy\W{0,4}2\.\d|numpy ?<2|NumPy 1\.x|_ARRAY_API'
unless: 'Failed to initialize NumPy: No module named|was removed in the NumPy 2'
consequences: ['Error: [^\n]*(?:\bnumpy|_ARRAY_API|_multiarray_umath)', 'Unable to convert function return value']
causes:
  - id: other-package
    when: {numpy_2_support: 'yes'}
    fix: torch {torch} works with NumPy 2, so the old package is another one, named in the traceback. Upgrade it, or run `pip install "numpy<2"` and restart Python.
  - id: windows
    when: {os: windows}
    canonical: https://github.com/pytorch/pytorch/issues/131668
fix:
  - |
    Go back to NumPy 1, and restart Python:

    ```
    pip install "numpy<2"
    ```
  - first:
      - when: {os: macos}
        text: torch supports NumPy 2 from 2.3, but Intel Macs (and x86 Python under Rosetta) end at torch 2.2.2.
      - when: {os: linux}
        text: Or upgrade the package in the traceback. torch supports NumPy 2 from 2.3.
      - Or upgrade the package in the traceback. torch supports NumPy 2 from 2.3, and on Windows from 2.4.1.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/issues/107302
examples:
  match:
    - |
      A module that was compiled using NumPy 1.x cannot be run in
      NumPy 2.0.1 as it may crash.
      RuntimeError: Numpy is not available
    - 'UserWarning: Failed to initialize NumPy: _ARRAY_API not found'
  no_match:
    - 'RuntimeError: Numpy is not available'
    - "UserWarning: Failed to initialize NumPy: No module named 'numpy'"
    - "AttributeError: module 'numpy' has no attribute 'float'."
