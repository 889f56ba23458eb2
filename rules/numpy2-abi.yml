id: numpy2-abi
title: A package that was built for NumPy 1 is running with NumPy 2
about: python
match:
  # NumPy prints these and carries on, so they are the failure only if nothing else is.
  - {pattern: 'compiled using NumPy 1\.x cannot be run(?: in NumPy \d)?|_ARRAY_API not found', weak: true}
  - pattern: 'Numpy is not available'
    needs: 'numpy\W{0,4}2\.\d|numpy ?<2|NumPy 1\.x|_ARRAY_API'
    example: |
      RuntimeError: Numpy is not available
      numpy==2.1.0
  - pattern: 'numpy\.core\.multiarray failed to import|Could not infer dtype of numpy\.(?:float|u?int)\d'
    when: {numpy: '>=2'}
    any: [{near: multiarray}, {when: {numpy_2_support: 'no'}}]
    example: |
      ImportError: numpy.core.multiarray failed to import
      numpy==2.2.6
  # Cython's words for the same thing. A dtype took 96 bytes in NumPy 1, and takes 88 in 2.
  - pattern: 'dtype size changed, may indicate binary incompatibility\. Expected 96 from C header, got 88'
    example: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
unless: 'Failed to initialize NumPy: No module named|was removed in the NumPy 2'
consequences: ['Error: [^\n]*(?:\bnumpy|_ARRAY_API|_multiarray_umath)', 'Unable to convert function return value']
causes:
  - id: other-package
    any:
      - when: {numpy_2_support: 'yes'}
      - {when: {culprit: true}, never: {raised_by: torch, numpy_2_support: 'no'}, unless: 'Failed to initialize NumPy|Numpy is not available'}
      - near: 'dtype size changed'
    fix:
      - first:
          - when: {numpy_2_support: 'yes'}
            text: '{your_torch} works with NumPy 2, so the package built for NumPy 1 is probably {the_culprit}.'
          - {when: {culprit: true}, text: 'The package built for NumPy 1 is probably {the_culprit}.'}
      - first:
          - {never: {python: '>=3.13'}, all: [{include: numpy-1}, 'Upgrading {the_culprit} instead may also work.']}
          - NumPy 1 has no wheels for your Python, so upgrade {the_culprit}.
    examples: |
      AttributeError: _ARRAY_API not found
      PyTorch version: 2.5.1
  - id: windows
    when: {os: windows}
    canonical: https://github.com/pytorch/pytorch/issues/131668
    examples: |
      UserWarning: Failed to initialize NumPy: _ARRAY_API not found
      OS: Windows 11
fix:
  - {never: {python: '>=3.13'}, include: numpy-1}  # NumPy 1 has no wheels for later Pythons.
  - first:
      - {when: {python: '>=3.13'}, text: 'NumPy 1 has no wheels for your Python, so upgrade the package in the traceback.'}
      - when: {os: macos}
        text: NumPy 2 needs torch 2.3 or later, but the last torch for Intel Macs (and x86 Python under Rosetta) is 2.2.2.
      - when: {os: linux}
        text: Upgrading the package in the traceback can fix this too. NumPy 2 needs torch 2.3 or later.
      - Upgrading the package in the traceback can fix this too. NumPy 2 needs torch 2.3 or later (2.4.1 or later on Windows).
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
