/** The first four groups of an IPv6 address that is in a URL's one spelling. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split("::").map((part) => part.match(/\w+/g) ?? []);
  const zeros = Array<string>(8 - head.length - tail.length).fill("0");
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(":")}::/64`;
}

/** What limits count against: an IPv4 address, or the /64 that one IPv6 subscriber is given. */
export function addressOf(request: Request): string {
  const given = (request.headers.get("CF-Connecting-IP") ?? "unknown").slice(0, 64);
  // A server that listens on both kinds sees an IPv4 client in this form.
  const address = given.replace(/^::ffff:(?=\d+\.)/i, "").replace(/%.*/, "");
  const ipv6 = /^[\da-f:.]+$/i.test(address) && URL.parse(`http://[${address}]`)?.hostname;
  return ipv6 ? networkOf(ipv6) : address;
}
