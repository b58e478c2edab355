// A value as `console.log` prints it, the same in the page and on the command line.

const MAX_DEPTH = 6;

/**
 * @param {unknown} value
 * @param {unknown[]} outer The values that it lies in.
 * @returns {string}
 */
export function show(value, outer = []) {
  if (typeof value === 'string') return outer.length ? JSON.stringify(value) : value;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (outer.includes(value) || outer.length > MAX_DEPTH) return '…';
  /** @param {unknown} item */
  const inner = (item) => show(item, [...outer, value]);
  if (value instanceof Map)
    return `Map {${[...value].map((pair) => pair.map(inner).join(' => ')).join(', ')}}`;
  if (value instanceof Set) return `Set {${[...value].map(inner).join(', ')}}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return `[${Array.from(/** @type {unknown[]} */ (value), inner).join(', ')}]`;
  if (value instanceof Date || value instanceof RegExp) return String(value);
  return `{${Object.entries(value)
    .map(([key, item]) => `${key}: ${inner(item)}`)
    .join(', ')}}`;
}
