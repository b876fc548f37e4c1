// What a keeper tells the season's screens.

/** @import { Played } from "../evening/played.js" */

/** @typedef {Played & {date: string}} Line One party. Periods go by `date`, the calendar's, and not by its evening. */

/**
 * @typedef {object} NamedSeason
 * @property {string} key As in the league's addresses, such as `season-7`.
 * @property {string} name
 * @property {string} first Such as 2026-05-09.
 * @property {string} last
 * @property {Record<string, number>} [ratings] At its end, if it is over and places go by rating.
 */

/**
 * @typedef {object} Season
 * @property {Line[]} lines Every party that is not deleted, the newest first.
 * @property {NamedSeason[]} seasons The latest first.
 * @property {string} today
 * @property {"wins" | "share" | "rating"} placesBy
 * @property {number | null} leastParties As the owner set it.
 * @property {Record<string, number>} [ratings] By name, as the server last gave them, if places go by rating.
 * @property {string} [asOf] When the server last told of the league, such as "Tuesday 21:40".
 * @property {string} [freshness] A sentence on that, and on what is not sent. The pocket needs none.
 * @property {string} [heldFrom] The first date of which every party is held, if earlier ones are not.
 * @property {Record<"standings" | "history", {title: string, panel?: string, address?: string}[]>} more What
 *   this edition offers at the foot of each screen.
 */

export {};
