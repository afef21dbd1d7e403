// Brings the page in line with new markup. The tests below run for every node, which is too often
// to cross into Python.
function needsUpdate(shown, wanted) {
  // What is being typed, and whether a dialog or disclosure is open, belong to the browser.
  if (shown.hasAttribute("data-draft")) wanted.value = shown.value;
  if (shown.open) wanted.setAttribute("open", "");
  return !shown.isEqualNode(wanted);
}

function morphApp(markup) {
  morphdom(document.getElementById("app"), markup, {
    onBeforeElUpdated: needsUpdate,
    onBeforeElChildrenUpdated: (shown) => shown.id !== "board", // which keeps its own elements
  });
}
