"""The page's use of `speechSynthesis`, which is a stub here: no test hears a real voice."""

from playwright.sync_api import expect

# Like Chrome, it lists its voices late. Like iOS, it is dumb until it has spoken during a tap.
SPEECH = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  voices: JSON.parse(window.name || "[]"),
  speaking: false,
  pending: false,
  getVoices() { return this.voices; },
  cancel() { this.speaking = false; },
  speak({ text, voice, lang }) {
    this.isAwake ||= ["pointerup", "change"].includes(window.event?.type);
    this.speaking = true;
    if (this.isAwake && text) said.push([voice.voiceURI, lang, text]);
  },
}});
window.install = (voiceURI, lang, localService) => {
  speechSynthesis.voices.push({ voiceURI, lang, localService, default: true });
  window.name = JSON.stringify(speechSynthesis.voices);
  speechSynthesis.onvoiceschanged({});
};
"""


def test_a_local_voice_that_comes_late_is_offered_and_says_the_computers_move(visitor):
    player = visitor(locale="fr-FR")
    player.context.add_init_script(SPEECH)
    page = player.open("#game=mill&computer=d").act("show_more", "show_settings").page
    page.evaluate("install('cloud', 'fr-FR', false), install('english', 'en-GB', true)")
    expect(page.locator('[data-value="sound"]')).to_be_visible()
    page.evaluate("install('com.apple.eloquence.fr-FR.Eddy', 'fr-FR', true)")
    page.evaluate("install('local', 'fr_CA', true)")
    player.act("audio=speech")
    assert [each[:2] for each in page.evaluate("said")] == [["local", "fr-CA"]]

    player.act("close").reload().tap("a0")
    page.wait_for_function("() => said.length")
    ((voice, _, words),) = page.evaluate("said")
    assert voice == "local" and words.startswith("Je pose une pièce")
