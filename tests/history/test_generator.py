"""The generator, run as its command on small repositories."""

import subprocess
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.version import Version

from bot.cli import main
from bot.history import library_of
from bot.history.generator.outline import outline


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", "-C", folder, *identity, *arguments], check=True, capture_output=True)


@pytest.fixture
def run(tmp_path):
    def run(*packages, options=""):
        entry = '[lib]\ndistribution = "a-lib"\nrepository = "acme/lib"\nfolders = ["lib", "src/lib", "lib.py"]\n'
        (tmp_path / "libraries.toml").write_text(entry + options)
        arguments = ["history", "generate", str(tmp_path / "clones"), *packages, "--tables", str(tmp_path)]
        return CliRunner().invoke(main, arguments)

    return run


@pytest.fixture
def build(tmp_path, run):
    """Commits each dict of files as the whole tree, tags them v1.0, v2.0, ..., and reads a bare clone."""

    def build(*trees, options="", tagged=True):
        work = tmp_path / "work"
        work.mkdir()
        git(work, "init")
        for number, files in enumerate(trees, 1):
            git(work, "rm", "-r", "--ignore-unmatch", ".")
            for path, text in files.items():
                (work / path).parent.mkdir(parents=True, exist_ok=True)
                (work / path).write_text(dedent(text), "utf-8")
            git(work, "add", ".")
            git(work, "commit", "--allow-empty", "-m", "change")
            if tagged:
                git(work, "tag", f"v{number}.0")
                git(work, "tag", f"v{number}.1rc1")
        git(tmp_path, "clone", "--bare", "work", "clones/acme/lib")
        result = run(options=options)
        assert result.exit_code == 0, result.output
        return library_of("lib", tmp_path)

    return build


def test_a_namespace_package_leaves_its_siblings_unknown(build):
    old = {"lib/__init__.py": "shared = 1", "lib/audio/__init__.py": "def f(): ..."}
    history = build(old, {"src/lib/audio/__init__.py": ""}, options="namespace = true")
    assert history.find("lib.audio", "f").presence == (True, False)
    assert history.find("lib", "shared") is history.find("lib.core") is None


def test_a_name_that_comes_goes_and_returns(build):
    sources = ["", "def f(): ...", "", "f = 1", "async def f(): ...", ""]
    history = build(*({"lib/__init__.py": source} for source in sources))
    lifetime = history.find("lib", "f")
    assert (history.distribution, str(history.first), str(history.last)) == ("a-lib", "1.0", "6.0")
    assert lifetime.presence == (False, True, False, True, True, False)
    assert [str(each) for each in (lifetime.spans[0].first, lifetime.spans[-1].last, lifetime.removed)] == [
        "2.0",
        "5.0",
        "6.0",
    ]
    assert history.find("lib", "never") is None


def test_a_library_of_one_module_and_a_ceiling_on_python(build):
    history = build({"lib.py": "old = 1"}, {"lib.py": "new = 1"}, options='python_below = { "2.0" = "3.12" }')
    assert history.find("lib", "new").presence == (False, True)
    assert [history.requires_python(release) for release in history.releases] == ["<3.12", None]


def test_what_a_deep_module_borrows_is_listed_only_once_dropped(build):
    tree = {"lib/__init__.py": "", "lib/tools.py": "kept = dropped = 1"}
    imports = "from torch import nn\nfrom lib.tools import kept"
    history = build(tree | {"lib/a/b.py": imports + ", dropped"}, tree | {"lib/a/b.py": imports})
    assert history.find("lib.a.b", "dropped").presence == (True, False)
    assert history.find("lib.a.b", "kept") is history.find("lib.a.b", "nn") is None


