// The link to the core: calls go in, effects come out, and the ambient cause is kept. No facts or rules live here.
import "./wasm_exec.js";

const { setTimeout, clearTimeout, setImmediate } = globalThis;

/** The real clock, with the timers as they were when this module loaded. */
export const realClock = {
  now: () => performance.now(),
  setTimeout: (fn, ms) => setTimeout(fn, ms),
  clearTimeout: (handle) => clearTimeout(handle),
  afterTask(fn) {
    if (setImmediate) return void setImmediate(fn);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), fn());
    port2.postMessage(null);
  },
};

async function bytesOf(source) {
  if (source instanceof URL && source.protocol === "file:") {
    return (await import("node:fs/promises")).readFile(source);
  }
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const response = await fetch(source);
  if (!response.ok) throw new Error(`cannot load ${source} (${response.status}): set the wasm option to where genclass.wasm is served`);
  return response.arrayBuffer();
}

let instances = 0;

/** Starts one instance of the core from a URL, bytes or a compiled module. */
export async function connect(wasm, clock) {
  const compiled = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(await bytesOf(wasm));
  const go = new globalThis.Go();
  const instance = await WebAssembly.instantiate(compiled, go.importObject);
  const name = `__genclass${++instances}`;
  let host;
  globalThis[name] = (call, nextEffect) => (host = new Host(call, nextEffect, clock));
  go.argv = ["genclass", name];
  go.run(instance);
  delete globalThis[name];
  return host;
}

class Host {
  /** The operation that the running code comes from, and whether that code is a user's handler. */
  cause = 0;
  inHandler = false;
  /** A handler for each kind of effect. */
  effects = {};
  /** Is told of the number of events that each step added. */
  onEvents = null;
  #call;
  #nextEffect;
  #last = { seq: 0, busy: false };
  #published = 0;
  #wake = null;
  #draining = false;
  #afterwards = [];

  constructor(call, nextEffect, clock) {
    this.#call = call;
    this.#nextEffect = nextEffect;
    this.clock = clock;
  }

  now() {
    return Math.floor(this.clock.now());
  }

  /** Calls the core and leaves its effects waiting. `args` is an object, or JSON members to put beside the time. */
  raw(method, args = {}, natives = undefined) {
    const json = typeof args === "string" ? `{"now":${this.now()},${args}}` : JSON.stringify({ now: this.now(), ...args });
    this.#last = JSON.parse(this.#call(method, json, natives));
    if (this.#last.error) throw new Error(this.#last.error);
    return this.#last.result;
  }

  /** Calls the core and carries out its effects. */
  call(method, args, natives) {
    try {
      return this.raw(method, args, natives);
    } finally {
      this.drain();
    }
  }

  /** Runs the app's code once the core's effects are all carried out. */
  later(fn) {
    this.#afterwards.push(fn);
  }

  drain() {
    if (this.#draining) return;
    this.#draining = true;
    for (let effect; this.#last.busy && (effect = this.#nextEffect()); ) {
      this.shield("an update", () => this.effects[effect.kind](effect));
      this.#last.busy = true;
    }
    this.#armWake();
    const fresh = this.#last.seq - this.#published;
    this.#published = this.#last.seq;
    if (fresh > 0) this.onEvents?.(fresh);
    this.#draining = false;
    while (this.#afterwards.length > 0) this.shield("a subscriber", this.#afterwards.shift());
  }

  #armWake() {
    const at = this.#last.wake;
    if (this.#wake && at !== undefined && this.#wake.at <= at) return;
    if (this.#wake) this.clock.clearTimeout(this.#wake.handle);
    this.#wake = at === undefined ? null : { at, handle: this.at(at, () => ((this.#wake = null), this.call("wake"))) };
  }

  at(time, fn) {
    return this.clock.setTimeout(fn, Math.max(0, time - this.now()));
  }

  /** Runs the app's code where no caller of the app's is there to take an exception. */
  shield(what, fn, fallback) {
    try {
      return fn();
    } catch (error) {
      queueMicrotask(() => this.status(`Skipped ${what}: ${error}`));
      return fallback;
    }
  }

  status(text) {
    this.report(this.call("status", { text }));
  }

  /** Runs fn with op as the cause of what it does. */
  within(op, fn, inHandler = false) {
    const outer = [this.cause, this.inHandler];
    [this.cause, this.inHandler] = [op, inHandler];
    try {
      return fn();
    } finally {
      [this.cause, this.inHandler] = outer;
    }
  }

  /** Makes op the cause of what runs in the rest of this task's microtasks. */
  resume(op) {
    this.cause = op;
    this.clock.afterTask(() => this.cause === op && (this.cause = 0));
  }
}

/** JSON for any value: what JSON cannot hold is replaced, and never throws. */
export function toJSON(value) {
  const plain = (_, v) =>
    typeof v === "bigint" || v instanceof Error ? String(v) : v instanceof Set ? [...v] : v instanceof Map ? Object.fromEntries(v) : v;
  try {
    return JSON.stringify(value, plain) ?? "null";
  } catch {
    return '"[circular]"';
  }
}
