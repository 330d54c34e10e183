import type { CDPSession } from "playwright-core";

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** Each object's fields, one object after another. */
  nodes: number[];
}

/** Compiled code grows as a page warms up, and "native" is the browser's own memory. */
const LEFT_OUT = ["code", "native"];

/** The size of the page's live script objects. Taking a snapshot collects the garbage first. */
export async function liveBytes(devtools: CDPSession): Promise<number> {
  let text = "";
  const gather = ({ chunk }: { chunk: string }): void => {
    text += chunk;
  };
  devtools.on("HeapProfiler.addHeapSnapshotChunk", gather);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", gather);

  const { snapshot, nodes }: HeapSnapshot = JSON.parse(text);
  const { node_fields: fields, node_types } = snapshot.meta;
  const leftOut = LEFT_OUT.map((type) => node_types[0].indexOf(type));
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!leftOut.includes(nodes[node + type] ?? -1)) bytes += nodes[node + size] ?? 0;
  }
  return bytes;
}
