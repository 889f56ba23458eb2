- |-
  Checkpoints no longer load with torch 2.6
  It says the default of weights_only changed and some class in the file isn't allowed.
- |-
  torch.load rejects argparse.Namespace in your pretrained model
  I'm told to allowlist it if I trust the source.
- |-
  Resume fails: numpy scalar is not a permitted global
  The checkpoint was written by the same script five minutes ago. torch 2.7.
- |-
  Need to pass weights_only=False for new PyTorch
  Otherwise loading the detector raises an unpickling error.
- |-
  Safe unpickler blocks the XTTS config class
  Started when Colab upgraded torch. 2.5.1 loads the same file.
- |-
  model wont load, says add safe globals
  i dont know what that means or where to put it. its the yolo .pt from your release
- |-
  fairseq Dictionary refused when loading hubert
  PyTorch now only loads plain weights by default, so voice conversion fails at start.
- |-
  Processed PyG dataset can't be read back
  torch.load refuses the Data class under the new restricted mode.
- |-
  Lightning checkpoint with omegaconf hparams fails the weights-only check
- |-
  Whole pickled model can't be opened since upgrading
  I saved with torch.save(model). The new version complains that my nn.Module subclass is an unsupported global.
- |-
  pyannote VAD breaks on torch 2.8
  The loader offers two options, turning off weights only or allowlisting ListConfig.
- |-
  TorchScript archive can't be used with weights only
  That's what I get from the CLIP file after moving to 2.6.
- |-
  RNG state file refused on resuming from the Trainer
  It holds numpy arrays, which torch's stricter load default doesn't accept.
- |-
  torch 2.6 加载权重失败
  说 weights_only 默认改成了 True，文件里有不允许的类。
- |-
  加载 ckpt 提示不支持的全局对象
  让我用 add_safe_globals 加到白名单，应该加在哪里？
- |-
  升级 pytorch 以后旧模型反序列化被拒绝
  提示只允许加载权重，2.5 没有这个问题。
- |-
  断点续训报错，需要把 weights_only 设为 False
- |-
  新版 torch.load 的安全限制导致预训练模型读不了
  里面有 numpy 对象，不在允许列表里。
- |-
  torch 2.6でチェックポイントが読めない
  weights_onlyの既定値が変わり、許可されていないクラスがあると出ます。
- |-
  Modelo não carrega no torch 2.7
  O torch.load recusa uma classe do checkpoint por causa do weights_only.
- |-
  Checkpoint doesn't load with torch 2.6
  torch.load now defaults to weights_only=True and rejects the argparse.Namespace in your checkpoint. With 2.5 it loads.
- |-
  weights_only error loading the pretrained model
  I get an UnpicklingError that suggests add_safe_globals or setting weights_only to False. Where do I change that?
- |-
  Resume from checkpoint fails on numpy global
  Loading rng_state.pth is refused since numpy's _reconstruct isn't an allowed global. Started after upgrading PyTorch.
- |-
  XTTS fails to load on PyTorch 2.6+
  The config class is not allowlisted for the weights only unpickler, so the model never loads.
- |-
  Pass weights_only=False in load_model
  The default changed and the released .pt files contain the whole model object, so inference crashes for all new installs.
- |-
  YOLO weights rejected by torch.load
  It says DetectionModel is an unsupported global. ultralytics 8.0.20, torch 2.7.
- |-
  pyannote VAD model: omegaconf ListConfig not allowed
  whisperx stops with a weights-only loading failure on torch 2.8. Adding one class to the safe globals just brings up the next.
- |-
  fairseq hubert checkpoint unpickling error
  Since the torch upgrade the Dictionary class is blocked by the new weights_only default.
- |-
  Can't load my own saved model after updating torch
  I saved it with torch.save(model). Loading now fails and says I should only turn off weights_only if I trust the file.
- |-
  Processed dataset fails to load in PyG
  ogb calls torch.load on the cached file and DataEdgeAttr isn't in the allowlist under PyTorch 2.6.
- |-
  Lightning ckpt needs safe_globals now
  load_from_checkpoint fails as the hyperparameters include a PosixPath, which weights_only loading doesn't permit.
- |-
  torch 2.6 加载模型失败，weights_only 默认值变了
  提示 checkpoint 里有不允许的全局对象，降到 2.5 就正常。
- |-
  加载权重报 UnpicklingError，让我设置 weights_only=False
  请问应该改哪个文件？用的是官方提供的 pth。
- |-
  断点续训时 torch.load 拒绝加载
  说 numpy 的类不在白名单里，需要 add_safe_globals。
