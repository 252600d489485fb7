// A file's bytes, to and from the `{ format, content }` in which Jupyter keeps them.

export function toText(bytes) {
  try {
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    return { format: "text", content: decoder.decode(bytes) };
  } catch {
    return { format: "base64", content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}

export function fromText({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content));
}
