import type { ErrorCode } from "../../generated/protocol";
import type { Trouble } from "../../platform/api";
import { t } from "../../text/catalogue";
import { explain } from "../../text/problems";
import { Button, Link } from "../../ui/controls";
import { Page } from "../../ui/page";
import { JoinByCode } from "./join-by-code";

const MISSING: Partial<Record<ErrorCode, string>> = t.entrance.missing;

/** `reason` takes the place of the trouble's usual sentence. */
export function NotFound({ trouble = { code: "not_found" }, reason }: { trouble?: Trouble; reason?: string }) {
  const missing = trouble.code && MISSING[trouble.code];
  const title = missing ?? t.entrance.failed;
  return (
    <Page title={title} shape="narrow">
      <div class="panel stack">
        <h1>{title}</h1>
        <p class="muted">{reason ?? explain(trouble)}</p>
        {missing ? <JoinByCode /> : <Button onClick={() => location.reload()}>{t.entrance.tryAgain}</Button>}
        <Link to="" class="button primary">
          {t.entrance.goHome}
        </Link>
      </div>
    </Page>
  );
}