def test_keywords_and_attributes(build):
    first = """
        class Base:
            def old(self): ...
        @dataclass
        class Options(Base):
            size: int = 1
        class Runner(Base):
            def __init__(self, gpus, **rest):
                self.always = 1
                if gpus:
                    self.sometimes = 1
            def fit(self, model, tokenizer): ...
    """
    second = """
        class Base:
            seed: int = 0
        @dataclass
        class Options(Base):
            size: int = 1
        class Runner(Base):
            def __init__(self, devices): ...
            @renamed("tokenizer")
            def fit(self, model, processor): ...
    """
    options = 'keywords = "Options|Runner"\nattributes = "Runner"'
    history = build({"lib/__init__.py": first}, {"lib/__init__.py": second}, options=options)
    assert history.keyword("Options.__init__", "seed").presence == (False, True)
    assert history.keyword("Runner.__init__", "gpus").presence == (True, False)
    assert history.keyword("fit", "processor").presence == (False, True)
    assert (
        history.attribute("Runner", "old").presence == history.attribute("Runner", "always").presence == (True, False)
    )
    assert history.keyword("Runner.fit", "tokenizer") is history.keyword("Runner.__init__", "devices") is None
    assert history.attribute("Runner", "sometimes") is history.attribute("Options", "old") is None


STRUCTURE = """
    import sys
    from typing import TYPE_CHECKING
    _import_structure = {"inner": ["other"]}
    %s
    if TYPE_CHECKING:
        from .inner import other
    else:
        sys.modules[__name__] = _LazyModule(__name__, globals()["__file__"], _import_structure)
"""
GETATTR = """
    OLD = {name: value for name, value in [("%s", 1)]}
    def __getattr__(name):
        if name in ("f",):
            warn("f is going")
        if name in OLD:
            return OLD[name]
        raise AttributeError(name)
"""
WAYS = {
    "import": ("from .inner import f", True),
    "import from another library": ("from elsewhere import g as f", True),
    "star": ("from .inner import *", True),
    "absolute star": ("from lib.inner import *", True),
    "star of a module that hides it": ("from .hiding import *", False),
    "star of a joined __all__": ("from .joined import *", True),
    "star of Cython": ("from .fast import *", False),
    "star of C": ("from ._compiled import *", None),
    "star of another library": ("from elsewhere import *", None),
    "optional": ("try:\n    from .inner import f\nexcept ImportError:\n    pass", True),
    "unpacked": ("f, g = 1, 2", True),
    "deleted": ("f = 1\ndel f", False),
    "for type checkers": ("if TYPE_CHECKING:\n    from .inner import f", False),
    "in a script": ("if __name__ == '__main__':\n    f = 1", False),
    "local": ("def g():\n    f = 1\nclass C:\n    f = 2", False),
    "in a string": ('def g():\n    """\nf = 1\n"""', False),
    "global": ("def g():\n    global f\n    f = 1", None),
    "globals": ("for name in names():\n    globals()[name] = 1", None),
    "globals handed over": ("register(globals())", None),
    "setattr": ("import sys\nme = sys.modules[__name__]\nsetattr(me, name(), 1)", None),
    "unreadable": ("print 'hello'", None),
    "lazy module": (STRUCTURE % '_import_structure["inner"].extend(["f"])', True),
    "lazy module without it": (STRUCTURE % "", False),
    "gathered": ("import sys\nsys.modules[__name__] = _LazyModule(__name__, _f, define_import_structure(_f))", True),
    "unknown replacement": ("import sys\nsys.modules[__name__] = Magic()", None),
    "attached": ('A = {"inner": ["f"]}\n__getattr__, __dir__ = _attach(__name__, submod_attrs=A)', True),
    "__getattr__": (GETATTR % "f", True),
    "__getattr__ without it": (GETATTR % "g", False),
    "__getattr__ that passes on": ("def __getattr__(name):\n    return getattr(other, name)", None),
}


def test_each_way_to_bind_a_name(build):
    others = {
        "lib/inner.py": "__all__ = ['f']\ndef f(): ...",
        "lib/hiding.py": "__all__ = ['g']\nf = g = 1",
        "lib/joined.py": "from . import inner\nfrom .inner import *\n__all__ = []\n__all__ += inner.__all__",
        "lib/fast.pyx": "__all__ = ['g']\ncdef int g(): pass",
    }
    history = build(*({"lib/__init__.py": source, **others} for source, _ in WAYS.values()))
    found = dict(zip(WAYS, history.find("lib", "f").presence, strict=True))
    assert found == {way: expected for way, (_, expected) in WAYS.items()}


