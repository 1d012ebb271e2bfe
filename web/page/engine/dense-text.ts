// Bytes as text with seven bits to each byte of UTF-8, where base64 has six.
//
// Three values cannot stand in a script element. Each is joined with the next seven bits, as one
// character of two bytes, so it costs nothing more.

const UNSAFE = ["\0", "\r", "<"].map((character) => character.charCodeAt(0));

/** Only a multiple of this many bytes comes back with none added. */
export const DENSE_UNIT = 7;

export function toDenseText(bytes: Uint8Array): string {
  const septet = (index: number): number => {
    const bit = index * 7;
    const pair = ((bytes[bit >> 3] ?? 0) << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    return (pair >> (9 - (bit & 7))) & 127;
  };
  const characters: string[] = [];
  for (let index = 0; index * 7 < bytes.length * 8; index++) {
    const value = septet(index);
    const unsafe = UNSAFE.indexOf(value) + 1;
    characters.push(String.fromCharCode(unsafe ? (unsafe << 7) | septet(++index) : value));
  }
  return characters.join("");
}

export function fromDenseText(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length * 2);
  let length = 0;
  let bits = 0;
  let bitCount = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 127) {
      bits = (bits << 7) | (UNSAFE[(code >> 7) - 1] ?? 0);
      bitCount += 7;
    }
    bits = (bits << 7) | (code & 127);
    bitCount += 7;
    while (bitCount >= 8) {
      bitCount -= 8;
      bytes[length++] = bits >> bitCount;
    }
  }
  return bytes.subarray(0, length);
}
