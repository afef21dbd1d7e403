// Tells the player when Python cannot start or has died. It is inlined, in ES5 and styles itself,
// so it needs no download and no recent browser. Other scripts reach it by two events:
// "boot:progress", and "boot:failure" with the name of a message as its detail.
(function () {
  var PATIENCE = 25000;
  var STYLE =
    "position:fixed;z-index:1000;left:12px;right:12px;bottom:12px;max-width:30em;margin:0 auto;" +
    "margin-bottom:env(safe-area-inset-bottom);padding:12px 16px;border:2px solid;" +
    "border-radius:12px;background:#fff;color:#a11;" +
    "background:var(--problem-wash,#fff);color:var(--problem,#a11)";
  var root = document.documentElement;
  var release = JSON.parse(document.getElementById("release").textContent);
  var shown, timer;

  function isReady() {
    return root.hasAttribute("data-ready");
  }

  // Hosts and extensions add scripts of their own, whose failures are not the game's.
  function isOurs(text) {
    return new RegExp(release.folders.app + "|" + release.folders.runtime).test(text);
  }

  function add(parent, tag, text, style) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    element.style.cssText = style;
    return element;
  }

  // The first cause stays, since later ones follow from it. A stall is only a suspicion.
  function show(reason) {
    if (shown && shown.reason !== "stalled") return;
    hide();
    var messages = release.messages[root.lang];
    var box = add(document.body, "div", "", STYLE);
    box.id = "failure";
    box.setAttribute("role", "alert");
    add(box, "p", messages[reason], "margin:0 0 8px");
    add(box, "button", messages.retry, "").onclick = function () {
      location.reload();
    };
    shown = { reason: reason, box: box };
    root.setAttribute("data-failure", reason);
    if (reason === "download" || reason === "crash") reloadIfOutOfDate();
  }

  // This page may have come from a cache, and its files have left the host. Never twice running.
  function reloadIfOutOfDate() {
    if (performance.getEntriesByType("navigation")[0].type === "reload") return;
    var request = new XMLHttpRequest();
    request.open("GET", location.href);
    request.setRequestHeader("Cache-Control", "no-cache");
    request.onload = function () {
      if (request.status === 200 && request.response.indexOf(release.name) < 0) location.reload();
    };
    request.send();
  }

  function hide() {
    if (shown) shown.box.parentNode.removeChild(shown.box);
    shown = null;
    root.removeAttribute("data-failure");
  }

  function failToStart(reason) {
    if (!isReady()) show(obstacle() || reason);
  }

  function die() {
    var dialogs = document.querySelectorAll("dialog"); // an open one would block our button
    for (var i = 0; i < dialogs.length; i++) dialogs[i].remove();
    show("died");
  }

  var lacksStyle = false;

  function stall() {
    // Nothing is drawn while the parser waits for a stylesheet, but a copy holds nothing up.
    var link = document.querySelector("link[rel=stylesheet]");
    if (!link.sheet) {
      var copy = link.cloneNode();
      lacksStyle = true; // the start now goes on, but the page is of no use yet
      copy.onload = function () {
        lacksStyle = false;
        progress();
      };
      link.parentNode.replaceChild(copy, link);
    }
    failToStart("stalled");
  }

  function progress() {
    if (shown && shown.reason === "stalled" && !lacksStyle) hide();
    clearTimeout(timer);
    timer = setTimeout(stall, PATIENCE);
  }

  function obstacle() {
    if (location.protocol === "file:") return "file";
    // Together these came with Safari 16.4, Chrome 111 and Firefox 121.
    if (!("".isWellFormed && CSS.supports("selector(:has(a))"))) return "old";
    if (typeof WebAssembly !== "object") return "wasm";
  }

  addEventListener("boot:progress", progress);
  addEventListener("py:progress", progress);
  addEventListener("boot:failure", function (event) {
    if (event.detail === "died" && isReady()) die();
    else failToStart(event.detail === "died" ? "crash" : event.detail);
  });
  addEventListener(
    "error",
    function (event) {
      if (isOurs(event.filename)) failToStart("crash");
      if (isOurs(event.target.src || event.target.href)) failToStart("download");
    },
    true
  );
  addEventListener("unhandledrejection", function (event) {
    if (isOurs(event.reason && event.reason.stack)) failToStart("crash");
  });
  addEventListener("py:done", function () {
    clearTimeout(timer);
    if (shown && shown.reason !== "died" && isReady() && !lacksStyle) hide();
    failToStart("crash");
  });

  progress();
  // The start is still tried: a browser that is a little too old may manage.
  addEventListener("DOMContentLoaded", function () {
    if (obstacle()) failToStart();
  });
})();
