// The types of ../messages.py, which says what each field is for.

/**
 * @typedef {object} Message
 * @property {string} path
 * @property {string} action
 * @property {Record<string, string>} fields
 * @property {string} turn
 * @property {string | null} carried
 *
 * @typedef {{score: number, carried: string}} PlatformReport
 *
 * @typedef {object} View
 * @property {Record<string, string>} [regions]
 * @property {string} [title]
 * @property {string} [path]
 * @property {string} [turn]
 * @property {string} [spoken]
 * @property {string} [notice]
 * @property {boolean} [is_taken]
 * @property {string} [aside]
 * @property {number} [seconds_left]
 * @property {{name: string, data: string}} [download]
 * @property {PlatformReport} [report]
 * @property {boolean} [is_unsaved] Set by the worker, if the browser won't keep the work.
 *
 * @typedef {(message: Message) => Promise<View>} Engine
 */

export {};
