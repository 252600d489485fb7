// JupyterLab would take the arrow keys to move between cells. A question keeps them, but gives
// them back while a modifier is down, so that Shift+Enter and Ctrl+S still work.
function keep({ target, shiftKey, ctrlKey, metaKey, altKey }) {
  if (target.closest?.(".og-question")) {
    target.toggleAttribute("data-lm-suppress-shortcuts", !(shiftKey || ctrlKey || metaKey || altKey));
  }
}

export default {
  render() {
    // The question is not in the page yet, so listen on the window, ahead of JupyterLab.
    window.addEventListener("keydown", keep, true);
    return () => window.removeEventListener("keydown", keep, true);
  },
};
