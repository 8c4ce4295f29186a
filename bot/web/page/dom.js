// Small helpers. Text only ever goes in as text.

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A screen reader repeats text that is written again. @param {string} id @param {string} text */
export function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** @param {number} ms */
export const wait = (ms) => new Promise((done) => setTimeout(done, ms));

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** Storage may be forbidden. @param {"localStorage" | "sessionStorage"} where @param {string} key @param {unknown} [value] */
export function stored(where, key, value) {
  try {
    if (value !== undefined) window[where].setItem(key, JSON.stringify(value));
    return JSON.parse(window[where].getItem(key) ?? "null");
  } catch {
    return null;
  }
}
