import { t } from "../text/catalogue";

export const KeyCap = ({ name, class: look }: { name: string; class?: string }) => (
  <kbd class={look} translate={false}>
    {name}
  </kbd>
);

export const PegKeys = () => (
  <>
    <KeyCap name="1" /> <KeyCap name="2" /> <KeyCap name="3" />
  </>
);

export const EscapeKey = () => <KeyCap name={t.keys.escape} />;
