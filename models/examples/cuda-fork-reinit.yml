- |-
  CUDA can't be initialised again in forked workers
  My dataset moves tensors to the GPU, and torch tells me to use spawn.
- |-
  gunicorn --preload breaks GPU inference
  The model is loaded in the master, and the forked children refuse to re-init CUDA.
- |-
  Celery prefork worker can't use torch on the GPU
  The parent has already touched CUDA. The error recommends a different start method.
- |-
  multiprocessing Pool and cuda
  every child fails saying that it was forked and i must use spawn. linux, torch 2.3
- |-
  Calling is_available at import poisons fork
  Subprocesses then fail to reinitialize CUDA.
- |-
  fork 出来的子进程无法重新初始化 CUDA
  提示要用 spawn 方式启动。
- |-
  多进程推理报错，让我改用 spawn
  主进程先把模型放到了 GPU 上，子进程再用 cuda 就失败。
- |-
  CUDA не инициализируется повторно после fork
  torch требует метод запуска spawn.
