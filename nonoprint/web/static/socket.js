// A websocket of JSON messages that comes back by itself.

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 5000;
// A browser can take minutes to notice that the Wi-Fi has gone, so silence is questioned.
const QUIET_MS = 10000;
const ANSWER_MS = 5000;

export class Socket {
  #url;
  #handlers;
  #socket = null;
  #failures = 0;
  #timer;
  #ended = false;
  /** For each ping that is still unanswered, who waits to hear. */
  #pings = [];

  /**
   * `onOpen()` runs on every connection: say hello there. `onLost(bye)` runs when one is lost or
   * cannot be made. `bye` is the server's parting {reason, message, retry}, or null if it gave
   * none. Unless it says not to retry, the socket tries again until `close()`.
   */
  constructor(path, { onOpen, onMessage, onLost }) {
    this.#url = new URL(path, location.href).href.replace(/^http/, "ws");
    this.#handlers = { onOpen, onMessage, onLost };
    const hurry = () => (this.#socket ? this.confirmed() : this.#ended || this.#connect());
    addEventListener("online", hurry);
    addEventListener("offline", hurry);
    document.addEventListener("visibilitychange", hurry);
    this.#connect();
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Returns whether it was sent. Nothing is queued. */
  send(message) {
    if (this.isOpen) this.#socket.send(JSON.stringify(message));
    return this.isOpen;
  }

  /** Resolves to whether all that has been sent is known to have arrived. */
  confirmed() {
    if (!this.#socket) return Promise.resolve(false);
    if (this.#pings.length === 0) this.#after(ANSWER_MS, () => this.#lose(null));
    if (!this.send({ type: "ping" })) return Promise.resolve(false);
    return new Promise((resolve) => this.#pings.push(resolve));
  }

  close() {
    this.#ended = true;
    this.#drop();
  }

  #connect() {
    this.#socket = new WebSocket(this.#url);
    this.#socket.onopen = () => this.#handlers.onOpen();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#lose(null);
    this.#expectNews();
  }

  #receive(message) {
    if (message.type === "bye") return this.#lose(message);
    this.#failures = 0;
    this.#expectNews();
    if (message.type === "pong") this.#pings.shift()?.(true);
    else this.#handlers.onMessage(message);
  }

  #expectNews() {
    this.#after(QUIET_MS, () => {
      this.confirmed();
      this.#after(ANSWER_MS, () => this.#lose(null));
    });
  }

  #lose(bye) {
    this.#drop();
    this.#ended ||= bye?.retry === false;
    if (!this.#ended) {
      // Spread out, so that a whole room does not come back in the same instant.
      const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.#failures++);
      this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
    }
    this.#handlers.onLost(bye);
  }

  #drop() {
    clearTimeout(this.#timer);
    for (const resolve of this.#pings.splice(0)) resolve(false);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
