// Runs in the page, for redraw.py. It times each click until the last of its changes is on screen.
() => {
  const panel = window.jupyterapp.shell.currentWidget;
  const kernel = panel.sessionContext.session.kernel;
  const frame = document.querySelector(".og-frame");
  const nextFrame = () => new Promise(requestAnimationFrame);
  const QUIET_MILLISECONDS = 25;
  const unanswered = new Set();
  let click = null;

  // The kernel has sent all that it has to say about a message when it reports itself idle.
  kernel.anyMessage.connect((_, { msg, direction }) => {
    if (!click) return;
    click.lastHeard = performance.now();
    if (direction === "send") unanswered.add(msg.header.msg_id);
    else if (msg.content.execution_state === "idle") unanswered.delete(msg.parent_header.msg_id);
    else if (msg.header.msg_type === "comm_msg") click.messages.push(msg.content);
  });

  // A change is on screen once its pictures have loaded, and the frame after the one that
  // paints them has begun.
  new MutationObserver(async () => {
    const timed = click;
    if (!timed) return;
    timed.painting += 1;
    const loading = [...frame.querySelectorAll("img")].filter((image) => !image.complete);
    await Promise.allSettled(loading.map((image) => image.decode()));
    await nextFrame();
    await nextFrame();
    timed.painted = performance.now();
    timed.painting -= 1;
  }).observe(frame, { subtree: true, childList: true, attributes: true, characterData: true });

  const begin = ({ timeStamp }) => {
    click = { began: timeStamp, lastHeard: timeStamp, painted: 0, painting: 0, messages: [] };
  };
  frame.addEventListener("pointerup", begin, true);

  const usable = (selector) =>
    [...frame.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && !each.matches(":disabled, [aria-disabled]"),
    );

  window.stopwatch = {
    // The middle of the first of these [selector, words] that can be clicked, and its place.
    find(targets) {
      for (const [place, [selector, words]] of targets.entries()) {
        const found = usable(selector).find((each) => each.textContent.trim().startsWith(words));
        if (!found) continue;
        found.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = found.getBoundingClientRect();
        return [x + width / 2, y + height / 2, place];
      }
      return null;
    },

    async read() {
      const deadline = performance.now() + 60000;
      const isBusy = () =>
        !click.messages.length || unanswered.size || click.painting ||
        performance.now() - click.lastHeard < QUIET_MILLISECONDS;
      while (isBusy()) {
        if (performance.now() > deadline) throw new Error("The kernel did not answer a click.");
        await new Promise((done) => setTimeout(done, 5));
      }
      const { began, painted, messages } = click;
      click = null;
      const problem = frame.querySelector("[role=alert]");
      if (problem) throw new Error(problem.textContent);
      if (!painted) throw new Error("A click changed nothing.");
      return [painted - began, messages.length, JSON.stringify(messages).length];
    },

    // Ask the kernel without running a cell, which would redraw the frame.
    async evaluate(expression) {
      const request = { code: "", silent: true, user_expressions: { answer: expression } };
      const { content } = await kernel.requestExecute(request).done;
      return content.user_expressions.answer.data["text/plain"];
    },

    async models() {
      const mimeType = "application/vnd.jupyter.widget-view+json";
      const renderer = panel.content.rendermime.createRenderer(mimeType);
      const manager = await renderer._manager.promise;
      renderer.dispose();
      return Object.keys(manager._models).length;
    },
  };
}
