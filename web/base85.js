// Bytes as text that can stand in a script: five characters for every four, where base64 would take a fifteenth more.

/** The 85 characters from # on, but for < and the backslash. */
const DIGITS = Array.from({ length: 87 }, (_, index) => 35 + index).filter(
  (code) => code !== 60 && code !== 92,
);

/**
 * The last group is filled up with zeros, which the first character counts.
 * @param {Uint8Array} bytes
 */
export function encode(bytes) {
  const padding = -bytes.length & 3;
  const padded = new Uint8Array(bytes.length + padding);
  padded.set(bytes);
  const view = new DataView(padded.buffer);
  const codes = [DIGITS[padding]];
  for (let at = 0; at < padded.length; at += 4) {
    for (let power = 4; power >= 0; power--) {
      codes.push(DIGITS[Math.floor(view.getUint32(at) / 85 ** power) % 85]);
    }
  }
  return new TextDecoder().decode(Uint8Array.from(codes));
}

/** @param {string} text */
export function decode(text) {
  const values = new Uint8Array(128);
  DIGITS.forEach((code, value) => (values[code] = value));
  const view = new DataView(new ArrayBuffer((4 * (text.length - 1)) / 5));
  for (let at = 0, next = 1; next < text.length; at += 4) {
    let group = 0;
    for (let digit = 0; digit < 5; digit++) group = 85 * group + values[text.charCodeAt(next++)];
    view.setUint32(at, group);
  }
  return new Uint8Array(view.buffer, 0, view.byteLength - values[text.charCodeAt(0)]);
}
