# With `ask_for_environment: true`, what a set-up report with no readable error is asked for.

# Lines that only say that something failed, and where the cause stands.
ask-for-the-cause:
  - first:
      - needs: 'IMPORT FAILED|PRESTARTUP FAILED'
        text: '`IMPORT FAILED` only says that the node did not load. The cause is further up in the console, or in `comfyui.log`: please add the traceback that ends in `Cannot import … module for custom nodes`.'
      - needs: 'Error compiling objects for extension|ninja: build stopped|''ninja'', ''-v''|Error building extension|(?:gcc|nvcc|cl\.exe)'' failed with exit'
        text: That line only says that the compiler failed. Please add the lines around the first `error` or `FAILED:` above it, and the output of `nvcc --version`.
      - needs: 'Configuring incomplete, errors occurred'
        text: That line only says that CMake failed. Please add the first `CMake Error` block above it.
      - needs: 'Failed (?:building|to build) (?:installable )?wheel|Could not build wheels|subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|did not run successfully'
        text: That line only says that a package did not build. Please add the indented block above it, up to `[end of output]`, with your system and your Python version.
      - needs: 'CondaEnvException: Pip failed'
        text: That line only says that pip failed inside conda. Please add the part under `Pip subprocess error:`.
      - needs: 'RuntimeError: Couldn''t (?:install|clone) '
        text: That line only says that a step of the installer failed. Please add the whole console output, above all the part after `stderr:`.

ask-for-the-text:
  - Please add the error as text, from the command to the last line, so that it can be searched and matched. Leave out any tokens.

ask-for-the-error:
  - Please add the whole console output as text, without any tokens. If the window closes at once, start the program from a terminal that is already open.

ask-for-environment:
  - never: {torch: true}
    unless: '{environment_report}'
    first:
      - {text: 'The output of this would help too:', run: '{environment_command}'}
      - {when: {about_torch: true}, text: 'If torch is installed, the output of this would help too:', run: {python: -m torch.utils.collect_env}}

request-title:
  - '**A few details would help here.**'
