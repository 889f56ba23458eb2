- |-
  DataLoader workers die with a bus error in Docker
  Fine with num_workers=0. The container has the default 64 MB shm.
- |-
  Training pod runs out of /dev/shm
  A few batches in, the torch workers crash and hint at insufficient shared memory.
- |-
  Can't write to a torch_ file although the disk is empty
  It comes from the loader processes. df shows /dev/shm at 100%.
- |-
  docker run line in the README needs --shm-size
  As written, training crashes once the dataloader fills shared memory.
- |-
  Shared memory exhausted with 16 workers
- |-
  worker killed, something about shm
  i run yolo in container and after first iteration it say maybe not enough shared memory
- |-
  SIGBUS in data loading on our hosted notebook
  The platform gives a tiny shared memory mount and I can't change it. Any other way to use multiple workers?
- |-
  Devcontainer: loader asks me to raise my shared memory limit
  Where do I set that?
- |-
  Larger images crash the workers in Kubernetes
  The batches no longer fit into the pod's shm, and we see bus errors.
- |-
  CI job fails when tensors are passed between processes
  torch can't allocate shared memory in the runner's container: no space left in /dev/shm.
- |-
  compose file lacks shm_size
  Fine-tuning dies with worker bus errors until I add it.
- |-
  Validation loader fills shm on SageMaker
  RAM is plentiful, but the shared segment runs out and PyTorch's workers get a bus signal.
- |-
  Only trains with --ipc=host
  Without it the DataLoader runs out of shared memory right away.
- |-
  docker 里训练提示共享内存不足
  dataloader 的 worker 被总线错误杀掉了。
- |-
  /dev/shm 只有 64M，多进程读数据就崩
  num_workers 设成 0 可以跑，但太慢。
- |-
  k8s 容器中 DataLoader 出现 bus error
  好像是 shm 满了。
- |-
  无法写入 torch 的共享内存文件
  容器里跑了几个 batch 就报，硬盘还有很多空间。
- |-
  容器的 shm 太小導致訓練中斷
- |-
  Dockerで共有メモリ不足になりDataLoaderが落ちる
  バスエラーでworkerが終了します。
- |-
  도커에서 공유 메모리 부족으로 DataLoader 워커가 죽습니다
  shm 크기가 기본값입니다.
- |-
  DataLoader bus error in Docker
  Workers get killed after a few iterations with a hint about shared memory. df shows /dev/shm is 64M.
- |-
  Insufficient shared memory with num_workers > 0
  Training in a container only works with 0 workers, which is very slow. How much shm does it need?
- |-
  Add --shm-size to the docker run command
  With the command from the README the PyTorch dataloader crashes with a bus error. 8g fixed it.
- |-
  Kubernetes pod runs out of /dev/shm
  Our training job dies as the data loader workers can't write their torch_ files. There's no memory emptyDir mounted.
- |-
  No space left on device but the disk is empty
  The error comes from a DataLoader worker writing a shared memory file. /dev/shm is at 100%.
- |-
  Training crashes with bus error at larger batch size
  Batch 8 works, at 32 the worker is killed and torch suggests raising the shared memory limit. Running under docker compose.
- |-
  Can't increase shm on the hosted notebook
  The dataloader keeps running out of shared memory and I don't control the container. Any workaround?
- |-
  Validation workers die, shm too small
  I get SIGBUS in the workers. The host has 256 GB RAM but the container was started with the default shm size.
- |-
  CI tests fail with shared memory error
  The multi-worker DataLoader tests hit a bus error in the Docker runner, as /dev/shm is tiny there.
- |-
  Need --ipc=host to train
  Otherwise torch is unable to allocate shared memory for the batches and the workers exit.
- |-
  Devcontainer: out of shared memory when loading data
  The first epoch stops on a worker bus error. Should shm_size be set in the config?
- |-
  docker 里训练 DataLoader 报 bus error
  提示共享内存不足，/dev/shm 只有 64M。
- |-
  num_workers 大于 0 就提示 shm 不够
  在 k8s 容器里跑的，worker 被杀掉，设成 0 又太慢。
- |-
  共享内存不足导致训练中断
  dataloader 无法写入 torch 的临时文件，容器已经建好了，还能改 shm-size 吗？
