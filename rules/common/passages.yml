# Advice that several fixes share. A fix inserts a passage with `include: NAME`.

# The torch build to install, or why none fits.
install:
  - first:
      - include: own-image
      - needs: '[\\/](?:_internal|_MEI\d+)[\\/]+torch[\\/]|torch (?:\w+ ){0,2}(?:ship(?:s|ped)|bundled|packaged) (?:with|in) (?:the|this|your) app'
        text: This app is packaged with its own torch, which pip cannot change. Get a release of the app that was built for {your_gpu}, or run the app from source.
      - all:
          - Update the NVIDIA driver to {min_driver} or later first.
          - Install PyTorch as [this project's instructions]({install_docs}) say.
          - This project needs torch `{torch_bounds}`.
        when: {install_docs: true}
      - any: [{when: {changes_torch: true}}, {when: {torch: true, engine_custom: true}, never: {build: cpu}}]
        text: '{engine} is compiled for one torch version, so changing only torch would break it. Install both for your hardware as [its guide]({engine_docs}) says.'
      - all:
          - first:
              - text: Your NVIDIA driver is too old for every suitable torch build. Update the driver to {min_driver} or later, then install torch {new_torch} for CUDA {new_cuda}.
                run: '{install_command}'
              - text: Install torch {new_torch} for CUDA {new_cuda}, which needs {assumptions}.
                run: '{install_command}'
              - text: torch {new_torch} for CUDA {new_cuda} supports {your_gpu} and runs on your driver.
                run: '{install_command}'
              - text: Install the build of torch {new_torch} for your GPU, which needs {assumptions}.
                run: '{install_command}'
              - text: Install the build of torch {new_torch} for your GPU.
                run: '{install_command}'
          - first:
              - when: {environment: uv-project}
                text: '`uv sync` and `uv run` undo this until `pyproject.toml` [ties torch to that index](https://docs.astral.sh/uv/guides/integration/pytorch/). Until then, start the program with `uv run --no-sync`.'
              - {when: {changes_torch: true}, include: changed-pin}
          - {when: {changes_torch: true}, text: 'Then reinstall the packages that were compiled for the old torch: {compiled_packages}.'}
        when: {install_command: true}
      - include: no-build-fits
      - all:
          - include: general-install
          - This project needs torch `{torch_bounds}`.

no-build-fits:
  - first:
      - torch {unlisted_build} supports {your_gpu} and your Python. Install it with the command for your system from https://pytorch.org/get-started/previous-versions/.
      - when: {no_fit: python}
        text: No build known to this bot fits both {your_gpu} and Python {python}. The ones for this GPU (torch {gpu_torches}) need Python {gpu_pythons}, so make an environment with one of those, and take the command for it from https://pytorch.org/get-started/previous-versions/.
      - when: {no_fit: glibc}
        text: No build known to this bot fits both {your_gpu} and glibc {glibc}. The ones for this GPU (torch {gpu_torches}) need a newer Linux, or a container.
      - when: {no_fit: bounds}
        text: This project needs torch `{torch_bounds}`, and no build in that range runs on {your_gpu} and your Python. You need another GPU, a torch built from source, or a version of the project that accepts another torch (this GPU has builds from {gpu_torches}).
      - when: {no_fit: mixed-gpus}
        text: No single published build supports all of the GPUs named here. Install the build for the GPU that you need from https://pytorch.org/get-started/locally/, and hide the others with `CUDA_VISIBLE_DEVICES`.
      - when: {no_fit: gpu}
        text: No published build supports {your_gpu} (compute capability {capability}) on this platform. Use another GPU, or build torch from source with a toolkit that supports this GPU.

general-install:
  - first:
      - when: {jetson: true}
        text: A Jetson needs the PyTorch wheel or container that NVIDIA makes for its JetPack version.
      - when: {accelerator: amd, os: windows}
        text: PyTorch's own ROCm builds are for Linux. On Windows, follow this project's instructions for AMD, if it has any (some use DirectML or ZLUDA). Otherwise [AMD's wheels](https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/windows/install-pytorch.html) support the cards listed on that page. Any other card needs Linux, or else the CPU.
      - when: {missing_fact: capability}
        text: "The right build depends on your GPU's compute capability, which its name does not show. Please post the output of `nvidia-smi --query-gpu=name,compute_cap,driver_version --format=csv`."
      - Install the build for your machine from https://pytorch.org/get-started/locally/. Uninstall any torch, torchvision and torchaudio first, or pip will keep them.

# The release to install when no GPU decides it.
install-nearest:
  - first:
      - {when: {accelerator: [nvidia, amd, intel], install_command: true, python: true}, include: install}
      - {when: {install_command: true, python: true}, never: {requirements_file: true}, needs: 'download\.pytorch\.org/whl/cu\d', include: install}
      - {when: {install_docs: true}, include: install}
      - text: torch {nearest_torch} is the nearest release that your Python can install. The commands below change the versions in `{requirements_file}` to match.
        run: '{repin_command}'
      - all:
          - text: torch {nearest_torch} is the nearest release that your Python can install.
            run: '{nearest_command}'
          - when: {os: windows}
            never: {other_hardware: true}
            text: On Windows that is the CPU build. For a GPU, add the `--index-url` that https://pytorch.org/get-started/previous-versions/ gives for that release.
          - {never: {environment: [uv-project, poetry]}, include: changed-pin}  # There the command edits the pin.
        when: {nearest_command: true}
      - The torch releases known to this bot support only up to Python {last_python}, and you have {python}. Make an environment with an older Python.
      - https://pytorch.org/get-started/previous-versions/ lists the command for each release.

changed-pin:
  - never: {torch_bounds: true}
    any: [{when: {torch: true}}, {when: {requested_torch: true}}, {when: {refused: true}}]
    first:
      - Change the torch version in `{requirements_file}` too, or the next install will undo this.
      - If this project's requirements or lock file name a torch version, change it there too, or the next install will undo this.

# After advice that names a torch version of its own.
project-limits:
  - This project has [its own instructions]({install_docs}) for installing PyTorch. Where they differ from this advice, follow them.
  - This project needs torch `{torch_bounds}`, so take only a version in that range.

below-oldest-gpu:
  - when: {below_oldest_gpu: true}
    text: This project needs compute capability {oldest_gpu} or higher, and {your_gpu} has {capability}. No reinstall will help.

own-image:
  - text: You are running this project's image, and another tag of it fits your machine.
    run: docker pull {right_image}

# For a package that pins no torch, and compiles for the one that it finds.
rebuild-extension:
  - when: {compiled_culprit: true}
    never: {environment: [comfyui-portable, comfyui-repack, embedded, one-click]}  # These Pythons have no headers.
    first:
      - when: {known_culprit: flash-attn, flash_attn: '>=2.8', torch: '2.6'}
        text: The wheels of flash-attn 2.8 do not load with this torch. Install the release before it.
        run: {install: flash-attn==2.7.4.post1, options: --no-build-isolation}
      - when: {culprit_pin: mmcv}  # mmdet and mmseg refuse its last release.
        text: &rebuild Reinstall that package for your torch. If it finds no prebuilt wheel, it compiles from source, which needs the CUDA toolkit and can be slow.
        run: {install: mmcv<2.2, options: &afresh '--force-reinstall --no-deps --no-build-isolation --no-cache-dir --no-binary {known_culprit}'}
      - {text: *rebuild, run: {install: '{culprit_pin}', options: *afresh}}
  - when: {known_culprit: flash-attn}
    never: {os: windows}
    text: If you still get the error, the install probably downloaded a wheel that does not match your torch. Set `FLASH_ATTENTION_FORCE_BUILD=TRUE` and repeat the command.

# After a change that a uv project's lock file does not record.
unlocked-change:
  - when: {environment: uv-project}
    text: '`uv run` can undo a change that `pyproject.toml` does not record, so start the program with `uv run --no-sync`.'

# For a compiled package that does not fit the installed torch.
matching-extension:
  - first:
      - include: own-image
      - {when: {culprit: [vllm, sgl-kernel]}, include: matching-engine}
      - text: '{your_torch} goes with {known_culprit} {matching_culprit}.'
        run: '{culprit_command}'
      - when: {culprit_command: true}
        all:
          - text: Install the {known_culprit} that was built for {your_torch}.
            run: '{culprit_command}'
          - {when: {culprit: [torchvision, torchaudio, xformers]}, include: same-index}
      - never: {compiled_culprit: true}
        first:
          - text: Reinstall this project's release with its dependencies, which brings the torch that {own_culprit} was built for.
            run: {install: '{pinning_package}', options: --force-reinstall}
          - Reinstall this project's release of `{own_culprit}` with its dependencies, so that it gets the torch that it was built for.

# For an engine whose kernels do not fit the installed torch.
matching-engine:
  - first:
      - when: {other_hardware: true}
        text: On your hardware, build {engine} against this torch, or use its Docker image, as [its guide]({engine_docs}) says.
      # The torch that one pins would break the other.
      - when: {engine: SGLang, culprit: vllm}
        text: Any vLLM installed with SGLang must match SGLang's torch version. Install SGLang in a new environment, as [its guide]({engine_docs}) says, and do not install vLLM yourself.
      - when: {engine_custom: true}
        text: Your torch or {engine} is not the build that plain pip gives, so a reinstall would replace it. Build {engine}'s kernels against this torch, or install both in a new environment, as [its guide]({engine_docs}) says for your CUDA.
      - when: {engine_checkout: true, engine: SGLang}
        text: 'SGLang needs exact versions of torch and its kernels, and these change when you update its source. In the top folder of your checkout, run:'
        run: {options: '-e "python[all]"'}
      - when: {engine_checkout: true}
        text: 'In the top folder of your checkout, build {engine} again, with the torch that it pins:'
        run: {options: -e .}
      # An old release may pin a torch that lacks these cards, which is why people replace it.
      - when: {capability: '>=10'}
        include: newer-engine
      - text: '{engine} needs the exact torch that its kernels were built for. Reinstall that torch.'
        run: [{uninstall: torch torchvision torchaudio}, {install: '{engine_pin}'}]

# In place of a command that would put the published engine over a checkout or a custom build.
keep-engine:
  - when: {engine: true, engine_requirement: false}
    text: Your {engine} or its torch is not the build that plain pip gives, so a reinstall would replace it. Set up a current {engine} in a new environment, as [its guide]({engine_docs}) says for your hardware.

newer-engine:
  - first:
      - when: {environment: docker}
        text: Take a current {engine} image whose CUDA fits {your_gpu}, from [its guide]({engine_docs}).
      - text: Move to the current {engine}, which brings a torch and kernels that belong together and cover newer cards.
        run: {install: '{engine_requirement}', options: --upgrade}
      - when: {engine_checkout: true}
        text: Update your checkout of {engine} and build it again, with a CUDA that supports {your_gpu}, as [its guide]({engine_docs}) says.
      - include: keep-engine

# A compiler, in the version that the installed torch needs.
cuda-toolkit:
  - first:
      - when: {environment: conda, posix: true}
        never: {torch_cuda: '<12', torch: '<2.1', python: '<3.9'}
        text: 'With the conda environment activated, install the CUDA toolkit for your torch, then try again in the same terminal:'
        run: ['{conda} install -y -c conda-forge cuda-toolkit={wanted_cuda}', {set: CUDA_HOME=$CONDA_PREFIX}]
      - when: {environment: conda, posix: true, torch_cuda: '>=11.3,<12'}
        text: 'With the conda environment activated, install the CUDA toolkit for your torch, then try again in the same terminal:'
        run: ['{conda} install -y -c nvidia/label/cuda-{wanted_cuda}.0 cuda-toolkit', {set: CUDA_HOME=$CONDA_PREFIX}]
      - when: {torch_cuda: '13', posix: true}
        include: toolkit-wheels
      - any: [{when: {environment: docker}}, {needs: &runtime-image '\b(?:pytorch/pytorch|nvidia/cuda):[\w.-]{1,40}-runtime\b'}]
        first:
          - {needs: *runtime-image, text: "Change `-runtime` to `-devel` in the image's tag. The `-devel` image has the CUDA toolkit."}
          - Base the image on a `-devel` tag for CUDA {torch_cuda}, which has the toolkit.
          - Base the image on a `-devel` tag for the CUDA version that torch was built with. Those images have the CUDA toolkit.
      - when: {torch_cuda: false, python: '>=3.11', posix: true}
        never: {torch: '<2.11', driver: '<580'}
        unless: '\bcu(?:da)?[\W_]{0,3}(?:version\W{1,4})?1[12]'
        include: toolkit-wheels
      - needs: '\b(?:cluster|hpc)\b|{scheduler}|{no_root}|/scratch/'
        first:
          - On a cluster, load the CUDA {torch_cuda} toolkit that `module avail cuda` lists. Without modules, conda-forge's `cuda-toolkit` needs no root. `CUDA_HOME` must be the toolkit's folder (the one that contains `bin`).
          - On a cluster, run `module avail cuda`, and load the toolkit whose version matches `torch.version.cuda`. Without modules, conda-forge's `cuda-toolkit` needs no root. `CUDA_HOME` must be the toolkit's folder (the one that contains `bin`).
      - Install the CUDA {torch_cuda} toolkit from [NVIDIA's archive](https://developer.nvidia.com/cuda-toolkit-archive), and set `CUDA_HOME` to the toolkit's folder (the one that contains `bin`).
      - Install the CUDA toolkit from [NVIDIA's archive](https://developer.nvidia.com/cuda-toolkit-archive), in the version that `torch.version.cuda` shows. Then set `CUDA_HOME` to the toolkit's folder (the one that contains `bin`).

another-nvcc:
  - CUDA {unused_toolkit} supports this, so the build probably used the `nvcc` of another CUDA version.
  - first:
      - never: {os: windows}
        text: 'If that toolkit is in its usual folder, point the build there, delete any `build` folder, and build again in the same terminal:'
        run: [{set: 'CUDA_HOME=/usr/local/cuda-{unused_toolkit}'}, {set: 'PATH=$CUDA_HOME/bin:$PATH'}]
      - Set `CUDA_HOME` and `CUDA_PATH` to that toolkit's folder, put its `bin` first on `PATH`, delete any `build` folder, and build again.
  - when: {toolkit: false}
    text: If only `nvidia-smi` or torch shows that version, you may not have its toolkit yet. Install it from [NVIDIA's archive](https://developer.nvidia.com/cuda-toolkit-archive) first.

toolkit-wheels:
  - text: If your torch is built for CUDA 13 (the default since torch 2.11), pip can install the CUDA compiler. Install it, then try again in the same terminal.
    run:
      - {options: '"cuda-toolkit[nvcc,cccl]=={wanted_cuda}.*"'}
      - '{set_wheel_cuda_home}'
      - ln -sf libcudart.so.13 "$CUDA_HOME/lib/libcudart.so"

build-tools:
  - {needs: '\b(?:VS|visual studio) ?code\b|redistributable', text: 'Neither VS Code nor the Visual C++ redistributable has a compiler.'}
  - first:
      - when: {toolkit: '<11.6'}
        text: 'CUDA {toolkit} refuses Visual Studio 2022, so install the C++ Build Tools of 2019, unless you have them:'
        run: winget install -e --id Microsoft.VisualStudio.2019.BuildTools --override "--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"
      - text: 'Install Microsoft''s [C++ Build Tools](https://visualstudio.microsoft.com/visual-cpp-build-tools/), unless you have them:'
        run: winget install -e --id Microsoft.VisualStudio.2022.BuildTools --override "--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"

vc-runtime:
  - text: 'Install Microsoft''s current [Visual C++ runtime](https://aka.ms/vs/17/release/vc_redist.x64.exe), then start Python again:'
    run: winget install -e --id Microsoft.VCRedist.2015+.x64

# After a command that pairs a package with a torch whose version the report does not give.
same-index:
  - when: {torch: false}
    text: If you installed torch with an `--index-url`, add the same one.

numpy-1:
  - text: Downgrade to NumPy 1. Any installed package that needs NumPy 2 must be downgraded with it.
    run: '{numpy_1_command}'
  - when: {posix: false}
    text: If pip then reports that another package needs NumPy 2, such as SciPy or OpenCV, run the command again with that package's name added.

# The system package that supplies the rule's `missing`.
system-package:
  - first:
      - needs: '{no_root}'
        never: {environment: conda}
        text: If you have no root access, ask the administrator for {system_package}, or look for it among the machine's modules or on conda-forge.
      - {text: '{system_where}, run this and then try again:', run: '{system_command}'}
      - Install {system_package} with your system's package manager, not with pip, and try again.
  - {when: {os: windows}, text: 'Then start the program from a new terminal, so that it sees the new `PATH`.'}
  - {when: {environment: docker}, text: 'To make this permanent, put the install command in a `RUN` line of the Dockerfile.'}

arch-list:
  - first:
      - text: 'Set the GPU architectures to build for, then delete the `build` folder and build again:'
        run: '{set_arch_list}'
      - text: 'The list below covers RTX 20, T4 and newer cards. Set it, then delete the `build` folder and build again:'
        when: {gpu: false}
        unless: '\bcuda (?:release |version )?(?:[89]|10)\.\d'
        run: '{set_common_arch_list}'
      - Set `TORCH_CUDA_ARCH_LIST` to the compute capability of each GPU that will run the code, with `+PTX` on the highest (`nvidia-smi --query-gpu=compute_cap --format=csv` prints them). Then delete the `build` folder and build again.

footer:
  - <sub>Automated. Did it help? 👍 / 👎</sub>

# Where the code has to change.
failing-call:
  - first:
      - The call is in `{script}`.
      - {when: {culprit: true}, text: 'The call is in {the_culprit}.'}
# Which releases have the missing name.
name-history:
  - first:
      - {when: {skew: too-new}, text: '{skewed} {name_removed} removed `{missing_name}`, and you have {skewed_version}.'}
      - {when: {skew: too-new}, text: '{skewed} {name_removed} removed `{missing_name}`.'}
      - {when: {skew: too-new}, text: '`{missing_name}` is in {skewed} {last_with_name}, and was removed some time after it.'}
      - {when: {skew: too-old}, text: '{skewed} {name_added} added `{missing_name}`, and you have {skewed_version}.'}
      - {when: {skew: too-old}, text: '{skewed} {name_added} added `{missing_name}`.'}
      - {when: {skew: too-old}, text: '`{missing_name}` is in {skewed} {first_with_name} and later, but not in your version.'}
      - '{skewed} {name_added} added `{missing_name}`, and {name_removed} removed it.'
      - 'The last {skewed} that is known to have `{missing_name}` is {last_with_name}.'

# The smallest move to one of them.
move-library:
  - {when: {skew: [too-new, either]}, never: {asked_by: [library, model]}, text: 'If the code is yours, use `{replacement}` instead.'}
  - first:
      - never: {python: true}
        text: To run the code unchanged, install a release that has the missing name. That needs Python {skew_python} or older.
        run: '{skew_command}'
      - {text: 'To run the code unchanged, install a release that has the missing name.', run: '{skew_command}'}
      - No {skewed} release for Python {python} has the missing name.
  - first:
      - {when: {skew: too-old}, text: 'An older {asker} also works, if this project allows it.'}
      - {when: {skew: too-new}, text: 'A newer {asker} may also work, if this project allows it.'}

# For code that needs another Python.
newer-ctranslate2:
  - text: CTranslate2, which runs the Whisper model, does not need cuDNN in version 4.6.3 and later. Upgrade it.
    run: {install: ctranslate2>=4.6.3}

new-environment:
  - first:
      - when: {environment: colab}
        text: A hosted notebook comes with one Python, and a virtual environment does not change its kernel. Use a release of this code that runs on that Python, or a machine on which you can install Python {new_python}.
      - when: {jetson: true}
        text: On a Jetson, NVIDIA builds torch only for JetPack's own Python, so use a release of this code that runs on that Python, or another JetPack.
      - when: {environment: conda}
        text: &filled 'Make an environment with Python {new_python}, and install the project in it again. In the project''s folder, run:'
        run: ['conda create -y -n py{new_python} python={new_python}', 'conda activate py{new_python}', '{requirements_command}']
      - when: {environment: conda}
        text: 'Make an environment with Python {new_python}, and install the project in it again:'
        run: ['conda create -y -n py{new_python} python={new_python}', 'conda activate py{new_python}']
      - when: {environment: uv-project}
        text: Switch the project to Python {new_python}.
        run: ['uv python pin {new_python}', '{sync_command}']
      - when: {environment: uv, posix: true}
        first:
          - all:
              - text: *filled
                run: ['{record_command}', &uv-venv 'uv venv --python {new_python} .venv-{new_python}', &activate '. .venv-{new_python}/bin/activate', '{requirements_command}']
              - &written If there is no `requirements.txt`, the line with `freeze` creates one from your installed packages, so run that line in the old environment.
            when: {record_command: true}
            unless: '{installed_requirements}|\bgit clone'
          - {text: *filled, run: [*uv-venv, *activate, '{requirements_command}']}
          - {text: &empty 'Make an environment with Python {new_python}, then repeat your install in the same terminal:', run: [*uv-venv, *activate]}
      - when: {environment: [venv, unknown], posix: true}
        first:
          - all:
              - text: &fetched 'Make an environment with Python {new_python} (uv downloads it if needed), and install the project in it again. In the project''s folder, run:'
                run: ['{record_command}', {install: uv}, &venv {python: '-m uv venv --seed --python {new_python} .venv-{new_python}'}, *activate, '{requirements_command}']
              - *written
            when: {record_command: true}
            unless: '{installed_requirements}|\bgit clone'
          - {text: *fetched, run: [{install: uv}, *venv, *activate, '{requirements_command}']}
          - {text: *empty, run: [{install: uv}, *venv, *activate]}
      - when: {environment: [venv, unknown, windows-launcher], os: windows}
        first:
          - {text: *fetched, run: [{install: uv}, *venv, &scripts '.\.venv-{new_python}\Scripts\activate', '{requirements_command}']}
          - {text: *empty, run: [{install: uv}, *venv, *scripts]}
      - when: {environment: unknown}
        text: 'Make an environment with Python {new_python} (uv downloads it if needed). Then activate it, and install the project in it again:'
        run: [{install: uv}, *venv]
      - when: {environment: web-ui}
        text: Install Python {new_python}, set `PYTHON` to its path in `webui-user.bat` (`python_cmd` in `webui-user.sh`), delete the `venv` folder and start the app again.
      - Make a new virtual environment with Python {new_python}, and install the project in it again. Leave the system's own Python as it is.
      - Make a new environment with the Python that this project names, and install the project in it again.

# A pinned release that has no wheel for this Python, and does not build.
wheelless:
  - first:
      - when: {wheelless_asker: true}
        all: ['{wheelless_asker} pins {wheelless}, so upgrade the package that pins it, or use an older Python.', {include: new-environment}]
      - needs: '^Building [\w.-]+==\S+\s+Building [\w.-]+=='
        all: ['Other pinned packages seem to be just as old, so keep their versions and use an older Python.', {include: new-environment}]
      - all:
          - first:
              - {text: 'The commands below change the pinned version to the oldest one with a wheel for your Python, and install again.', run: '{wheel_pin_command}'}
              - {text: 'Change the pinned version to `{wheel_pin}`, the oldest with a wheel for your Python.', run: {install: '{wheel_pin} {other_requests}'}}
          - To keep the original version instead, use Python {last_wheel_python}.

newer-torch:
  - first:
      - any: [{needs: '{intel_mac}'}, {when: {os: macos, cpu: x86_64}}]
        when: {first_release: '>=2.3'}
        text: The last torch for Intel Macs is 2.2.2, so use an older release of the library that asks for it. On Apple silicon, an arm64 Python gets a newer torch.
      - {when: {install_docs: true}, text: 'Install torch {first_release} or later as [this project''s instructions]({install_docs}) say.'}
      - {text: 'Upgrade torch to {first_release} or later, together with the packages that must match it, such as torchvision.', run: '{torch_move_command}'}
      - Upgrade torch to {first_release} or later, in one command with torchvision and torchaudio, from https://pytorch.org/get-started/locally/.
      - Upgrade torch in one command with torchvision and torchaudio, from https://pytorch.org/get-started/locally/.

# Another copy of one of NVIDIA's libraries hides torch's own.
own-libraries-first:
  - first:
      - when: {environment: notebook}
        text: torch brings its own NVIDIA libraries, and a copy on `LD_LIBRARY_PATH` is probably loaded instead. A cell cannot undo that, so run `unset LD_LIBRARY_PATH` in the terminal or start-up script that starts Jupyter.
      - all:
          - text: 'torch brings its own NVIDIA libraries, and a copy on `LD_LIBRARY_PATH` is probably loaded instead. Clear that variable, and start the program from the same terminal:'
            run: unset LD_LIBRARY_PATH
          - first:
              - {when: {environment: docker}, text: 'The image sets it, so to make this permanent, set it again with `ENV` in your Dockerfile, without the CUDA folders.'}
              - To make this permanent, remove the `LD_LIBRARY_PATH` line from your shell's start-up file (such as `~/.bashrc`), unless another program needs it.

own-launcher:
  - The traceback shows a `torchrun` from outside your environment, which cannot see the packages there. With the environment activated, write `python -m torch.distributed.run` in its place. If that finds no torch, install torch in the environment.
