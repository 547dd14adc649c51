/** Someone in a replay stays present at their party, which can call them back. */

/** @import { Table } from "../../lib/types.js" */
/** @import { TableApi } from "../../net/api.js" */
import { h, mount, redraw } from "../../lib/dom.js";
import { Link } from "../../net/link.js";
import { takeSeat } from "../../net/seats.js";
import { callBox, ring } from "./joining/call.js";
import { claimQuestions } from "./joining/claim.js";

/** @param {TableApi} api */
export function listenForCalls(api) {
  const token = api.deviceToken;
  if (!token) return;
  /** @type {Table | undefined} */
  let table;
  const link = new Link(api, {
    table(latest) {
      ring(latest, table);
      table = latest;
      redraw();
    },
    chat() {},
    online() {},
    refused() {},
  });
  const banner = document.body.appendChild(h("div.banner"));
  const follow = () => {
    link.close();
    banner.remove();
    takeSeat({ id: table?.party.current.id ?? api.id, token });
  };
  mount(banner, () => table && [claimQuestions({ api, table }), callBox({ api, table, follow })]);
}
