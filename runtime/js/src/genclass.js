// GenClass for JavaScript: a thin host around the same core that writes the training data. See docs/runtime.md.
import { stores } from "./atoms.js";
import { wrapFetch } from "./fetch.js";
import { connect, realClock, toJSON } from "./host.js";

/** What ask and decide reject with where there is no model. */
export class GenClassUnavailableError extends Error {
  name = "GenClassUnavailableError";
}

// A hung model holds no more than this many moments. Further ones run their passive action.
const maxThinking = 32;

function killSwitch() {
  try {
    return new URLSearchParams(globalThis.location?.search).get("genclass") ?? globalThis.process?.env?.GENCLASS ?? globalThis.localStorage?.genclass;
  } catch {
    return undefined; // Storage is forbidden in some frames.
  }
}

function print({ message, evidence, kind, decision }) {
  if (kind === "detect" && decision.detection === "possible") return console.debug(message);
  console.warn(message);
  if (!evidence) return;
  console.groupCollapsed("evidence");
  console.log(evidence);
  console.groupEnd();
}

const optionNames = "mode decider gate policy report triage detect vocabulary sensitive plugins historySize budget app route origin model debug clock fetch wasm";
const policyNames = "thresholds allow deny holdBudgetMs holdUserWrites maxActionsPerMinute requireDiagnosis";

/** An option that is quietly ignored, such as a misspelt deny, would let through what the app meant to forbid. */
function refuseUnknown(what, given, names) {
  const known = names.split(" ");
  const unknown = Object.keys(given ?? {}).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`unknown ${what} "${unknown}": use ${known.join(", ")}`);
}

