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
- |-
  CUDA can't be re-initialized in DataLoader workers
  My dataset moves the images to the GPU in __getitem__. With num_workers=0 training works, with 4 every worker raises about a forked subprocess and tells me to use spawn.
- |-
  Model fails under gunicorn --preload
  The model is loaded on CUDA in the master and then gunicorn forks. The first request fails because torch won't initialize CUDA again in the forked worker.
- |-
  Celery worker: CUDA fork error
  We run inference in a celery task with the default prefork pool. Each task dies saying CUDA was already initialized in the parent process. --pool=solo works.
- |-
  multiprocessing.Pool doesn't work with the GPU
  I load the model once and map over my files with a Pool of 4. The children crash at .cuda() and ask for the spawn start method.
  torch 2.1, Ubuntu 22.04
- |-
  Importing the package initializes CUDA and breaks fork
  There is a torch.cuda.is_available() call at import time. Any process that I fork afterwards can't use CUDA any more.
- |-
  Use spawn instead of fork for the workers
  On Linux the default start method is fork, so multi GPU evaluation fails with the CUDA re-initialization error.
- |-
  datasets.map with num_proc > 1 fails on cuda
  My map function runs the embedding model on the GPU. One process is fine, with more I get the forked subprocess complaint.
- |-
  Tensor parallel 2 crashes at startup, asks for spawn
  vLLM workers can't re-init CUDA since my script already called torch.cuda.set_device before they were forked. Where do I set the start method?
- |-
  notebook_launcher fails because CUDA is already initialized
  I ran a cell that put a tensor on the GPU, then launched DDP on 2 GPUs. The forked processes refuse to use CUDA.
- |-
  Where to put set_start_method('spawn')?
  hi, when i run the demo with multiprocessing, pytorch say it can not reinitialize cuda in a fork process. I am beginner, which file should I change?
- |-
  Flask + multiprocessing.Process error on second request
  Once the main process has touched the GPU, the child process I start fails to reinitialize CUDA after the fork. On Windows the same code is OK.
- |-
  多进程推理报错，fork 的子进程不能重新初始化 CUDA
  主进程先加载了模型，再用 multiprocessing 开进程，提示必须用 spawn。
- |-
  num_workers 大于 0 就提示要用 spawn 启动
  dataset 里把数据放到了 cuda 上，改成 0 可以训练，但是很慢。
- |-
  gunicorn 多 worker 部署时 CUDA 无法再次初始化
  加了 preload 之后，fork 出来的子进程一调用模型就报错，单进程正常。
