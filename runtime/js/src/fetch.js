// The wrapped fetch: it reports requests and their attempts, and hands the app whichever response the core delivers.
import { realClock } from "./host.js";

const bodyMethods = ["json", "text", "arrayBuffer", "blob", "formData"];

/** Reads a copy of a body that is small and prompt. A stream or a download gives null, and is left to the app. */
async function readAhead(response, { maxBody, bodyWait }) {
  if (response.status === 0) return null;
  if (!response.body) return new Uint8Array();
  if (response.headers.get("content-length") > maxBody || response.headers.get("content-type") === "text/event-stream") return null;
  const reader = response.clone().body.getReader();
  let timer;
  const impatience = new Promise((resolve) => (timer = realClock.setTimeout(resolve, bodyWait)));
  const chunks = [];
  for (let size = 0; size <= maxBody; ) {
    const step = await Promise.race([reader.read().catch(() => null), impatience]);
    if (!step) break;
    if (step.done) {
      realClock.clearTimeout(timer);
      const whole = new Uint8Array(size);
      chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
      return whole;
    }
    chunks.push(step.value);
    size += step.value.length;
  }
  realClock.clearTimeout(timer);
  reader.cancel().catch(() => {});
  return null;
}

function describe(input, init) {
  const request = input instanceof Request ? input : null;
  const body = init.body ?? request?.body ?? "";
  const isText = typeof body === "string" || body instanceof URLSearchParams;
  const header = Object.fromEntries([...new Headers(init.headers ?? request?.headers)].map(([name, value]) => [name, [value]]));
  header[":credentials"] = [init.credentials ?? request?.credentials ?? "same-origin"];
  return { name: init.method ?? request?.method ?? "GET", url: request?.url ?? String(input), header, text: isText ? String(body) : "", flag: !isText };
}

export function wrapFetch(host, base, limits) {
  const calls = new Map();

  function send(call, attempt) {
    const own = (call.attempts[attempt] = new AbortController());
    const signal = call.signal ? AbortSignal.any([call.signal, own.signal]) : own.signal;
    (async () => {
      const reply = { attempt };
      try {
        reply.response = await base(call.input, { ...call.init, signal });
        reply.bytes = await readAhead(reply.response, limits);
      } catch (error) {
        reply.error = error;
      }
      if (!calls.has(call.op)) return;
      const { response, bytes } = reply;
      const outcome = response
        ? { status: response.status || 200, retryAfter: response.headers.get("retry-after") ?? "", flag: bytes !== null, text: new TextDecoder().decode(bytes ?? undefined) }
        : { status: 0, flag: true };
      if (host.raw("settled", { op: call.op, attempt, ...outcome }, reply)) finish(call, reply, "");
      host.drain();
    })();
  }

  /** The app's own response is passed on untouched. Any other is a marked copy. */
  function responseOf(reply, mark) {
    if (!mark) return reply.response;
    const { status, statusText, url } = reply?.response ?? { status: 503, statusText: "Service Unavailable", url: "" };
    if (status === 0) return reply.response;
    const headers = new Headers(reply?.response.headers);
    headers.set(limits.header, mark);
    const body = reply?.bytes ? (reply.bytes.length > 0 ? reply.bytes : null) : reply?.response.body;
    return Object.defineProperty(new Response(body, { status, statusText, headers }), "url", { value: url });
  }

  function finish(call, reply, mark) {
    calls.delete(call.op);
    call.signal?.removeEventListener("abort", call.giveUp);
    call.attempts.forEach((own, attempt) => (mark || attempt !== reply.attempt) && own.abort());
    const settle = () => {
      host.resume(call.op);
      if (reply && "error" in reply) return call.reject(reply.error);
      const response = responseOf(reply, mark || (reply.attempt > 0 ? limits.resent : ""));
      for (const method of bodyMethods) {
        const read = response[method].bind(response);
        Object.defineProperty(response, method, { value: () => read().finally(() => host.resume(call.op)), configurable: true });
      }
      call.resolve(response);
    };
    // A reused response gets a task of its own, or two callers would share one ambient cause.
    if (mark || call.gaveUp) host.clock.afterTask(settle);
    else settle();
  }

  Object.assign(host.effects, {
    send: (e) => send(calls.get(e.op), e.attempt),
    deliver: (e) => finish(calls.get(e.op), e.native, e.mark),
  });

  return (input, init) =>
    new Promise((resolve, reject) => {
      init ??= {};
      const signal = init.signal ?? (input instanceof Request ? input.signal : null);
      signal?.throwIfAborted();
      const described = describe(input, init);
      if (described.text.length > limits.maxBody) Object.assign(described, { text: "", flag: true });
      const [op, sendNow] = host.raw("request", { cause: host.cause, ...described });
      // The app may change these after the call, while the request is held.
      const frozen = { ...init, ...(init.headers && { headers: new Headers(init.headers) }) };
      if (init.body instanceof URLSearchParams) frozen.body = new URLSearchParams(init.body);
      const call = { op, input: input instanceof URL ? String(input) : input, init: frozen, signal, resolve, reject, attempts: [] };
      call.giveUp = () => {
        call.gaveUp = true;
        host.raw(signal.reason?.name === "TimeoutError" ? "expired" : "abort", { op, attempt: Math.max(call.attempts.length - 1, 0) });
        finish(call, { error: signal.reason }, "");
        host.drain();
      };
      calls.set(op, call);
      signal?.addEventListener("abort", call.giveUp);
      if (sendNow) send(call, 0);
      host.drain();
    });
}
