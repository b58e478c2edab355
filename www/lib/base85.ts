// Four bytes in five characters, none of which needs escaping in a script or an attribute.

const DIGITS = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index))
  .filter((digit) => !'"$&\'<>\\`'.includes(digit))
  .slice(0, 85);

export function toBase85(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 4) {
    let number = [0, 1, 2, 3].reduce((sum, place) => 256 * sum + (bytes[at + place] ?? 0), 0);
    for (let place = 0; place < 5; place++, number = Math.floor(number / 85))
      text += DIGITS[number % 85] ?? '';
  }
  return text;
}

export function fromBase85(text: string, length: number): ArrayBuffer {
  const values = new Uint8Array(128);
  DIGITS.forEach((digit, value) => (values[digit.charCodeAt(0)] = value));
  const bytes = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let at = 0; at < text.length; at += 5) {
    let number = 0;
    for (let place = 4; place >= 0; place--)
      number = 85 * number + (values[text.charCodeAt(at + place)] ?? 0);
    bytes.setUint32((at / 5) * 4, number);
  }
  return bytes.buffer.slice(0, length);
}