def test_modules_that_are_built_or_aliased_are_not_called_absent(build):
    history = build(
        {"lib/__init__.py": "", "lib/old.py": "f = 1"},
        {"lib/__init__.py": "from .old import f"},
        {"lib/__init__.py": "import sys\nsys.modules['lib.old'] = new"},
        {"src/lib/__init__.py": ""},
    )
    assert history.find("lib.old").presence == history.find("lib.old", "f").presence == (True, None, None, False)
    assert history.find("lib", "old") == history.find("lib.old")


def test_a_complete_stub_settles_a_dynamic_module(build):
    dynamic = {"lib/__init__.py": "from ._c import *"}
    trees = [{**dynamic, "lib/__init__.pyi": stub} for stub in ("f: int", "g: int")]
    assert build(*trees, options='complete_stubs = ["lib"]').find("lib", "f").presence == (True, False)


def test_moves_are_followed(build):
    history = build(
        *({"lib/__init__.py": "", f"lib/{module}.py": "class Net: ..."} for module in ("first", "second", "third")),
        {"lib/__init__.py": ""},
    )
    moves = [history.moved_to("lib.first", "Net", release) for release in history.releases]
    assert moves == [None, "lib.second", "lib.third", None]
    assert history.moved_to("lib.first", None, Version("3.0")) == "lib.third"


def test_version_bumps_stand_for_missing_tags(build):
    sources = ['__version__ = "1.0.0.dev0"', '__version__ = "1.1.0.dev0"', '__version__ = "1.2.0.dev0"\nf = 1']
    trees = ({"lib/__init__.py": source + "\n"} for source in sources)
    history = build(*trees, options='version_file = "lib/__init__.py"', tagged=False)
    assert history.find("lib", "f").spans[0].first == history.last == Version("1.1")


def test_pythons_and_model_types(build):
    setup = 'setup(python_requires=">=3.8.1", classifiers=["Programming Language :: Python :: 3.10"])'
    history = build(
        {"lib/__init__.py": "", "setup.py": setup, "lib/auto.py": 'M = [("bert", BertConfig)]'},
        {"lib/__init__.py": "", "pyproject.toml": 'requires-python = ">=3.10"', "lib/auto.py": '("new", "NewConfig")'},
        options='compiled = true\nmodel_types = ["lib/auto.py"]',
    )
    span = history.find("lib").spans[0]
    assert history.requires_python(history.first) == ">=3.8.1,<3.11"
    assert history.installable(span, Version("3.8")) == [history.first]
    assert history.installable(span, Version("3.12.1")) == [history.last]
    assert history.model_type("new").spans[0].first == history.last


def test_nothing_in_the_clone_runs(build, tmp_path):
    assert build({"lib/__init__.py": f"f = open({str(tmp_path / 'ran')!r}, 'w')"}).find("lib", "f")
    assert not (tmp_path / "ran").exists()


def test_bad_input_is_explained(run, tmp_path):
    assert "git clone --bare https://github.com/acme/lib" in run().output
    assert "has no other" in run("other").output
    assert "colour" in run(options="colour = 1").output
    (tmp_path / "clones/acme/lib").mkdir(parents=True)
    git(tmp_path / "clones/acme/lib", "init")
    assert "Fetch its tags" in run().output


PIECES = [
    "def {}(\n    a,\n):\n    x = '''\ny = 1\n'''\n",
    "@wrap\nclass {}(Base):\n# at the margin\n    x = [\n1]\n",
    '{} = "def z(): # \'"\n',
    'async def {}(): return "\\""  # """\n',
    "\n\n{} = (\n    1\n)\n",
]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES)), st.sampled_from(["\n", "\r\n"]))
def test_an_outline_keeps_each_top_level_name(pieces, newline):
    source = "".join(piece.format(f"n{index}") for index, piece in enumerate(pieces)).replace("\n", newline)
    names = [getattr(node, "name", None) or node.targets[0].id for node in outline(source).tree.body]
    assert names == [f"n{index}" for index in range(len(pieces))]
