// The page before Python has started: theme, board, pieces, whose turn it is, and early taps.
(() => {
  const root = document.documentElement;
  const release = JSON.parse(document.getElementById("release").textContent);
  const messages = release.messages[root.lang];

  const { theme, board: style } = stored("settings");
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = ["light", "dark"].includes(theme) ? theme : systemTheme;

  const fields = readFields(location.hash);
  const game = wanted(fields);
  const moves = /^\d+$/.test(fields.ply) ? game.moves.slice(0, fields.ply) : game.moves;
  const isPlay = (fields.page ?? "play") === "play";
  const isShown = isPlay || fields.moves || fields.from;
  const template = templateFor(game.variant) ?? document.querySelector("template");
  const facts = JSON.parse(template.dataset.facts);
  const { pieces, turn } = replay({ ...game, moves }, template);
  document.getElementById("board").replaceWith(template.content.getElementById("board"));
  const drawing = document.getElementById("drawing");
  const plain = [...template.content.querySelectorAll("[data-style]")].find((g) => g.dataset.style === style);
  if (plain) document.getElementById("backdrop").replaceChildren(...plain.childNodes);
  const mover = facts.sides[turn];
  const isOver = game.result || facts.goals.some((cell) => cell in pieces);
  const hasTurn = isPlay && !isOver && moves.length === game.moves.length;
  const people = facts.sides.filter((side, index) => game.isHere(side, index, mover));
  const you = isPlay && people.length === 1 ? people[0] : "";
  if (you) {
    const [face, name] = template.content.getElementById(you).children;
    name.textContent = messages[`${template.dataset.game}:${you}`];
    document.querySelector(".seat.near").append(face, name);
  }

  function draw(shape, cell) {
    const drawn = drawing.appendChild(template.content.querySelector(shape).cloneNode(true));
    drawn.setAttribute("transform", `translate(${facts.centres[cell].join(" ")})`);
    return drawn;
  }

  // Exactly as board/drawing.py would, and in its order, so that the live board keeps them.
  for (const cell of isShown ? Object.keys(pieces).sort() : []) {
    const piece = draw(`[data-piece="${pieces[cell]}"]`, cell);
    piece.id = `piece-${cell}`;
    piece.dataset.at = cell;
  }
  const rules = `.early-rules[data-game="${template.dataset.game}"][lang="${root.lang}"]`;
  document.querySelector(rules).hidden = false;

  // Python plays these taps, if it finds the same pieces and the same mover.
  const early = (window.earlyMove = { pieces, mover, taps: [] });

  function tap(cell) {
    const { taps } = early;
    const isTaking = cell in pieces && pieces[cell] !== mover;
    const isHolding = taps.length === 1 && taps[0] in pieces;
    const hasLanded = taps.length > 0 && !(taps.at(-1) in pieces);
    if (taps.includes(cell)) early.taps = [];
    else if (isHolding ? pieces[cell] !== mover : isTaking && hasLanded) taps.push(cell);
    else if (!isTaking) early.taps = [cell];
    for (const ring of drawing.querySelectorAll(".pending")) ring.remove();
    for (const tapped of early.taps) draw(".pending", tapped);
    showStatus();
  }

  let last = { timeStamp: -Infinity };
  document.querySelector("#board .cells").addEventListener("click", (event) => {
    const isEcho = event.target === last.target && event.timeStamp - last.timeStamp < 400;
    last = event;
    if (hasTurn && people.includes(mover) && !isEcho && !root.hasAttribute("data-ready")) {
      tap(event.target.dataset.cell);
    }
  });

  const status = document.getElementById("status");
  const loading = document.getElementById("loading");
  const progress = document.querySelector("progress");
  progress.setAttribute("aria-label", messages.downloading);

  function showStatus() {
    if (root.hasAttribute("data-ready")) return;
    const stage = messages[progress.value < 1 ? "downloading" : "starting"];
    const turnText = messages[you === mover ? "yours" : `${template.dataset.game}:${mover}:turn`];
    const text = root.dataset.failure ? messages.stopped : hasTurn ? turnText : stage;
    const isMade = early.taps.some((cell) => pieces[cell] !== mover);
    const note = !hasTurn || root.dataset.failure ? "" : isMade ? messages.pending : stage;
    if (status.textContent !== text) status.textContent = text; // or it is read aloud again
    if (loading.textContent !== note) loading.textContent = note;
  }

  showStatus();
  new MutationObserver(showStatus).observe(root, { attributeFilter: ["data-failure"] });
  addEventListener("boot:progress", ({ detail: fraction }) => {
    progress.value = fraction;
    showStatus();
  });
})();
