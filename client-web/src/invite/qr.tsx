import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function Qr({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <rect width={size} height={size} rx="1.5" fill="#fff" />
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
