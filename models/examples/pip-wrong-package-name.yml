- |-
  pip install pytorch fails and says that the name is torch
- |-
  requirements.txt lists pytorch instead of torch
  pip tries to build the placeholder package and errors out.
- |-
  PyCharm can't install the package called pytorch
  It downloads a tiny 1.0.2 archive and raises an exception about the right name.
- |-
  Wrong dependency name in install_requires
  It should be torch. With pytorch there, installing your library fails.
- |-
  cant build wheel for pytorch
  i typed pip3 install pytorch and it tell me i tried to install the wrong package
- |-
  pip install pytorch 失败，提示包名应该是 torch
- |-
  依赖文件里把 torch 写成了 pytorch
  pip 安装到这一行就报错。
- |-
  pip install pytorch falla
  El mensaje dice que el paquete en realidad se llama torch.
