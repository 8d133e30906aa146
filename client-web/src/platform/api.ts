import { useEffect, useState } from "preact/hooks";
import type {
  Code,
  CreatedRoom,
  CreateRoom,
  PastRace,
  PostedRun,
  Problem,
  RaceId,
  Replay,
  Room,
  ServerInfo,
  Token,
} from "../generated/protocol";
import { url } from "./address";

/** The server's refusal, or, with no code, the failure to reach it. */
export type Trouble = Partial<Problem>;

export type Answer<T> = { value: T; trouble?: undefined } | { value?: undefined; trouble: Trouble };

async function ask<T>(path: string, init?: RequestInit): Promise<Answer<T>> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 15_000);
  try {
    const response = await fetch(url(`api/${path}`), { ...init, signal: patience.signal });
    const body = await response.json();
    return response.ok ? { value: body } : { trouble: body ?? {} };
  } catch {
    return { trouble: {} };
  } finally {
    clearTimeout(timer);
  }
}

const post = <T>(path: string, body: unknown) =>
  ask<T>(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

export const createRoom = (request: CreateRoom) => post<CreatedRoom>("rooms", request);

export const postRun = (run: PostedRun) => post<Replay>("runs", run);

/** `text` is whatever was typed or pasted; the server finds the code in it. */
export const findRoom = (text: string) => ask<Room>(`rooms/${encodeURIComponent(text)}`);

export const pastRaces = (code: Code) => ask<PastRace[]>(`rooms/${code}/races`);

export const findRace = (id: RaceId) => ask<Replay>(`races/${encodeURIComponent(id)}`);

export const serverInfo = () => ask<ServerInfo>("server");

/** Undefined until the first answer; asks again when `inputs` change. */
export function useAnswer<T>(question: () => Promise<Answer<T>>, inputs: unknown[] = []) {
  const [answer, setAnswer] = useState<Answer<T>>();
  useEffect(() => {
    let wanted = true;
    void question().then((latest) => wanted && setAnswer(latest));
    return () => {
      wanted = false;
    };
  }, [...inputs]);
  return answer;
}

/** Made here rather than by the server, so that a join whose answer is lost can be repeated safely. */
export const newToken = (): Token =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
