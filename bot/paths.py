"""Where the shipped rules and model are, and where a repository keeps its config."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent

RULES = _ROOT / "rules"
MODELS = _ROOT / "models"
CONFIG_PATHS = (".github/triage.yml", ".github/triage.yaml")
