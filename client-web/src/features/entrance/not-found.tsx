import type { ErrorCode } from "../../generated/protocol";
import type { Trouble } from "../../platform/api";
import { Button, Link } from "../../ui/controls";
import { Page } from "../../ui/page";
import { JoinByCode } from "./join-by-code";

const MISSING: Partial<Record<ErrorCode, string>> = {
  room_not_found: "No such room",
  race_not_found: "No such race",
  no_result: "No such run",
};

export function NotFound({ trouble }: { trouble?: Trouble }) {
  const missing = trouble ? trouble.code && MISSING[trouble.code] : "Nothing here";
  const title = missing ?? "That did not work";
  return (
    <Page title={title} shape="narrow">
      <div class="panel stack">
        <h1>{title}</h1>
        <p class="muted">{trouble?.message ?? "There is nothing at this address. Check the link."}</p>
        {missing ? <JoinByCode /> : <Button onClick={() => location.reload()}>Try again</Button>}
        <Link to="" class="button primary">
          Go to the home page
        </Link>
      </div>
    </Page>
  );
}
