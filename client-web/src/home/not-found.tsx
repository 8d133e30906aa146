import type { Trouble } from "../net/api";
import { Button, Link } from "../ui/controls";
import { Page } from "../ui/page";
import { JoinByCode } from "./join-by-code";

export function NotFound({ trouble }: { trouble?: Trouble }) {
  const isMissing = !trouble || trouble.code === "room_not_found";
  const title = !trouble ? "Nothing here" : isMissing ? "No such room" : "That did not work";
  return (
    <Page title={title} shape="narrow">
      <div class="panel stack">
        <h1>{title}</h1>
        <p class="muted">{trouble?.message ?? "There is nothing at this address. Check the link."}</p>
        {isMissing ? <JoinByCode /> : <Button onClick={() => location.reload()}>Try again</Button>}
        <Link to="" class="button primary">
          Go to the home page
        </Link>
      </div>
    </Page>
  );
}
