const encoder = new TextEncoder(), decoder = new TextDecoder("latin1");

/** What Chromium sends with a click, so that the server has as much to parse. */
const HEADERS = [
  "Host: 127.0.0.1",
  "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Safari/537.36",
  "Accept: text/html",
  "Accept-Encoding: gzip, deflate, br, zstd",
  "Accept-Language: en-US,en;q=0.9",
  "Content-Type: application/x-www-form-urlencoded;charset=UTF-8",
  "HX-Request: true",
  "Origin: http://127.0.0.1",
  "Sec-Fetch-Dest: empty",
  "Sec-Fetch-Mode: cors",
  "Sec-Fetch-Site: same-origin",
];

export function requestBytes(method: string, path: string, body = "", ...headers: string[]) {
  const head = [`${method} ${path} HTTP/1.1`, ...HEADERS, ...headers, `Content-Length: ${body.length}`];
  return encoder.encode(`${head.join("\r\n")}\r\n\r\n${body}`);
}

export interface Sample {
  ms: number;
  /** Of the whole reply, with its headers. */
  bytes: number;
}

/** One connection that sends ready-made requests. `fetch` would cost more than the server. */
export async function connect(port: number) {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port });
  connection.setNoDelay(true);
  const buffer = new Uint8Array(1 << 16);

  async function send(request: Uint8Array): Promise<Sample> {
    const sent = performance.now();
    await connection.write(request);
    let bytes = 0, expected = Infinity;
    while (bytes < expected) {
      const read = await connection.read(buffer.subarray(bytes));
      if (!read) throw new Error("The server closed the connection");
      bytes += read;
      if (expected === Infinity) {
        expected = lengthOfReply(decoder.decode(buffer.subarray(0, Math.min(bytes, 1024))));
      }
    }
    return { ms: performance.now() - sent, bytes };
  }

  return { send, [Symbol.dispose]: () => connection.close() };
}

/** Sends the requests one after another on a new connection. */
export async function sendAll(port: number, requests: readonly Uint8Array[]): Promise<Sample[]> {
  using connection = await connect(port);
  const samples: Sample[] = [];
  for (const request of requests) samples.push(await connection.send(request));
  return samples;
}

function lengthOfReply(start: string) {
  const head = start.indexOf("\r\n\r\n");
  if (head < 0) return Infinity;
  if (!start.startsWith("HTTP/1.1 200")) throw new Error(start.slice(0, start.indexOf("\r")));
  return head + 4 + Number(/content-length: (\d+)/i.exec(start)![1]);
}
