// Brings the page in line with new markup. The test below runs for every node, which is too often
// to cross into Python.
function morphApp(markup) {
  morphdom(document.getElementById("app"), markup, {
    onBeforeElUpdated(shown, wanted) {
      if (wanted.hasAttribute("data-same")) return false;
      // What is being typed, and whether a dialog or disclosure is open, belong to the browser.
      if (shown.hasAttribute("data-draft")) wanted.value = shown.value;
      if (shown.open) wanted.setAttribute("open", "");
      return !shown.isEqualNode(wanted);
    },
  });
}
