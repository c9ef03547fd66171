import { isObjectType, type Recorded } from "../../python/objects.ts";
import type { PyField, PyModule, PyType, PyValue } from "../../python/types.ts";
import type { LeanValue, Shape } from "../probe/protocol.ts";
import { CodecFinder } from "./codecs.ts";
import type { Codec } from "./encoding.ts";
import type { Parts } from "./parts.ts";

/** Stands in for an object while arguments are encoded or decoded: its class, and its state in Lean. */
type HeldState = Recorded & { state: LeanValue };

export function holding(name: string, state: LeanValue): PyValue {
  const held: HeldState = { t: "record", name, v: [], state };
  return held;
}

export function heldBy(object: PyValue): LeanValue | undefined {
  return (object as Partial<HeldState>).state;
}

/** Reads each class as one Lean type, the type of its states, and never looks inside that. */
export class StateCodecFinder extends CodecFinder {
  readonly #module: PyModule;
  readonly #codecs: ReadonlyMap<string, { shape: number; codec: Codec }>;

  /** `states` has each class's shape. */
  constructor(
    shapes: readonly Shape[],
    module: PyModule,
    strings: readonly string[],
    states: ReadonlyMap<string, number>,
  ) {
    super(shapes, module.records, strings);
    this.#module = module;
    const codecFor = (name: string): Codec => ({
      encode: heldBy,
      decode: (state) => holding(name, state),
      describe: () => ({ kind: "state", type: { t: "record", name } }),
    });
    this.#codecs = new Map([...states].map(([name, shape]) => [name, { shape, codec: codecFor(name) }]));
  }

  override between(type: PyType, id: number): Codec[] {
    if (!isObjectType(this.#module, type)) return super.between(type, id);
    const state = this.#codecs.get(type.name);
    return state?.shape === id ? [state.codec] : [];
  }

  override fieldsOf(type: PyType): (Parts & { fields: PyField[] }) | undefined {
    return isObjectType(this.#module, type) ? undefined : super.fieldsOf(type);
  }
}
