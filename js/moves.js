// A game's moves, before Python has started. It knows no rules: a move's text says where from,
// where to and what is taken. A game here is `{ variant, start, moves }`, in the written forms.
(() => {
  const templateFor = (variant) =>
    [...document.querySelectorAll("template")].find((t) => t.dataset.game === variant?.split(",")[0]);
  const listOfMoves = (text) => (text ?? "").replaceAll("×", "x").split(/[.,+\s]+/).filter(Boolean);

  function opening({ variant, start }, template) {
    const { sides, ...facts } = JSON.parse(template.dataset.facts);
    const cells = [...template.content.querySelectorAll("[data-cell]")].map((c) => c.dataset.cell).sort();
    const first = variant.match(`${facts.starterOption}=(\\w)`)?.[1];
    const [placed, mover] = start ? start.split(/[_+ ]/) : ["", first];
    const pieces = start ? {} : facts.start;
    placed.split("/", 2).forEach((list, index) => {
      for (const cell of list.split(",")) if (cells.includes(cell)) pieces[cell] = sides[index];
    });
    return { sides, cells, pieces, turn: Math.max(0, sides.indexOf(mover)) };
  }

  // Stops at the first move that plainly does not fit.
  function replay(game, template) {
    let { sides, cells, pieces, turn } = opening(game, template);
    for (const move of game.moves) {
      const [path, victim] = move.replace("@", "").split("x");
      const steps = path.split("-");
      const takesByLanding = victim && steps.length === 1 && path in pieces;
      const [target, origin] = takesByLanding ? [victim, path] : steps.reverse();
      if (!cells.includes(target) || (origin && pieces[origin] !== sides[turn])) break;
      if (target in pieces && !takesByLanding) break;
      delete pieces[origin];
      delete pieces[victim];
      pieces[target] = sides[turn];
      turn = 1 - turn;
    }
    return { pieces, turn };
  }

  // As formats/packing.py.
  function unpack(game, text) {
    const { sides, cells, pieces, turn } = opening(game, templateFor(game.variant));
    let [own, other] = [turn, 1 - turn].map((index) => cells.filter((cell) => pieces[cell] === sides[index]));
    const digits = [...text.slice(3)].map((digit) => parseInt(digit, 36));
    const moves = [];
    while (digits.length > 1) {
      const number = digits.shift() * 36 + digits.shift();
      const piece = Math.floor(number / 2 / cells.length);
      const [origin, target] = [own[piece - 1], cells[Math.floor(number / 2) % cells.length]];
      const removed = number % 2 ? other[digits.shift()] : "";
      if (!target || (piece && !origin) || removed === undefined) break;
      const path = origin ? origin + (other.includes(target) ? "x" : "-") + target : target;
      // Written as in a saved game, where a number alone is not a move.
      moves.push((/^\d+$/.test(path) ? "@" : "") + path + (removed && `x${removed}`));
      own[piece ? piece - 1 : own.length] = target;
      [own, other] = [other.filter((cell) => cell !== target && cell !== removed), own];
    }
    return moves;
  }

  Object.assign(globalThis, { templateFor, listOfMoves, replay, unpack });
})();
