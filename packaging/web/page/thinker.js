// The page's end of the thinking worker.

const TRIES = 2; // workers that one question may cost

export class Thinker {
  #core;
  #worker;
  #last = Promise.resolve();
  #waiting; // how to settle the question that the worker has

  constructor(core) {
    this.#core = core;
  }

  /** Questions are answered in order. One that is withdrawn before its turn is never asked. */
  ask(question, withdrawn) {
    const answer = this.#last.then(() => (withdrawn.aborted ? undefined : this.#try(question, TRIES)));
    this.#last = answer.catch(() => {});
    return answer;
  }

  wake() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => (data.error ? this.#lost(data.error) : this.#waiting.resolve(data.answer));
    this.#worker.onerror = (event) => this.#lost(event.message ?? "The worker could not be started");
    this.#worker.postMessage({ core: this.#core });
  }

  #try(question, tries) {
    const answer = new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.wake();
      this.#worker.postMessage({ question });
    });
    return tries > 1 ? answer.catch(() => this.#try(question, tries - 1)) : answer;
  }

  #lost(cause) {
    console.warn(cause);
    this.#worker.terminate();
    this.#worker = undefined;
    this.#waiting?.reject(new Error(cause));
  }
}
