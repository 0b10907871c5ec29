/** How long a board has been in sight. It never reads the device's clock, which can be set. */
export class Stopwatch {
  #counted = 0;
  /** @type {number | null} */
  #since = null;

  get running() {
    return this.#since !== null;
  }

  set running(running) {
    if (running === this.running) return;
    this.#counted = this.read();
    this.#since = running ? performance.now() : null;
  }

  read() {
    return this.#counted + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  /** The whole milliseconds since the last take. The fraction is kept for the next. */
  take() {
    const whole = Math.floor(this.read());
    this.#counted -= whole;
    return whole;
  }
}
