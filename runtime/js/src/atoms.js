// Stores. Each key of a plain object is a field of its own; any other value is one field.
import { toJSON } from "./host.js";

const isPlain = (v) => v !== null && typeof v === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(v));

/** Installs the effects on writes, and returns the function that makes a store from its getter and setter. */
export function stores(host) {
  const all = [];
  const held = new Map();
  const take = (id) => [held.get(id), held.delete(id)][0];
  Object.assign(host.effects, {
    apply: (e) => take(e.write)(e.write),
    drop: (e) => take(e.write),
    redo: (e) => e.native(0, e.op),
    restore: (e) => all[e.store].restore(e.changes, e.op),
    resync: (e) => host.runHandler(e.op, all[e.store].resync),
  });

  return function guard(name, io, { resync, describe, hold = true } = {}) {
    const summary = describe && (() => host.shield(`the description of ${name}`, () => String(describe(io.get())), ""));
    const store = host.call("addStore", { name, flag: Boolean(resync), noHold: !hold }, summary);
    const initial = io.get();
    const split = isPlain(initial);
    const fields = new Map();
    const listeners = new Set();
    const read = (state, key) => (split ? state?.[key] : state);
    const fieldOf = (key) => {
      if (!fields.has(key)) {
        fields.set(key, host.raw("addField", `"store":${store},"name":${toJSON(key)},"value":${toJSON(read(initial, key))}`));
      }
      return fields.get(key);
    };
    const keysOf = (state) => (split ? Object.keys(isPlain(state) ? state : {}) : [""]);
    keysOf(initial).forEach(fieldOf);

    // known is the state as the core has it. Fields are compared by identity, so those that stay cost nothing.
    let known = initial;
    function tell(method, next, id, cause, inHandler, redo) {
      const keys = [...new Set([...fields.keys(), ...keysOf(next)])].filter((key) => !Object.is(read(known, key), read(next, key)));
      const changes = keys.map((key) => `{"field":${fieldOf(key)},"value":${toJSON(read(next, key))}}`);
      const args = `"write":${id},"store":${store},"cause":${cause},"flag":${inHandler},"changes":[${changes}]`;
      return host.raw(method, args, [redo, ...keys.map((key) => [read(next, key)])]);
    }
    function commit(next, cause) {
      known = next;
      io.set(next);
      for (const listener of listeners) host.later(() => host.within(cause, () => listener(next)));
    }
    function noticeOutsideWrite() {
      if (Object.is(known, io.get())) return;
      tell("applied", io.get(), 0, host.cause, host.inHandler);
      known = io.get();
    }
    io.subscribe?.(() => (noticeOutsideWrite(), host.drain()));

    function set(change) {
      const { cause, inHandler } = host;
      const compute = () => (noticeOutsideWrite(), typeof change === "function" ? change(known) : change);
      const redo = (id, by = cause) => {
        const next = compute();
        tell("applied", next, id, by, inHandler);
        commit(next, by);
      };
      const next = compute();
      const [id, applyNow] = tell("write", next, 0, cause, inHandler, redo);
      if (applyNow) commit(next, cause);
      else held.set(id, redo);
      host.drain();
    }
    function restore(changes, cause) {
      let next = split ? { ...known } : known;
      for (const [field, boxed] of changes) {
        const key = [...fields].find(([, id]) => id === field)[0];
        const old = boxed ? boxed[0] : read(initial, key);
        if (!split) next = old;
        else if (old === undefined) delete next[key];
        else Object.defineProperty(next, key, { value: old, enumerable: true, writable: true, configurable: true });
      }
      tell("applied", next, 0, cause, false);
      commit(next, cause);
    }
    all[store] = { restore, resync };
    return {
      name,
      get: () => io.get(),
      set,
      update: set,
      subscribe: (listener) => (listeners.add(listener), () => void listeners.delete(listener)),
    };
  };
}
