/** A push service on loopback, and the built Worker with every outbound request led to it. */
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { convertV4MiniflareOptions, fetch, Miniflare } from "miniflare";
import { BUILT } from "#cli/package.ts";

/** RFC 8292, checked with Node's own cryptography. Gives the token's claims, or null. */
function readVapid(header, publicKey) {
  const [, signed, signature, key] = /^vapid t=([\w-]+\.[\w-]+)\.([\w-]+), k=(.+)$/.exec(header);
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString("base64url"));
  const checker = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const how = { key: checker, dsaEncoding: "ieee-p1363" };
  const good = verify("sha256", Buffer.from(signed), how, Buffer.from(signature, "base64url"));
  return good && key === publicKey
    ? JSON.parse(Buffer.from(signed.split(".")[1], "base64url"))
    : null;
}

export async function startPushService() {
  const devices = new Map();
  /** Requests for an address that no device has. */
  const strays = [];
  const service = createServer(async (request, response) => {
    const { headers } = request;
    const device = devices.get(headers["x-asked-for"]);
    const body = await buffer(request);
    if (!device) {
      strays.push(headers["x-asked-for"]);
      return response.end();
    }
    const secrets = { version: "aes128gcm", privateKey: device.ecdh, authSecret: device.auth };
    device.heard.push({
      headers,
      claims: readVapid(headers.authorization, device.publicKey),
      alert: JSON.parse(ece.decrypt(body, secrets)),
    });
    if (device.answer) response.writeHead(...device.answer).end();
  });
  await once(service.listen(0, "127.0.0.1"), "listening");

  const { assets, ...bindings } = JSON.parse(readFileSync(BUILT.bindings, "utf8"));
  const worker = new Miniflare(
    convertV4MiniflareOptions({
      ...bindings,
      modulesRoot: dirname(BUILT.worker),
      modules: [{ type: "ESModule", path: BUILT.worker }],
      cf: false,
      telemetry: { enabled: false },
      outboundService: async (request) =>
        fetch(`http://127.0.0.1:${service.address().port}/`, {
          method: request.method,
          headers: { ...Object.fromEntries(request.headers), "x-asked-for": request.url },
          body: request.body && Buffer.from(await request.arrayBuffer()),
          redirect: "manual",
        }),
    }),
  );

  return {
    url: (await worker.ready).origin,
    strays,
    /** What a browser does in `subscribe`. `answer` is a status and headers, or null for silence. */
    subscribe(publicKey) {
      const ecdh = createECDH("prime256v1");
      const auth = randomBytes(16).toString("base64url");
      const endpoint = `https://fcm.googleapis.com/fcm/send/device-${devices.size}`;
      const subscription = { endpoint, keys: { auth, p256dh: ecdh.generateKeys("base64url") } };
      const device = { ecdh, auth, publicKey, subscription, heard: [], answer: [201] };
      devices.set(endpoint, device);
      return device;
    },
    async stop() {
      await worker.dispose();
      service.closeAllConnections();
      service.close();
    },
  };
}
