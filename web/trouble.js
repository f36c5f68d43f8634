// Says why the game is not running. It is written in ES5, so that any browser can run it.

/**
 * @param {"too-old" | "stopped"} kind The id of the paragraph in `page.html` that explains it.
 * @param {string} cause
 */
function showTrouble(kind, cause) {
  var byId = function (/** @type {string} */ id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  };
  ["starting", "too-old", "stopped"].forEach(function (id) {
    byId(id).hidden = id !== kind;
  });
  byId("cause").textContent = cause;
  byId("trouble").setAttribute("role", "alert");
  byId("trouble").hidden = false;
  byId("stage").hidden = kind === "stopped";
  byId("reload").onclick = function () {
    location.reload();
  };
}

if (!("noModule" in document.createElement("script"))) showTrouble("too-old", "No JavaScript modules");

// A browser that cannot parse the game's script runs none of it. Other errors are left alone, since
// extensions and the browsers inside apps raise their own.
addEventListener("error", function (event) {
  var isStarting = document.querySelector("#trouble:not([hidden]) #starting:not([hidden])");
  if (isStarting && /SyntaxError/.test(event.message + event.error)) showTrouble("too-old", event.message);
});
