"""Sound comes back after a phone has stopped it."""

# As an iPhone does after a lock, this audio stays stopped unless it is resumed during a touch.
IPHONE = """async () => {
  const { changeSettings } = await import(new URL("lib/settings.js", document.scripts[0].src));
  changeSettings({ sound: true });
  window.sound = (await import(new URL("lib/device/sounds.js", document.scripts[0].src))).sound;
  window.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
  performance.now = () => 0;
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    constructor() { super(); window.audio = this; }
    async resume() { if (window.event?.type === "click") this.state = "running"; }
  };
}"""


def test_a_touch_wakes_the_audio_and_missed_sounds_stay_missed(visitors, server):
    page = visitors.open(server.url)
    page.evaluate(IPHONE)
    chime = "sound('chat').then(() => tones)"
    page.click("h1")
    assert page.evaluate(chime) == 1
    page.evaluate("audio.state = 'interrupted'")
    assert page.evaluate(chime) == 1
    page.click("h1")
    assert page.evaluate(chime) == 2
