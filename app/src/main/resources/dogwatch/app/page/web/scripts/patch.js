/** @typedef {{ op: "add" | "remove" | "replace", path: string, value?: unknown }} Change */

/**
 * Applies a JSON Patch in place. The host uses only these three operations, and its keys need no escaping.
 *
 * @param {object} document
 * @param {Change[]} changes
 */
export function applyPatch(document, changes) {
  for (const { op, path, value } of changes) {
    const keys = path.split("/").slice(1);
    const last = keys.pop() ?? "";
    const parent = keys.reduce((node, key) => Reflect.get(node, key), document);
    if (Array.isArray(parent)) {
      parent.splice(
        last === "-" ? parent.length : Number(last),
        op === "add" ? 0 : 1,
        ...(op === "remove" ? [] : [value]),
      );
    } else if (op === "remove") {
      Reflect.deleteProperty(parent, last);
    } else {
      Reflect.set(parent, last, value);
    }
  }
}
