import { join } from "node:path";
import { fileURLToPath } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { DEADLINE_MS, inTime } from "./deadline.ts";
import { Visitor } from "./visitor.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The arguments with which a task runs Deno. */
export const argsOf = (task: string) => task.replaceAll("'", "").split(" ").slice(1);

/** What `deno task start` runs. Run directly, the server is the very process that a test signals. */
export const START = argsOf(config.tasks.start);

const UNSET = { HOST: "", LIAN_KV: "", LIAN_RATE_LIMIT: "", LIAN_TRUSTED_PROXIES: "", DENO_DEPLOY: "" };

function command(args: string[], env: Record<string, string>, cwd = ROOT, program = Deno.execPath()) {
  return new Deno.Command(program, {
    args,
    cwd,
    env: { ...UNSET, PORT: "0", NO_COLOR: "1", ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  });
}

/** Waits for something that a child process does. At the deadline the child is killed, so that none is left behind. */
function waitOrKill<T>(child: Deno.ChildProcess, promise: Promise<T>, what = "the process ended") {
  return inTime(what, promise).catch((error) => {
    child.kill("SIGKILL");
    throw error;
  });
}

/** Runs Deno to its end. */
export async function runDeno(args: string[], env: Record<string, string>, cwd?: string) {
  const child = command(args, env, cwd).spawn();
  const { code, stdout, stderr } = await waitOrKill(child, child.output());
  return { code, output: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
}

/** A real server on a free port of this machine. Start it with `await using`. */
export async function startServer(env: Record<string, string>, args = START, program?: string) {
  const child = command(args, env, ROOT, program).spawn();
  let output = "", ended = false, changed = Promise.withResolvers<void>();
  const reading = Promise.all([child.stdout, child.stderr].map(async (stream) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) {
      output += text;
      changed.resolve();
    }
  }));
  const exited = reading.then(() => child.status).finally(() => {
    ended = true;
    changed.resolve();
  });

  /** Waits until the server has printed this. */
  const printed = (pattern: RegExp) => waitOrKill(child, match(pattern), `the server printed ${pattern}`);

  async function match(pattern: RegExp) {
    while (!pattern.test(output)) {
      if (ended) throw new Error(`The server ended without printing ${pattern}:\n${output}`);
      await changed.promise;
      changed = Promise.withResolvers();
    }
    return pattern.exec(output)!;
  }

  const port = Number((await printed(/Listening on http:\S+:(\d+)\//))[1]);
  const origin = `http://127.0.0.1:${port}`;
  const signal = (name: Deno.Signal) => ended || child.kill(name);
  return {
    pid: child.pid,
    port,
    origin,
    /** The exit status. Its deadline begins when a test asks for it. */
    get exited() {
      return waitOrKill(child, exited);
    },
    printed,
    signal,
    output: () => output,
    visitor: () => new Visitor((path, init) => fetch(origin + path, init)),
    async [Symbol.asyncDispose]() {
      signal("SIGTERM");
      await waitOrKill(child, exited);
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** Asks again until the answer is true, for what a browser or a server does in its own time. */
export async function eventually(what: string, happened: () => boolean | Promise<boolean>) {
  for (const deadline = Date.now() + DEADLINE_MS; !await inTime(what, Promise.resolve(happened()));) {
    if (Date.now() > deadline) throw new Error(`Waited in vain until ${what}`);
    await new Promise((resume) => setTimeout(resume, 50));
  }
}

/** A folder that is deleted at the end of its `using`. */
export function scratchFolder() {
  const path = Deno.makeTempDirSync({ prefix: "lian-" });
  return {
    path,
    file: (name: string) => join(path, name),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}
