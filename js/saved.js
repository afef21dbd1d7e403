// Which game the page opens on, before Python has started: a saved one, or the link's.
(() => {
  // Storage may be blocked or damaged, which is for Python to tell.
  function orNothing(read) {
    try {
      return read();
    } catch {
      return undefined;
    }
  }

  const stored = (name) => orNothing(() => JSON.parse(localStorage.getItem(`spiralshell:${name}`))) ?? {};

  // As storage/game_log.py.
  const LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%+,-./:;=?@[]^{|}";
  function course(variant, log) {
    const cells = [...templateFor(variant).content.querySelectorAll("[data-cell]")].map((c) => c.dataset.cell).sort();
    const moves = [];
    let result = "";
    for (const [pair, sign, text] of log.matchAll(/\(([<=?+]?)([^()]*)\)|../g)) {
      if (sign === "<") moves.length = Math.min(moves.length, Number(text));
      else if (sign === "=") result = text;
      else if (!sign) moves.push(text ?? [...pair].flatMap((letter) => cells[LETTERS.indexOf(letter)] ?? []).join("-"));
    }
    return { moves, result };
  }

  // Of a game that went two ways, the longer. Python will put it right.
  function saved(id) {
    const entry = stored(`saved:${String(id).split("~")[0]}`);
    const { variant, start = "", seats, lines, match } = entry;
    const sides = Object.keys(entry).filter((name) => name.startsWith("side:"));
    const place = entry[`side:${stored("device").player}`] ?? entry[sides[0]];
    const isHere = (_, index) => (match ? place?.[0] === index : !seats?.[index]?.level);
    return orNothing(() => {
      const [{ log }] = [...lines].sort((a, b) => b.log.length - a.log.length);
      return { variant, start: start.concat(), isHere, ...course(variant, log) };
    });
  }

  // Until Python has first started, and rewritten what version 1 or 2 stored.
  function savedBefore(id) {
    const { variant, start = "", moves, result, seats, computer = "" } = stored(`game:${id}`);
    const isHere = (side, index) => !(seats?.[index]?.level || seats?.[index]?.far || computer.includes(side));
    if ([variant, start, moves ?? "", computer].some((text) => typeof text !== "string")) return undefined;
    return { variant, start, moves: listOfMoves(moves), result, isHere };
  }

  // A game by link may have gone further on this device than the link has.
  function caughtUp(game, match) {
    const keys = orNothing(() => Object.keys(localStorage)) ?? [];
    const copies = keys
      .filter((key) => key.startsWith(`spiralshell:saved:${match}-`))
      .map((key) => saved(key.replace("spiralshell:saved:", "")));
    const leadsTo = (early, late) => early.moves.every((move, ply) => move === late.moves[ply]);
    const known = copies.find((copy) => copy && (leadsTo(game, copy) || leadsTo(copy, game)));
    if (!known) return game;
    return leadsTo(game, known) ? { ...known, result: known.result || game.result } : { ...game, isHere: known.isHere };
  }

  // As `open_game` in screens/play/opening.py.
  function wanted(fields) {
    const { page, game, match } = fields;
    const isBookmarked = typeof history.state === "string" && !page;
    const bookmarked = isBookmarked && saved(history.state.split(/[\n\t]/)[0]);
    if (bookmarked) return bookmarked;
    if (templateFor(game) && !(page === "play" && Object.keys(fields).length === 2)) {
      return match ? caughtUp(linked(fields), match) : linked(fields);
    }
    const device = stored("device");
    const before = stored("players").current ?? "1";
    const last = stored(before === "1" ? "last" : `last:${before}`);
    const name = String(templateFor(game) ? game : (device[`game:${device.player}`] ?? last.game));
    const fresh = { variant: name, moves: [], isHere: (side, _, mover) => side === mover };
    return savedBefore(last[`id:${name}`]) ?? saved(device[`resume:${device.player}:${name}`]) ?? fresh;
  }

  Object.assign(globalThis, { stored, wanted });
})();
