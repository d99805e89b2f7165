/// <reference lib="deno.worker" />
postMessage(`write: ${Deno.permissions.querySync({ name: "write" }).state}`);
