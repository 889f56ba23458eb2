"""The App's tests and these share one fake."""

from tests.app.conftest import github

__all__ = ["github"]
