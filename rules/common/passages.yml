# Advice that several fixes share. A fix inserts a passage with `include: NAME`.

# The CUDA build to install: exact when the solver found one, and otherwise general.
install:
  - first:
      - text: "Update the NVIDIA driver to {min_driver} or later, then install PyTorch as [this project's instructions]({install_docs}) say."
      - text: "Install PyTorch as [this project's instructions]({install_docs}) say."
      - text: |
          No build that fits runs on your present driver. Update it to {min_driver} or later, then install torch {new_torch} for CUDA {new_cuda}:

          ```
          {install_command}
          ```
      - text: |
          This build supports your {gpu} and runs on your driver ({driver}):

          ```
          {install_command}
          ```
      - text: |
          This build supports your {gpu} and runs on your driver:

          ```
          {install_command}
          ```
      - when: {no_fit: python}
        text: No published build fits both your {gpu} and Python {python}. The ones for this GPU (torch {gpu_torches}) need Python {gpu_pythons}, so make an environment with one of those, and take the command for it from https://pytorch.org/get-started/previous-versions/.
      - when: {no_fit: glibc}
        text: No published build fits both your {gpu} and glibc {glibc}. The ones for this GPU (torch {gpu_torches}) need a newer Linux, or a container.
      - when: {no_fit: bounds}
        text: This project needs torch `{torch_bounds}`, and no build in that range runs on your {gpu} with Python {python}. It would take another GPU, a source build, or a version of the project that accepts another torch (this GPU has builds from {gpu_torches}).
      - when: {no_fit: mixed-gpus}
        text: No one published build supports all of the GPUs named here. Install the build for the one that you need from https://pytorch.org/get-started/locally/, and hide the others with `CUDA_VISIBLE_DEVICES`.
      - when: {no_fit: gpu}
        text: No published build supports your {gpu} (compute capability {capability}) on this platform. It would take another GPU, or building torch from source with a toolkit that accepts it.
      - when: {jetson: true}
        text: A Jetson needs the PyTorch wheel or container that NVIDIA makes for its JetPack version.
      - when: {installer: conda}
        text: Install the pip wheel for your GPU and driver from https://pytorch.org/get-started/locally/, in a new environment rather than on top of conda's copy.
      - Install the build for your GPU and driver from https://pytorch.org/get-started/locally/. Uninstall any torch, torchvision and torchaudio first, or pip will keep them.
  - first:
      - {when: {install_docs: true}, text: ''}
      - {when: {install_command: false}, text: 'This project needs torch `{torch_bounds}`.'}
      - {when: {torch_bounds: true}, text: ''}
      - {when: {changes_torch: true}, text: 'Check first that this project supports torch {new_torch}.'}
  - include: missing-fact

missing-fact:
  - first:
      - {when: {install_docs: true}, text: ''}
      - {when: {missing_fact: gpu}, text: 'For an exact command, add the output of `python -m torch.utils.collect_env`, which names your GPU.'}
      - {when: {missing_fact: capability}, text: "For an exact command, add your GPU's compute capability: `nvidia-smi --query-gpu=name,compute_cap,driver_version --format=csv`."}
      - {when: {missing_fact: driver}, text: 'For an exact command, add your driver version, from the first line of `nvidia-smi`.'}
      - {when: {missing_fact: os}, text: 'For an exact command, add your operating system, as in `OS: Windows 11`.'}
      - {when: {missing_fact: python}, text: 'For an exact command, add the output of `python --version`.'}

# The release to install when no GPU decides it.
install-nearest:
  - first:
      - "Install PyTorch as [this project's instructions]({install_docs}) say."
      - when: {os: windows}
        text: torch {nearest_torch} has wheels for Python {python}. For an NVIDIA GPU, take it from the index that https://pytorch.org/get-started/previous-versions/ lists, as plain pip gives the CPU build on Windows.
      - |
        torch {nearest_torch} has wheels for Python {python} on your platform:

        ```
        {nearest_command}
        ```
      - The releases known to this bot end at Python {last_python}, and you have {python}. Make an environment with an older Python.
      - https://pytorch.org/get-started/previous-versions/ lists the command for each release.
  - when: {install_docs: false, torch_bounds: false, wanted_obstacle: true}
    text: Check first that this project supports torch {nearest_torch}.

# After advice that names a torch version of its own.
project-limits:
  - first:
      - "This project has [its own instructions]({install_docs}) for installing PyTorch, which come first."
      - This project needs torch `{torch_bounds}`, so take only a version in that range.

arch-list:
  - first:
      - |
        Set the architectures, delete the `build` folder, and build again:

        ```
        {set_arch_list}
        ```
      - Set `TORCH_CUDA_ARCH_LIST` to the compute capability of each GPU that will run the code, with `+PTX` on the highest (`nvidia-smi --query-gpu=compute_cap --format=csv` prints them). Then delete the `build` folder and build again.

ask-for-environment:
  - '**A few details would help with this install problem.**'
  - |
    Please edit the issue to add the whole error as text, not a screenshot, and the output of:

    ```
    python -m torch.utils.collect_env
    ```

    If torch does not import, give your operating system, `python --version` and the output of `nvidia-smi` instead.

footer:
  - <sub>Automated. Did it help? 👍 / 👎</sub>
