// The game in the address, before Python has started.
(() => {
  function decode(text) {
    return text.replace(/(%[0-9a-f]{2})+/gi, (run) => {
      try {
        return decodeURIComponent(run);
      } catch {
        return run;
      }
    });
  }

  // As formats/fields.py.
  function readFields(fragment) {
    const whole = fragment.slice(1);
    const unnamed = (whole.includes("=") ? whole : decode(whole)).replace(/(^|&(amp;)*)names=[^&]*/gi, "");
    const text = decode(decode(unnamed.split("#").at(-1))).toLowerCase();
    const trimmed = text.match(/^.*[a-z0-9@]/s)?.[0] ?? "";
    const pairs = trimmed.split(/&(?:amp;)*|\?/).map((field) => field.split(/=(.*)/s, 2).map((part) => part.trim()));
    if (pairs[0][0] === "begin" && !pairs.some(([name]) => /^end\b/.test(name))) {
      const [name, value = ""] = pairs.pop();
      if (name === "moves") pairs.push([name, value.startsWith("-") ? value : value.replace(/[^.]*$/, "")]);
    }
    return Object.fromEntries(pairs.filter(([, value]) => value).reverse());
  }

  // `isHere(side, index, mover)` says whether a person at this device plays that side.
  function linked({ game: variant, from: start, moves: text, result, computer = "", match, you }) {
    const isHere = (side, _, mover) => (match ? side === (you ?? mover) : !computer.includes(side));
    const moves = listOfMoves(text).flatMap((move) => (move[0] === "-" ? unpack({ variant, start }, move) : move));
    return { variant, start, moves, result, isHere };
  }

  Object.assign(globalThis, { readFields, linked });
})();
