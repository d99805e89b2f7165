import { convertIPv6ToBinary } from "hono/utils/ipaddr";
import type { Context } from "../context.ts";

const LOOPBACK = /^(::1|(::ffff:)?127(\.\d+){3})$/;

/**
 * Who sent a request: an IPv4 address, or an IPv6 network. If `trustedProxies` is not given, a connection from this
 * machine counts as one trusted proxy, and any other as the client itself.
 */
export function senderOf(c: Context, trustedProxies?: number): string {
  // Deno forgets the peer once the connection has closed, and work that a request began can outlive it.
  const sender = c.get("sender") ?? readSender(c, trustedProxies);
  c.set("sender", sender);
  return sender;
}

function readSender(c: Context, trustedProxies?: number): string {
  const peer = c.env?.remoteAddr?.hostname ?? "";
  const proxies = trustedProxies ?? (LOOPBACK.test(peer) ? 1 : 0);
  // Each proxy adds the address that it saw. Anything before the trusted ones' entries is the client's own claim.
  const forwarded = proxies > 0 && c.req.header("x-forwarded-for")?.split(",").at(-proxies)?.trim();
  return networkOf(forwarded || peer);
}

/** One IPv6 customer has a whole /64 to choose addresses from. */
function networkOf(address: string): string {
  // Some proxies add the port, as in `1.2.3.4:5678` and `[::1]:5678`.
  const plain = address.slice(0, 64).replace(/^\[(.*)\].*|^([\d.]+):\d+$/, "$1$2");
  if (!plain.includes(":") || plain.includes(".")) return plain;
  try {
    return (convertIPv6ToBinary(plain) >> 64n).toString(16);
  } catch {
    return plain;
  }
}
