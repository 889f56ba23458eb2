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
- |-
  pip install pytorch fails
  It downloads a tiny 1.0.2 archive, fails to build the wheel and says something about the package being named torch.
- |-
  requirements.txt lists pytorch instead of torch
  pip install -r requirements.txt fails on that line. The pip package is called torch.
- |-
  Wrong dependency name in setup.py
  install_requires has "pytorch", so installing your library pulls the placeholder package and errors out.
- |-
  Can't add pytorch in PyCharm
  I searched pytorch in the interpreter settings and clicked install. It raises an exception that I tried the wrong name.
- |-
  poetry add pytorch doesn't work
  It resolves to version 1.0.2 and the build fails, telling me to use torch.
- |-
  README says pip install pytorch
  That command fails. It should be pip install torch.
- |-
  Failed building wheel for pytorch
  I ran pip3 install pytorch torchvision. torchvision is OK but pytorch throws an exception about its name.
- |-
  pytorch in the pip section of environment.yml
  That's the conda name. Under pip it has to be torch, otherwise env creation fails.
- |-
  Why is pytorch only version 1.0.2 on pip?
  I typed pip install pytorch and it refuses to install, pointing me to another package name.
- |-
  Streamlit deploy fails on the pytorch requirement
  My requirements file has streamlit, pytorch and pillow. The log says the right name is torch, are they the same thing?
- |-
  Typo in pyproject: pytorch should be torch
  uv sync tries to build the dummy pytorch package and stops.
- |-
  pip install pytorch 安装失败
  提示包名应该是 torch，这两个是同一个东西吗？
- |-
  requirements 里的 pytorch 应该改成 torch
  现在 pip 会下载 1.0.2 的占位包然后报错。
- |-
  PyCharm 里搜索 pytorch 安装报错
  异常信息说我装错了名字。
