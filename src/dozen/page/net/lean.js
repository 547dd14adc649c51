/** A socket's lean form: large messages are packed, and a table comes as its changes since the last. */

export class LeanReader {
  /** @type {unknown} */
  #table = null;

  /** The message as it would have been without `lean`. Each must be read before the next. @param {string} text */
  async read(text) {
    let message = JSON.parse(text);
    if (message.type === "packed") message = await unpacked(message.data);
    if (message.type === "changes") message = changed(this.#table, message);
    if (message.type !== "table") return message;
    this.#table = message;
    return structuredClone(message); // the next table shares parts with this one
  }
}

/** @param {string} data */
function unpacked(data) {
  const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {any} old @param {{table: object, view: object, zones: (object | null)[]}} changes */
function changed(old, { table, view, zones }) {
  return { ...old, ...table, view: { ...old.view, ...view, zones: zones.map((zone, at) => zone ?? old.view.zones[at]) } };
}
