// A table's WebSocket, which comes back by itself after a restart or a lost network.

const LONGEST_WAIT = 8000;

export class TableSocket {
  /** @type {WebSocket} */ #socket;
  #failures = 0;

  /**
   * @param {string} page the table's path
   * @param {(message: any) => void} hear
   * @param {(trouble: string) => void} lost hears why there is no connection
   */
  constructor(page, hear, lost) {
    this.page = page;
    this.hear = hear;
    this.lost = lost;
    this.#connect();
  }

  /** @param {string} command @returns {boolean} whether it could be sent */
  send(command) {
    if (this.#socket.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(command);
    return true;
  }

  #connect() {
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.page}/socket`);
    this.#socket.addEventListener("message", ({ data }) => {
      this.#failures = 0;
      this.hear(JSON.parse(data));
    });
    this.#socket.addEventListener("close", async ({ code, reason }) => {
      const TRY_LATER = 1013;
      this.lost(code === TRY_LATER ? reason : "The connection is lost. Trying again…");
      // A browser does not say why a handshake failed, so the page is asked whether the table is still there.
      const page = this.#failures > 0 ? await fetch(this.page).catch(() => null) : null;
      if (page?.status === 404) return this.lost("This table has been cleared away.");
      const wait = Math.min(500 * 2 ** this.#failures++, LONGEST_WAIT);
      setTimeout(() => this.#connect(), wait * (0.5 + Math.random()));
    });
  }
}
