/** The drafts that this browser keeps. A tab only ever writes over what it wrote itself. */

/** @import { Draft } from "./draft.js" */
import { recall, remember, THIS_TAB } from "../../lib/storage.js";

/**
 * @typedef {object} Kept
 * @property {string} stamp new at every save
 * @property {Draft} draft
 * @property {boolean} unsaved whether it has changes that are in no file
 * @property {number | null} time of the last change
 */

export class Shelf {
  /** @param {Draft} fresh for a first visit */
  constructor(fresh) {
    /** @type {Kept | null} */
    const own = recall("own draft", null, THIS_TAB);
    /** This tab's draft. A new tab starts on a copy of the latest. @type {Kept} */
    this.current = own ?? all()[0] ?? { stamp: "", draft: fresh, unsaved: false, time: null };
    this.isOwn = own !== null;
  }

  /** The form has changed the current draft, or it was downloaded. @param {boolean} unsaved */
  save(unsaved) {
    const { stamp, draft } = this.current;
    const text = JSON.stringify(draft);
    // An example or a downloaded game can be had again, so only the latest of those stays.
    const others = all().filter(
      (kept) =>
        kept.unsaved && !(this.isOwn && kept.stamp === stamp) && JSON.stringify(kept.draft) !== text,
    );
    this.current = { stamp: `${Math.random()}`, draft, unsaved, time: Date.now() };
    this.isOwn = true;
    remember("drafts", [this.current, ...others]);
    remember("own draft", this.current, THIS_TAB);
  }

  /** Go on with another draft, and leave this one here. @param {Draft} draft @param {boolean} unsaved */
  turnTo(draft, unsaved) {
    this.current = { stamp: "", draft, unsaved, time: null };
    this.save(unsaved);
  }

  /** The drafts that exist nowhere else, but for the one in the form. */
  others() {
    return all().filter((kept) => kept.unsaved && kept.stamp !== this.current.stamp);
  }

  /** @param {Kept} unwanted */
  discard(unwanted) {
    remember(
      "drafts",
      all().filter((kept) => kept.stamp !== unwanted.stamp),
    );
  }
}

/** The latest first. @returns {Kept[]} */
function all() {
  // The first release kept a single draft.
  /** @type {Draft | null} */
  const draft = recall("draft", null);
  const unsaved = recall("draft unsaved", false);
  return recall("drafts", draft ? [{ stamp: "first", draft, unsaved, time: null }] : []);
}
