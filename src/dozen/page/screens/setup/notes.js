/** What is said about a table only where friends can't be invited. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language/translate.js";
import { canInvite } from "../../net/transport.js";
import { guideLink } from "../common/guide.js";

export function farFriendsNote() {
  const words = t(
    "This page has no server for friends to meet at, so you pass this device round. To play " +
      "each on your own, one of you runs Dozen on a computer, for free, and sends a link.",
  );
  return !canInvite && h("p.small.muted", null, words, " ", guideLink(t("How to set that up")));
}
