id: functional-tensor-removed
title: torchvision 0.17 removed `transforms.functional_tensor`
about: torch
match:
  - 'No module named .?torchvision\.transforms\.functional_tensor|cannot import name .functional_tensor. from .torchvision'
  - pattern: 'torchvision\.transforms\.functional_tensor|(?:not|n''?t) (?:find|import) \W?functional_tensor'
    in: [title, prose]
    unless_near: 'deprecat'
    weak: true
    example: It cannot find functional_tensor with my torchvision.
never: {torchvision: '<0.8'}
fix:
  - first:
      - any:
          - when: {culprit: basicsr}
          - {when: {culprit: false}, needs: 'basicsr|real-?esrgan|gfpgan'}
          - {when: {culprit: false}, never: {asked_by: source}, needs: 'degradations\.py'}
        text: BasicSR has fixed this in its repository, but not in its 1.4.2 release. The command below makes the same one-line change in your copy.
        run:
          python: -c "import importlib.util as u, pathlib; p = pathlib.Path(u.find_spec('basicsr').origin).parent / 'data/degradations.py'; p.write_bytes(p.replace(p.with_suffix('.bak')).read_bytes().replace(b'functional_tensor', b'functional'))"
      - when: {culprit: pytorchvideo}
        text: PyTorchVideo's last release still imports it. The command below points its import at the private copy that torchvision kept.
        run:
          python: -c "import importlib.util as u, pathlib; p = pathlib.Path(u.find_spec('pytorchvideo').origin).parent / 'transforms/augmentations.py'; p.write_bytes(p.replace(p.with_suffix('.bak')).read_bytes().replace(b'.functional_tensor', b'._functional_tensor'))"
      - when: {posix: true, asked_by: source, asker_installed: false}
        never: {environment: [colab, notebook]}
        text: 'Run this in the project''s folder to change those imports to `functional`, keeping the old files as `.bak`:'
        run: "grep -rl 'from torchvision.transforms.functional_tensor' --include='*.py' --exclude-dir=site-packages . | xargs sed -i.bak 's/transforms\\.functional_tensor import/transforms.functional import/'"
      - In the file that imports it, change `torchvision.transforms.functional_tensor` to `torchvision.transforms.functional`.
  - {when: {culprit: true}, never: {culprit: [basicsr, pytorchvideo]}, text: 'A newer {culprit} may already have this fix.'}
  - The last release with that module is torchvision 0.16, which goes with torch 2.1.
labels: 'install: packages'
canonical: https://github.com/pytorch/vision/pull/7953
examples:
  match: "ModuleNotFoundError: No module named 'torchvision.transforms.functional_tensor'"
  no_match: 'UserWarning: The torchvision.transforms.functional_tensor module is deprecated in 0.15 and will be removed in 0.17.'
