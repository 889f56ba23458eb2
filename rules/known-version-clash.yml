id: known-version-clash
title: Two of your packages are known not to work together
about: python
# `clash` names the pair, `pin` is the smallest change, and `cure` the lasting one.
match:
  - pattern: 'Descriptors cannot (?:not )?be created directly|Downgrade the protobuf package to 3\.20'
    with: {clash: An old package's generated code does not load on protobuf 4 or later, pin: protobuf==3.20.3, cure: the package whose `_pb2.py` is in the traceback}
    example: 'TypeError: Descriptors cannot not be created directly.'
  - pattern: 'cannot import name .builder. from .google\.protobuf\.internal'
    with: {clash: This needs protobuf 3.20 or later, pin: 'protobuf>=3.20.3,<5'}
    example: "ImportError: cannot import name 'builder' from 'google.protobuf.internal'"
  - pattern: 'cannot import name .runtime_version. from .google\.protobuf'
    with: {clash: This code was generated for a newer protobuf than you have, pin: protobuf>=5.28}
    example: "ImportError: cannot import name 'runtime_version' from 'google.protobuf'"
  - pattern: 'MessageFactory. object has no attribute .GetPrototype'
    with: {clash: protobuf 6 removed a method that mediapipe and TensorFlow call, pin: protobuf<6}
    weak: true
    example: "AttributeError: 'MessageFactory' object has no attribute 'GetPrototype'"
  - pattern: 'Keras 3, but this is not yet supported'
    with: {clash: transformers 4 loads TensorFlow's models only with Keras 2, pin: tf-keras}
    example: 'ValueError: Your currently installed version of Keras is Keras 3, but this is not yet supported in Transformers.'
  - pattern: 'argument of type .bool. is not iterable|APIInfoParseError: Cannot parse schema (?:True|False)'
    with: {clash: An older gradio fails with pydantic 2.11 or later, pin: pydantic==2.10.6, cure: gradio}
    any: [{needs: 'gradio|"const" in schema'}, {unless: '{traceback}', when: {about_torch: true}}]
    example: |
      File "/env/site-packages/gradio_client/utils.py", line 898, in get_type
      TypeError: argument of type 'bool' is not iterable
  - pattern: 'Unable to generate pydantic-core schema for <class .starlette\.requests\.Request'
    with: {clash: gradio before 4.43 fails with a newer fastapi, pin: fastapi==0.111.0, cure: gradio}
    example: "PydanticSchemaGenerationError: Unable to generate pydantic-core schema for <class 'starlette.requests.Request'>."
  - pattern: 'unhashable type: .dict.|cannot use .tuple. as a dict key'
    with: {clash: 'starlette 1 changed `TemplateResponse`, which this calls the old way', pin: starlette<1, cure: gradio}
    needs: 'TemplateResponse|starlette[\\/]+templating'
    example: |
      File "/env/site-packages/starlette/templating.py", line 148, in TemplateResponse
      TypeError: unhashable type: 'dict'
  - pattern: '__init__\(\) got an unexpected keyword argument .proxies'
    with: {clash: 'httpx 0.28 removed `proxies`, which an older SDK still passes', pin: httpx<0.28, cure: 'the SDK (openai 1.55.3 or later)'}
    example: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"
  - pattern: 'Invalid pattern: .{0,6} can only be an entire path component'
    with: {clash: An old datasets fails with a newer fsspec, pin: datasets>=2.15}
    example: "ValueError: Invalid pattern: '**' can only be an entire path component"
  - pattern: 'module .pyarrow. has no attribute .PyExtensionType'
    with: {clash: An old datasets fails with pyarrow 21 or later, pin: pyarrow<21, cure: datasets}
    example: "AttributeError: module 'pyarrow' has no attribute 'PyExtensionType'"
  - pattern: 'module .(?:setuptools\._)?distutils. has no attribute .version'
    with: {clash: torch 1.9 and 1.10 fail with setuptools 59.6 or later, pin: setuptools==59.5.0, cure: torch}
    example: "AttributeError: module 'distutils' has no attribute 'version'"
  - pattern: 'Loading a dataset cached in a LocalFileSystem is not supported'
    with: {clash: An old datasets fails with a newer fsspec, pin: datasets>=2.15}
    example: 'NotImplementedError: Loading a dataset cached in a LocalFileSystem is not supported.'
  - pattern: 'ConnectionPool\.__init__\(\) got an unexpected keyword argument .socket_options'
    with: {clash: Your httpx is too new for the httpcore beside it, pin: httpx==0.24.1}
    example: "TypeError: AsyncConnectionPool.__init__() got an unexpected keyword argument 'socket_options'"
  - pattern: 'FieldInfo. object has no attribute .(?:in_|required)\b'
    with: {clash: A fastapi before 0.100 fails with pydantic 2, pin: fastapi>=0.100}
    needs: fastapi
    example: |
      File "/env/site-packages/fastapi/params.py", line 55, in __init__
      AttributeError: 'FieldInfo' object has no attribute 'in_'
  - pattern: 'make_metavar\(\) (?:missing 1 required|takes 1) positional argument'
    with: {clash: An older typer fails with click 8.2 or later, pin: click<8.2, cure: typer}
    example: "TypeError: Parameter.make_metavar() missing 1 required positional argument: 'ctx'"
  - pattern: 'canonicalize_version\(\) got an unexpected keyword argument .strip_trailing_zero'
    with: {clash: setuptools 71 and later fail with an old packaging, pin: packaging>=22, then: Then repeat your install command.}
    example: "TypeError: canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'"
  - pattern: 'module .ml_dtypes. has no attribute .float(?:4_e2m1fn|8_e8m0fnu|8_e3m4)'
    with: {clash: This needs ml-dtypes 0.5 or later, pin: ml-dtypes>=0.5}
    example: "AttributeError: module 'ml_dtypes' has no attribute 'float4_e2m1fn'"
  - pattern: 'urllib3 v2(?:\.0)? only supports OpenSSL 1\.1\.1'
    with: {clash: urllib3 2 needs a newer OpenSSL than your Python has, pin: urllib3<2}
    when: {exception: importerror}
    example: "ImportError: urllib3 v2 only supports OpenSSL 1.1.1+, currently the 'ssl' module is compiled with 'OpenSSL 1.0.2k'."
  - pattern: 'FormatCode\(\) got an unexpected keyword argument .verify'
    with: {clash: 'yapf 0.40.2 removed an argument that mmcv 1 and an older mmengine pass', pin: yapf==0.40.1}
    example: "TypeError: FormatCode() got an unexpected keyword argument 'verify'"
  - pattern: 'issubclass\(\) arg 1 must be a class'
    with: {clash: pydantic before 1.10.8 fails with typing-extensions 4.6 or later, pin: typing-extensions<4.6, cure: the package that pins pydantic}
    near: 'ModelField\._type_analysis'
    never: {pydantic: '>=1.10.8'}
    example: |
      File "pydantic/fields.py", line 641, in pydantic.fields.ModelField._type_analysis
      TypeError: issubclass() arg 1 must be a class
  - pattern: '(?:Adam|SGD|Adafactor)\w{0,12}. object has no attribute .(?:train|eval)\b'
    with: {clash: accelerate 0.34.0 calls a method that most optimizers lack, pin: accelerate==0.34.2}
    near: 'accelerate[\\/]+optimizer|self\.optimizer\.(?:train|eval)\('
    example: |
      return self.optimizer.train()
      AttributeError: 'AdamW' object has no attribute 'train'
  # Old releases that today's build tools refuse.
  - pattern: 'error in gym setup command: .extras_require. must be a dictionary'
    with: {clash: gym 0.21 builds only with older tools, pin: 'pip<24.1 setuptools==65.5.0 wheel==0.38.4', then: Then repeat your install command with `--no-build-isolation`.}
    never: {python: '>=3.12'}
    example: "error in gym setup command: 'extras_require' must be a dictionary whose values are strings"
  - pattern: 'no attribute .cython_sources|AttributeError: cython_sources'
    with: {clash: PyYAML 5.4 and 6.0.0 do not build with Cython 3, pin: pyyaml>=6.0.1, then: 'If a requirements file pins it, change the pin too.'}
    never: {wheelless: true}
    example: 'AttributeError: cython_sources'
  - pattern: 'Please use pip<24\.1 if you need'
    with: {clash: pip 24.1 and later refuse this old package's metadata, pin: pip<24.1, stops: install}
    needs: 'No matching distribution|ResolutionImpossible|conflicting dependencies|\A.*(?:install|omegaconf|fairseq|metadata)'
    example: |
      Title: fairseq does not install
      Please use pip<24.1 if you need to use this version.
  - pattern: '(?:No matching distribution found for|depends on) omegaconf ?(?:<2\.1|==2\.0)'
    with: {clash: pip 24.1 and later refuse the metadata of omegaconf 2.0, pin: pip<24.1, stops: install}
    example: 'ERROR: No matching distribution found for omegaconf<2.1,>=2.0.5 (from hydra-core)'
  - pattern: 'cannot import name .guidedFilter. from .cv2\.ximgproc|name .guidedFilter. is not defined|module .cv2\.(?:dnn. has no attribute .DictValue|ximgproc. has no attribute)|module .cv2\S* has no attribute .(?:gapi_wip_gst_)?(?:GStreamerPipeline|_registerMatType)'
    with: {shared: cv2}
    unless_near: 'Your installation of OpenCV appears to be broken'
    example: "ImportError: cannot import name 'guidedFilter' from 'cv2.ximgproc'"
consequences: ['When localhost is not accessible', 'omegaconf|ResolutionImpossible|conflicting dependencies', 'No module named .tf_keras']
outranks: [requirement-not-found, pip-resolver-conflict]
causes:
  - id: opencv
    when: {shared: cv2}
    title: Several OpenCV packages have overwritten each other
    fix:
      - text: They all install as `cv2`, so keep only one.
        run: [{uninstall: opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless}, {install: opencv-contrib-python}]
    related: https://github.com/opencv/opencv-python/issues/884
    examples: "AttributeError: module 'cv2.dnn' has no attribute 'DictValue'"
  - id: installer
    when: {stops: install}
    title: '{clash}'
    fix:
      - first:
          - {text: 'Go back to an older pip, and install again.', run: [{install: '{pin}'}, {options: '{own_install}'}]}
          - {text: 'Go back to an older pip, then repeat your install command.', run: {install: '{pin}'}}
    examples: 'ERROR: No matching distribution found for omegaconf==2.0.6'
  - id: pair
    title: '{clash}'
    examples: 'TypeError: Descriptors cannot be created directly.'
fix:
  - first:
      - {text: The command below is the smallest change that fixes this., run: {install: '{pin}'}}
      - Upgrade the older package in the traceback, or install this project's pinned requirements in a fresh environment.
  - '{then}'
  - Upgrading {cure} also works, if this project allows it.
labels: 'install: packages'
examples:
  no_match:
    - "TypeError: unhashable type: 'dict'"
    - "TypeError: argument of type 'NoneType' is not iterable"
    - 'TypeError: Descriptors should not be created directly, but only retrieved from their parent.'
