import { url } from "../browser/address";
import { serverInfo, useAnswer } from "../net/api";

/** Who can open a link: whoever can open this page, those on the server's network, or only its own machine. */
export type Reach = "same-as-page" | "network" | "machine";

const isLoopback = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** Links follow the page's own address, unless that is one which means nothing on another device. */
export function useShareAddress(): { reach: Reach; link: (path: string) => string } | undefined {
  const answer = useAnswer(serverInfo);
  if (!isLoopback) return { reach: "same-as-page", link: url };
  if (!answer) return undefined;
  const lan = answer.value?.lan_url;
  if (!lan) return { reach: "machine", link: url };
  return { reach: "network", link: (path) => new URL(new URL(url(path)).pathname, lan).href };
}

/** In two groups of four, as it would be read aloud. */
export const spacedCode = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;
