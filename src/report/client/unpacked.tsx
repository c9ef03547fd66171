import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Packed } from "../page/data.ts";
import { unpack } from "./store.ts";

interface Props<Kind extends keyof Packed> {
  kind: Kind;
  /** In `data.trials`. Another index needs another `key`. */
  index: number;
  children(content: Packed[Kind]): ComponentChildren;
}

export function Unpacked<Kind extends keyof Packed>({ kind, index, children }: Props<Kind>): VNode {
  const [content, setContent] = useState<Packed[Kind] | Error>();
  useLayoutEffect(() => void unpack(kind, index).then(setContent, setContent), [kind, index]);
  if (!content) return <p class="note">Loading…</p>;
  if (content instanceof Error) return <p role="alert">This cannot be unpacked: {content.message}.</p>;
  return <>{children(content)}</>;
}
