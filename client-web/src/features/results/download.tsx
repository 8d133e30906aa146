import type { Code, RaceId } from "../../generated/protocol";
import { url } from "../../platform/address";

export const RoomDownload = ({ code }: { code: Code }) => (
  <Download path={`rooms/${code}`} label="Download all (CSV)" />
);

export const RaceDownload = ({ id }: { id: RaceId }) => <Download path={`races/${id}`} label="Download (CSV)" />;

const Download = ({ path, label }: { path: string; label: string }) => (
  <a class="button small" href={url(`api/${path}/results.csv`)} download>
    {label}
  </a>
);
