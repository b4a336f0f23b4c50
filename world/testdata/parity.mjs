// The app of parity_test.go on the JavaScript host, in virtual time. It prints each situation as one line of JSON.
import { pathToFileURL } from "node:url";

const { createRuntime } = await import(pathToFileURL(process.argv[2]));
const beats = JSON.parse(process.argv[3]);

let now = 0;
const timers = new Set();
const clock = {
  now: () => now,
  setTimeout(fn, ms) {
    const timer = { fn, at: now + ms };
    timers.add(timer);
    return timer;
  },
  clearTimeout: (timer) => timers.delete(timer),
  afterTask: (fn) => clock.setTimeout(fn, 0),
};

const rt = await createRuntime({
  mode: "heal",
  app: "Shop",
  route: "/home",
  report: "silent",
  clock,
  decider({ state, questions }) {
    console.log(JSON.stringify({ state, questions }));
    throw new Error("only recording");
  },
  fetch: (_, { beat }) =>
    new Promise((resolve) => {
      const response = Response.json({ items: [{ id: beat.Text, stars: 4 }] }, { status: beat.Status });
      clock.setTimeout(() => resolve(response), beat.LatencyMs);
    }),
});

const search = rt.atom("search", { query: "", results: [], loading: false });
rt.event("load", () => {});

async function find(beat) {
  search.set((s) => ({ ...s, query: beat.Text, loading: true }));
  const { items } = await (await rt.fetch(`/api/search?q=${beat.Text}`, { beat })).json();
  search.set((s) => ({ ...s, results: items, loading: false }));
}

async function order(beat) {
  const response = await rt.fetch("/api/orders", { beat, method: "POST", body: JSON.stringify({ sku: "A-7", cardNumber: "4111" }) });
  if (!response.ok) rt.reportError(new Error("the order failed"));
}

for (const beat of beats) {
  const click = { kind: "click", target: 'button "Order"', clicks: beat.Clicks };
  const typing = { kind: "type", target: 'input "Search"', text: beat.Text };
  clock.setTimeout(() => (beat.Clicks > 0 ? rt.user(click, () => order(beat)) : rt.user(typing, () => find(beat))), beat.At);
}

while (timers.size > 0) {
  const next = [...timers].reduce((a, b) => (b.at < a.at ? b : a));
  timers.delete(next);
  now = next.at;
  next.fn();
  await new Promise(setImmediate); // Lets every promise that the timer settled run.
}
