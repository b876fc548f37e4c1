// The shapes of what a phone keeps and sends. They only grow. docs/outbox.md says how they travel.

/** @import { Reason } from "../request.js" */
/** @import { Played } from "../evening/played.js" */
/** @import { Queue, QueueChange } from "../evening/queue.js" */
/** @import { Fields } from "../party/fields.js" */
/** @import { Rules } from "../rules/rounds.js" */
/** @import { Score } from "../rules/step.js" */

/**
 * @typedef {{id: number | null, name: string, other_than?: number}} Player In a party with no names, each
 *   is blank. A newcomer has no id yet, and
 *   `other_than` is the player whose former name they take over.
 * @typedef {{rules: Rules, seats: Player[][]}} Setup
 * @typedef {Setup & {paper?: Paper, another?: boolean}} Start With `another`, it is none of the parties like it.
 * @typedef {{id: string, out: number | null, seat: number | null, hands: unknown[], last?: string}} StoredRound
 * @typedef {{id: string, hidden: true, twinOf: string | null}} HiddenRound
 */

/**
 * @typedef {object} Paper What is known of a party besides its rounds.
 * @property {Score | null} [start]
 * @property {number[] | null} [result]
 * @property {number | null} [goat]
 * @property {string} [day] Of a finished party that is entered on a later day.
 */

/**
 * @typedef {object} Facts A party as the server last told of it: see party/views/facts.py.
 * @property {string} id
 * @property {string} seen
 * @property {string} revision
 * @property {number} at
 * @property {Rules} rules
 * @property {Player[][]} seats
 * @property {Score | null} start
 * @property {number[] | null} result
 * @property {number | null} [goat] The side that the table named.
 * @property {boolean} abandoned
 * @property {boolean} [finished] Early.
 * @property {boolean} deleted
 * @property {boolean} settled
 * @property {string} note
 * @property {string} day
 * @property {string} when
 * @property {(StoredRound | HiddenRound)[]} rounds
 * @property {number[] | null} written The server's own tally.
 * @property {string | null} follows
 * @property {string | null} [reopened] The party before this one, if it is in play again.
 * @property {string | null} next
 * @property {number} [began] In milliseconds, by the server's clock.
 * @property {number | null} [lastPlayed]
 * @property {string} [evening] Such as 2026-05-09.
 * @property {number} [zoneAhead] How far the league's time is ahead of UTC, in milliseconds.
 * @property {Queue | null} [queue]
 * @property {FixtureFacts | null} [fixture]
 * @property {boolean} canScore
 * @property {boolean} canCorrect
 * @property {number | null} [correctsUntil] Then it becomes settled, and this phone may no longer correct it.
 * @property {boolean} remindsOfOwnerLink
 * @property {string} lostRights
 */

/**
 * @typedef {object} FixtureFacts A party's place in a tournament: see tournament/queries/party_facts.py.
 * @property {string} address The tournament's.
 * @property {number} needed The wins that decide it.
 * @property {number[]} wins In its earlier parties.
 * @property {boolean} isVoid The fixture no longer goes by its parties.
 * @property {boolean} isLast Whatever this party's result, its end screen offers no other.
 * @property {Rules} rules For its next party, as are the seats.
 * @property {Player[][]} seats
 */

/**
 * @typedef {object} Action What every item has.
 * @property {string} id
 * @property {string} party
 * @property {number} at When it was done, by this phone's clock.
 * @property {string} title The party's sides, so that the item can be read with nothing else.
 * @property {string} text The item in words.
 * @property {boolean} [isDiscard] It tells the server of something that was discarded here.
 * @property {boolean} [tried] It was sent and no answer came, so the server may have it.
 * @property {Reason & Doubts} [refused]
 */

/**
 * @typedef {object} Doubts What a refused start may be.
 * @property {string} [other] A party that the table has already.
 * @property {{key: string, rules: Rules}} [fixture]
 */

/**
 * @typedef {object} StartAction
 * @property {"start"} kind
 * @property {string | null} follows
 * @property {Paper} [paper]
 * @property {string} [replaces] This and the next two are the scorer's answers.
 * @property {boolean} [another]
 * @property {string} [fixture]
 */

/**
 * @typedef {object} RoundAction
 * @property {"round"} kind
 * @property {string | null} after The last round that the scorer knew of.
 * @property {Fields} fields
 * @property {Setup} [under] The rules and seats that it was entered under.
 * @property {string} [revives] The erased round that it brings back.
 * @property {string} [repeats] Another phone's equal round. It is not sent until the scorer has been asked.
 */

/**
 * @typedef {object} SettleAction
 * @property {"settle"} kind
 * @property {StoredRound[]} saw The sheet that the scorer chose against.
 * @property {RoundItem[]} mine
 * @property {string[]} order The sheet that they chose.
 * @property {Record<string, string>} twins For a round of `mine`, its equal on the sheet.
 * @property {Setup} under
 */

/**
 * @typedef {{round?: {id: string} | StoredRound, paper?: Paper, rewritten?: StoredRound[]} & Partial<Setup>} Corrected
 *   A round with no hands is off the sheet.
 * @typedef {object} CorrectAction
 * @property {"correct"} kind
 * @property {Corrected} before
 * @property {Corrected} after
 * @property {string} [precedes] The round before which a new one goes.
 * @property {number[]} written The records that the scorer saw.
 */

/**
 * @typedef {Action & CorrectAction} CorrectItem
 * @typedef {Action & RoundAction} RoundItem
 * @typedef {Action & SettleAction} SettleItem
 * @typedef {Action & {kind: "undo", round: string, fields: Fields}} UndoItem
 * @typedef {Action & Setup & StartAction} StartItem
 * @typedef {Action & {kind: "cancel"}} CancelItem
 * @typedef {"finish" | "abandon" | "resume"} EarlyEnd
 * @typedef {Action & {kind: "end", how: EarlyEnd, written: number[]}} EndItem
 * @typedef {Action & {kind: "queue", change: QueueChange, other_than?: number}} QueueItem
 * @typedef {RoundItem | SettleItem | CorrectItem | UndoItem | StartItem | CancelItem | EndItem | QueueItem} Item
 */

/**
 * @typedef {object} Known
 * @property {Facts[]} parties The one last heard of comes last.
 * @property {Record<string, string>} aliases
 * @property {string[]} ownRounds The latest rounds that were entered on this phone.
 * @property {Record<string, number>} arrivals When this phone first heard of each recent round.
 * @property {{at: number, ahead: number, zoneAhead: number, canScore: boolean, lostRights: string}} [league] As
 *   the season last told.
 * @property {ServerEvening} [evening] The one that the server last told of.
 */

/**
 * @typedef {object} ServerEvening
 * @property {number} at By the server's clock.
 * @property {number} ahead How far that clock was ahead of this phone's.
 * @property {Played[]} parties
 */

/** @typedef {Known & {items: Item[]}} Ledger All that this phone holds of one league, at one moment. */

export {};
