"""Which addresses in a report are attachments."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.attachments.links import find_links

UUID = "0f8fad5b-d9cb-469f-a165-70867728950e"
IMAGES = [
    f"https://github.com/user-attachments/assets/{UUID}",
    f"https://github.com/acme/vision/assets/583231/{UUID}",
    f"https://user-images.githubusercontent.com/583231/146373-{UUID}.png",
    f"https://private-user-images.githubusercontent.com/583231/146373-{UUID}.png?jwt=eyJ0.eyJp.x-_Y",
    f"https://cloud.githubusercontent.com/assets/583231/2212/{UUID}.JPG",
    f"https://github.example:8443/storage/user/12/files/{UUID}",
]
LOGS = [
    "https://github.com/user-attachments/files/1712/comfyui.prev.log",
    "https://github.com/acme/vision.js/files/1712/logs.tar.gz",
    "https://github.example/user-attachments/files/3/%E6%97%A5%E5%BF%97.txt",
]
WAYS_TO_LINK = [
    "{}",
    "See {}.",
    "![Image]({})",
    '[log]({} "mine")',
    '<img width="600" src="{}" />',
    "<{}>",
    "[{0}]({0})",
    "|{}|",
    "日志：{}。",
]


@pytest.mark.parametrize("way", WAYS_TO_LINK)
def test_every_form_of_address_is_found_however_it_is_linked(way):
    links = find_links("\r\n".join(map(way.format, IMAGES + LOGS)))
    assert [link.url for link in links] == IMAGES + LOGS
    assert [link.uuid for link in links if link.is_image] == [UUID] * len(IMAGES)
    assert links[-1].name == "日志.txt"


@pytest.mark.parametrize(
    "text",
    [
        "https://github.com/acme/vision/pull/12/files",
        "https://github.com/acme/vision/blob/main/assets/logo.png",
        "https://example.com/error.png",
        "https://github.com/user-attachments/files/1712/paper.pdf",
        "https://github.com/user-attachments/files/1712/repro.py",
        f"https://user-images.githubusercontent.com/583231/146373-{UUID}.mp4",
        f"<!-- Attach your log like this:\n{LOGS[0]} -->",
    ],
)
def test_what_is_no_log_or_screenshot_of_the_reporters_is_left_out(text):
    assert find_links(text) == []


@given(st.lists(st.sampled_from([*IMAGES, *LOGS, "/", "..", "?", "%", "@", "\\", " ", "(", "-->"]) | st.text()))
def test_a_link_is_always_a_part_of_the_text(pieces):
    text = "".join(pieces)
    assert all(link.url in text and link.name for link in find_links(text))
