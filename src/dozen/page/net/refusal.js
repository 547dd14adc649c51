/** Being told no. */

/** The server's reason for saying no. If it could not be reached, the status is 0. */
export class Refusal extends Error {
  /** @param {string} reason @param {number} status @param {Record<string, any>} [body] the whole answer */
  constructor(reason, status, body = {}) {
    super(reason);
    this.status = status;
    this.body = body;
    /** What a program goes by, since the reason's words may change. @type {string} */
    this.code = body.code ?? "unreached";
  }
}

/** The reason in a refusal. Any other error is a fault, and is thrown on. @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/**
 * For `catch`: lets pass the refusals that mean that the thing is done already.
 * @param {(string | number)[]} excused codes, or a status whose every refusal means so
 */
export function unless(...excused) {
  return (/** @type {unknown} */ error) => {
    const isExcused = error instanceof Refusal && [error.code, error.status].some((it) => excused.includes(it));
    if (!isExcused) throw error;
  };
}
