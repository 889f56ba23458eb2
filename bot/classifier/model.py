"""A trained linear classifier. Its file holds plain arrays, so it needs neither pickle nor scikit-learn."""

import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.classifier.features import terms
from bot.errors import TriageError

FORMAT = 1
NO_CLASS = "none"


@dataclass(frozen=True)
class Classifier:
    classes: list[str]
    hashes: NDArray[np.uint32]  # One per term, ascending, in the order of the rows below.
    idf: NDArray[np.float32]
    weights: NDArray[np.float32]  # Terms by classes.
    bias: NDArray[np.float32]
    thresholds: dict[str, float]  # Below its class's threshold, a guess is no answer.

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with np.load(path, allow_pickle=False) as file:
                if file["format"] != FORMAT:
                    raise TriageError(f"{path} was made by a newer torch-triage")
                classes = file["classes"].tolist()
                idf, weights, bias = (file[name].astype(np.float32) for name in ("idf", "weights", "bias"))
                thresholds = dict(zip(classes, file["thresholds"].tolist(), strict=True))
                return cls(classes, file["hashes"], idf, weights, bias, thresholds)
        except (ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile):
            raise TriageError(f"{path} is not a model made by `triage train`") from None

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(
                file,
                format=FORMAT,
                classes=self.classes,
                hashes=self.hashes,
                idf=self.idf.astype(np.float16),
                weights=self.weights.astype(np.float16),
                bias=self.bias,
                thresholds=[self.thresholds[name] for name in self.classes],
            )

    def predict(self, text: str) -> tuple[str, float]:
        """The likeliest class, which may be NO_CLASS, and its probability."""
        rows, values = self._vector(terms(text))
        scores = values @ self.weights[rows] + self.bias
        best = int(scores.argmax())
        return self.classes[best], float(1 / np.exp(scores - scores[best]).sum())

    def _vector(self, found: dict[int, str]) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """The rows of the terms that the model knows, and their TF-IDF values."""
        keys = np.sort(np.fromiter(found, np.uint32, len(found)))
        rows = self.hashes.searchsorted(keys) % len(self.hashes)
        known = self.hashes[rows] == keys
        values = self.idf[rows[known]]
        return rows[known], values / np.float32(np.sqrt(values @ values) or 1)
