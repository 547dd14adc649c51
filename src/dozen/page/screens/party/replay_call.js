/** Someone in a replay stays present at their party, which can call them back. */

/** @import { Table } from "../../lib/types.js" */
import { h, mount, redraw } from "../../lib/dom.js";
import { TableApi } from "../../net/api.js";
import { Link } from "../../net/link.js";
import { takeSeat, tokenFor } from "../../net/seats.js";
import { callBox, ring } from "./joining/call.js";
import { claimQuestions } from "./joining/claim.js";
import { tablesOf } from "./state/route.js";

/** @param {TableApi} api */
export function listenForCalls(api) {
  const token = api.deviceToken;
  /** @type {Table | undefined} */
  let table;
  const banner = document.body.appendChild(h("div.banner"));
  const link = new Link(api, {
    table(latest) {
      if (!token) {
        // A latecomer's token is kept under a later table.
        const known = tablesOf(latest).map(tokenFor).find(Boolean);
        stop();
        return known && listenForCalls(new TableApi(api.id, known));
      }
      ring(latest, table);
      table = latest;
      redraw();
    },
    chat() {},
    online() {},
    refused: stop,
  });
  function stop() {
    link.close();
    banner.remove();
  }
  addEventListener("arrive", stop);
  const follow = () => table && token && takeSeat({ id: table.party.current.id, token });
  mount(banner, () => table && [claimQuestions({ api, table }), callBox({ api, table, follow })]);
}
