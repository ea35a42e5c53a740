// Keys for the game. These replace miniquad's handlers, which get several keys wrong.

const keyboard = (() => {
  const UNKNOWN = 0;
  const MENDED = { Quote: 39, Slash: 47, MetaLeft: 343, MetaRight: 347 };
  // miniquad has no code for these, so they go as an unknown key after a character that names it.
  const NAMED = { Backquote: "`", IntlBackslash: "<", IntlRo: "ろ", IntlYen: "¥" };
  // They would scroll, go back, or in Firefox open Quick Find.
  const KEPT_FROM_BROWSER = /^(Space|Arrow\w+|F([1-9]|10)|Backspace|Tab)$/;

  const codeOf = ({ code }) => (code in NAMED ? UNKNOWN : MENDED[code] ?? into_sapp_keycode(code));
  const modifiersOf = (event) =>
    event.shiftKey * SAPP_MODIFIER_SHIFT + event.ctrlKey * SAPP_MODIFIER_CTRL + event.altKey * SAPP_MODIFIER_ALT;

  function keyDown(event) {
    // Cmd's shortcuts are the browser's, and macOS sends no key-ups while it is held.
    if (event.metaKey && !event.code.startsWith("Meta")) return;
    const code = codeOf(event);
    if (code === undefined) return;
    const isCharacter = [...event.key].length === 1 && !event.ctrlKey;
    if (isCharacter || KEPT_FROM_BROWSER.test(event.code)) event.preventDefault();
    const character = NAMED[event.code] ?? (isCharacter ? event.key : null);
    if (character) wasm_exports.key_press(character.codePointAt(0));
    eventTimes.note(event);
    wasm_exports.key_down(code, modifiersOf(event), event.repeat);
  }

  function keyUp(event) {
    const code = codeOf(event);
    if (code === undefined) return;
    eventTimes.note(event);
    wasm_exports.key_up(code, modifiersOf(event));
  }

  function install() {
    Object.assign(canvas, { onkeydown: keyDown, onkeyup: keyUp, onkeypress: null });
  }

  return { keyDown, keyUp, install };
})();
