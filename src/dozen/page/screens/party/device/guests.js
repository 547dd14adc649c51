/** Adding someone who will share this device. */

/** @import { Visit } from "../visit.js" */
/** @import { Table } from "../../../lib/types.js" */
import { h } from "../../../lib/dom.js";
import { askForName } from "../joining/name.js";

/** @param {Visit} visit @param {Table} table */
export function guestButton({ api, catalogue }, table) {
  const guest = 1 + Math.max(...table.device.map((each) => each.guest));
  const wording = {
    title: "Someone on this device",
    label: "Their name",
    action: "Add",
    longest: catalogue.limits.name,
  };
  const onclick = () => askForName(wording, (name) => api.post("guests", { guest, name }));
  return h("button", { "data-key": "guest", onclick }, "Add someone on this device");
}
