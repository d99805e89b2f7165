import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, ROOT, scratchFolder } from "./server.ts";
import { Visitor } from "./visitor.ts";

/** Runs a real proxy with its file from docs/deploy/. Only addresses, paths and the certificate are changed. */

interface Place {
  /** For the proxy's files. It holds a certificate for localhost. */
  folder: string;
  port: number;
  upstream: string;
}

function run(program: string, args: string[], env = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, { env, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return stdout;
}

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Each gives the arguments that start the proxy. */
export const PROXIES = {
  caddy(program: string, { folder, port, upstream }: Place) {
    const env = { LIAN_DOMAIN: `localhost:${port}`, LIAN_UPSTREAM: upstream, HOME: folder };
    const config = JSON.parse(run(program, ["adapt", "--config", join(ROOT, "docs/deploy/Caddyfile")], env));
    // With our own certificate and no automatic HTTPS, Caddy contacts no authority and changes no trust store.
    Object.assign(config.apps.http.servers.srv0, {
      listen: [`127.0.0.1:${port}`],
      automatic_https: { disable: true },
      tls_connection_policies: [{}],
    });
    const files = { certificate: join(folder, "fullchain.pem"), key: join(folder, "privkey.pem") };
    config.apps.tls = { certificates: { load_files: [files] }, disable_ocsp_stapling: true };
    config.admin = { disabled: true };
    writeFileSync(join(folder, "caddy.json"), JSON.stringify(config));
    return ["run", "--config", join(folder, "caddy.json")];
  },

  nginx(_program: string, { folder, port, upstream }: Place) {
    const changes: [RegExp, string][] = [
      [/listen \[::\].*/gm, ""],
      [/listen 80/g, `listen 127.0.0.1:${freePort()}`],
      [/listen 443/g, `listen 127.0.0.1:${port}`],
      [/127\.0\.0\.1:8000;/g, `${upstream};`],
      [/\/etc\/letsencrypt\/live\/lian\.example\.com|\/run(?=\/)/g, folder],
      [/\/var\/log\/nginx\/\S+(?=;)/g, "stderr"],
      // Where no access log is named, nginx has a default one. This brings that into the test's sight too.
      [/^http \{(?![^]*^ {4}access_log)/gm, `http { access_log ${folder}/log;`],
    ];
    const shipped = readFileSync(join(ROOT, "docs/deploy/nginx.conf"), "utf8");
    const config = changes.reduce((text, [from, to]) => text.replace(from, to), shipped);
    writeFileSync(join(folder, "nginx.conf"), config);
    return ["-c", join(folder, "nginx.conf"), "-e", "stderr", "-g", "daemon off;"];
  },
};

/** Start it with `await using`. Its client speaks HTTP/2 only, over TLS. */
export async function startProxy(name: keyof typeof PROXIES, program: string, upstreamPort: number) {
  const folder = scratchFolder(), port = freePort(), origin = `https://localhost:${port}`;
  const certificate = folder.file("fullchain.pem");
  run("openssl", [
    ..."req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split(" "),
    ..."-addext subjectAltName=DNS:localhost -addext basicConstraints=critical,CA:FALSE".split(" "),
    ...["-out", certificate, "-keyout", folder.file("privkey.pem")],
  ], { PATH: Deno.env.get("PATH") });

  const args = PROXIES[name](program, { folder: folder.path, port, upstream: `127.0.0.1:${upstreamPort}` });
  const output = openSync(folder.file("log"), "a");
  const child = spawn(program, args, { env: { HOME: folder.path }, stdio: ["ignore", output, output] });
  const exited = once(child, "exit");

  const client = Deno.createHttpClient({ caCerts: [readFileSync(certificate, "utf8")], http1: false });
  const send = (path: string, init: RequestInit) => fetch(origin + path, { ...init, client });
  const proxy = {
    origin,
    send,
    visitor: () => new Visitor(send),
    log: () => readFileSync(folder.file("log"), "utf8"),
    async [Symbol.asyncDispose]() {
      client.close();
      child.kill();
      await exited;
      closeSync(output);
      folder[Symbol.dispose]();
    },
  };
  try {
    await eventually(`${name} answers`, () => {
      assert.equal(child.exitCode, null, proxy.log());
      return proxy.visitor().get("/healthz").then(({ code }) => code === 200, () => false);
    });
  } catch (error) {
    await proxy[Symbol.asyncDispose]();
    throw error;
  }
  return proxy;
}
