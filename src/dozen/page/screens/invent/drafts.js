/** The drafts that this browser keeps. A tab only ever writes over what it wrote itself. */

/** @import { Draft } from "./draft.js" */
import { same } from "../../lib/storage/merges.js";
import * as stored from "../../lib/storage/stored.js";

/** @typedef {ReturnType<typeof stored.drafts.get>[number]} Saved */

export class Drafts {
  /** @param {Draft} fresh for a first visit */
  constructor(fresh) {
    const own = stored.openDraft.get();
    /** This tab's draft. A new tab starts on a copy of the latest. @type {Saved} */
    this.current = own ?? stored.drafts.get()[0] ?? { stamp: "", draft: fresh, unsaved: false, time: null };
    this.isOwn = own !== null;
  }

  /** The form has changed the current draft, or it was downloaded. @param {boolean} unsaved */
  save(unsaved) {
    const { stamp, draft } = this.current;
    // An example or a downloaded game can be had again, so only the latest of those stays.
    const stays = (/** @type {Saved} */ it) => it.unsaved && !(this.isOwn && it.stamp === stamp) && !same(it.draft, draft);
    this.current = { stamp: `${Math.random()}`, draft, unsaved, time: Date.now() };
    stored.drafts.update((all) => [this.current, ...all.filter(stays)]);
    stored.openDraft.set(this.current);
    this.isOwn = true;
  }

  /** Go on with another draft, and leave this one here. @param {Draft} draft @param {boolean} unsaved */
  turnTo(draft, unsaved) {
    this.current = { stamp: "", draft, unsaved, time: null };
    this.save(unsaved);
  }

  /** The drafts that exist nowhere else, but for the one in the form. */
  others() {
    return stored.drafts.get().filter((it) => it.unsaved && !same(it.draft, this.current.draft));
  }

  /** @param {Saved} unwanted */
  discard({ draft }) {
    stored.drafts.update((all) => all.filter((it) => !same(it.draft, draft)));
  }
}
