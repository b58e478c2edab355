/** A random number of 32 bits, for a seed. */
export function entropy(): number {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return random;
}
