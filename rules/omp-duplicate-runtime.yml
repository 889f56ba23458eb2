id: omp-duplicate-runtime
title: Two copies of OpenMP were loaded
about: torch
match: 'OMP: Error #15\b|libi?omp\w*\.\w+ already initialized|multiple copies of the OpenMP runtime have been linked'
fix: Two packages each bring their own copy, typically pip's torch beside conda's NumPy. Make a new environment with torch, NumPy and the other numeric packages all from one source (all pip, or all conda). Avoid the `KMP_DUPLICATE_LIB_OK` workaround, which can give wrong results without any error.
labels: 'install: packages'
related: https://github.com/pytorch/pytorch/issues/44282
examples:
  match: 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
  no_match:
    - 'OMP: Error #179: Function Can''t open SHM2 failed'
    - 'os.environ["KMP_DUPLICATE_LIB_OK"] = "TRUE"'
