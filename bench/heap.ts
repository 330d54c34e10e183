/** Heap snapshots of the page and the Worker. Taking one collects the garbage first. */
import { on, once } from "node:events";
import type { CDPSession } from "playwright-core";
import { at, sum } from "#shared/lists.ts";

interface HeapObject {
  type: string;
  /** An instance's is that of its class. */
  name: string;
  bytes: number;
  /** The objects that it keeps alive. */
  holds: number[];
}

/** The first object is the root. */
export type Heap = HeapObject[];

interface Snapshot {
  snapshot: {
    meta: Record<`${"node" | "edge"}_fields`, string[]> &
      Record<`${"node" | "edge"}_types`, [string[]]>;
  };
  /** Each object's fields, one object after another, and the same for their references. */
  nodes: number[];
  edges: number[];
  strings: string[];
}

function parseHeap(text: string): Heap {
  const { snapshot, nodes, edges, strings }: Snapshot = JSON.parse(text);
  const { node_fields, node_types, edge_fields, edge_types } = snapshot.meta;
  const heap: Heap = [];
  for (let node = 0, edge = 0; node < nodes.length; node += node_fields.length) {
    const field = (name: string): number => at(nodes, node + node_fields.indexOf(name));
    const holds: number[] = [];
    for (let left = field("edge_count"); left > 0; left--, edge += edge_fields.length) {
      const weak = edge_types[0][at(edges, edge + edge_fields.indexOf("type"))] === "weak";
      if (!weak) holds.push(at(edges, edge + edge_fields.indexOf("to_node")) / node_fields.length);
    }
    const [type, name] = [at(node_types[0], field("type")), at(strings, field("name"))];
    heap.push({ type, name, bytes: field("self_size"), holds });
  }
  return heap;
}

/** Compiled code grows as a program warms up, and "native" is the host's own memory. */
const LEFT_OUT = ["code", "native"];

/** The size of the live script objects. With `without`, as if those classes had no instances. */
export function liveBytes(heap: Heap, without?: RegExp): number {
  const reached = new Set([at(heap, 0)]);
  for (const { holds } of reached) {
    for (const held of holds.map((index) => at(heap, index))) {
      if (held.type !== "object" || !without?.test(held.name)) reached.add(held);
    }
  }
  return sum([...reached].map(({ type, bytes }) => (LEFT_OUT.includes(type) ? 0 : bytes)));
}

export async function snapshotPage(devtools: CDPSession): Promise<Heap> {
  let text = "";
  const gather = ({ chunk }: { chunk: string }): void => {
    text += chunk;
  };
  devtools.on("HeapProfiler.addHeapSnapshotChunk", gather);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", gather);
  return parseHeap(text);
}

export async function snapshotWorker(inspector: URL): Promise<Heap> {
  const socket = new WebSocket(inspector);
  await once(socket, "open");
  socket.send(JSON.stringify({ id: 1, method: "HeapProfiler.takeHeapSnapshot" }));
  let text = "";
  for await (const [{ data }] of on(socket, "message")) {
    const { id, params } = JSON.parse(data);
    if (id === 1) break;
    text += params?.chunk ?? "";
  }
  socket.close();
  return parseHeap(text);
}
