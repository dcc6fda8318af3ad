// Talking to the server. No answer is handed on while a press is under way.

import { released } from "./input.js";

export class Refusal extends Error {
  /** `people` is set when the server needs to know which of them is looking. */
  constructor(message, status, people = null) {
    super(message);
    this.status = status;
    this.people = people;
  }
}

const UNREACHABLE = "The server cannot be reached. Start it again and reload. Your game is saved.";

export function url(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export async function request(method, path, body, signal) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const options = { method, signal, body: isJson ? JSON.stringify(body) : body };
  if (isJson) options.headers = { "Content-Type": "application/json" };
  const response = await reaching(fetch(`/page${path}`, options));
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  await released();
  throw new Refusal(
    answer.error ?? `The server refused (${response.status}).`,
    response.status,
    answer.people,
  );
}

async function answerOf(method, path, body, signal) {
  const answer = await reaching((await request(method, path, body, signal)).json());
  await released();
  signal?.throwIfAborted();
  return answer;
}

export const get = (path, signal) => answerOf("GET", path, undefined, signal);
export const post = (path, body, signal) => answerOf("POST", path, body, signal);

let visibilityChanges = 0;
document.addEventListener("visibilitychange", () => visibilityChanges++);

const nextVisibilityChange = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/**
 * Each message of a streamed answer. Aborting `signal` stops the work on the server.
 * A phone cuts the connections of a page that is out of sight, so such a stream starts again.
 */
export async function* stream(path, body, signal) {
  const changesBefore = visibilityChanges;
  try {
    yield* streamOnce(path, body, signal);
  } catch (error) {
    const wasHidden = document.hidden || visibilityChanges !== changesBefore;
    if (error.message !== UNREACHABLE || !wasHidden) throw error;
    if (document.hidden) await nextVisibilityChange();
    yield* stream(path, body, signal);
  }
}

async function* streamOnce(path, body, signal) {
  const response = await request("POST", path, body, signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (true) {
    const { done, value } = await reaching(reader.read());
    if (done) return;
    await released();
    const lines = (unread + value).split("\n");
    unread = lines.pop();
    for (const message of lines.map((line) => JSON.parse(line))) {
      signal.throwIfAborted();
      if (message.error) throw new Refusal(message.error, message.status);
      yield message;
    }
  }
}

/** The last message of a streamed answer. */
export async function outcome(path, body, signal, onMessage = () => {}) {
  let last = null;
  for await (last of stream(path, body, signal)) onMessage(last);
  if (!last || "progress" in last) throw new Refusal(UNREACHABLE, 0);
  return last;
}

const reaching = (promise) =>
  promise.catch((error) => {
    throw error.name === "AbortError" ? error : new Refusal(UNREACHABLE, 0);
  });

/** One request at a time: starting the next aborts the last, and so does leaving the screen. */
export class Latest {
  #controller = new AbortController();

  constructor(screenSignal) {
    screenSignal.addEventListener("abort", () => this.stop());
  }

  start() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  stop() {
    this.#controller.abort();
  }
}

/** What is printed on the cards and the mat. */
export const facts = await get("/catalogue");
