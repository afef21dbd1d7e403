// Lists what is cut, covered or out of sight on the page, at each of many sizes. The page is copied
// into a frame, which is never painted, and so takes a new size much faster than a window.
async (sizes) => {
  const SLACK = 1.5; // pixels
  const NARROW = 140; // for a column of text
  const CONTROLS = "button, a, input, textarea, summary, #board";
  const BOXES = "button, a, .seat, .task, .end, .notice, .card, #header, .controls, dialog";
  const LAYERS = "dialog, #app > #notices, .fading, .notice.undo";
  // For screen readers, folded away, or meant to trail off.
  const ON_PURPOSE = `.unseen, .for-readers, .bare > span, details:not([open]) > :not(summary),
    .line > span`;
  const NEEDED = `#board, #status, #advice, .end, .task, .controls > *, #welcome a, #verdict,
    [data-action=brush], [data-action=placing], #ruling, #doubt, .grounds, [data-action=by_rules],
    :is(.play, .exercise) #message, .study #moves, .dialog-head, .dialog-foot, .notice`;

  async function newFrame() {
    const frame = document.body.appendChild(document.createElement("iframe"));
    frame.style.cssText = "position: fixed; top: 0; border: 0; visibility: hidden";
    const page = frame.contentDocument;
    page.write("<!doctype html><body>");
    page.close();
    const sheet = page.head.appendChild(document.querySelector("link[rel=stylesheet]").cloneNode());
    await new Promise((done) => (sheet.onload = done));
    await page.fonts.load("1em Nunito");
    return frame;
  }

  const frame = document.querySelector("iframe") ?? (await newFrame());
  const view = frame.contentWindow;
  const page = view.document;
  const root = page.documentElement;
  const copy = document.getElementById("app").cloneNode(true);
  copy.querySelectorAll("svg > *").forEach((shape) => shape.remove());
  page.body.replaceChildren(copy);
  page.querySelector("dialog")?.removeAttribute("open");
  page.querySelector("dialog")?.showModal();
  const scope = page.querySelector("dialog") ?? copy;

  const box = (element) => element.getBoundingClientRect();
  const name = (element) => (element.textContent.trim() || element.id || element.tagName).slice(0, 30);
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (r) => r.right - r.left > SLACK && r.bottom - r.top > SLACK;
  const isWider = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const isTaller = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;

  // Each control, and each line of text. A line's box is trimmed to about the height of its letters.
  function* pieces(isShown) {
    for (const element of scope.querySelectorAll(CONTROLS)) {
      if (isShown(element)) yield [element, [box(element)]];
    }
    const range = page.createRange();
    const texts = page.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      if (!texts.currentNode.data.trim() || !isShown(texts.currentNode.parentElement)) continue;
      range.selectNode(texts.currentNode);
      const lines = [...range.getClientRects()].map(
        ({ x, y, width, height }) => new DOMRect(x, y + 0.18 * height, width, 0.64 * height),
      );
      yield [texts.currentNode.parentElement, lines, texts.currentNode.data];
    }
  }

  function* faults(isRoomy) {
    const screen = new DOMRect(0, 0, view.innerWidth, view.innerHeight);
    const known = new Map();
    // The boxes round an element that can hold it in, innermost first. Null if it is not drawn.
    function holders(element) {
      if (element === root) return [];
      if (!known.has(element)) {
        const style = view.getComputedStyle(element);
        const outer = holders(element.parentElement);
        const scrolls = style.overflowY === "auto";
        const holds = scrolls || style.overflowX === "hidden" || element.matches(BOXES);
        const isPlain = style.backgroundAttachment.includes("local") || element.id === "moves";
        const isGone = !outer || style.clipPath !== "none" || style.visibility !== "visible";
        const own = holds ? [{ element, rect: box(element), scrolls, isPlain }] : [];
        known.set(element, isGone ? null : [...own, ...outer]);
      }
      return known.get(element);
    }

    if (root.scrollWidth > screen.width) yield "the page scrolls sideways";
    if (isRoomy && scope.querySelector("#stage") && root.scrollHeight > screen.height) {
      yield "the board scrolls away";
    }
    const seen = [];
    const isShown = (element) => !element.closest(ON_PURPOSE) && holders(element);
    for (const [element, rects, text] of pieces(isShown)) {
      if (text && rects.length > 3 && rects.every((line) => line.width < NARROW)) {
        yield `“${name(element)}” is squeezed`;
      }
      for (let rect of rects.filter(hasArea)) {
        for (const { element: holder, rect: edge, scrolls, isPlain } of holders(element)) {
          const isOut = isTaller(rect, edge) && !(scrolls && isPlain);
          if (hasArea(rect) && (isOut || (isWider(rect, edge) && holder.id !== "moves"))) {
            yield `“${name(element)}” is cut by ${holder.id || holder.className || holder.tagName}`;
          }
          if (scrolls) rect = shared(rect, edge);
        }
        if (hasArea(rect)) seen.push({ element, rect, layer: element.closest(LAYERS) });
      }
    }
    for (const [index, a] of seen.entries()) {
      for (const b of seen.slice(0, index)) {
        if (!hasArea(shared(a.rect, b.rect))) continue;
        const pair = [a.element, b.element];
        const count = (selector) => pair.filter((element) => element.closest(selector)).length;
        const isOneThing = pair[0].contains(pair[1]) || pair[1].contains(pair[0]);
        const isOverlaid = count(".board-frame") === 2 || count("label, .player") === 2;
        const slidesUnder = count(".dialog-foot") === 1 || (!isRoomy && count(".controls") === 1);
        const floats = a.layer !== b.layer && !count(".controls");
        if (isOneThing || slidesUnder || floats) continue;
        if (isOverlaid && pair.some((element) => element.matches(CONTROLS))) continue;
        yield `“${name(a.element)}” covers “${name(b.element)}”`;
      }
    }
    for (const element of isRoomy ? scope.querySelectorAll(NEEDED) : []) {
      const edges = [screen, ...(holders(element) ?? []).map((holder) => holder.rect)];
      const rect = box(element);
      if (hasArea(rect) && edges.some((edge) => isTaller(rect, edge) || isWider(rect, edge))) {
        yield `“${name(element)}” is out of sight`;
      }
    }
  }

  // A window is roomy if it holds as much text as the smallest phone, either way up.
  const em = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const found = {};
  for (const [width, height] of sizes) {
    Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
    const holds = (across, down) => width >= across * em && height >= down * em;
    for (const fault of new Set(faults(holds(320, 568) || holds(640, 360)))) {
      (found[fault] ??= []).push(`${width}×${height}`);
    }
  }
  page.body.replaceChildren();
  return Object.entries(found).map(([fault, where]) => `${fault} at ${where.join(" ")}`);
}
