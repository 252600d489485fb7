// The page's half of Interrupt. The worker's half, which does the asking, is kernel/signals.js.

import { OutputLimit } from "./output_limit.js";

const CTRL_C = "\x03"; // as the answer to input(), kernel/waiting.py takes it for Interrupt

const kernels = new Map();

/** Pass Interrupt, and each worker's questions, to the kernel that they concern. */
export function stoppableKernels(baseUrl, kernelClient, serviceWorker) {
  kernelClient.interrupt = async (id) => kernels.get(id)?.interrupt();
  serviceWorker.registerStdinHandler("interrupt", (id) => kernels.get(id)?.takeInterrupt() ?? false);
  serviceWorker.registerStdinHandler("kernel", (request) => {
    const isAsking = (kernel) => kernel.parent?.header.msg_id === request.parent_header.msg_id;
    return [...kernels.values()].find(isAsking)?.input(request) ?? {};
  });
  return (PyodideKernel) => stoppable(PyodideKernel, baseUrl, kernelClient, serviceWorker);
}

/** A subclass of JupyterLite's kernel that can be interrupted, and whose output is limited. */
function stoppable(PyodideKernel, baseUrl, kernelClient, serviceWorker) {
  return class extends PyodideKernel {
    #output;
    #isBusy = false;
    #isInterrupted = false;
    #endInput;

    constructor(options) {
      const output = new OutputLimit(options.sendMessage);
      const { browsingContextId } = serviceWorker;
      const interrupts = { url: `${baseUrl}api/stdin/interrupt`, browsingContextId, kernelId: options.id };
      super({
        ...options,
        sendMessage: (message) => output.send(message),
        loadPyodideOptions: { ...options.loadPyodideOptions, interrupts },
      });
      this.#output = output;
      kernels.set(this.id, this);
    }

    dispose() {
      kernels.delete(this.id);
      this.#output.dispose();
      this.#endInput?.();
      super.dispose();
    }

    interrupt() {
      if (this.#endInput) this.#endInput();
      else this.#isInterrupted = this.#isBusy;
    }

    takeInterrupt() {
      const answer = this.#isInterrupted;
      this.#isInterrupted = false;
      return answer;
    }

    async input(request) {
      this.#output.startAgain();
      const interrupted = new Promise((resolve) => {
        this.#endInput = () => resolve({ content: { value: CTRL_C } });
      });
      if (this.takeInterrupt()) this.#endInput();
      const reply = await Promise.race([interrupted, kernelClient.handleStdin(request)]);
      this.#endInput = undefined;
      return reply;
    }

    async handleMessage(message) {
      this.#isBusy = true;
      try {
        await super.handleMessage(message);
      } finally {
        this.#isBusy = this.#isInterrupted = false;
      }
    }

    // An error that nothing in Python catches, as Interrupt is during a click, would leave the
    // kernel busy for ever.
    commMsg(message) {
      return super.commMsg(message).catch(console.warn);
    }

    executeRequest(content) {
      return super.executeRequest(content).catch((error) => {
        if (this.isDisposed) throw error;
        const failure = { ename: error.name, evalue: error.message, traceback: [error.message] };
        this.publishExecuteError(failure);
        return { ...failure, status: "error", execution_count: this.executionCount };
      });
    }
  };
}
