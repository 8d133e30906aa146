import type { Code, RaceId } from "../../generated/protocol";
import { url } from "../../platform/address";
import { t } from "../../text/catalogue";

export const RoomDownload = ({ code }: { code: Code }) => (
  <Download path={`rooms/${code}`} label={t.results.downloadAll} />
);

export const RaceDownload = ({ id }: { id: RaceId }) => <Download path={`races/${id}`} label={t.results.download} />;

const Download = ({ path, label }: { path: string; label: string }) => (
  <a class="button small" href={url(`api/${path}/results.csv`)} download>
    {label}
  </a>
);
