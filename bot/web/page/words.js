// The page's words, in the player's language. The bot puts them in the HTML: see bot/web/words.py.
const { lang, dataset } = document.documentElement;
/** @type {Record<string, string>} */
const WORDS = JSON.parse(dataset.words ?? "{}");
const NUMBERS = new Intl.NumberFormat(lang, { maximumFractionDigits: 1 });

/** @param {string} name @param {Record<string, string>} values */
export const say = (name, values = {}) => WORDS[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);

/** With a real minus sign, and never −0. @param {number} value */
export const number = (value) => NUMBERS.format(value || 0).replace("-", "−");
