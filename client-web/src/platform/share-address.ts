import { url } from "./address";
import { serverInfo, useAnswer } from "./api";

/** Who can open a link: whoever can reach the server's usual address, those on the server's network, or only its own machine. */
export type Reach = "as-published" | "network" | "machine";

const isLoopback = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** Links use the operator's address, or else the page's own, unless that means nothing on another device. */
export function useShareAddress(): { reach: Reach; link: (path: string) => string } | undefined {
  const answer = useAnswer(serverInfo);
  if (!answer) return undefined;
  const published = answer.value?.public_url;
  if (published) return { reach: "as-published", link: (path) => published + path };
  if (!isLoopback) return { reach: "as-published", link: url };
  const lan = answer.value?.lan_url;
  if (!lan) return { reach: "machine", link: url };
  return { reach: "network", link: (path) => url(path).replace(location.origin, new URL(lan).origin) };
}

/** In two groups of four, as it would be read aloud. */
export const spacedCode = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;
