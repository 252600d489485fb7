// When a cell fails, JupyterLite drops every message that waits for the kernel. A widget then loses
// its clicks, and a game's bots stand still. On a laptop only the waiting cells are dropped.
// Nor does JupyterLite ever say which widgets are alive, which Carry on waits to hear.

/** A subclass of JupyterLite's kernel that does as a laptop's does. */
export function droppingOnlyCells(Kernel) {
  return class extends Kernel {
    #lastFailure;
    #send;

    constructor(options) {
      const lastFailure = { date: "" };
      const sendMessage = (message) => {
        if (message.header.msg_type === "execute_reply" && message.content.status === "error") {
          lastFailure.date = new Date().toISOString();
          message.metadata = { ...message.metadata, cause: "interrupt" }; // so nothing is dropped
        }
        options.sendMessage(message);
      };
      super({ ...options, sendMessage });
      this.#lastFailure = lastFailure;
      this.#send = options.sendMessage;
    }

    async handleMessage(message) {
      const { msg_type, date } = message.header;
      if (msg_type === "comm_info_request") {
        await this.ready;
        this.#answer(message, "shell", "comm_info_reply", await this.commInfoRequest(message.content));
      }
      const wasWaiting = msg_type === "execute_request" && date <= this.#lastFailure.date;
      if (!wasWaiting) return super.handleMessage(message);
      this.#answer(message, "shell", "execute_reply", { status: "aborted", execution_count: null });
      this.#answer(message, "iopub", "status", { execution_state: "idle" });
    }

    #answer(request, channel, msg_type, content) {
      const header = { ...request.header, msg_type, msg_id: `${request.header.msg_id}-${channel}` };
      this.#send({ channel, header, parent_header: request.header, metadata: {}, content, buffers: [] });
    }
  };
}
