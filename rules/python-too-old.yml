id: python-too-old
title: This code needs a newer Python
about: python
match:
  - pattern: 'cannot import name|No module named|module \S+ has no attribute|(?:str|int). object has no attribute|(?:dataclass|field)\(\) got an unexpected keyword'
    when: {skewed: python, skew: too-old}
    example: "ImportError: cannot import name 'StrEnum' from 'enum'"
  - pattern: 'requires a different Python: (?P<running>3\.\d+)\S* not in .[^\n]{0,40}?>=? ?(?P<since>3\.\d+)'
    example: "ERROR: Package 'painter' requires a different Python: 3.8.10 not in '>=3.10'"
  - pattern: 'Python version \((?:[>=]=)?(?P<running>3\.\d+)\S{0,4}\) does not satisfy Python>=(?P<since>3\.\d+)'
    example: 'Because the current Python version (3.9.18) does not satisfy Python>=3.10 and painter==2.1 depends on Python>=3.10, we can conclude that painter==2.1 cannot be used.'
  - pattern: 'TypeError: .(?:type|ABCMeta). object is not subscriptable'
    with: {since: '3.9'}
    any: [{near: '\b(?-i:list|tuple|dict|set|type|Callable|Sequence|Iterable|Mapping|OrderedDict)\['}, {when: {python: '<3.9'}}, {unless: '{traceback}'}]
    example: |
      def load(paths: list[str]):
      TypeError: 'type' object is not subscriptable
  - pattern: 'unsupported operand type\(s\) for \|: .(?:type|[\w.]*(?:GenericAlias|Meta)|_SpecialForm). and|unsupported operand type\(s\) for \|: \S+ and .type\b'
    with: {since: '3.10'}
    example: "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
  - pattern: 'SyntaxError: invalid syntax(?<=^match [^\n]{1,100}:\s+\^+\s+SyntaxError: invalid syntax)|zip\(\) takes no keyword arguments'
    with: {since: '3.10'}
    example: |
      File "/proj/demo.py", line 2
        match mode:
              ^
      SyntaxError: invalid syntax
  - pattern: 'TypeError: .staticmethod. object is not callable'
    with: {since: '3.10'}
    when: {python: '<3.10'}
    example: |
      Python version: 3.9.18
      TypeError: 'staticmethod' object is not callable
  - pattern: 'SyntaxError: future feature annotations is not defined'
    with: {since: '3.7'}
    example: 'SyntaxError: future feature annotations is not defined'
  - pattern: 'SyntaxError: f-string(?:: unmatched .[\[(]| expression part cannot include a backslash)'
    with: {since: '3.12'}
    example: "SyntaxError: f-string: unmatched '['"
never: {python_fits: true}
# The reporter knows the cause, and says that the project should support this Python.
unless: '\A(?=.*(?:python|\b3\.\d)).*(?:compatib|regression|\bbroken?\b|\bbreaks)|\A.*pytest'
outranks: pip-resolver-conflict
causes:
  - id: version
    title: This code needs Python {first_release} or later
    examples: "ModuleNotFoundError: No module named 'tomllib'"
fix:
  - first:
      - Python {first_release} added `{missing_name}`, and you have {python}.
      - Python {first_release} added `{missing_name}`.
      - You have Python {running}.
      - You have Python {python}.
  - include: new-environment
  - first:
      - when: {asker_installed: true}
        never: {asker_is_project: true}
        text: If this project requires your Python version, install an older {asker} instead. The installed release no longer supports your Python.
      - If this project is meant to run on your Python, its maintainers need to fix this.
labels: 'install: packages'
examples:
  no_match:
    - |
      Title: The last commit breaks Python 3.9
      TypeError: dataclass() got an unexpected keyword argument 'slots'
    - "ERROR: Package 'painter' requires a different Python: 3.8.2 not in '>=3.6, <3.7'"
    - "TypeError: unsupported operand type(s) for |: 'Tensor' and 'NoneType'"
    - |
      Python version: 3.11.4
      TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'