/** Loads the core and returns a runtime. */
export async function createRuntime(options = {}) {
  refuseUnknown("option", options, optionNames);
  refuseUnknown("policy option", options.policy, policyNames);
  refuseUnknown("threshold", options.policy?.thresholds, "report guard heal");
  const { wasm = new URL("genclass.wasm", import.meta.url), clock = realClock, decider, report = "console", plugins = [] } = options;
  const baseFetch = options.fetch ?? globalThis.fetch.bind(globalThis);
  const host = await connect(wasm, clock);
  const { location, document } = globalThis;
  const { mode, app = document?.title, route = location?.pathname, origin = location?.origin } = options;
  const { model, triage, detect, budget, historySize, gate, vocabulary, policy } = options;
  const settings = { mode, app, route, origin, model, triage, detect, budget, historySize, gate, vocabulary, policy, killSwitch: killSwitch() };
  const sensitive = options.sensitive && ((name) => host.shield("the sensitive option", () => options.sensitive(name), true));
  const limits = host.call("start", { settings }, sensitive);
  let stopped = limits.off;
  host.call("pause", { flag: !decider });

  const listeners = { decide: new Set(), detect: new Set(), act: new Set(), event: new Set() };
  const publish = (type, item) => listeners[type].forEach((listener) => host.later(() => listener(item)));
  const wanted = (decision) => decision.detection !== "possible" || detect === "possible";
  host.onEvents = (n) => listeners.event.size > 0 && host.raw("history", { n })?.forEach((event) => publish("event", event));
  host.report = (line) => {
    if (line && report === "console") print(line);
    else if (line && typeof report === "function" && (line.kind !== "detect" || wanted(line.decision))) {
      try {
        report(line);
      } catch (error) {
        console.error(error); // Reporting this one would call the same function again.
      }
    }
  };
  host.runHandler = (op, handler) =>
    host.later(async () => {
      try {
        await host.within(op, handler);
      } catch (error) {
        host.call("actionFailed", { op, text: String(error) });
        host.status("An action's handler failed: see the error in its record.");
      }
    });

  const thinking = new Set();
  const installed = new Set();
  async function consult({ moment, situation }) {
    thinking.add(moment);
    try {
      const given = await host.within(0, () => decider(JSON.parse(situation)));
      if (stopped) return;
      const [decision, line, answers] = host.raw("decide", `"moment":${moment},"situation":${situation},"answers":${toJSON(given)}`);
      publish("decide", decision);
      if (decision.detection && wanted(decision)) publish("detect", decision);
      if (decision.intervention) publish("act", undoable(decision.intervention));
      for (const { id, onAnswer } of [...installed].flatMap((p) => p.questions ?? [])) {
        if (onAnswer && Object.hasOwn(answers, id)) host.later(() => onAnswer(answers[id], decision));
      }
      host.later(() => host.report(line));
      host.drain();
    } catch (error) {
      host.call("pass", { moment });
      host.status(`The model failed, so the passive action ran: ${error}`);
    } finally {
      thinking.delete(moment);
    }
  }
  Object.assign(host.effects, {
    timer: (e) => host.at(e.at, () => host.call("fire", { timer: e.timer })),
    ask(e) {
      if (thinking.size < maxThinking) return host.later(() => consult(e));
      host.raw("pass", { moment: e.moment });
      host.later(() => host.status("The model is not keeping up, so the passive actions run."));
    },
    run(e) {
      const action = [...installed].flatMap((p) => p.actions ?? []).find((a) => a.name === e.action);
      host.runHandler(e.op, () => action.run(JSON.parse(e.sketch)));
    },
  });

  const undo = (id) => void host.call("undo", { name: id });
  const undoable = (record) => (record.undoable ? { ...record, undo: () => undo(record.id) } : record);
  const remover = (n) => () => void host.call("remove", { n });
  const started = (method, kind, name, detail, cause = host.cause) =>
    host.call(method, `"kind":"${kind}","name":${toJSON(String(name))},"value":${toJSON(detail)},"cause":${cause}`);
  const guard = stores(host);
  const watchedFetch = wrapFetch(host, baseFetch, limits);
  const removers = new Set();

  const runtime = {
    guard,
    atom(name, initial, storeOptions) {
      let state = initial;
      return guard(name, { get: () => state, set: (next) => (state = next) }, storeOptions);
    },
    expect: (name, holds) => remover(host.call("expect", { name }, () => host.shield(`the expectation ${name}`, holds, true))),
    fetch: (input, init) => (stopped ? baseFetch(input, init) : watchedFetch(input, init)),

    user: (action, handler) => host.within(host.call("user", { action }), () => handler?.(), true),
    event: (name, handler) => host.within(started("instant", "task", name), handler),
    message: (channel, payload, handler) => host.within(started("instant", "ws", channel, payload, 0), () => handler(payload)),
    tick: (name, handler) => host.within(started("instant", "timer", name), handler),
    setTimeout(handler, ms) {
      const { cause } = host;
      return clock.setTimeout(() => host.within(cause, handler), ms);
    },
    async op(name, work, meta) {
      const op = started("begin", "task", name, meta);
      let failed = true;
      try {
        const result = await host.within(op, work);
        failed = false;
        return result;
      } finally {
        host.call("end", { op, flag: failed });
        host.resume(op);
      }
    },
    emit: (name, data) => void started("emit", "", name, data),
    reportError: (error) => void host.call("error", { cause: host.cause, text: String(error) }),
    navigate: (url) => void host.call("navigate", { url }),
    setOnline: (online) => void host.call("online", { flag: Boolean(online) }),

    situation: (about) => host.call("situation", { about: typeof about === "number" ? { op: about } : { store: about === "now" ? "" : about } }),
    async ask(question, { about, timeoutMs } = {}) {
      if (!decider || stopped) throw new GenClassUnavailableError("no model is available: give createRuntime a decider");
      const questions = { ask: question };
      let answers = decider({ ...runtime.situation(about), questions });
      if (timeoutMs !== undefined) {
        let timer;
        const late = new Promise((_, reject) => (timer = clock.setTimeout(() => reject(new Error(`no answer within ${timeoutMs} ms`)), timeoutMs)));
        answers = Promise.race([answers, late]).finally(() => clock.clearTimeout(timer));
      }
      return host.call("answers", { situation: { questions }, answers: await answers }).ask;
    },
    decide: async (instructions, criteria, askOptions) => (await runtime.ask({ type: "choice", instructions, criteria }, askOptions)).choice,

    on(type, listener) {
      if (!Object.hasOwn(listeners, type)) throw new Error(`unknown event type ${type}: use detect, decide, act or event`);
      listeners[type].add(listener);
      return () => void listeners[type].delete(listener);
    },
    use(plugin) {
      const { name, facts, actions = [], questions = [], diagnoses = {} } = plugin;
      const shielded = (fn, fallback) => (sketch) => host.shield(`the plugin ${name}`, () => fn(JSON.parse(sketch)), fallback);
      const functions = [shielded((s) => toJSON(facts?.(s)), "null"), ...actions.map((a) => shielded((s) => a.applicable?.(s) ?? true, false))];
      const keyed = questions.map(({ id, on, question }) => ({ on, keyed: { [id]: question } }));
      const unregister = remover(host.call("use", { plugin: { name, actions, questions: keyed, diagnoses: Object.entries(diagnoses) } }, functions));
      installed.add(plugin);
      const teardown = plugin.setup?.(runtime);
      const remove = () => void (removers.delete(remove) && (installed.delete(plugin), unregister(), teardown?.()));
      removers.add(remove);
      return remove;
    },
    action: (def) => runtime.use({ name: def.name, actions: [def] }),
    question: (def) => runtime.use({ name: def.id, questions: [def] }),

    undo,
    explain: (id) => host.call("explain", { name: id }),
    history: (n) => host.call("history", { n }) ?? [],
    decisions: (n) => host.call("decisions", { n }) ?? [],
    interventions: (n) => (host.call("interventions", { n }) ?? []).map(undoable),
    setMode: (name) => void host.call("setMode", { name }),
    pause: () => void host.call("pause", { flag: true }),
    resume: () => void host.call("pause", { flag: !decider }),
    destroy() {
      stopped = true;
      runtime.pause();
      thinking.forEach((moment) => host.call("pass", { moment }));
      removers.forEach((remove) => remove());
      host.call("stop");
    },
  };
  for (const type of ["online", "offline"]) {
    const report = () => runtime.setOnline(type === "online");
    globalThis.addEventListener?.(type, report);
    removers.add(() => globalThis.removeEventListener?.(type, report));
  }
  if (globalThis.navigator?.onLine === false) runtime.setOnline(false);
  if (limits.off) host.status("Off, because the genclass switch says so.");
  if (options.debug) runtime.on("decide", (decision) => console.debug("[GenClass]", decision));
  plugins.forEach(runtime.use);
  return runtime;
}
