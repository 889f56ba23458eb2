"""The marker, which comments carry from one release to the next."""

from hypothesis import given
from hypothesis import strategies as st

from bot.manners.marker import Marker

FIRST_RELEASE = (
    '<!-- torch-triage {"v":1,"state":"active","class":"conda-cpu-build","forced":true,'
    '"corrected":"cuda-oom","digest":"185f8db32271"} -->\nHello'
)


def test_the_first_releases_format():
    marker = Marker(class_id="conda-cpu-build", forced=True, corrected="cuda-oom", digest="185f8db32271")
    assert Marker.read(FIRST_RELEASE) == marker
    assert marker.above("Hello") == FIRST_RELEASE


def test_a_later_releases_marker_is_still_ours():
    assert Marker.read('<!-- torch-triage {"v":2,"class":"a","more":{"x":1}} -->').class_id == "a"


@given(st.text() | st.just("a} --> b"), st.text() | st.just(FIRST_RELEASE))
def test_no_class_or_text_breaks_out_of_it(class_id, text):
    body = Marker(class_id=class_id).above(text)
    assert Marker.read(body).class_id == class_id
    assert body.partition("-->\n")[2] == text


@given(st.text())
def test_a_damaged_marker_is_none(inside):
    assert Marker.read(f"<!-- torch-triage {{x{inside}}} -->") is None
