// Signals for a busy Python, which cannot hear a message or a timer: Interrupt, and the alarm that
// limits a check's time. Every few steps Python reads an "interrupt buffer". That is usually memory
// that the page shares, which needs special headers. Ours works out its value as it is read.

const [NO_SIGNAL, SIGINT, SIGALRM] = [0, 2, 14];
const QUIET_MS = 1000; // most work is over by then, and never has to ask the page
const [SHORTEST_GAP_MS, LONGEST_GAP_MS] = [250, 2000];
const WORK_PER_QUESTION = 30; // on a busy computer the page is slow to answer, so ask less often

/** `page` says where to ask about Interrupt, if anywhere. Return the alarm's `setTimer`. */
export function deliverSignals(pyodide, page) {
  let nextQuestion = null; // while Python is not at work
  let nextAlarm = Infinity;
  let timer = [0, 0];

  function nextSignal() {
    const now = Date.now();
    if (nextQuestion === null) {
      nextQuestion = now + QUIET_MS;
      setTimeout(() => (nextQuestion = null)); // a timer is heard only when the work is over
    }
    if (page && now >= nextQuestion) {
      const isInterrupted = ask(page);
      const gap = WORK_PER_QUESTION * (Date.now() - now);
      nextQuestion = Date.now() + Math.min(Math.max(gap, SHORTEST_GAP_MS), LONGEST_GAP_MS);
      if (isInterrupted) return SIGINT;
    }
    if (now < nextAlarm) return NO_SIGNAL;
    nextAlarm = now + (timer[1] * 1000 || Infinity);
    return SIGALRM;
  }

  const workingItOut = {
    get 0() {
      return nextSignal();
    },
    set 0(_cleared) {},
  };
  pyodide.setInterruptBuffer(workingItOut);

  // A getter with a number for its name is slow, so a plain array stands in while nothing is due.
  // Pyodide looks the buffer up three times for each reading.
  const nothingDue = new Int32Array(1);
  let [lookups, isDue] = [0, true];
  Object.defineProperty(pyodide._module, "Py_EmscriptenSignalBuffer", {
    get() {
      lookups = (lookups + 1) % 3;
      if (lookups === 1) isDue = Date.now() >= Math.min(nextQuestion ?? 0, nextAlarm);
      return isDue ? workingItOut : nothingDue;
    },
  });

  /** Ring after some seconds, and then at each interval. 0 means never. Return the earlier pair. */
  return function setTimer(seconds, interval) {
    const earlier = timer;
    timer = [seconds, interval];
    nextAlarm = Date.now() + (seconds * 1000 || Infinity);
    return earlier;
  };
}

/** Was Interrupt pressed? extension/interrupts.js answers, by way of the service worker. */
function ask({ url, browsingContextId, kernelId }) {
  const request = new XMLHttpRequest();
  request.open("POST", url, false);
  try {
    request.send(JSON.stringify({ browsingContextId, data: kernelId }));
  } catch {
    return false;
  }
  return request.response === "true";
}
