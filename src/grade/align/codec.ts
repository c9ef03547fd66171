import type { Described, ScalarCodec } from "./encoding.ts";

export interface Codec extends ScalarCodec, Described {}
