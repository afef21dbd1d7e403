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

  function saved(entry) {
    const { variant, start = "", moves, result, seats, computer = "" } = entry; // version 1 has no seats
    const isHere = (side, index) => !(seats?.[index]?.level || seats?.[index]?.far || computer.includes(side));
    if ([variant, start, moves ?? "", computer].some((text) => typeof text !== "string")) return undefined;
    return { variant, start, moves: listOfMoves(moves), result, isHere };
  }

  // A game by link may have gone further on this device than the link has.
  function caughtUp(game, match) {
    const keys = orNothing(() => Object.keys(localStorage)) ?? [];
    const copies = keys
      .filter((key) => key.startsWith("spiralshell:game:") && localStorage[key].includes(`"match":"${match}"`))
      .map((key) => saved(stored(key.replace("spiralshell:", ""))));
    const leadsTo = (early, late) => early.moves.every((move, ply) => move === late.moves[ply]);
    const known = copies.find((copy) => copy && (leadsTo(game, copy) || leadsTo(copy, game)));
    if (!known) return game;
    return leadsTo(game, known) ? { ...known, result: known.result || game.result } : { ...game, isHere: known.isHere };
  }

  // As `open_game` in screens/play/opening.py.
  function wanted(fields) {
    const { page, game, match } = fields;
    const isBookmarked = typeof history.state === "string" && !page;
    const bookmarked = isBookmarked && saved(stored(`game:${history.state.split("\n")[0]}`));
    if (bookmarked) return bookmarked;
    if (templateFor(game) && !(page === "play" && Object.keys(fields).length === 2)) {
      return match ? caughtUp(linked(fields), match) : linked(fields);
    }
    const player = stored("players").current ?? "1";
    const last = stored(player === "1" ? "last" : `last:${player}`);
    const name = String(templateFor(game) ? game : last.game);
    const fresh = { variant: name, moves: [], isHere: (side, _, mover) => side === mover };
    return saved(stored(`game:${last[`id:${name}`]}`)) ?? fresh;
  }

  Object.assign(globalThis, { stored, wanted });
})();
