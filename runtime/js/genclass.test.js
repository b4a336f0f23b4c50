// Run by js_test.go, which builds the package into GENCLASS_JS.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const { createRuntime, GenClassUnavailableError } = await import(pathToFileURL(`${process.env.GENCLASS_JS}/genclass.js`));
const wasm = await WebAssembly.compile(await readFile(`${process.env.GENCLASS_JS}/genclass.wasm`));

/** A model that is sure of these labels wherever they are offered, and otherwise of the first. */
const picks = (...labels) => async ({ questions }) =>
  Object.fromEntries(
    Object.entries(questions).map(([id, { type, criteria }]) => {
      if (type === "noul") return [id, { type, noul: 1 }];
      const choice = labels.find((label) => label in criteria) ?? Object.keys(criteria)[0];
      return [id, { type, probabilities: { [choice]: 1 } }];
    }),
  );

function latch() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}

/** A runtime with a real server, whose handler is given the number of each request. */
async function start(t, options, serve = (_, response) => response.end()) {
  const app = { hits: 0, reports: [] };
  const server = createServer((request, response) => serve(++app.hits, response, request)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  app.rt = await createRuntime({ wasm, origin, mode: "heal", policy: { holdBudgetMs: 20000 }, report: (r) => app.reports.push(r), ...options });
  app.origin = origin;
  app.fetch = async (path, init) => {
    const response = await app.rt.fetch(origin + path, init);
    return [response.status, await response.text(), response.headers.get("x-genclass")].filter(Boolean).join(" ");
  };
  app.order = (init) => app.fetch("/orders", { method: "POST", body: '{"sku":7}', ...init });
  app.next = (type) => new Promise((resolve) => app.rt.on(type, resolve));
  t.after(() => (app.rt.destroy(), server.closeAllConnections(), server.close()));
  return app;
}

async function raceSearches(t, options) {
  const [arrived, slow] = [latch(), latch()];
  const app = await start(t, options, async (hit, response, request) => {
    if (hit === 1) await (arrived.open(), slow);
    response.end(JSON.stringify([request.url]));
  });
  const search = app.rt.atom("search", { query: "", results: [] });
  const type = (text) =>
    app.rt.user({ kind: "type", target: "input", text }, async () => {
      search.set((s) => ({ ...s, query: text }));
      const results = await (await app.rt.fetch(`${app.origin}/${text}`)).json();
      search.set((s) => ({ ...s, results }));
    });
  const older = type("?q=pa");
  await arrived;
  await type("?q=park");
  const decided = app.next("decide");
  const shown = new Promise((resolve) => search.subscribe(resolve));
  slow.open();
  await older;
  return { app, search, decided, shown };
}

test("a stale write is dropped, reported, explained and undone", async (t) => {
  const { app, search, decided } = await raceSearches(t, { decider: picks("stale", "discard") });
  const decision = await decided;
  assert.deepEqual(search.get().results, ["/?q=park"]);
  assert.match(decision.facts[0], /overtaken/);
  assert.match(app.reports[0].message, /^\[GenClass\] Prevented a write: .* \(stale, 1\.00\)$/);
  const { situationText, facts, answers, action, changed } = app.rt.explain(decision.id);
  assert.match(situationText, /GET \/\?q=pa \(#2\)/);
  assert.deepEqual([facts, answers.action.choice, action.id, changed], [decision.facts, "discard", "a1", "Dropped the write to search.results."]);
  app.rt.interventions()[0].undo();
  assert.deepEqual(search.get(), { query: "?q=park", results: ["/?q=pa"] });
  assert.throws(() => app.rt.undo("a1"), /only once/);
});

test("the default mode only reports", async (t) => {
  const { search, decided } = await raceSearches(t, { mode: undefined, decider: picks("stale", "discard") });
  assert.deepEqual(search.get().results, ["/?q=pa"]);
  assert.equal((await decided).detection, "likely");
});

for (const [name, decider] of Object.entries({ hangs: () => new Promise(() => {}), throws: () => null.x, rambles: async () => ({ action: 1 }) })) {
  test(`a decider that ${name} leaves the app working`, async (t) => {
    const { shown } = await raceSearches(t, { decider, policy: { holdBudgetMs: 5 } });
    assert.deepEqual((await shown).results, ["/?q=pa"]);
  });
}

for (const aborted of [false, true]) {
  test(`a duplicate POST is coalesced${aborted ? ", and sent if the first is aborted" : ""}`, async (t) => {
    const [arrived, slow, first] = [latch(), latch(), new AbortController()];
    const app = await start(t, { decider: picks("duplicate", "coalesce") }, async (hit, response) => {
      if (hit === 1) await (arrived.open(), slow);
      response.end(`order ${hit}`);
    });
    const both = Promise.all([app.order({ signal: first.signal }).catch((error) => error.name), app.order()]);
    await Promise.all([arrived, app.next("act")]);
    if (aborted) first.abort();
    else slow.open();
    assert.deepEqual(await both, aborted ? ["AbortError", "200 order 2"] : ["200 order 1", "200 order 1 coalesced"]);
  });
}

test("failures are retried, served from the cache or blocked", async (t) => {
  const flaky = (hit, response) => response.writeHead(hit === 2 ? 503 : 200).end(String(hit));
  const onFailure = (situation) => picks("failing", situation.trigger === "failure" && "serve_cached")(situation);
  for (const [decider, second] of [[picks("transient", "retry"), "200 3 resent"], [onFailure, "200 1 cached"], [picks("duplicate", "block"), "503 blocked"]]) {
    const app = await start(t, { decider }, flaky);
    assert.deepEqual([await app.fetch("/a"), await app.fetch("/a")], ["200 1", second]);
  }
});

test("a slow GET is hedged, and a deadline is kept", async (t) => {
  const app = await start(t, { decider: picks("slow", "hedge") }, (hit, response) => hit !== 6 && hit < 8 && response.end("fresh"));
  for (let i = 0; i < 5; i++) await app.fetch(`/status?${i}`);
  assert.equal(await app.fetch("/status"), "200 fresh resent");
  await assert.rejects(app.fetch("/other", { signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
});

test("streams and downloads pass whole", async (t) => {
  const [more, download] = [latch(), "0123456789".repeat(100000)];
  const app = await start(t, { decider: picks() }, async (hit, response) => (hit === 1 ? response.end(download) : (response.write("one"), await more, response.end("two"))));
  assert.equal(await app.fetch("/download"), `200 ${download}`);
  const response = await app.rt.fetch(new Request(`${app.origin}/watch`, { method: "POST", body: "x" }));
  more.open();
  assert.equal(await response.text(), "onetwo");
});

test("a rollback restores the very values, whatever JSON makes of them", async (t) => {
  const { rt, next } = await start(t, { decider: picks("inconsistent", "rollback") });
  const loop = { n: 1n };
  loop.self = loop;
  const cart = rt.atom("cart", { due: null, loop });
  const settled = latch();
  rt.expect("a due date is set", () => (settled.open(), cart.get().due instanceof Date));
  const due = new Date(0);
  cart.set((c) => ({ ...c, due, deep: JSON.parse("[".repeat(500) + "]".repeat(500)) }));
  await settled;
  cart.set((c) => ({ ...c, due: "soon", extra: 1 }));
  assert.equal((await next("act")).changed, "Restored cart.due, cart.extra to the last consistent snapshot.");
  assert.equal(cart.get().due, due);
  assert.deepEqual(Object.keys(cart.get()), ["due", "loop", "deep"]);
});

test("plugins, questions and the history", async (t) => {
  const said = [];
  const ran = latch();
  const pager = {
    name: "pager",
    setup: () => () => said.push("teardown"),
    facts: ({ error }) => [`The pager saw ${error}.`],
    actions: [{ name: "page", description: "page someone", on: ["error"], run: (sketch) => ran.open(sketch.error) }],
    questions: [{ id: "urgent", on: ["error"], question: { type: "noul", instructions: "Urgent?" }, onAnswer: (a) => said.push(a.noul) }],
    diagnoses: { theft: "someone is stealing" },
  };
  const { rt } = await start(t, { decider: picks("theft", "page", "later"), plugins: [pager], sensitive: (name) => name === "pin" });
  rt.on("event", (e) => e.kind === "custom" && said.push(e.data));
  rt.emit("saved", { pin: 1234, token: "t" });
  await rt.op("export", () => rt.reportError(new Error("boom")));
  assert.equal(await ran, "Error: boom");
  assert.ok(rt.decisions()[0].facts.includes("The pager saw Error: boom."));
  assert.equal(await rt.decide("When?", { now: null, later: null }), "later");
  assert.throws(() => rt.use(pager), /already in use/);
  rt.destroy();
  assert.deepEqual(said, ['{pin: [redacted], token: "t"}', 1, "teardown"]);
  await assert.rejects(rt.ask({ type: "noul" }), GenClassUnavailableError);
});

test("an answer to a question is checked and completed", async (t) => {
  let ask;
  const { rt } = await start(t, { decider: async () => ({ ask }) });
  ask = { type: "score", probabilities: { 1: 0.25, 2: 0.75 } };
  assert.equal((await rt.ask({ type: "score", instructions: "How busy?", criteria: ["idle", "some", "very"] }, { timeoutMs: 20000 })).score, 1.75);
  ask = { type: "choice", probabilities: { never: 1 } };
  await assert.rejects(rt.decide("When?", { now: null, later: null }), /never/);
  ask = { type: "choice", probabilities: {} };
  await assert.rejects(rt.decide("When?", {}));
  ask = undefined;
  await assert.rejects(rt.ask({ type: "noul", instructions: "Busy?" }), /no answer/);
});

test("debug logs each decision", async (t) => {
  const debug = t.mock.method(console, "debug", () => {});
  const { decided } = await raceSearches(t, { debug: true, decider: picks() });
  const decision = await decided;
  assert.equal(debug.mock.calls.at(-1).arguments[1].id, decision.id);
});

test("a vocabulary, a description and a timer's cause reach the model", async (t) => {
  const seen = latch();
  const { rt } = await start(t, { decider: (s) => (seen.open(s), picks()(s)), vocabulary: { diagnoses: { odd: "strange", expected: "fine" } } });
  const count = rt.atom("count", 0, { describe: (n) => `${n} so far` });
  rt.user({ kind: "click", target: "button" }, () => rt.setTimeout(() => (count.set(1), rt.reportError("boom")), 1));
  const { state, questions, subject } = await seen;
  assert.deepEqual(Object.entries(questions.diagnosis.criteria), [["expected", "fine"], ["odd", "strange"]]);
  assert.deepEqual([state.state[0], subject.op], ["count: 1 so far", 1]);
});

test("bad options are refused, and the kill switch installs nothing", async (t) => {
  await assert.rejects(createRuntime({ wasm, mode: "fix" }), /unknown mode "fix": use observe, guard or heal/);
  for (const [options, error] of [
    [{ redact: () => null }, /unknown option "redact": use .*sensitive/],
    [{ policy: { denny: ["block"] } }, /unknown policy option "denny"/],
    [{ policy: { thresholds: { gaurd: 0.99 } } }, /unknown threshold "gaurd"/],
    [{ policy: { maxActionsPerMinute: 0 } }, /at least 1/],
    [{ triage: "all" }, /unknown triage "all"/],
    [{ detect: "sure" }, /unknown detect "sure"/],
  ]) {
    await assert.rejects(createRuntime({ wasm, ...options }), error);
  }
  process.env.GENCLASS = "off";
  t.after(() => delete process.env.GENCLASS);
  const app = await start(t, { decider: picks("duplicate", "block") });
  const count = app.rt.atom("count", 0);
  count.update((n) => n + 1);
  assert.deepEqual([await app.order(), await app.order(), count.get(), app.rt.history()], ["200", "200", 1, []]);
});

test("a failure says that the device is offline", async (t) => {
  const seen = [];
  const decider = (situation) => (seen.push(...situation.state.facts), picks()(situation));
  const rt = await createRuntime({ wasm, decider, report: () => {}, fetch: () => Promise.reject(new TypeError("Failed to fetch")) });
  t.after(rt.destroy);
  const decided = latch();
  rt.on("decide", decided.open);
  rt.setOnline(false);
  await assert.rejects(rt.fetch("http://127.0.0.1/status"));
  await decided;
  assert.ok(seen.some((fact) => fact.startsWith("The device has been offline")), seen.join("\n"));
});
