import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../text/catalogue";

/** Fetched when first shown: the encoder would be a tenth of the first load, and only rooms need it. */
const encoder = signal<typeof import("./qr-path")>();

export function Qr({ link }: { link: string }) {
  // Without it, the link and the code beside it still let people in.
  useEffect(
    () =>
      void import("./qr-path").then(
        (loaded) => (encoder.value = loaded),
        () => {},
      ),
    [],
  );
  const loaded = encoder.value;
  const drawing = useMemo(() => loaded?.qrPath(link), [loaded, link]);
  if (!drawing) return <div class="qr" />;
  const { size, path } = drawing;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.invite.qr}>
      <rect width={size} height={size} rx="1.5" fill="#fff" />
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
