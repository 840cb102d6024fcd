// @ts-check
// What the server sends.

/** @typedef {[number, number, number, number]} Box x, y, width and height, in mm */
/** @typedef {{severity: string, code: string, message: string, hint: string, file: ?string, line: ?number, pieces?: number[]}} Problem */
/** @typedef {{upload: {name: string, data: string, kind: string}}} Upload */
/** @typedef {string | {column: string} | {formula: string} | {installed: string} | Upload} Single */
/** @typedef {Single | Single[]} Value */

/**
 * @typedef {object} Layer
 * @property {string[]} path the names of its groups, and its own
 * @property {string} kind empty for a shape
 * @property {boolean} inherited
 * @property {{box: Box, outer: number[]}[]} boxes one for each copy on this card, with the matrix of its groups
 * @property {number} rotate
 * @property {[number, number]} pivot
 * @property {Record<string, Value>} written
 * @property {string[]} own the keys that the kit's own template sets
 * @property {Record<string, string | string[]>} values what each key comes to on this card
 * @property {string[]} useless
 */

/** @typedef {{width: number, height: number, bleed: number, safe: number, outline: string}} Cut */

/**
 * @typedef {object} Face
 * @property {string} component
 * @property {string} side
 * @property {number} card
 * @property {number} [piece]
 * @property {?string} picture
 * @property {Cut} [cut]
 * @property {Layer[]} layers
 * @property {string[][]} removed
 * @property {string} why it cannot be edited
 * @property {string} [file]
 * @property {string} [extends]
 * @property {boolean} [byRow]
 * @property {number} seen
 */

/** @typedef {{name: string, about: string, options: string[], counts: number[], holds: string, isContent: boolean}} Key */
/** @typedef {{key: string, header: string, role: string, field: string}} Column */
/** @typedef {{cells: string[], line: ?number, card: ?number}} Row */
/** @typedef {{id: string, name: string, copies: number, back: boolean, piece: number}} Card */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} version
 * @property {string} players
 * @property {string} credits
 * @property {string} icon
 * @property {{name: string, written: string, hex: string}[]} colours
 * @property {string[]} types that have no colour of their own yet
 * @property {{use: string, name: string}[]} fonts
 * @property {{use: string, families: string[], settings: {name: string, value: string, usual: string}[]}} rules
 * @property {{path: (string | number)[], value: string}[]} vars
 */

/**
 * @typedef {object} Deck
 * @property {string} component
 * @property {[string, string][]} components
 * @property {string} noun
 * @property {boolean} rowsAreCards and not a board's spaces
 * @property {boolean} hasBacks
 * @property {boolean} hasRules
 * @property {?string} size
 * @property {string[]} sizes
 * @property {Card[]} cards
 * @property {{file: string, why: string, columns: Column[], rows: Row[]}} table
 * @property {Game} game
 * @property {Key[]} keys
 * @property {number} seen
 */

/**
 * @typedef {object} State
 * @property {number} save
 * @property {string} variant
 * @property {string} doing
 * @property {boolean} held whether an error keeps the last good view on show
 * @property {Problem[]} problems
 * @property {?Record<string, Record<string, Problem[]>>} reading by component and card: what the bots do not play
 */

/** @typedef {{from: string, name: string, parent: string, model: string}} Offer */
/** @typedef {{offer: ?Offer, folder: string, save: number, undo: ?string, redo: ?string}} Status */

export {};
