// Files cross to the engine and back inside JSON, as base64.

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  return bytes;
}

export function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    // Without its type, which could hold a comma.
    reader.readAsDataURL(blob.slice());
  });
}

/** A gzipped file, from its base64. WebKit cannot read a Blob in a worker of a page on disk. */
export function unpacked(text: string): Response {
  const gzipped = new Response(fromBase64(text)).body;
  return new Response(gzipped?.pipeThrough(new DecompressionStream("gzip")));
}
