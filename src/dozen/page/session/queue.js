/** Tasks that take turns, so that no animation cuts into another. */

export class Queue {
  /** How many have not finished. */
  length = 0;
  #last = Promise.resolve();

  /** @param {() => void} afterEach */
  constructor(afterEach) {
    this.afterEach = afterEach;
  }

  /** @param {() => Promise<void>} task */
  add(task) {
    this.length++;
    const finish = () => {
      this.length--;
      this.afterEach();
    };
    this.#last = this.#last.then(task).finally(finish).catch(reportError);
  }
}
