/** @import { Catalogue, Member, Table } from "../../../lib/types.js" */
/** @import { TableApi } from "../../../net/api.js" */
/** @import { Conversation } from "./conversation.js" */

/**
 * What the party's screens are drawn from, and how they take the device somewhere else.
 * @typedef {object} Visit
 * @property {TableApi} api
 * @property {Catalogue} catalogue
 * @property {Table} table the latest that has come
 * @property {Conversation} chat
 * @property {boolean} isRemoved whether this device is watching because the host removed it
 * @property {(token: string) => void} sitAs
 * @property {(sight: Sight) => void} look
 * @property {(id?: string) => void} follow goes on to that table, or else to the party's current one
 */

/** Whose cards a device is sent: a guest's, nobody's, or with null its owner's. @typedef {number | "covered" | null} Sight */

/** A member, with their number. @typedef {Member & {number: number}} Person */

export {};
