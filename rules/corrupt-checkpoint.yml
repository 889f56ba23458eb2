id: corrupt-checkpoint
title: The model file is incomplete or damaged
about: python
match:
  - pattern: 'invalid load key\W{1,4}v\b|Unsupported operand 118\b|cloned a repository without having git-lfs installed'
    with: {content: pointer}
    example: "_pickle.UnpicklingError: invalid load key, 'v'."
  - pattern: 'invalid load key, .(?:<|\\+x0a)|Unsupported operand (?:60|10)\b'
    with: {content: page}
    example: "_pickle.UnpicklingError: invalid load key, '<'."
  - pattern: 'model_proto->ParseFromArray'
    example: 'RuntimeError: Internal: src/sentencepiece_processor.cc(1101) [model_proto->ParseFromArray(serialized.data(), serialized.size())]'
  - pattern: 'HeaderTooLarge|deserializing header: header too large'
    with: {content: other}
    example: 'SafetensorError: Error while deserializing header: HeaderTooLarge'
  - pattern: 'failed finding central directory|failed reading zip archive: (?:not a ZIP|invalid header)|MetadataIncompleteBuffer|incomplete metadata, file not fully covered|InvalidHeaderDeserialization|HeaderTooSmall|deserializing header: (?:header too small|invalid (?:header|JSON)|InvalidHeader)|unexpected EOF, expected \d+ more bytes|PytorchStreamReader failed reading file \S+ (?:file read failed|invalid header)|SHA256 checksum does (?:not )?not match\. Please retry|storage has wrong (?:byte )?size|Invalid magic number; corrupt file|invalid hash value \(expected'
    example: 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
  - pattern: 'INVALID_PROTOBUF : Load model from[^\n]{1,400}Protobuf parsing failed'
    when: {about_torch: true}
    example: |
      Title: The ComfyUI node stops
      InvalidProtobuf: [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from models/face.onnx failed:Protobuf parsing failed.
  # transformers puts this in place of whatever torch.load said.
  - pattern: 'Unable to load weights from pytorch checkpoint file'
    unless: 'weights_only|Unsupported global|No module named|Cannot allocate memory|not enough memory|MemoryError'
    example: "OSError: Unable to load weights from pytorch checkpoint file for 'm/pytorch_model.bin'"
  - pattern: 'pickle data was truncated|invalid load key, .\\+x00'
    near: 'torch\.load|torch[\\/]+serialization\.py'
    unless_near: 'multiprocessing[\\/]+(?:spawn|connection|reduction)'
    example: 'torch.load gives UnpicklingError: pickle data was truncated'
  - pattern: '\bEOFError'
    near: 'torch[\\/]+(?:serialization|_weights_only_unpickler)\.py'
    unless_near: 'multiprocessing[\\/]+(?:spawn|connection|reduction)'
    example: |
      File "/env/site-packages/torch/serialization.py", line 1886, in _legacy_load
      EOFError: Ran out of input
consequences: ['Weights only load failed|UnpicklingError|Unable to load weights|UnicodeDecodeError|Error while deserializing header']
outranks: [weights-only-load]
causes:
  - id: lfs-pointer
    when: {content: pointer}
    title: The model file is a Git LFS pointer, not the weights
    fix:
      - text: 'It is about 130 bytes of text that stand for the real file. With [Git LFS](https://git-lfs.com) installed, run this in the repository that holds it:'
        run: [git lfs install, git lfs pull]
      - If you did not clone it with git, download that one file from its page.
      - {needs: 'weights_only', text: '`weights_only=False` does not help here.'}
    examples: |
      _pickle.UnpicklingError: Weights only load failed.
      WeightsUnpickler error: Unsupported operand 118
  - id: web-page
    any: [{when: {content: page}}, {needs: '\b(?:wget|curl) [^\n]{0,100}https://(?:huggingface\.co|github\.com)/\S{1,200}/blob/|save link as'}]
    title: The model file is a saved web page, not the weights
    fix:
      - first:
          - {needs: 'huggingface\.co/\S{1,200}/blob/', text: 'Change `/blob/` to `/resolve/` in the link, delete the file, and download it again.'}
          - Delete it, and fetch it again with the page's download button. On Hugging Face, a direct link has `/resolve/` where the page's has `/blob/`.
      - {needs: 'weights_only', text: '`weights_only=False` does not help here.'}
    examples: 'WeightsUnpickler error: Unsupported operand 60'
  - id: not-safetensors
    when: {content: other}
    title: The file that was loaded is not a safetensors file
    fix:
      - first:
          - {needs: 'git (?:lfs )?clone \S*(?:huggingface\.co|modelscope)|git.clone\W?d\b(?=[\s\S]{0,2000}checkpoint shards)', text: 'A clone without Git LFS holds only pointers of about 130 bytes. With [Git LFS](https://git-lfs.com) installed, run this in the model''s folder:', run: [git lfs install, git lfs pull]}
          - Download `{damaged_file}` again, with the page's download button. If it is about 130 bytes, it is a Git LFS pointer, which `git lfs pull` replaces.
          - Compare its size with the one on its download page. About 130 bytes is a Git LFS pointer, which `git lfs pull` in its repository replaces. Otherwise delete that one file and download it again.
      - {needs: 'renam', text: 'A `.ckpt` or `.pth` file that was renamed gives this error too.'}
    examples: 'safetensors_rust.SafetensorError: Error while deserializing header: header too large'
fix:
  - first:
      - {needs: '\bresum(?:e|ing)\b(?!.download)|断点', text: 'If your own run wrote it, the save was interrupted or the disk was full, so resume from the checkpoint before it. If you downloaded it, delete it and download it again.'}
      - {when: {posix: true}, text: 'The download was probably cut off, and torch keeps reusing the broken file. Delete it, and the next run fetches it again:', run: 'rm {cached_file}'}
      - {needs: 'download|下载|File (?:path|corrupted):', text: 'Most often its download was cut off. Delete `{damaged_file}`, and download it again to a disk with room for it.'}
      - If you downloaded `{damaged_file}`, the download was probably cut off, so download it again. If your own run wrote it, the save was interrupted, so use the checkpoint before it.
      - {needs: 'load_state_dict_from_url|download_cached_file|torch[\\/]+hub\.py', text: 'The download was probably cut off, and torch keeps reusing the broken file. Delete the newest file in `.cache/torch/hub/checkpoints`, in your home folder, and the next run fetches it again.'}
      - near: 'Loading (?:safetensors )?checkpoint shards|safetensors_weights_iterator'
        needs: 'Error while deserializing header'
        text: 'Most often the download of one shard was cut off. Run this in the model''s folder. If it ends in an error, the last file that it printed is damaged, so delete that file and download it again:'
        run: {python: '-c "import glob, safetensors; [print(f) or safetensors.safe_open(f, ''pt'') for f in sorted(glob.glob(''*.safetensors''))]"'}
      - {when: {through: [transformers, diffusers]}, text: 'Most often its download was cut off. Pass `force_download=True` to `from_pretrained` once or, for a local folder, compare each file''s size with its download page, and download again any that differs.'}
      - all:
          - Most often its download was cut off. Compare its size with the one on its download page, then delete that one file and fetch it again.
          - {near: 'central directory|unexpected EOF', unless_near: '^\w[^\n]*\btorch\.load\(', text: 'The damaged file may be one that the program downloaded by itself, into `~/.cache/torch/hub/checkpoints`.'}
labels: 'install: system'
examples:
  no_match:
    - 'RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found'
    - |
      File "/usr/lib/python3.11/multiprocessing/spawn.py", line 132, in _main
      EOFError: Ran out of input
