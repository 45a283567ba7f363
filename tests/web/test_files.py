"""The page's picker, drops, downloads and sharing, its sound, and switching it off."""

import base64

import pytest

from cart.core.events import Drop, Key
from tests.web.hands import PHONE, eventually

FILE = {"name": "saves.json", "mimeType": "application/json", "buffer": b"\0\xff{}"}
DROP = """() => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(["{}"], "saves.json"));
  return document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""
# As WebKit at its strictest: these work only within the handler of a finger that lifts.
STRICT = """
const isGesture = () => ["pointerup", "click"].includes(window.event?.type) && event.isTrusted;
const { showPicker } = HTMLInputElement.prototype;
HTMLInputElement.prototype.showPicker = function () {
  if (!isGesture()) throw new DOMException("", "NotAllowedError");
  showPicker.call(this);
};
navigator.share = async ({ text }) => (window.shared = isGesture() && text)
"""
HIDE = """value => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
ENGINE = """
const audioContext = { state: "interrupted" };
audioContext.resume = async () => (audioContext.state = "running");
audioContext.suspend = async () => (audioContext.state = "suspended");
window.sound = audioContext;
window.isRunning = true;
const loop = { pauseMainLoop: () => (isRunning = false), resumeMainLoop: () => (isRunning = true) };
window.pyxelContext = { pyodide: { _module: { SDL2: { audioContext }, ...loop } } }
"""


def first_event(it):
    return eventually(it.page, it.events)[0]


def test_the_picker_opens_as_a_finger_that_stayed_down_lifts(bare):
    it = bare(PHONE, before=STRICT)
    with it.page.expect_file_chooser() as opened:
        it.down(it.key_spot("Menu")).call("chooseFile").wait(100).up().events()
    opened.value.set_files(FILE)
    assert first_event(it) == Drop(FILE["buffer"]) and not it.box("#f89-dialog")


def test_with_no_gesture_to_be_had_a_button_gives_one(bare):
    it = bare(PHONE, before=STRICT).call("chooseFile")
    assert "drop" not in it.page.inner_text("#f89-dialog").lower()
    with it.page.expect_file_chooser() as opened:
        it.soft("Choose a file")
    opened.value.set_files(FILE)
    assert first_event(it) == Drop(FILE["buffer"])


def test_a_dropped_file_arrives_but_not_in_a_kiosk(bare):
    it = bare()
    assert not it.page.evaluate(DROP)
    assert first_event(it) == Drop(b"{}")
    it = bare(kiosk=True)
    it.page.evaluate("void (Blob.prototype.arrayBuffer = () => errors.push('it was read'))")
    assert not it.page.evaluate(DROP) and it.events() == []


def test_a_download_has_every_byte(bare):
    it, data = bare(), bytes(range(256))
    with it.page.expect_download() as download:
        code = "data => floppy89.download('PHOTO.PNG', bytes(data))"
        it.page.evaluate(code, base64.b64encode(data).decode())
    assert download.value.suggested_filename == "PHOTO.PNG"
    assert download.value.path().read_bytes() == data


TEXT = "Deal 7: <b>270</b> ♠\nhttp://127.0.0.1/?game=poker&seed=7"


def test_the_share_sheet_is_opened_inside_a_gesture(bare):
    it = bare(PHONE, before=STRICT).call("share", TEXT)
    assert it.page.inner_text("#f89-dialog pre") == TEXT
    it.soft("Share").page.wait_for_selector("#f89-dialog", state="detached")
    assert it.page.evaluate("shared") == TEXT and it.events() == []


@pytest.mark.parametrize("before", ["", "navigator.clipboard.writeText = () => Promise.reject()"])
def test_without_a_share_sheet_the_text_is_copied_and_keys_stay_in_the_box(bare, before):
    text = TEXT + before[:9]
    it = bare(before=f"delete Navigator.prototype.share; {before}").call("share", text)
    it.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    assert it.press("x").events() == []
    it.soft("Copy").page.get_by_text("Copied").wait_for()
    assert it.page.evaluate("navigator.clipboard.readText()").splitlines() == text.splitlines()
    it.page.wait_for_selector("#f89-dialog", state="detached")
    assert it.press("x").events() == [Key.typed("x")]


def test_persistent_storage_is_asked_for_once(bare):
    it = bare(before="window.asked = 0; navigator.storage.persist = async () => asked++")
    assert it.call("keepStorage").call("keepStorage").page.evaluate("asked") == 1


def test_the_sound_comes_back_after_a_locked_screen(bare):
    it = bare(PHONE, before=ENGINE)
    it.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert it.page.evaluate("sound.state") == "running"
    it.page.evaluate("sound.state = 'suspended'")
    assert it.tap(it.key_spot("Menu")).page.evaluate("sound.state") == "running"


def test_the_sound_stops_in_a_hidden_tab(bare):
    it = bare(before=ENGINE)
    for hidden, state in (False, "running"), (True, "suspended"), (False, "running"):
        it.page.evaluate(HIDE, hidden)
        assert it.page.evaluate("sound.state") == state


def test_quit_stops_the_machine_and_the_input_that_wakes_it_does_nothing_else(bare):
    it = bare(before=ENGINE)
    for wake in (lambda: it.press("Enter"), lambda: it.tap((300, 300))):
        assert it.call("quit").page.evaluate("[isRunning, sound.state]") == [False, "suspended"]
        assert wake().events() == []
        assert it.page.evaluate("[isRunning, sound.state]") == [True, "running"]
