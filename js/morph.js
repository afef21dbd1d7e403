// Brings the page in line with new markup. The tests below run for every node, which is too often
// to cross into Python.
const lastMarkup = new WeakMap();

// An element is left alone until its markup changes, so a browser's translation of it stays.
function needsUpdate(shown, wanted) {
  const markup = wanted.outerHTML;
  if (lastMarkup.get(shown) === markup) return false;
  lastMarkup.set(shown, markup);
  // What is being typed, and whether a dialog or disclosure is open, belong to the browser.
  if (shown.hasAttribute("data-draft")) wanted.value = shown.value;
  if (shown.open) wanted.setAttribute("open", "");
  return true;
}

function morphApp(markup) {
  morphdom(document.getElementById("app"), markup, {
    onNodeAdded: (node) => lastMarkup.set(node, node.outerHTML),
    onBeforeElUpdated: needsUpdate,
    onBeforeElChildrenUpdated: (shown) => shown.id !== "board", // which keeps its own elements
  });
}
