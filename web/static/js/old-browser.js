// Warns a browser that is too old. In ES5 and not a module, so that any browser can run it.

// Nested rules and :has() are the last of the page's needs that each browser met.
if (!("cssRules" in CSSStyleRule.prototype && CSS.supports("selector(:has(a))"))) {
  document.getElementById("old-browser").removeAttribute("hidden");
}
